// numpy.fft's helpers: the bins' frequencies and their order.
import FFT_MODULE from '../../wasm/modules/fft.js';
import { readArray } from '../core/array.js';
import { checkFinite, checkInteger, checkOptions, refuseExtra } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { coreFor, sharedCore } from '../core/instances.js';
import { checkWorkingSet, resultData } from '../core/result.js';
import { checkAxis, checkShape } from '../core/shape.js';
import { apartFrom, copyRun } from '../core/typed-array.js';
import { MAX_LENGTH } from './input.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { DataByDtype, Dtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { TypedArray } from '../core/typed-array.js' */

/** `d` is the spacing of the samples. @typedef {{ d?: number, out?: Float64Array }} FrequencyOptions */
/** @template T
 * @typedef {T extends { dtype: infer D extends Dtype } ? D : T extends { data: infer Data } ? DtypeOf<Data>
 *   : T extends Float32Array ? 'float32' : T extends Float64Array | readonly number[] ? 'float64' : Dtype} DtypeOf */
/** @typedef {<T extends ArrayInput>(x: T, options?: { axes?: number | ShapeLike | null, out?: DataByDtype[DtypeOf<T>] })
 *   => NDArray<DtypeOf<T>>} Shift */

/** @param {string} fn @param {boolean} isHalf @param {unknown} length @param {FrequencyOptions} [options]
 * @returns {NDArray<'float64'>} */
function frequencies(fn, isHalf, length, options) {
  const { d = 1, out } = checkOptions(fn, options, ['d', 'out']);
  const n = checkInteger(fn, 'n', length, 1, MAX_LENGTH);
  if (!Number.isFinite(1 / checkFinite(fn, 'd', d)))
    throw wrongValue(fn, 'd', 'far enough from 0 to divide by', d);
  const count = isHalf ? Math.floor(n / 2) + 1 : n;
  checkWorkingSet(fn, 'n', 8 * count);
  const data = resultData(fn, 'float64', [count], out);
  coreFor(FFT_MODULE, data.byteLength).scope(fn, (core) => {
    const address = core.reserve(data.byteLength);
    core.c.tr_fft_frequencies(n, count, isHalf ? count : Math.ceil(n / 2), 1 / (n * d), address);
    core.read(address, data);
  });
  return { data, shape: [count], dtype: 'float64' };
}

/** The frequency of each of `fft`'s bins. @param {number} n @param {FrequencyOptions} [options] */
export function fftfreq(n, options) {
  if (arguments.length > 2) refuseExtra('fft.fftfreq', arguments, 'n, options');
  return frequencies('fft.fftfreq', false, n, options);
}

/** The frequency of each of `rfft`'s bins. @param {number} n @param {FrequencyOptions} [options] */
export function rfftfreq(n, options) {
  if (arguments.length > 2) refuseExtra('fft.rfftfreq', arguments, 'n, options');
  return frequencies('fft.rfftfreq', true, n, options);
}

/** @typedef {{ source: TypedArray, target: TypedArray, shape: number[], shifts: number[] }} Roll */

/** Rotates a run of `count` stored numbers along the axes from `axis` on, which hold `size` of them. That only moves
 * bytes, so it is done here; going through the module would take three copies.
 * @param {Roll} arrays @param {number} axis @param {number} size @param {number} from @param {number} to
 * @param {number} count */
function roll(arrays, axis, size, from, to, count) {
  const { source, target, shape, shifts } = arrays;
  const slice = size / shape[axis];
  const moved = shifts[axis] * slice;
  const isLast = axis === shifts.length - 1;
  // One copy puts the first part of every row in its place.
  if (isLast) copyRun(source, from, target, to + moved, count - moved);
  for (let at = 0; at < count; at += size) {
    if (isLast) {
      copyRun(source, from + at + size - moved, target, to + at, moved);
    } else {
      roll(arrays, axis + 1, slice, from + at, to + at + moved, size - moved);
      roll(arrays, axis + 1, slice, from + at + size - moved, to + at, moved);
    }
  }
}

/** @param {string} fn @param {(half: number) => number} round @param {unknown} x
 * @param {{ axes?: unknown, out?: unknown }} [options] @returns {any} */
function rollByHalf(fn, round, x, options) {
  const { axes, out } = checkOptions(fn, options, ['axes', 'out']);
  const listed =
    axes == null ? undefined : checkShape(fn, 'axes', typeof axes === 'number' ? [axes] : axes, -MAX_LENGTH);
  const { data: source, shape, dtype } = readArray(fn, 'x', x);
  const shifts = shape.map(() => 0);
  for (const given of listed ?? shape.keys()) {
    const axis = checkAxis(fn, 'each of axes', given, shape.length);
    shifts[axis] = (shifts[axis] + round(shape[axis] / 2)) % shape[axis];
  }
  const data = resultData(fn, dtype, shape, out);
  const from = out === undefined ? source : apartFrom(source, data);
  // Axes after the last one that moves are copied whole.
  while (shifts.at(-1) === 0) shifts.pop();
  if (shifts.length > 0 && data.length > 0)
    roll({ source: from, target: data, shape, shifts }, 0, data.length, 0, 0, data.length);
  else data.set(/** @type {any} */ (from));
  return { data, shape, dtype };
}

/** Moves the zero frequency to the middle of each axis. @type {Shift} */
export const fftshift = function (x, options) {
  if (arguments.length > 2) refuseExtra('fft.fftshift', arguments, 'x, options');
  return rollByHalf('fft.fftshift', Math.floor, x, options);
};

/** The inverse of `fftshift`. @type {Shift} */
export const ifftshift = function (x, options) {
  if (arguments.length > 2) refuseExtra('fft.ifftshift', arguments, 'x, options');
  return rollByHalf('fft.ifftshift', Math.ceil, x, options);
};

/** The least length from `n` on with no prime factor above 5, as SciPy's `next_fast_len(n, real=True)`.
 * @param {number} n @returns {number} */
export function nextFastLength(n) {
  if (arguments.length > 1) refuseExtra('fft.nextFastLength', arguments, 'n');
  const length = checkInteger('fft.nextFastLength', 'n', n, 0, MAX_LENGTH);
  return length && sharedCore(FFT_MODULE).c.tr_fft_smooth_length(length);
}
