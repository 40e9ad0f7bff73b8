// Correlated noise that wraps round.
import { TR_FFT_NORM_BACKWARD, TR_FFT_TYPE_RFFT } from '../../wasm/abi.js';
import FIELD_MODULE from '../../wasm/modules/field.js';
import { checkStatus } from '../core/boundary.js';
import { checkOptions, refuseExtra } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { coreFor } from '../core/instances.js';
import { checkedLength, checkWorkingSet, resultData } from '../core/result.js';
import { showShape, sizeOf } from '../core/shape.js';
import { putShape } from '../core/structs.js';
import { recipeFor } from '../fft/recipe.js';
import { putDraws } from '../engine/job.js';
import { checkGrid, describeNoise } from './noise.js';
import { checkSpectrum, noPower, orthantBytes, putGains, stretchOf } from './spectrum.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { DataByDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { Key } from '../random/key.js' */
/** @import { DefaultDtype } from '../random/types.js' */
/** @import { Spectrum } from './spectrum.js' */

const FN = 'field.periodic';

/**
 * `random.normal(key, shape)`, filtered to the given power spectrum and scaled to variance 1 in expectation.
 * @template {boolean} X @template {FloatDtype} [D=DefaultDtype<X, 'float32', 'float64'>]
 * @param {Key<X>} key @param {ShapeLike} shape Of 1 to 3 axes.
 * @param {{ spectrum: Spectrum, dtype?: D, out?: DataByDtype[NoInfer<D>] }} options
 * @returns {NDArray<NoInfer<D>>}
 */
export function periodic(key, shape, options) {
  if (arguments.length > 3) refuseExtra(FN, arguments, 'key, shape, options');
  const { spectrum, dtype: named, out } = checkOptions(FN, options, ['spectrum', 'dtype', 'out']);
  const size = checkGrid(FN, 'shape', shape, 0);
  const noise = describeNoise(FN, key, size, named);
  const { dtype } = noise;
  const curve = checkSpectrum(FN, spectrum, size.length);
  if (checkedLength(FN, 'the result', dtype, size) === 0) {
    return /** @type {any} */ ({ data: resultData(FN, dtype, size, out), shape: size, dtype });
  }

  // An axis of one cell changes nothing, but as the last it would halve the FFT's speed.
  const axes = sizeOf(size) > 1 ? [...size.keys()].filter((axis) => size[axis] > 1) : [0];
  const grid = axes.map((axis) => size[axis]);
  const stretch = axes.map((axis) => stretchOf(curve, size.length)[axis]);
  const transform = recipeFor(FN, {
    type: TR_FFT_TYPE_RFFT,
    norm: TR_FFT_NORM_BACKWARD,
    transposed: false,
    dtype,
    shape: grid,
    axes: [...grid.keys()],
    lengths: grid,
  });
  const spectrumBytes = sizeOf(transform.outputShape) * DTYPES[transform.outputDtype].bytes;
  const bytes = transform.workingBytes + spectrumBytes + orthantBytes(grid);
  checkWorkingSet(FN, `shape ${showShape(size)}`, bytes);
  return coreFor(FIELD_MODULE, bytes).scope(FN, (core) => {
    const gains = putGains(FN, core, curve, grid, stretch);
    if (gains === undefined) throw noPower(FN, curve, `of shape ${showShape(size)}`);
    // Only now, since a spectrum function could have taken `out`'s buffer away.
    const data = resultData(FN, dtype, size, out);
    const gridAt = putShape(core, grid);
    const values = putDraws(core, noise, { size });
    const bins = core.reserve(spectrumBytes);
    checkStatus(FN, core.c.tr_field_filter(DTYPES[dtype].code, gridAt, gains, gridAt, values, bins, values));
    core.read(values, data);
    return /** @type {any} */ ({ data, shape: size, dtype });
  });
}
