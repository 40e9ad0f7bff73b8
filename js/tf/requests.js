// Each distribution's options, read into the request that the stateless functions and Generator share.
import { dataAs, readArray } from '../core/array.js';
import { checkBigInteger, checkChoice, checkInteger } from '../core/checks.js';
import { DTYPES, integerRange } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { checkWorkingSet } from '../core/result.js';
import { broadcastShapes, checkShape, sameShape, showShape } from '../core/shape.js';
import { isInt32 } from './stream.js';

/** @import { tr_tf_distribution } from '../../wasm/abi.js' */
/** @import { Dtype } from '../core/dtypes.js' */

/** `domain` words what the module checks. `dtype` is missing for plain numbers, which have no precision of their own.
 * @typedef {{ name: string, domain: string, values: number | Float64Array, shape: number[], dtype?: Dtype }} Parameter */

/**
 * @typedef {object} Request
 * @property {keyof typeof tr_tf_distribution} distribution
 * @property {Dtype} dtype
 * @property {number[]} shape
 * @property {Dtype} precision
 * @property {Parameter} first
 * @property {Parameter} second
 * @property {number[]} jointShape
 * @property {number | bigint} lowest
 * @property {number | bigint} span
 */

/** @typedef {Record<string, unknown>} Options */

const FLOATS = /** @type {const} */ (['float32', 'float64', 'float16', 'bfloat16']);
const GAMMA_DTYPES = /** @type {const} */ (['float32', 'float64', 'float16']);
const INTEGERS = /** @type {const} */ (['int32', 'int64', 'uint32', 'uint64']);
const INDICES = /** @type {const} */ (['int32', 'int64']);
const UNIFORM_DTYPES = [...FLOATS, ...INTEGERS];
const COUNT_DTYPES = [...INDICES, ...GAMMA_DTYPES];

/** @type {number[]} */
const SCALAR = [];
/** @type {Parameter} */
const ABSENT = { name: '', domain: '', values: 0, shape: SCALAR };

/** @param {string} fn @param {string} name @param {unknown} value @param {string} domain @returns {Parameter} */
function parameter(fn, name, value, domain) {
  if (typeof value === 'number') return { name, domain, values: value, shape: SCALAR, dtype: undefined };
  const array = readArray(fn, name, value);
  checkWorkingSet(fn, name, 8 * array.data.length);
  const dtype = array.dtypeFrom === 'values' ? undefined : array.dtype;
  return { name, domain, values: dataAs(fn, name, array, 'float64'), shape: array.shape, dtype };
}

/** The type that TensorFlow holds a parameter in: float32 for Python's floats, and else its own.
 * @param {Parameter} parameter @returns {Dtype} */
const precisionOf = ({ dtype = 'float32' }) => (DTYPES[dtype].kind === 'float' ? dtype : 'float64');

/** @param {Request['distribution']} distribution @param {Dtype} dtype @param {number[]} shape @returns {Request} */
export function plainRequest(distribution, dtype, shape, first = ABSENT, second = ABSENT) {
  return {
    distribution,
    dtype,
    shape,
    precision: dtype,
    first,
    second,
    jointShape: first.shape,
    lowest: 0,
    span: 0,
  };
}

/** Checks the shapes. The rejection samplers broadcast their parameters only over leading axes of the result.
 * @param {string} fn @param {Request['distribution']} distribution @param {Dtype} dtype @param {unknown} size
 * @param {Parameter} first @param {Parameter} second @param {boolean} [mustEndShape] */
function request(fn, distribution, dtype, size, first, second, mustEndShape) {
  const shape = checkShape(fn, 'shape', size);
  const result = plainRequest(distribution, dtype, shape, first, second);
  if (first.shape.length + second.shape.length === 0) return result;
  const joint = broadcastShapes(first.shape, second.shape);
  const whole = joint && (mustEndShape ? joint : broadcastShapes(joint, shape));
  if (!joint || !whole || !sameShape(whole, shape.slice(-whole.length))) {
    const given = [first, second].filter(({ name }) => name).map((p) => `${p.name} ${showShape(p.shape)}`);
    const rule = mustEndShape ? 'the last axes of shape' : 'shape';
    throw new RangeError(`${fn}: ${given.join(' and ')} must broadcast to ${rule} ${showShape(shape)}`);
  }
  result.jointShape = joint;
  return result;
}

/** @param {string} fn @param {unknown} shape @param {Options} options */
export function fullRange(fn, shape, { dtype = 'uint64' }) {
  return request(fn, 'integers', checkChoice(fn, 'dtype', dtype, INTEGERS), shape, ABSENT, ABSENT);
}

/** @param {string} fn @param {string} name @param {unknown} value @param {Dtype} dtype */
function integerBound(fn, name, value, dtype) {
  if (isInt32(value)) return value;
  const isObject = typeof value === 'object' && value !== null;
  const array = isObject ? readArray(fn, name, value) : undefined;
  if (array && array.data.length !== 1) throw wrongValue(fn, name, `one integer for ${dtype}`, value);
  const [min, max] = integerRange(dtype);
  return checkBigInteger(fn, name, array ? array.data[0] : value, min, max);
}

/** @param {string} fn @param {unknown} shape @param {Options} options */
export function uniform(fn, shape, { dtype: name = 'float32', minval, maxval }) {
  const dtype = checkChoice(fn, 'dtype', name, UNIFORM_DTYPES);
  const { kind } = DTYPES[dtype];
  if (kind === 'float') {
    const low = parameter(fn, 'minval', minval ?? 0, 'finite');
    const high = parameter(fn, 'maxval', maxval ?? 1, 'at least minval and a finite way above it');
    return request(fn, 'uniform', dtype, shape, low, high);
  }
  const result = fullRange(fn, shape, { dtype });
  if ((minval ?? maxval ?? null) === null) return result;
  if (kind === 'uint') throw wrongValue(fn, 'dtype', 'int32 or int64 when minval or maxval is given', dtype);
  const low = integerBound(fn, 'minval', minval ?? 0, dtype);
  const high = integerBound(fn, 'maxval', maxval, dtype);
  if (high <= low) throw wrongValue(fn, 'maxval', `above minval, ${low}`, maxval);
  result.lowest = low;
  result.span = isInt32(low) && isInt32(high) ? high - low : BigInt(high) - BigInt(low);
  return result;
}

/** @param {'normal' | 'truncatedNormal'} distribution
 * @returns {(fn: string, shape: unknown, options: Options) => Request} */
const gaussian =
  (distribution) =>
  (fn, shape, { dtype = 'float32', mean = 0, stddev = 1 }) => {
    const centre = parameter(fn, 'mean', mean, 'finite');
    const spread = parameter(fn, 'stddev', stddev, 'finite and not negative');
    return request(fn, distribution, checkChoice(fn, 'dtype', dtype, FLOATS), shape, centre, spread);
  };

export const normal = gaussian('normal');
export const truncatedNormal = gaussian('truncatedNormal');

/** @param {string} fn @param {unknown} shape @param {Options} options */
export function gamma(fn, shape, { dtype = 'float32', alpha, beta }) {
  const concentration = parameter(fn, 'alpha', alpha, 'positive and finite');
  const rate = parameter(fn, 'beta', beta ?? 1, 'positive and finite');
  return request(
    fn,
    'gamma',
    checkChoice(fn, 'dtype', dtype, GAMMA_DTYPES),
    shape,
    concentration,
    rate,
    true,
  );
}

const COUNTABLE = 'from 0 to the largest value';

/** @param {string} fn @param {unknown} shape @param {Options} options */
export function poisson(fn, shape, { dtype = 'int32', lam }) {
  const rate = parameter(fn, 'lam', lam, COUNTABLE);
  const result = request(
    fn,
    'poisson',
    checkChoice(fn, 'dtype', dtype, COUNT_DTYPES),
    shape,
    rate,
    ABSENT,
    true,
  );
  // Python's integers are not rounded to float32.
  result.precision = isInt32(lam) ? 'float64' : precisionOf(rate);
  return result;
}

/** @param {string} fn @param {unknown} shape @param {Options} options */
export function binomial(fn, shape, { dtype, outputDtype = dtype ?? 'int32', counts, probs }) {
  if (dtype !== undefined && dtype !== outputDtype)
    throw wrongValue(fn, 'dtype', 'left out beside outputDtype', dtype);
  const type = checkChoice(fn, dtype === undefined ? 'outputDtype' : 'dtype', outputDtype, COUNT_DTYPES);
  const trials = parameter(fn, 'counts', counts, COUNTABLE);
  const chances = parameter(fn, 'probs', probs, 'from 0 to 1');
  const result = request(fn, 'binomial', type, shape, trials, chances, true);
  // TensorFlow wants one float type for both: that of probs, unless only counts has one.
  const countsDecide = !chances.dtype && trials.dtype?.includes('float');
  result.precision = precisionOf(countsDecide ? trials : chances);
  return result;
}

/** @param {string} fn @param {unknown} logits @param {Options} options */
export function categorical(fn, logits, { dtype = 'int64', numSamples }) {
  const table = parameter(fn, 'logits', logits, 'finite or -Infinity, with a finite one in each row');
  if (table.shape.length !== 2 || table.shape[1] === 0) {
    throw wrongValue(fn, 'the shape of logits', '[batch, classes], with at least one class', table.shape);
  }
  const shape = [table.shape[0], checkInteger(fn, 'numSamples', numSamples)];
  const result = plainRequest('categorical', checkChoice(fn, 'dtype', dtype, INDICES), shape, table);
  result.precision = precisionOf(table);
  return result;
}
