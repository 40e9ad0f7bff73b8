// Writes a `tr_job`. It is laid out here and copied in whole, which costs a third of setting each field in place.
import * as abi from '../../wasm/abi.js';
import { DTYPES } from '../core/dtypes.js';
import { servingModule } from '../core/module.js';
import { sizeOf } from '../core/shape.js';
import { highWord, lowWord } from '../core/wide.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Call, Descriptor } from './call.js' */
/** @import { Box } from './job.js' */
/** @import { Parameter } from './parameters.js' */

/** A job, and then room for each parameter that is a scalar. */
export const RECORD_BYTES = abi.TR_JOB_BYTES + abi.TR_JOB_PARAMETERS * abi.TR_SPARE_BYTES;

const words = /* @__PURE__ */ new Uint32Array(RECORD_BYTES / 4);
const singles = /* @__PURE__ */ new Float32Array(words.buffer);
const doubles = /* @__PURE__ */ new Float64Array(words.buffer);

/** Where an instance, of any module that links it, has a descriptor. @param {Core} core @param {Descriptor} sampler */
export function addressOf(core, sampler) {
  const isHome = servingModule(core.module) === servingModule(sampler.library.module);
  if (isHome && sampler.address > 0) return sampler.address;
  const address = /** @type {any} */ (core.c)[sampler.symbol].value;
  if (isHome) sampler.address = address;
  return address;
}

/** The axes that a result gets from a batch of keys. @param {Call['source']} source @param {Box} box */
export const batchShape = (source, box) => (box.tiling === abi.TR_TILES_LISTED ? [] : source.shape);

/** @param {number} offset @param {number | bigint} value Any 64-bit integer, signed or not. */
function setWide(offset, value) {
  words[offset >> 2] = lowWord(value);
  words[(offset >> 2) + 1] = highWord(value);
}

/** @param {Core} core @param {number} job @param {number} which @param {Parameter} parameter */
function setParameter(core, job, which, { dtype, data, shape }) {
  const offset = abi.TR_JOB_AT_PARAMETERS + which * abi.TR_JOB_PARAMETER_BYTES;
  const scalar = abi.TR_JOB_BYTES + which * abi.TR_SPARE_BYTES;
  let address = job + scalar;
  if (typeof data === 'object') {
    address = core.reserve(data.byteLength + abi.TR_SPARE_BYTES);
    core.write(address, data);
  } else if (dtype === 'float32') singles[scalar >> 2] = /** @type {number} */ (data);
  else if (dtype === 'float64') doubles[scalar >> 3] = /** @type {number} */ (data);
  else setWide(scalar, data);
  words[(offset + abi.TR_JOB_PARAMETER_AT_DATA) >> 2] = address;
  words[(offset + abi.TR_JOB_PARAMETER_AT_COUNT) >> 2] = typeof data === 'object' ? data.length : 1;
  const rankAt = (offset + abi.TR_JOB_PARAMETER_AT_SHAPE) >> 2;
  words[rankAt] = shape.length;
  for (let axis = 0; axis < shape.length; axis++)
    words[rankAt + (abi.TR_SHAPE_AT_DIMS >> 2) + axis] = shape[axis];
}

/** @param {Call['shape']} shape @param {Box} box */
function setAxes(shape, { start, size, tiles, tiling = abi.TR_UNTILED, fitsParameters }) {
  words[abi.TR_JOB_AT_FITS_BOX >> 2] = fitsParameters ? 1 : 0;
  words[abi.TR_JOB_AT_TILING >> 2] = tiling;
  words[abi.TR_JOB_AT_RANK >> 2] = shape.length;
  for (let axis = 0; axis < shape.length; axis++) {
    const offset = abi.TR_JOB_AT_AXES + axis * abi.TR_AXIS_BYTES;
    setWide(offset + abi.TR_AXIS_AT_LENGTH, shape[axis]);
    setWide(offset + abi.TR_AXIS_AT_START, start ? start[axis] : 0);
    words[(offset + abi.TR_AXIS_AT_SIZE) >> 2] = size[axis];
    words[(offset + abi.TR_AXIS_AT_TILES) >> 2] = tiles ? tiles[axis] : 1;
  }
}

/** The source and any array parameters go to scratch.
 * @param {Core} core @param {number} job The address of RECORD_BYTES. @param {Call} call @param {Box} box */
export function writeJob(core, job, call, box) {
  const { sampler, source, parameters, settings } = call;
  words[abi.TR_JOB_AT_SAMPLER >> 2] = addressOf(core, sampler);
  words[abi.TR_JOB_AT_DTYPE >> 2] = DTYPES[call.dtype].code;
  words[abi.TR_JOB_AT_PARAMETER_DTYPE >> 2] = parameters.length > 0 ? DTYPES[parameters[0].dtype].code : 0;
  words[abi.TR_JOB_AT_WIDTH >> 2] = sizeOf(call.drawShape);
  words[abi.TR_JOB_AT_BIAS >> 2] = call.bias;
  words[abi.TR_JOB_AT_SOURCE >> 2] = sampler.library.putSource(core, source);
  words[abi.TR_JOB_AT_KEY_COUNT >> 2] = sizeOf(batchShape(source, box));
  words[abi.TR_JOB_AT_PRNG >> 2] = call.prng;
  words[abi.TR_JOB_AT_X64 >> 2] = source.x64 ? 1 : 0;
  for (let i = 0; i < abi.TR_MAX_SETTINGS; i++)
    words[(abi.TR_JOB_AT_SETTINGS >> 2) + i] = i < settings.length ? settings[i] : 0;
  for (let i = 0; i < abi.TR_JOB_PARAMETERS; i++) {
    if (i < parameters.length) setParameter(core, job, i, parameters[i]);
    else
      words[(abi.TR_JOB_AT_PARAMETERS + i * abi.TR_JOB_PARAMETER_BYTES + abi.TR_JOB_PARAMETER_AT_DATA) >> 2] =
        0;
  }
  setAxes(call.shape, box);
  core.writeWords(job, words);
}
