// Shapes: plain arrays of lengths, outermost axis first.
import { TR_MAX_RANK } from '../../wasm/abi.js';
import { checkInteger } from './checks.js';
import { wrongType, wrongValue } from './errors.js';
import { checkAttached, isTypedArray } from './typed-array.js';

/** @typedef {readonly (number | bigint)[] | import('./typed-array.js').TypedArray} ShapeLike */

/** One integer an axis, as a fresh array. `min` lets it check offsets and tile sizes too.
 * @param {string} fn @param {string} name @param {unknown} value @returns {number[]} */
export function checkShape(fn, name, value, min = 0, max = Number.MAX_SAFE_INTEGER) {
  if (!Array.isArray(value)) {
    if (!isTypedArray(value)) throw wrongType(fn, name, 'an array of integers, such as [2, 3]', value);
    checkAttached(fn, name, value);
  }
  const rank = value.length;
  if (rank > TR_MAX_RANK) throw wrongValue(fn, name, `of rank ${TR_MAX_RANK} at most`, value);
  const shape = [];
  for (let axis = 0; axis < rank; axis++) {
    const item = value[axis];
    // The usual case is tested here, so that it does not pay for building the argument's name.
    const isClean = Number.isInteger(item) && item >= min && item <= max;
    const length = isClean ? item : checkInteger(fn, `${name}[${axis}]`, item, min, max);
    // V8 holds 2 ** 10 as a float, and one such length would slow every later shape down. This also drops -0.
    shape.push((length | 0) === length ? length | 0 : length);
  }
  return shape;
}

/** @param {readonly number[]} shape */
export function sizeOf(shape) {
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) size *= shape[axis];
  return size;
}

/** @param {readonly number[]} a @param {readonly number[]} b */
export function sameShape(a, b) {
  if (a.length !== b.length) return false;
  for (let axis = 0; axis < a.length; axis++) if (a[axis] !== b[axis]) return false;
  return true;
}

/** @param {readonly (number | bigint)[]} shape */
export const showShape = (shape) => `[${shape.join(', ')}]`;

/** NumPy's broadcast of two shapes, or undefined where they clash.
 * @param {readonly number[]} a @param {readonly number[]} b */
export function broadcastShapes(a, b) {
  const [longer, shorter] = a.length >= b.length ? [a, b] : [b, a];
  const shape = [...longer];
  for (let i = 0, axis = longer.length - shorter.length; i < shorter.length; i++, axis++) {
    if (shape[axis] === 1) shape[axis] = shorter[i];
    else if (shorter[i] !== 1 && shorter[i] !== shape[axis]) return undefined;
  }
  return shape;
}

/** An axis counted from either end, as one counted from the start.
 * @param {string} fn @param {string} name @param {unknown} value @param {number} rank */
export function checkAxis(fn, name, value, rank) {
  if (rank === 0) throw new RangeError(`${fn}: ${name} names an axis, but the array is a scalar`);
  const axis = checkInteger(fn, name, value, -rank, rank - 1);
  return axis < 0 ? axis + rank : axis;
}
