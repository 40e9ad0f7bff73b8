// choice, permutation and shuffle. C draws indices, and the items are taken by them.
import { coreFor } from '../core/boundary.js';
import { checkBoolean, checkOptions, isRecord } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { forEachRow, nestedShape } from '../core/nested.js';
import { checkWorkingSet, resultData } from '../core/result.js';
import { sameShape, sizeOf } from '../core/shape.js';
import { descriptor, NONE } from '../engine/call.js';
import { checkTake, pickedShape, readItems, take } from '../engine/items.js';
import { readParameter } from '../engine/parameters.js';
import { COUNTS, distribution, integerParameter } from './distributions.js';
import { NUMPY } from './library.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Items } from '../engine/items.js' */
/** @import { Sequence } from '../engine/sequence.js' */
/** @import { Draft } from './distributions.js' */

const WEIGHTED = descriptor(NUMPY, 'weighted');
const DISTINCT = descriptor(NUMPY, 'distinct');
const WEIGHTED_DISTINCT = descriptor(NUMPY, 'weightedDistinct');

const MOST_INDICES = 2 ** 31 - 1;
const AT_ONCE = 'each pick depends on the others';

/** @param {Items} items */
const isRange = ({ array, list }) => !array && !list;

/** Makes every check of taking `picks`, which must come before the generator moves, and gives the step itself.
 * @param {string} fn @param {Items} items @param {readonly number[]} picks @param {unknown} out
 * @returns {(indices: NDArray) => any} */
function planTake(fn, items, picks, out) {
  const shape = pickedShape(items, NONE, picks);
  checkTake(fn, items, shape, sizeOf(picks), out);
  const data = items.array && resultData(fn, items.array.dtype, shape, out);
  return (indices) => take(NUMPY.module, fn, items, indices, 0, data);
}

/** The integers below `length`, shuffled. @param {string} fn @param {string} name What has that length.
 * @param {Sequence} sequence @param {number} length @param {unknown} [out] @returns {NDArray<'int32'>} */
function drawOrder(fn, name, sequence, length, out) {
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

/** @param {string} fn @param {Sequence} sequence @param {any} x @param {any} options */
export function shuffle(fn, sequence, x, options) {
  const items = readItems(fn, 'x', x, checkOptions(fn, options, ['axis']).axis);
  const { array, list, shape, axis } = items;
  const storage = isRecord(x) ? x.data : x;
  /** @type {any[]} */
  const rows = [];
  if (!isRange(items))
    forEachRow(fn, 'x', storage, list === x ? shape : nestedShape(fn, 'x', storage), (row) => rows.push(row));
  const isLocked = rows.some((row) => Array.isArray(row) && Object.isFrozen(row));
  if (isRange(items) || isLocked || (rows.length > 1 && new Set(rows).size < rows.length))
    throw wrongType(
      fn,
      'x',
      'an array that can be written to, with no row twice',
      x,
      'permutation gives a shuffled copy',
    );
  if (sizeOf(shape) === 0) return;
  const takeItems = array?.data === storage ? planTake(fn, items, [shape[axis]], storage) : undefined;
  const order = drawOrder(fn, 'x', sequence, shape[axis]);
  if (takeItems) takeItems(order);
  else reorder(rows, order.data, sizeOf(shape.slice(0, axis)));
}

/** @param {Draft} draft @param {number} length @param {number} count Of picks. @param {boolean} replace */
function pickByWeight(draft, length, count, replace) {
  const { fn, options } = draft;
  const p = readParameter(fn, 'p', options.p, 'float64');
  if (!sameShape(p.shape, [length])) throw wrongValue(fn, "p's shape", `[${length}], as a is`, p.shape);
  draft.parameters = [{ ...p, shape: NONE }];
  draft.settings = [DTYPES[p.typed ?? 'float64'].code];
  draft.sampler = WEIGHTED;
  if (replace || count === 0) return;
  draft.sampler = WEIGHTED_DISTINCT;
  draft.whole = AT_ONCE;
  draft.workingBytes = 8 * length;
}

/** A Generator's picks without replacement. @param {Draft} draft @param {number} length @param {number} count */
export function pickDistinct(draft, length, count) {
  const { fn, options } = draft;
  const shuffles = checkBoolean(fn, 'shuffle', options.shuffle ?? true);
  draft.sampler = DISTINCT;
  draft.parameters = [integerParameter(fn, 'a', length, 'int64')];
  draft.settings = [Number(shuffles)];
  draft.whole = AT_ONCE;
  // A table of the whole population for a large sample, and otherwise a set of the picks.
  draft.workingBytes = count > length / 50 ? 8 * Math.max(length, 4 * count) : 32 * count;
}

/** A RandomState's, which are the start of a permutation. @type {typeof pickDistinct} */
export function pickFirst(draft, length, count) {
  const { fn, source, dtype, shape = [], options } = draft;
  const { finish } = draft;
  const data = resultData(fn, dtype, /** @type {number[]} */ (shape), options.out);
  // The job itself draws nothing.
  Object.assign(draft, { shape: [0], options: {} });
  draft.finish = () => {
    const first = drawOrder(fn, 'a', source, length).data.subarray(0, count);
    data.set(/** @type {any} */ (dtype === 'int32' ? first : Array.from(/** @type {any} */ (first), BigInt)));
    const indices = { data, shape: /** @type {number[]} */ (shape), dtype };
    return finish ? finish(indices) : indices;
  };
}

/** @param {string[]} moreOptions @param {typeof pickDistinct} pickWithoutReplacement */
export const defineChoice = (moreOptions, pickWithoutReplacement) =>
  distribution({}, COUNTS, {
    name: 'integers',
    options: ['a', 'replace', 'p', 'axis', ...moreOptions],
    refine(draft) {
      const { fn, dtype, options } = draft;
      const { a, p, out, replace = true } = options;
      if (a === undefined) throw wrongType(fn, 'a', 'given as an option', a);
      const items = readItems(fn, 'a', a, options.axis);
      const length = items.shape[items.axis];
      const picks = /** @type {number[]} */ (draft.shape ?? NONE);
      const count = sizeOf(picks);
      if (count > (checkBoolean(fn, 'replace', replace) && length > 0 ? Infinity : length))
        throw wrongValue(
          fn,
          "a's length",
          replace ? '1 or more' : `${count} or more without replacement`,
          length,
        );
      if (dtype === 'int32' && length > MOST_INDICES + 1)
        throw wrongValue(fn, 'a', 'one whose indices fit int32', length, "pass dtype: 'int64'");
      if (!isRange(items) && options.dtype !== undefined)
        throw wrongType(fn, 'dtype', 'left out unless a is a number', dtype);

      const takeItems = isRange(items) ? undefined : planTake(fn, items, picks, out);
      const isBare = !draft.shape && out === undefined && items.shape.length === 1 && !items.list;
      draft.finish = (indices) => {
        const result = takeItems ? takeItems(indices) : indices;
        return isBare && result.data.length === 1 ? result.data[0] : result;
      };
      if (takeItems) draft.options = { p, shuffle: options.shuffle };

      if (p !== undefined) return pickByWeight(draft, length, count, replace);
      draft.parameters = [0, length].map((bound) => integerParameter(fn, 'a', bound, 'int64'));
      if (!replace) pickWithoutReplacement(draft, length, count);
    },
  });
