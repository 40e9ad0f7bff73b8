// Where a generator stands. TensorFlow's form of that is a list of int64 words: the counter's, low first, and then the key.
import { TR_TF_BLOCKS_APART } from '../../wasm/abi.js';
import { checkBigInteger } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { Algorithm } from './algorithm.js';
import { listOf, streamAt } from './stream.js';

/** @import { Mode } from './types.js' */

const BLOCKS_APART = BigInt(TR_TF_BLOCKS_APART);

/** @param {Mode} mode */
export const wordCount = (mode) => (mode.algorithm === Algorithm.THREEFRY ? 2 : 3);

export class GeneratorState {
  /** @param {ArrayLike<bigint>} words Of any size: each is cut to 64 bits. @param {Mode} mode */
  constructor(words, mode) {
    this.mode = mode;
    this.counter =
      BigInt.asUintN(64, words[0]) + (words.length > 2 ? BigInt.asUintN(64, words[1]) << 64n : 0n);
    this.key = BigInt.asIntN(64, words[words.length - 1]);
  }

  words() {
    const { counter, key, mode } = this;
    return wordCount(mode) > 2
      ? BigInt64Array.of(counter, counter >> 64n, key)
      : BigInt64Array.of(counter, key);
  }

  stream() {
    return streamAt(BigInt.asUintN(64, this.counter), this.counter >> 64n, this.key, this.mode);
  }

  /** @param {number | bigint} elements */
  advance(elements) {
    this.counter += BigInt(elements) * BLOCKS_APART;
  }
}

/** @param {string} fn @param {string} name @param {unknown} value */
const checkWord = (fn, name, value) => checkBigInteger(fn, name, value, -(2n ** 63n), 2n ** 64n - 1n);

/** @param {string} fn @param {string} name @param {unknown} value @param {number} length */
function checkWords(fn, name, value, length) {
  const expected = `a list of ${length} integers for this algorithm`;
  const list = listOf(fn, name, value, expected);
  if (list.length !== length) throw wrongValue(fn, name, expected, value);
  return Array.from({ length }, (_, i) => checkWord(fn, `${name}[${i}]`, list[i]));
}

/** @param {string} fn @param {unknown} words @param {Mode} mode */
export const stateFromWords = (fn, words, mode, name = 'state') =>
  new GeneratorState(checkWords(fn, name, words, wordCount(mode)), mode);

/** An integer fills the state from its low end. A short list is padded on the left, and a long one cut.
 * @param {string} fn @param {unknown} seed @param {Mode} mode */
export function stateFromSeed(fn, seed, mode) {
  const length = wordCount(mode);
  if (typeof seed === 'number' || typeof seed === 'bigint') {
    const whole = typeof seed === 'bigint' ? seed : checkWord(fn, 'seed', seed);
    return new GeneratorState([whole, whole >> 64n, whole >> 128n].slice(0, length), mode);
  }
  const list = listOf(fn, 'seed', seed, 'an integer or a list of integers');
  const padding = Math.max(length - list.length, 0);
  const words = Array.from({ length }, (_, i) =>
    i < padding ? 0n : checkWord(fn, `seed[${i - padding}]`, list[i - padding]),
  );
  return new GeneratorState(words, mode);
}

/** @param {string} fn @param {unknown} key @param {unknown} counter @param {Mode} mode */
export function stateFromKeyCounter(fn, key, counter, mode) {
  // getKeyCounterAlg gives the key as a list of one.
  const last = typeof key === 'object' ? checkWords(fn, 'key', key, 1) : [checkWord(fn, 'key', key)];
  return new GeneratorState([...checkWords(fn, 'counter', counter, wordCount(mode) - 1), ...last], mode);
}
