// Seeds and states, and the tr_tf_stream that the module reads them as.
import {
  TR_TF_STREAM_AT_ALGORITHM,
  TR_TF_STREAM_AT_COUNTER,
  TR_TF_STREAM_AT_JIT,
  TR_TF_STREAM_AT_KEY,
} from '../../wasm/abi.js';
import { readArray } from '../core/array.js';
import { checkBigInteger, isRecord } from '../core/checks.js';
import { DTYPES, PLAIN_DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { checkAttached, isTypedArray, typedArrayName } from '../core/typed-array.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Integer, Mode } from './types.js' */

/** A seed, or the counter and key of a generator.
 * @typedef {{ low: number | bigint, high: number | bigint, key?: bigint }} Origin */

/** @param {unknown} value @returns {value is number} */
export const isInt32 = (value) => typeof value === 'number' && (value | 0) === value;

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
 * @param {string} fn @param {unknown} value @returns {Origin & { dtype: Integer }} */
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

/** @param {Core} core @param {number} address @param {Origin} origin @param {Mode} mode */
export function setStream(core, address, { low, high, key }, { algorithm, jit }) {
  core.setU64(address + TR_TF_STREAM_AT_COUNTER, low);
  core.setU64(address + TR_TF_STREAM_AT_COUNTER + 8, high);
  core.setU32(address + TR_TF_STREAM_AT_ALGORITHM, algorithm);
  core.setU32(address + TR_TF_STREAM_AT_JIT, Number(jit));
  if (key === undefined) core.c.tr_tf_seed(address);
  else core.setU64(address + TR_TF_STREAM_AT_KEY, key);
}
