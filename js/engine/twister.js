// The words that seed a Mersenne Twister or make up its key, as users hand them in.
import { TR_MT19937_WORDS } from '../../wasm/abi.js';
import { checkInteger } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { isList } from '../core/typed-array.js';

export const LAST_WORD = 2 ** 32 - 1;

/** @param {string} fn @param {string} name @param {ArrayLike<unknown>} list */
export function checkWords(fn, name, list) {
  const words = new Uint32Array(list.length);
  for (let i = 0; i < words.length; i++) {
    const item = list[i];
    // The usual case is tested here, so that it does not pay for building the item's name.
    const isWord = typeof item === 'number' && item >>> 0 === item;
    words[i] = isWord ? item : checkInteger(fn, `${name}[${i}]`, item, 0, LAST_WORD);
  }
  return words;
}

/** @param {string} fn @param {string} name @param {unknown} value */
export function checkTwisterKey(fn, name, value) {
  const key = isList(value) && value.length === TR_MT19937_WORDS ? checkWords(fn, name, value) : undefined;
  // Of the first word, only the top bit reaches the next key.
  if (key?.some((word, i) => (i > 0 ? word : word >>> 31))) return key;
  throw wrongValue(fn, name, `a list of ${TR_MT19937_WORDS} integers that gives more than zeros`, value);
}
