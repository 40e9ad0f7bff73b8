// choice and categorical.
import { TR_RULE_OWN } from '../../wasm/abi.js';
import { checkBoolean, checkInteger } from '../core/checks.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { checkAxis, sameShape, showShape, sizeOf } from '../core/shape.js';
import { isList } from '../core/typed-array.js';
import { descriptor } from '../engine/call.js';
import { checkTake, pickedShape, readItems, take } from '../engine/items.js';
import { isPlainOptions } from '../engine/plan.js';
import { readGumbelMode } from './direct.js';
import { setBounds } from './discrete.js';
import { JAX } from './full-library.js';
import { kindOfSingle } from './key.js';
import { PERMUTATION, SORT_BYTES } from './permutation.js';
import { addUnrounded, readDeciding } from './precision.js';
import { defineSampler, inPlaceOf } from './sampler.js';
import { checkRank, withoutAxes } from './vectors.js';

/** @import { Descriptor } from '../engine/call.js' */
/** @import { Items } from '../engine/items.js' */
/** @import { Parameter } from '../engine/parameters.js' */
/** @import { Categorical, Choice } from './pick-types.js' */
/** @import { Draft } from './sampler.js' */

const WITHOUT_REPLACEMENT = 'without replacement each pick depends on the others';

const RANDINT = /* @__PURE__ */ descriptor(JAX, 'randint');
const DISTINCT_CHOICE = /* @__PURE__ */ descriptor(JAX, 'distinctChoice');
const DISTINCT_CATEGORICAL = /* @__PURE__ */ descriptor(JAX, 'distinctCategorical');

/** @param {Draft} draft */
const readReplace = ({ fn, options: { replace = true } }) => checkBoolean(fn, 'replace', replace);

/** @param {Draft} draft @param {Parameter} weights Or logits. @param {number} axis @param {number} mode */
function setCategories(draft, weights, axis, mode) {
  const { shape } = weights;
  draft.parameters = [withoutAxes(weights, axis)];
  draft.settings = [shape[axis], shape.length - 1 - axis, mode];
}

/** @param {Draft} draft @param {Descriptor} sampler @param {Parameter} weights @param {number} axis */
function setTopCategories(draft, sampler, weights, axis) {
  draft.sampler = sampler;
  draft.whole = WITHOUT_REPLACEMENT;
  draft.workingBytes =
    /** @type {Float32Array} */ (weights.data).byteLength + weights.shape[axis] * SORT_BYTES;
}

/** @param {Draft} draft @param {number} length @param {number} count Of picks. */
function drawIndices(draft, length, count) {
  const { fn, options } = draft;
  const replace = readReplace(draft);
  const mode = readGumbelMode(draft);
  if (count > (replace && length > 0 ? Infinity : length)) {
    const fault = length > 0 ? `${count} picks without replacement` : 'any picks';
    throw new RangeError(`${fn}: a must have enough items for ${fault}, but got ${length}`);
  }
  if (options.p !== undefined) {
    const p = readDeciding(draft, 'p');
    if (!sameShape(p.shape, [length])) throw wrongValue(fn, "p's shape", `[${length}], as a is`, p.shape);
    setCategories(draft, p, 0, mode);
    if (replace) return;
    addUnrounded(draft);
    setTopCategories(draft, DISTINCT_CHOICE, p, 0);
  } else if (replace) {
    draft.sampler = RANDINT;
    setBounds(draft, 0, Math.max(length, 1));
    Object.assign(draft.parameters[1], {
      name: 'a',
      range: { least: 1, most: 2 ** 31 - 1, offset: -1, isInteger: true },
    });
  } else {
    draft.sampler = PERMUTATION;
    draft.settings = [length, 1];
    draft.whole = WITHOUT_REPLACEMENT;
    draft.workingBytes = length * SORT_BYTES;
  }
}

/** Has the drawn indices replaced by their items. @param {Draft} draft @param {Items} items */
function takeItems(draft, items) {
  const { fn, source, shape, options } = draft;
  const { out, dtype, window } = options;
  if (dtype !== undefined) throw wrongType(fn, 'dtype', 'left out unless a is a number', dtype);
  if (shape && !window) {
    const picks = shape.map(Number);
    checkTake(fn, items, pickedShape(items, source.shape, picks), sizeOf(source.shape) * sizeOf(picks), out);
  }
  draft.options = { window };
  draft.finish = (indices) => {
    const result = take(JAX.module, fn, items, indices, indices.shape.length - (shape?.length ?? 0), out);
    const isBare = items.array && !shape && !out && result.shape.length === 0 && result.data.length === 1;
    return isBare ? result.data[0] : result;
  };
}

const choose = defineSampler(JAX, {
  name: 'choice',
  dtypes: ['int32', 'int64'],
  options: ['a', 'replace', 'p', 'axis', 'mode'],
  explain: ({ rule }, { fn, parameters }) =>
    rule === TR_RULE_OWN
      ? wrongValue(fn, "p's sum", `finite as ${parameters[0].dtype}`, Infinity)
      : undefined,
  refine(draft) {
    const { fn, dtype, shape = [], options } = draft;
    if (options.a === undefined) throw wrongType(fn, 'a', 'given as an option', undefined);
    const items = readItems(fn, 'a', options.a, options.axis);
    const isRange = !items.array && !items.list;
    const most = isRange && dtype === 'int64' ? Number.MAX_SAFE_INTEGER : 2 ** 31 - 1;
    const length = checkInteger(fn, isRange ? 'a' : "a's length", items.shape[items.axis], 0, most);
    drawIndices(draft, length, sizeOf(shape.map(Number)));
    if (!isRange) takeItems(draft, items);
  },
});

/** Whether options hold a list that is not empty, and at most its weights. @param {any} options */
function isOneList(options) {
  if (typeof options?.a !== 'object' || !isPlainOptions(options)) return false;
  for (const name in options) if (name !== 'a' && name !== 'p') return false;
  return isList(options.a) && options.a.length > 0;
}

/** @type {Choice} */
export const choice = inPlaceOf(choose, (key, second, third, extra) => {
  if (third !== undefined || extra !== undefined || !isOneList(second) || !kindOfSingle(key))
    return choose(key, second, third, extra);
  // A plan can draw one item's index, though it cannot hold the list.
  const { a, p } = second;
  return a[Number(choose(key, p === undefined ? { a: a.length } : { a: a.length, p }))];
});

/** @type {Categorical} */
export const categorical = defineSampler(JAX, {
  name: 'categorical',
  dtypes: ['int32', 'int64'],
  options: ['logits', 'axis', 'replace', 'mode'],
  refine(draft) {
    const { fn, options } = draft;
    const logits = checkRank(fn, readDeciding(draft, 'logits'));
    const axis = checkAxis(fn, 'axis', options.axis === undefined ? -1 : options.axis, logits.shape.length);
    setCategories(draft, logits, axis, readGumbelMode(draft));
    addUnrounded(draft);
    if (readReplace(draft)) return;
    // JAX's top_k gives int32 even with x64.
    if (options.dtype === undefined) draft.dtype = 'int32';
    const batch = withoutAxes(logits, axis).shape;
    const shape = draft.shape?.map(Number) ?? batch;
    const prefix = Math.max(shape.length - batch.length, 0);
    if (!sameShape(shape.slice(prefix), batch)) {
      throw wrongValue(fn, 'shape', `one that ends with the logits' other axes, ${showShape(batch)}`, shape);
    }
    setTopCategories(draft, DISTINCT_CATEGORICAL, logits, axis);
  },
});
