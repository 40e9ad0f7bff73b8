// permutation and shuffle. C draws an order, and the items are taken by it.
import { checkOptions, isRecord } from '../core/checks.js';
import { wrongType } from '../core/errors.js';
import { coreFor } from '../core/instances.js';
import { forEachRow, nestedShape } from '../core/nested.js';
import { checkWorkingSet, resultData } from '../core/result.js';
import { sizeOf } from '../core/shape.js';
import { isTypedArray } from '../core/typed-array.js';
import { NONE } from '../engine/call.js';
import { checkTake, pickedShape, readItems, take } from '../engine/items.js';
import { NUMPY } from './library.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Items } from '../engine/items.js' */
/** @import { Sequence } from '../engine/sequence.js' */

/** @param {Items} items */
export const isRange = ({ array, list }) => !array && !list;

/** Makes every check of taking `picks`, which must come before the generator moves, and gives the step itself.
 * @param {string} fn @param {Items} items @param {readonly number[]} picks @param {unknown} out
 * @returns {(indices: NDArray) => any} */
export function planTake(fn, items, picks, out) {
  const shape = pickedShape(items, NONE, picks);
  checkTake(fn, items, shape, sizeOf(picks), out);
  const data = items.array && resultData(fn, items.array.dtype, shape, out);
  return (indices) => take(NUMPY.module, fn, items, indices, 0, data);
}

/** The integers below `length`, shuffled. @param {string} fn @param {string} name What has that length.
 * @param {Sequence} sequence @param {number} length @param {unknown} [out] @returns {NDArray<'int32'>} */
export function drawOrder(fn, name, sequence, length, out) {
  checkWorkingSet(fn, `shuffling ${name}`, 4 * length);
  const data = resultData(fn, 'int32', [length], out);
  sequence.lend(() =>
    coreFor(NUMPY.module, 4 * length).scope(fn, (core) => {
      const order = core.reserve(4 * length);
      core.c.tr_numpy_permute(sequence.seatIn(core), order, length);
      core.read(order, data);
    }),
  );
  return { data, shape: [length], dtype: 'int32' };
}

/** @param {string} fn @param {Sequence} sequence @param {unknown} x @param {any} options */
export function permutation(fn, sequence, x, options) {
  const { axis, out } = checkOptions(fn, options, ['axis', 'out']);
  const items = readItems(fn, 'x', x, axis);
  const length = items.shape[items.axis];
  if (isRange(items)) return drawOrder(fn, 'x', sequence, length, out);
  return planTake(fn, items, [length], out)(drawOrder(fn, 'x', sequence, length));
}

/** Moves values between the innermost lists that hold them, unchanged.
 * @param {any[]} rows @param {Int32Array} order @param {number} outer The size of the axes before the one to shuffle. */
function reorder(rows, order, outer) {
  const values = rows.length > 1 ? rows.flatMap((row) => [...row]) : [...rows[0]];
  const inner = values.length / outer / order.length;
  let at = 0;
  for (const row of rows) {
    for (let i = 0; i < row.length; i++, at++) {
      const place = ((at / inner) | 0) % order.length;
      row[i] = values[at + (order[place] - place) * inner];
    }
  }
}

/** The innermost lists of `storage`, or undefined unless each can be written to, apart from the rest.
 * @param {string} fn @param {unknown} storage @param {Items} items */
function writableRows(fn, storage, { list, shape }) {
  if (isTypedArray(storage)) return [storage];
  /** @type {ArrayLike<unknown>[]} */
  const rows = [];
  forEachRow(fn, 'x', storage, list ? shape : nestedShape(fn, 'x', storage), (row) => rows.push(row));
  const isFrozen = rows.some((row) => Array.isArray(row) && Object.isFrozen(row));
  return isFrozen || (rows.length > 1 && new Set(rows).size < rows.length) ? undefined : rows;
}

/** @param {string} fn @param {Sequence} sequence @param {any} x @param {any} options */
export function shuffle(fn, sequence, x, options) {
  const items = readItems(fn, 'x', x, checkOptions(fn, options, ['axis']).axis);
  const { array, shape, axis } = items;
  const storage = isRecord(x) ? x.data : x;
  const rows = !isRange(items) && writableRows(fn, storage, items);
  if (!rows) {
    const expected = 'an array that can be written to, with no row twice';
    throw wrongType(fn, 'x', expected, x, 'permutation gives a shuffled copy');
  }
  if (sizeOf(shape) === 0) return;
  const takeItems = array?.data === storage && planTake(fn, items, [shape[axis]], storage);
  const order = drawOrder(fn, 'x', sequence, shape[axis]);
  if (takeItems) takeItems(order);
  else reorder(rows, order.data, sizeOf(shape.slice(0, axis)));
}
