// Keeps sums within the range of their floats. Scaling by a power of two rounds nothing.
import { DTYPES, precisionOf } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Dtype } from '../core/dtypes.js' */

/** @typedef {Float32Array | Float64Array} Floats */

/** The least normal and the greatest finite number. */
const RANGES = {
  float32: [1.1754943508222875e-38, 3.4028234663852886e38],
  float64: [2.2250738585072014e-308, Infinity],
};
/** The product of two numbers up to this, summed over the longest arrays, fits float32. */
const SAFE_PEAK = 2 ** 30;

/** The greatest finite magnitude. @param {Floats} values */
function peakOf(values) {
  let peak = 0;
  for (let i = 0; i < values.length; i++) {
    const size = Math.abs(values[i]);
    if (size > peak && size < Infinity) peak = size;
  }
  return peak;
}

/** Refuses weights that rounding to a precision would turn into zeros or infinities.
 * @param {string} fn @param {string} name @param {Floats} weights @param {Dtype} dtype */
export function checkRange(fn, name, weights, dtype) {
  const precision = precisionOf(dtype);
  const [least, most] = RANGES[precision];
  const peak = peakOf(weights);
  if (peak === 0 || (peak >= least && peak <= most)) return;
  const advice = `rescale it${precision === 'float32' ? ', or work in float64' : ''}`;
  throw wrongValue(
    fn,
    weights.length > 1 ? `the peak of ${name}` : name,
    `within the range of ${precision}`,
    peak,
    advice,
  );
}

/** `values` times the power of two, `scale`, that brings their peak into [least, most].
 * @template {Floats} T @param {T} values @returns {{ scaled: T, scale: number }} */
export function rescaled(values, least = 0, most = SAFE_PEAK) {
  const peak = peakOf(values);
  let scale = 1;
  while (peak * scale > most) scale /= 2;
  while (peak > 0 && peak * scale < least) scale *= 2;
  return { scaled: scale === 1 ? values : /** @type {T} */ (values.map((value) => value * scale)), scale };
}

/** Copies a result to `target` if it is all finite. If not it goes to a new array, since mending it takes the inputs,
 * which `target` may hold.
 * @param {Core} core @param {number} address @param {Dtype} dtype @param {Floats} target
 * @param {number} [areFinite] Where that is known already. @returns {Floats} */
export function readIfFinite(core, address, dtype, target, areFinite) {
  const { code, Storage } = DTYPES[dtype];
  areFinite ??= core.c.tr_signal_are_finite(code, address, target.length);
  const values = areFinite ? target : new Storage(target.length);
  core.read(address, values);
  return values;
}

/** Replaces the values that overflowed, with those worked out from inputs that were multiplied by scales.
 * @param {Floats} values @param {Floats} shrunk @param {number} scale */
export function mendOverflow(values, shrunk, scale, otherScale = 1) {
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) values[i] = shrunk[i] / scale / otherScale;
  }
}

/** Fills `target` with a linear function of `input`, trying again on smaller numbers where that overflows.
 * @param {Floats} input @param {Floats} target
 * @param {(input: Floats) => Floats} linear Gives its result as `readIfFinite` does. */
export function withoutOverflow(input, target, linear) {
  const tried = linear(input);
  if (tried === target) return;
  const { scaled, scale } = rescaled(input);
  if (scale !== 1) mendOverflow(tried, linear(scaled), scale);
  target.set(tried);
}
