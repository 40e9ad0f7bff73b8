// Hands a call to the C sampling engine, and streams the result out.
import * as abi from '../../wasm/abi.js';
import { checkStatus } from '../core/boundary.js';
import { DTYPES } from '../core/dtypes.js';
import { coreFor } from '../core/instances.js';
import { checkedLength, checkWorkingSet, resultData } from '../core/result.js';
import { sizeOf } from '../core/shape.js';
import { faultError } from './faults.js';
import { batchShape, RECORD_BYTES, writeJob } from './record.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Call } from './call.js' */

/**
 * Which part of an array to draw.
 * @typedef {object} Box
 * @property {readonly number[]} size
 * @property {readonly (number | bigint)[]} [start]
 * @property {number} [tiling] A `tr_tiling`.
 * @property {readonly number[]} [tiles] Along each axis.
 * @property {boolean} [fitsParameters] Whether those broadcast against it, in place of a tile.
 */

const WORKING_SET = 'drawing this shape with these parameters';

/** Scratch holding a `tr_job` that C has admitted. @param {Core} core @param {Call} call @param {Box} box */
function putJob(core, call, box) {
  const job = core.reserve(RECORD_BYTES);
  writeJob(core, job, call, box);
  if (core.c.tr_job_admit(job) !== abi.TR_RULE_NONE) throw faultError(core, job + abi.TR_JOB_AT_FAULT, call);
  return job;
}

/** @param {Call} call @param {Box} box */
export function resultShape(call, box) {
  const batch = batchShape(call.source, box);
  const { size } = box;
  const { drawShape } = call;
  // Spreading or joining arrays costs as much as thirty draws.
  const shape = new Array(batch.length + size.length + drawShape.length);
  let axis = 0;
  for (let i = 0; i < batch.length; i++) shape[axis++] = batch[i];
  for (let i = 0; i < size.length; i++) shape[axis++] = size[i];
  for (let i = 0; i < drawShape.length; i++) shape[axis++] = drawShape[i];
  return shape;
}

/** @param {Call} call */
const drawBytes = ({ drawShape, dtype }) => sizeOf(drawShape) * DTYPES[dtype].bytes;

/** What the module holds to make a piece of `draws` draws. @param {Call} call @param {number} draws */
function heldBytes(call, draws) {
  const { source, parameters } = call;
  let bytes = 4 * abi.TR_MAX_KEY_WORDS * sizeOf(source.shape);
  for (let i = 0; i < parameters.length; i++) {
    const { data } = parameters[i];
    if (typeof data === 'object') bytes += data.byteLength;
  }
  return draws > 0 ? bytes + call.workingBytes + draws * drawBytes(call) : bytes;
}

/** The same for all of a job's draws at once, with the tile that they are cut from.
 * @param {Call} call @param {Box} box @param {number} draws */
const heldAtOnce = (call, box, draws) =>
  heldBytes(call, draws > 0 && box.tiling ? draws + sizeOf(call.shape.map(Number)) : draws);

/** Runs `use` on an admitted job, in an instance that has room for it.
 * @template T
 * @param {Call} call @param {Box} box @param {number} draws @param {(core: Core, job: number) => T} use */
function withJob(call, box, draws, use, module = call.sampler.library.module) {
  const { fn } = call;
  const least = heldBytes(call, Math.min(draws, 1));
  const most = call.whole ? heldAtOnce(call, box, draws) : least;
  checkWorkingSet(fn, WORKING_SET, least);
  return coreFor(module, most).scope(fn, (core) => {
    const job = putJob(core, call, box);
    if (call.whole && core.getU32(job + abi.TR_JOB_AT_ORDER) === abi.TR_ORDER_ALL_AT_ONCE)
      checkWorkingSet(fn, WORKING_SET, most);
    return use(core, job);
  });
}

/** How many draws a result of `shape` has. Refuses one past the limits. @param {Call} call @param {number[]} shape */
function countDraws({ fn, dtype, drawShape }, shape) {
  const length = checkedLength(fn, 'the result', dtype, shape);
  return length && sizeOf(shape) / sizeOf(drawShape);
}

/** Checks a call without drawing it. Gives its `tr_order`, whether it removes a bias, and the random words
 * that a draw takes.
 * @param {Call} call @param {Box} box @param {Core['module']} [module] If not the sampler's own. */
export function admit(call, box, module) {
  /** @param {Core} core @param {number} job */
  const describe = (core, job) => ({
    order: core.getU32(job + abi.TR_JOB_AT_ORDER),
    removesBias: (core.getU32(job + abi.TR_JOB_AT_REMOVES_BIAS) & 0xff) !== 0,
    wordsEach: core.getU32(job + abi.TR_JOB_AT_PLACES) * core.getU32(job + abi.TR_JOB_AT_WORD_COUNT),
  });
  return withJob(call, box, countDraws(call, resultShape(call, box)), describe, module);
}

/** Fills `data` with a job's draws from number `first` on, a piece at a time, so that the heap stays flat.
 * @param {Core} core @param {Call} call @param {number} job @param {number} first @param {TypedArray} data */
function streamDraws(core, call, job, first, data) {
  if (data.length === 0) return;
  const each = sizeOf(call.drawShape) * DTYPES[call.dtype].parts;
  const count = data.length / each;
  const step = Math.min(core.getU32(job + abi.TR_JOB_AT_PIECE), count);
  const piece = core.reserve(step * each * data.BYTES_PER_ELEMENT + abi.TR_SPARE_BYTES);
  for (let done = 0; done < count; done += step) {
    const draws = Math.min(step, count - done);
    checkStatus(call.fn, core.c.tr_job_draw(job, first + done, draws, piece));
    core.read(piece, data, done * each, draws * each);
  }
}

/** @param {Call} call @param {Box} box @param {unknown} [out] @returns {NDArray} */
export function draw(call, box, out) {
  const { fn, dtype } = call;
  const shape = resultShape(call, box);
  return withJob(call, box, countDraws(call, shape), (core, job) => {
    const data = resultData(fn, dtype, shape, out);
    streamDraws(core, call, job, 0, data);
    return { data, shape, dtype };
  });
}

/** Fills `data` with a stretch of the draws. @param {Call} call @param {Box} box @param {number} first
 * @param {TypedArray} data */
export function drawStretch(call, box, first, data) {
  withJob(call, box, data.byteLength / drawBytes(call), (core, job) =>
    streamDraws(core, call, job, first, data),
  );
}

/** Scratch holding all the draws of a box, for more work inside the module.
 * @param {Core} core @param {Call} call @param {Box} box */
export function putDraws(core, call, box) {
  const count = sizeOf(box.size);
  const address = core.reserve(count * drawBytes(call) + abi.TR_SPARE_BYTES);
  checkStatus(call.fn, core.c.tr_job_draw(putJob(core, call, box), 0, count, address));
  return address;
}
