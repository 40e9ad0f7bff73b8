// Seeds and states, and the tr_tf_stream that the module reads them as.
import {
  TR_TF_STREAM_AT_ALGORITHM,
  TR_TF_STREAM_AT_COUNTER,
  TR_TF_STREAM_AT_IS_SEED,
  TR_TF_STREAM_AT_JIT,
  TR_TF_STREAM_AT_KEY,
  TR_TF_STREAM_BYTES,
} from '../../wasm/abi.js';
import TF_BASIC_MODULE from '../../wasm/modules/tf-basic.js';
import TF_MODULE from '../../wasm/modules/tf.js';
import { readArray } from '../core/array.js';
import { checkBigInteger, isInt32, isRecord } from '../core/checks.js';
import { DTYPES, PLAIN_DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { setU64 } from '../core/structs.js';
import { checkAttached, isTypedArray, typedArrayName } from '../core/typed-array.js';
import { NONE } from '../engine/call.js';
import { explainCounterBased } from '../engine/faults.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Library, Source } from '../engine/call.js' */
/** @import { Integer, Mode } from './types.js' */

/** @typedef {{ low: number | bigint, high: number | bigint }} Pair */
/** A seed or, with a `key`, the counter of a generator. @typedef {Source & Mode & Pair & { key?: bigint }} Stream */

/** @param {string} fn @param {string} name @param {unknown} value */
export const checkInt64 = (fn, name, value) => checkBigInteger(fn, name, value, -(2n ** 63n), 2n ** 63n - 1n);

/** The items of a list of integers, however it is held.
 * @param {string} fn @param {string} name @param {unknown} value @param {string} expected
 * @returns {ArrayLike<number | bigint>} */
export function listOf(fn, name, value, expected) {
  const list = isRecord(value) && 'shape' in value ? readArray(fn, name, value).data : value;
  if (Array.isArray(list)) return list;
  if (!isTypedArray(list) || typedArrayName(list)?.startsWith('Float'))
    throw wrongType(fn, name, expected, value);
  checkAttached(fn, name, list);
  return list;
}

/** Types a seed as Python would: plain numbers are int32 if both fit.
 * @param {string} fn @param {unknown} value @returns {Pair & { dtype: Integer }} */
export function checkSeed(fn, value) {
  const expected = 'a pair of integers, such as [42, 0]';
  const list = listOf(fn, 'seed', value, expected);
  if (list.length !== 2) throw wrongValue(fn, 'seed', expected, value);
  const low = list[0];
  const high = list[1];
  if (!Array.isArray(list)) {
    const dtype = PLAIN_DTYPES[typedArrayName(list) ?? ''];
    return { low, high, dtype: DTYPES[dtype].bytes < 4 ? 'int32' : /** @type {Integer} */ (dtype) };
  }
  if (isInt32(low) && isInt32(high)) return { low, high, dtype: 'int32' };
  return { low: checkInt64(fn, 'seed[0]', low), high: checkInt64(fn, 'seed[1]', high), dtype: 'int64' };
}

/** @param {Pair['low']} low @param {Pair['high']} high @param {bigint | undefined} key @param {Mode} mode @returns {Stream} */
export const streamAt = (low, high, key, { algorithm, jit }) => ({
  shape: NONE,
  x64: false,
  low,
  high,
  key,
  algorithm,
  jit,
});

/** @param {Pair} seed @param {Mode} mode */
export const seededStream = ({ low, high }, mode) => streamAt(low, high, undefined, mode);

/** Scratch holding a `tr_tf_stream`. @param {Core} core @param {Stream} stream */
function putSource(core, { low, high, key, algorithm, jit }) {
  const address = core.reserve(TR_TF_STREAM_BYTES);
  setU64(core, address + TR_TF_STREAM_AT_COUNTER, low);
  setU64(core, address + TR_TF_STREAM_AT_COUNTER + 8, high);
  core.setU32(address + TR_TF_STREAM_AT_ALGORITHM, algorithm);
  core.setU32(address + TR_TF_STREAM_AT_JIT, jit ? 1 : 0);
  core.setU32(address + TR_TF_STREAM_AT_IS_SEED, key === undefined ? 1 : 0);
  if (key !== undefined) setU64(core, address + TR_TF_STREAM_AT_KEY, key);
  return address;
}

/** The same with the key and counter worked out, for what is not a job. @param {Core} core @param {Stream} stream */
export function putSeeded(core, stream) {
  const address = putSource(core, stream);
  core.c.tr_tf_seed(address);
  return address;
}

/** @type {Library} */
export const TENSORFLOW = { name: 'tf', module: TF_MODULE, putSource, explain: explainCounterBased };
/** Seeds, and the samplers that nearly every program needs. @type {Library} */
export const BASIC_TENSORFLOW = {
  name: 'tf',
  module: TF_BASIC_MODULE,
  putSource,
  explain: explainCounterBased,
};
