// Discrete distributions that transform a fixed number of raw draws.
import { readArray } from '../core/array.js';
import { DTYPES, integerRange } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { ALL_FLOATS, readMode } from './direct.js';
import { checkOrdered, PROBABILITY, readParameter } from './parameters.js';
import { defineSampler } from './sampler.js';
import { precisionOf, widestFloat } from './vectors.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { Dtype, IntegerDtype } from '../core/dtypes.js' */
/** @import { AnyFloatDtype } from './direct.js' */
/** @import { Domain } from './parameters.js' */
/** @import { Parameter } from './request.js' */
/** @import { Draft } from './sampler.js' */
/** @import { Sampler } from './types.js' */

const SIGNED = /** @type {const} */ (['int32', 'int64', 'int8', 'int16']);
export const INTEGERS = /** @type {const} */ ([...SIGNED, 'uint8', 'uint16', 'uint32', 'uint64']);

/** Reads `p`, in whose float type JAX draws.
 * @param {Draft} draft @param {unknown} p @param {Domain} domain @param {number} mode */
function setProbability(draft, p, domain, mode) {
  const dtype =
    typeof p === 'object' ? precisionOf(draft, { p: readArray(draft.fn, 'p', p) }) : widestFloat(draft);
  draft.parameters = [readParameter(draft.fn, 'p', p, dtype, domain)];
  draft.settings = [mode, Number(dtype === 'float64')];
}

/** @type {Sampler<{ p?: ArrayInput, mode?: 'low' | 'high' }, 'bool', 'bool', 'bool'>} */
export const bernoulli = defineSampler({
  name: 'bernoulli',
  dtypes: ['bool'],
  options: ['p', 'mode'],
  refine(draft) {
    const { p = 0.5 } = draft.options;
    setProbability(draft, p, PROBABILITY, readMode(draft, ['low', 'high']));
  },
});

/** @type {Domain} */
const POSSIBLE = { text: 'above 0 and at most 1', has: (p) => p > 0 && p <= 1 };

/** @type {Sampler<{ p: ArrayInput }, IntegerDtype, 'int32', 'int64'>} */
export const geometric = defineSampler({
  name: 'geometric',
  dtypes: INTEGERS,
  options: ['p'],
  refine: (draft) => setProbability(draft, draft.options.p, POSSIBLE, 0),
});

/** @type {Sampler<{}, typeof SIGNED[number] | AnyFloatDtype, 'int32', 'int64'>} */
export const rademacher = defineSampler({ name: 'rademacher', dtypes: [...SIGNED, ...ALL_FLOATS] });

/** Each integer dtype's least and greatest value, as the type that its arrays hold. */
const RANGES = Object.fromEntries(
  INTEGERS.map((dtype) => [
    dtype,
    DTYPES[dtype].bytes === 8 ? integerRange(dtype) : integerRange(dtype).map(Number),
  ]),
);

/** A bound as it was given, since it may lie outside the dtype.
 * @param {Draft} draft @param {string} name @returns {Parameter} */
function readBound({ fn, dtype, options }, name) {
  const value = options[name];
  if (value === undefined) throw wrongType(fn, name, 'given as an option', value);
  const isScalar = typeof value === 'number' || typeof value === 'bigint';
  const {
    data,
    shape,
    dtype: given,
  } = isScalar ? { data: [value], shape: [], dtype } : readArray(fn, name, value);
  if (DTYPES[given].kind === 'complex') throw wrongType(fn, name, 'made of integers', value);
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < data.length; i++) {
    const item = /** @type {number} */ (data[i]);
    if (item < least) least = item;
    if (item > greatest) greatest = item;
    if (typeof item === 'number' && !Number.isSafeInteger(item)) {
      throw wrongValue(fn, name, 'an integer, written as a bigint from 2^53 on', item);
    }
  }
  return { name, dtype, shape, data: /** @type {any} */ (data), least, greatest };
}

/** The least (or, if `isUpper`, the greatest) value that a bound allows, clipped to the dtype as in JAX.
 * @param {string} fn @param {Parameter} bound @param {boolean} isUpper @returns {Parameter} */
function inclusiveBound(fn, { name, dtype, shape, data, least, greatest }, isUpper) {
  const [min, max] = RANGES[dtype];
  const isWide = typeof min === 'bigint';
  const values = /** @type {ArrayLike<number | bigint>} */ (data);
  /** @type {Dtype} */
  const stored = isWide ? 'uint64' : 'uint32';
  const words = new DTYPES[stored].Storage(values.length);
  const needsNoClipping =
    !isWide &&
    typeof values[0] === 'number' &&
    Number(least) - Number(isUpper) >= min &&
    Number(greatest) <= max;
  if (needsNoClipping && values.length > 1) {
    words.set(/** @type {any} */ (values));
    for (let i = 0; isUpper && i < words.length; i++) words[i]--;
    return { name, dtype: stored, shape, data: words };
  }
  for (let i = 0; i < values.length; i++) {
    const value = isWide ? BigInt(values[i]) - BigInt(isUpper) : Number(values[i]) - Number(isUpper);
    if (isUpper ? value < min : value > max) {
      throw wrongValue(fn, name, `${isUpper ? `above ${min}` : `at most ${max}`} for ${dtype}`, values[i]);
    }
    words[i] = value < min ? min : value > max ? max : value;
  }
  return { name, dtype: stored, shape, data: words };
}

/** @type {Sampler<{ minval: ArrayInput, maxval: ArrayInput }, IntegerDtype, 'int32', 'int64'>} */
export const randint = defineSampler({
  name: 'randint',
  dtypes: INTEGERS,
  options: ['minval', 'maxval'],
  refine(draft) {
    const low = readBound(draft, 'minval');
    const high = readBound(draft, 'maxval');
    checkOrdered(draft.fn, low, high, true);
    draft.parameters = [inclusiveBound(draft.fn, low, false), inclusiveBound(draft.fn, high, true)];
  },
});
