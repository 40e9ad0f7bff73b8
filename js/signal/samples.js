// Samples and weights as people hold them.
import { dataAs, readArray } from '../core/array.js';
import { wrongValue } from '../core/errors.js';
import { typedArrayName } from '../core/typed-array.js';
import { workingDtype } from '../fft/input.js';

/** @import { Argument } from '../core/array.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */

/** @typedef {Argument & { precision: FloatDtype }} Signal */

/** A last axis up to this long, after a far longer one, holds channels rather than time. */
const MOST_CHANNELS = 8;
const LEAST_TIME = 256;

/** A Buffer of audio holds a file or packed samples far more often than it holds a sample to a byte.
 * @param {string} fn @param {string} name @param {any} value */
export function refuseBuffer(fn, name, value) {
  if (typedArrayName(value) !== 'Uint8Array' || !('readInt16LE' in value)) return;
  throw new TypeError(
    `${fn}: ${name} is a Buffer, which does not say what its bytes encode; decode it, or view it as the samples ` +
      `that it holds, such as new Int16Array(${name}.buffer, ${name}.byteOffset, ${name}.length / 2)`,
  );
}

/** A real array of one axis or more. @param {string} fn @param {unknown} x @returns {Signal} */
export function readSignal(fn, x) {
  const { data, shape, dtype, dtypeFrom } = readArray(fn, 'x', x);
  if (shape.length === 0) throw wrongValue(fn, 'x', 'an array of samples', x);
  const precision = /** @type {FloatDtype} */ (workingDtype(fn, 'x', dtype, 'real'));
  return { data, shape, dtype, dtypeFrom, precision };
}

/** `readSignal`, refusing the forms in which audio would be misread.
 * @param {string} fn @param {unknown} x @param {number} frameLength */
export function readAudio(fn, x, frameLength) {
  refuseBuffer(fn, 'x', x);
  const signal = readSignal(fn, x);
  const [rows, length] = signal.shape.slice(-2);
  if (length > 0 && length <= MOST_CHANNELS && length < frameLength && rows >= LEAST_TIME) {
    throw wrongValue(fn, "x's shape", '[..., channels, time]', signal.shape, 'time goes on the last axis');
  }
  return signal;
}

/** Whether an audio thread can take it as it is. @param {unknown} value
 * @returns {value is Float32Array | Float64Array | Int16Array} */
export function isLiveSamples(value) {
  const name = typedArrayName(value);
  return name === 'Float32Array' || name === 'Float64Array' || name === 'Int16Array';
}

/** A list of finite weights. @param {string} fn @param {string} name @param {unknown} value
 * @param {(shape: number[]) => void} checkShape */
export function readWeights(fn, name, value, checkShape) {
  const array = readArray(fn, name, value);
  checkShape(array.shape);
  const weights = dataAs(fn, name, array, 'float64');
  for (let i = 0; i < weights.length; i++) {
    if (!Number.isFinite(weights[i])) throw wrongValue(fn, `${name}[${i}]`, 'finite', weights[i]);
  }
  return weights;
}
