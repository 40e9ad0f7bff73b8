// The magnitudes and angles of a spectrum.
import POLAR_MODULE from '../../wasm/modules/polar.js';
import { checkBoolean, checkOptions, refuseExtra } from '../core/checks.js';
import { DTYPES, precisionOf } from '../core/dtypes.js';
import { sharedCore } from '../core/instances.js';
import { resultData } from '../core/result.js';
import { apartFrom } from '../core/typed-array.js';
import { inputData, readInput, workingDtype } from './input.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { Out, RealOf } from './numpy.js' */

/** Complex numbers at a time: few enough to stay in the cache between the copies, and whole vectors. */
const WINDOW = 2048;

/** @param {string} fn @param {unknown} x @param {unknown} out
 * @param {(c: Core['c'], dtype: number, address: number, count: number) => void} replace @returns {any} */
function mapToReal(fn, x, out, replace) {
  const input = readInput(fn, 'x', x, 'spectrum');
  const complexDtype = workingDtype(fn, 'x', input.dtype, 'half');
  const dtype = precisionOf(complexDtype);
  const data = resultData(fn, dtype, input.shape, out);
  const given = inputData(fn, input, complexDtype);
  const isWhole = data.length <= WINDOW;
  const pairs = isWhole || out === undefined ? given : apartFrom(given, data);
  const { bytes, code } = DTYPES[complexDtype];
  sharedCore(POLAR_MODULE).scope(fn, (core) => {
    const address = core.reserve(WINDOW * bytes);
    for (let first = 0; first < data.length; first += WINDOW) {
      const count = Math.min(WINDOW, data.length - first);
      core.write(address, isWhole ? pairs : pairs.subarray(2 * first, 2 * (first + count)));
      replace(core.c, code, address, count);
      core.read(address, data, first, count);
    }
  });
  return { data, shape: input.shape, dtype };
}

/** The magnitude of each number, as `numpy.abs`.
 * @template {ArrayInput} T @param {T} x @param {Out<RealOf<T>>} [options] @returns {NDArray<RealOf<T>>} */
export function abs(x, options) {
  const fn = 'fft.abs';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'x, options');
  const { out } = checkOptions(fn, options, ['out']);
  return mapToReal(fn, x, out, (c, dtype, address, count) => c.tr_polar_magnitudes(dtype, address, count));
}

/** The angle of each number, from -pi to pi or, with `deg`, from -180 to 180, as `numpy.angle`.
 * @template {ArrayInput} T @param {T} x @param {{ deg?: boolean } & Out<RealOf<T>>} [options]
 * @returns {NDArray<RealOf<T>>} */
export function angle(x, options) {
  const fn = 'fft.angle';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'x, options');
  const { deg = false, out } = checkOptions(fn, options, ['deg', 'out']);
  const inDegrees = Number(checkBoolean(fn, 'deg', deg));
  return mapToReal(fn, x, out, (c, dtype, address, count) =>
    c.tr_polar_angles(dtype, address, count, inDegrees),
  );
}
