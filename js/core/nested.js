// Nested JS arrays, read as one row-major typed array.
import { TR_MAX_RANK } from '../../wasm/abi.js';
import { storeExactly } from './cast.js';
import { DTYPES, PLAIN_DTYPES } from './dtypes.js';
import { wrongType, wrongValue } from './errors.js';
import { checkedLength } from './result.js';
import { showShape, sizeOf } from './shape.js';
import { checkAttached, isList, isTypedArray, typedArrayName } from './typed-array.js';

/** @import { Dtype } from './dtypes.js' */

/** Calls `visit` on each innermost list, refusing ragged nesting.
 * @param {string} fn @param {string} name @param {unknown} list @param {number[]} shape
 * @param {(row: ArrayLike<unknown>) => void} visit */
export function forEachRow(fn, name, list, shape, visit, axis = 0) {
  if (!isList(list) || list.length !== shape[axis]) {
    throw wrongValue(
      fn,
      `each list at depth ${axis} of ${name}`,
      `of length ${shape[axis]}`,
      list,
      'it is ragged',
    );
  }
  if (axis === shape.length - 1) visit(list);
  else for (let i = 0; i < shape[axis]; i++) forEachRow(fn, name, list[i], shape, visit, axis + 1);
}

/** The dtype that holds every item: that of typed rows if all agree, else by the kinds of JS value.
 * @param {string} fn @param {string} name @param {unknown} list @param {number[]} shape */
function inferDtype(fn, name, list, shape) {
  const kinds = new Set();
  let isTyped = false;
  let needsUnsigned = false;
  forEachRow(fn, name, list, shape, (row) => {
    if (isTypedArray(row)) {
      checkAttached(fn, name, row);
      isTyped = true;
      kinds.add(PLAIN_DTYPES[typedArrayName(row) ?? '']);
      return;
    }
    let previous;
    for (let i = 0; i < row.length; i++) {
      const item = row[i];
      const type = typeof item;
      if (typeof item === 'bigint') needsUnsigned ||= item >= 2n ** 63n;
      if (type === previous) continue;
      previous = type;
      if (isList(item))
        throw wrongValue(fn, name, `of shape ${showShape(shape)} throughout`, list, 'it is ragged');
      if (type !== 'number' && type !== 'bigint' && type !== 'boolean') {
        throw wrongType(fn, `each item of ${name}`, 'a number', item);
      }
      kinds.add(type === 'number' ? 'float64' : type === 'bigint' ? 'int64' : 'bool');
    }
  });
  /** @type {Dtype} */
  let dtype = kinds.size === 1 ? [...kinds][0] : 'float64';
  if (kinds.has('int64')) dtype = 'int64';
  if (kinds.has('uint64') || needsUnsigned) dtype = 'uint64';
  return { dtype, isTyped: isTyped && kinds.size === 1 };
}

/** The shape that a list's first items suggest. @param {string} fn @param {string} name @param {unknown} list */
export function nestedShape(fn, name, list) {
  const shape = [];
  for (let item = list; isList(item); item = item[0]) {
    if (shape.push(item.length) > TR_MAX_RANK)
      throw wrongValue(fn, name, `of rank ${TR_MAX_RANK} at most`, list);
  }
  // Lists may share rows, so a small one can describe a huge array: refuse it before walking it.
  checkedLength(fn, name, 'float64', shape.filter(Boolean));
  return shape;
}

/** Copies a list that holds only numbers, as most do, in one pass. Gives the index after them, or else -1.
 * @param {unknown} list @param {number[]} shape @param {Float64Array} data @returns {number} */
function copyNumbers(list, shape, data, at = 0, axis = 0) {
  const length = shape[axis];
  if (!Array.isArray(list) || list.length !== length) return -1;
  if (axis < shape.length - 1) {
    for (let i = 0; i < length && at >= 0; i++) at = copyNumbers(list[i], shape, data, at, axis + 1);
    return at;
  }
  for (let i = 0; i < length; i++) {
    const item = list[i];
    if (typeof item !== 'number') return -1;
    data[at + i] = item;
  }
  return at + length;
}

/** @param {unknown} item */
function startsWithNumber(item) {
  while (Array.isArray(item)) item = item[0];
  return typeof item === 'number';
}

/** @param {string} fn @param {string} name @param {readonly unknown[]} list
 * @returns {{ data: any, shape: number[], dtype: Dtype, isTyped: boolean }} */
export function readNested(fn, name, list) {
  const shape = nestedShape(fn, name, list);
  if (startsWithNumber(list)) {
    const data = new Float64Array(sizeOf(shape));
    if (copyNumbers(list, shape, data) >= 0) return { data, shape, dtype: 'float64', isTyped: false };
  }
  const { dtype, isTyped } = inferDtype(fn, name, list, shape);
  const data = new DTYPES[dtype].Storage(checkedLength(fn, name, dtype, shape));
  let offset = 0;
  forEachRow(fn, name, list, shape, (row) => {
    storeExactly(fn, name, row, dtype, data, offset);
    offset += row.length;
  });
  return { data, shape, dtype, isTyped };
}
