// choice. C draws indices by one of four methods, and the items are taken by them.
import { storeExactly } from '../core/cast.js';
import { checkBoolean } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { resultData } from '../core/result.js';
import { sameShape, sizeOf } from '../core/shape.js';
import { descriptor, NONE } from '../engine/call.js';
import { readItems } from '../engine/items.js';
import { readParameter } from '../engine/parameters.js';
import { COUNTS, distribution, integerParameter } from './distributions.js';
import { NUMPY } from './library.js';
import { drawOrder, isRange, planTake } from './shuffle.js';

/** @import { Items } from '../engine/items.js' */
/** @import { Draft } from './distributions.js' */

const WEIGHTED = descriptor(NUMPY, 'weighted');
const DISTINCT = descriptor(NUMPY, 'distinct');
const WEIGHTED_DISTINCT = descriptor(NUMPY, 'weightedDistinct');

const AT_ONCE = 'each pick depends on the others';

/** @param {Draft} draft @param {number} length @param {boolean} areDistinct */
function pickByWeight(draft, length, areDistinct) {
  const { fn, options } = draft;
  const p = readParameter(fn, 'p', options.p, 'float64');
  if (!sameShape(p.shape, [length])) throw wrongValue(fn, "p's shape", `[${length}], as a is`, p.shape);
  draft.sampler = areDistinct ? WEIGHTED_DISTINCT : WEIGHTED;
  draft.parameters = [{ ...p, shape: NONE }];
  draft.settings = [DTYPES[p.typed ?? 'float64'].code];
  if (!areDistinct) return;
  draft.whole = AT_ONCE;
  draft.workingBytes = 8 * length;
}

/** A Generator's picks without replacement. @param {Draft} draft @param {number} length @param {number} count */
export function pickDistinct(draft, length, count) {
  draft.sampler = DISTINCT;
  draft.settings = [Number(checkBoolean(draft.fn, 'shuffle', draft.options.shuffle ?? true))];
  draft.whole = AT_ONCE;
  // A table of the whole population for a large sample, and otherwise a set of the picks.
  draft.workingBytes = count > length / 50 ? 8 * Math.max(length, 4 * count) : 32 * count;
}

/** A RandomState's are the start of a permutation, which it draws even for no picks. @type {typeof pickDistinct} */
export function pickFirst(draft, length, count) {
  const { fn, source, dtype, options, finish } = draft;
  const shape = /** @type {number[]} */ (draft.shape ?? []);
  const indices = { data: resultData(fn, dtype, shape, options.out), shape, dtype };
  const isBare = !draft.shape && options.out === undefined;
  // The job itself draws nothing.
  Object.assign(draft, { shape: [0], options: {} });
  draft.finish = () => {
    storeExactly(fn, 'a', drawOrder(fn, 'a', source, length).data.subarray(0, count), dtype, indices.data, 0);
    return finish ? finish(indices) : isBare ? indices.data[0] : indices;
  };
}

/** Has the call give the items at its indices. @param {Draft} draft @param {Items} items */
function takeItems(draft, items) {
  const { fn, dtype, shape, options } = draft;
  if (options.dtype !== undefined) throw wrongType(fn, 'dtype', 'left out unless a is a number', dtype);
  const take = planTake(fn, items, /** @type {number[]} */ (shape ?? NONE), options.out);
  const isBare = !shape && options.out === undefined && items.array?.shape.length === 1;
  draft.options = { p: options.p, shuffle: options.shuffle };
  draft.finish = (indices) => {
    const result = take(indices);
    return isBare && result.data.length === 1 ? result.data[0] : result;
  };
}

/** @param {string[]} moreOptions @param {typeof pickDistinct} pickWithoutReplacement */
export const defineChoice = (moreOptions, pickWithoutReplacement) =>
  distribution({}, COUNTS, {
    name: 'integers',
    options: ['a', 'replace', 'p', 'axis', ...moreOptions],
    refine(draft) {
      const { fn, dtype, options } = draft;
      const { a, p, replace = true } = options;
      if (a === undefined) throw wrongType(fn, 'a', 'given as an option', a);
      const items = readItems(fn, 'a', a, options.axis);
      const length = items.shape[items.axis];
      const count = sizeOf(/** @type {number[]} */ (draft.shape ?? NONE));
      const needed = checkBoolean(fn, 'replace', replace) ? Math.min(count, 1) : count;
      if (length < needed)
        throw wrongValue(
          fn,
          "a's length",
          `${needed} or more${replace ? '' : ' without replacement'}`,
          length,
        );
      if (dtype === 'int32' && length > 2 ** 31)
        throw wrongValue(fn, 'a', 'one whose indices fit int32', length, "pass dtype: 'int64'");
      if (!isRange(items)) takeItems(draft, items);

      if (p !== undefined) return pickByWeight(draft, length, !replace && count > 0);
      draft.parameters = [
        integerParameter(fn, 'low', 0, 'uint64'),
        integerParameter(fn, 'a', length, 'uint64'),
      ];
      if (!replace) pickWithoutReplacement(draft, length, count);
    },
  });
