// What permutation and choice pick from: the integers below a number, an array, or a JS array of any values.
import { readArray } from '../core/array.js';
import { checkInteger } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType } from '../core/errors.js';
import { coreFor } from '../core/instances.js';
import { forEachRow, nestedShape } from '../core/nested.js';
import { checkedLength, checkWorkingSet, resultData } from '../core/result.js';
import { checkAxis, sizeOf } from '../core/shape.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Module } from '../core/module.js' */

/** The items lie along `axis`. With neither `array` nor `list`, they are their own indices.
 * @typedef {{ name: string, shape: number[], axis: number, array?: NDArray, list?: readonly unknown[] }} Items */

/** Generous for an entry of a JS array, so that the limit comes before any engine's own. */
const LIST_ENTRY_BYTES = 32;

/** A JS array is looked into only if `axis` or `isDeep` calls for it.
 * @param {string} fn @param {string} name @param {unknown} value @param {unknown} axis @returns {Items} */
export function readItems(fn, name, value, axis = 0, isDeep = false) {
  if (Array.isArray(value)) {
    if (axis === 0 && !isDeep) return { name, shape: [value.length], axis, list: value };
    const shape = nestedShape(fn, name, value);
    checkWorkingSet(fn, name, sizeOf(shape) * LIST_ENTRY_BYTES);
    /** @type {unknown[]} */
    const list = [];
    forEachRow(fn, name, value, shape, (row) => {
      for (let i = 0; i < row.length; i++) list.push(row[i]);
    });
    return { name, shape, axis: checkAxis(fn, 'axis', axis, shape.length), list };
  }
  const array =
    typeof value === 'number' || typeof value === 'boolean' ? undefined : readArray(fn, name, value);
  if (array?.shape.length)
    return { name, shape: array.shape, axis: checkAxis(fn, 'axis', axis, array.shape.length), array };
  const length = checkInteger(fn, name, array ? array.data[0] : value);
  return { name, shape: [length], axis: checkAxis(fn, 'axis', axis, 1) };
}

/** The items' shape, after a batch's and with that of the picks in place of their axis.
 * @param {Items} items @param {readonly number[]} batch @param {readonly number[]} picks */
export function pickedShape({ shape, axis }, batch, picks) {
  const picked = batch.slice();
  shape.forEach((length, a) => (a === axis ? picked.push(...picks) : picked.push(length)));
  return picked;
}

/** Refuses a result of `shape` that passes a limit, and gives the bytes needed to make it from `count` indices.
 * @param {string} fn @param {Items} items @param {number[]} shape @param {number} count @param {unknown} out */
export function checkTake(fn, { name, array, list }, shape, count, out) {
  if (list && out !== undefined) throw wrongType(fn, 'out', `left out when ${name} is a plain JS array`, out);
  checkedLength(fn, 'the result', array?.dtype ?? 'int32', shape);
  const itemBytes = array ? DTYPES[array.dtype].bytes : LIST_ENTRY_BYTES;
  const bytes = (array?.data.byteLength ?? 0) + 8 * count + sizeOf(shape) * itemBytes;
  checkWorkingSet(fn, `picking from ${name}`, bytes);
  return bytes;
}

/** Nested JS arrays of `shape`, or the bare value if that has no axes.
 * @param {number[]} shape @param {(index: number) => unknown} valueAt @returns {unknown} */
function nest(shape, valueAt, axis = 0, index = 0) {
  if (axis === shape.length) return valueAt(index);
  const length = shape[axis];
  const list = new Array(length);
  const first = index * length;
  if (axis === shape.length - 1) for (let i = 0; i < length; i++) list[i] = valueAt(first + i);
  else for (let i = 0; i < length; i++) list[i] = nest(shape, valueAt, axis + 1, first + i);
  return list;
}

/** The items at `indices`, whose first `batchRank` axes come from a batch of keys.
 * @param {Module} module One with `tr_take`. @param {string} fn @param {Items} items @param {NDArray} indices
 * @param {number} batchRank @param {unknown} out @returns {any} */
export function take(module, fn, items, indices, batchRank, out) {
  const { array, list = [], axis } = items;
  const drawn = indices.data;
  if (!array && items.shape.length === 1) {
    checkTake(fn, items, indices.shape, drawn.length, out);
    return nest(indices.shape, (i) => list[Number(drawn[i])]);
  }
  const batch = indices.shape.slice(0, batchRank);
  const picks = indices.shape.slice(batchRank);
  const shape = pickedShape(items, batch, picks);
  const bytes = checkTake(fn, items, shape, drawn.length, out);
  const count = sizeOf(picks);
  const length = items.shape[axis];
  const outer = sizeOf(items.shape.slice(0, axis));
  const inner = sizeOf(items.shape.slice(axis + 1));
  if (!array) {
    return nest(shape, (i) => {
      const item = Math.floor(i / inner);
      const slab = Math.floor(item / count);
      const index = Number(drawn[Math.floor(slab / outer) * count + (item % count)]);
      return list[((slab % outer) * length + index) * inner + (i % inner)];
    });
  }
  const { dtype } = array;
  const data = resultData(fn, dtype, shape, out);
  if (data.length === 0) return { data, shape, dtype };
  coreFor(module, bytes).scope(fn, (core) => {
    const result = core.reserve(data.byteLength);
    const innerBytes = inner * DTYPES[dtype].bytes;
    const indexDtype = DTYPES[indices.dtype].code;
    core.c.tr_take(
      core.put(array.data),
      outer,
      length,
      innerBytes,
      core.put(drawn),
      indexDtype,
      sizeOf(batch),
      count,
      result,
    );
    core.read(result, data);
  });
  return { data, shape, dtype };
}
