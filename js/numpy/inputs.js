// Seeds and states as users hold them.
import { readArray } from '../core/array.js';
import { isRecord } from '../core/checks.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { isTypedArray } from '../core/typed-array.js';

/** NumPy has no limit. This one keeps a mistaken argument from taking long to refuse. */
const MOST_SEED_WORDS = 1 << 16;

/** The items of a list, however it is held, or undefined for anything else.
 * @param {string} fn @param {string} name @param {unknown} value @returns {ArrayLike<unknown> | undefined} */
export function itemsOf(fn, name, value) {
  const isArray = isTypedArray(value) || (isRecord(value) && 'data' in value);
  const list = isArray ? readArray(fn, name, value).data : Array.isArray(value) ? value : undefined;
  if (list && list.length > MOST_SEED_WORDS)
    throw wrongValue(fn, `${name}'s length`, `at most ${MOST_SEED_WORDS}`, list.length);
  return list;
}

/** The fields of a dictionary that Python's `state` gives, for the bit generator `name`.
 * @param {string} fn @param {any} state @param {string} name */
export function readStateDictionary(fn, state, name) {
  if (!isRecord(state?.state))
    throw wrongType(fn, 'state', '{ bit_generator, state, ... }, as in Python', state);
  if (state.bit_generator !== name)
    throw wrongValue(fn, 'state.bit_generator', `'${name}'`, state.bit_generator);
  return { ...state, ...state.state };
}
