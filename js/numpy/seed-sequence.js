import { checkBigInteger, checkChoice, checkInteger, checkOptions, refuseExtra } from '../core/checks.js';
import { fillWithEntropy } from '../core/entropy.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { coreFor } from '../core/instances.js';
import { checkWorkingSet, resultData } from '../core/result.js';
import { itemsOf } from './inputs.js';
import { JSON_VERSION, NUMPY } from './library.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { Seed } from './types.js' */

const MOST_POOL_WORDS = 1024;
const MOST_CHILDREN = 1 << 20;

/** An integer of any size that is not negative. @param {string} fn @param {string} name @param {unknown} value */
function checkNatural(fn, name, value) {
  if (typeof value !== 'number' && typeof value !== 'bigint')
    throw wrongType(fn, name, 'an integer or a list of integers', value);
  if (value < 0) throw wrongValue(fn, name, 'an integer that is not negative', value);
  return typeof value === 'bigint' ? value : checkBigInteger(fn, name, value, 0n, 2n ** 53n);
}

/** @param {string} fn @param {string} name @param {unknown} value */
function readIntegers(fn, name, value) {
  const list = itemsOf(fn, name, value);
  return list && Array.from(list, (item, i) => checkNatural(fn, `${name}[${i}]`, item));
}

/** As many 32-bit words as `value` needs, least first. Shifting a long bigint would take quadratic time.
 * @param {bigint} value */
function wordsOf(value) {
  const digits = value.toString(16);
  const words = [];
  for (let end = digits.length; end > 0; end -= 8) words.push(parseInt(digits.substring(end - 8, end), 16));
  return words;
}

/** A copy of a seed, or fresh entropy if there is none. @param {string} fn @param {string} name @param {unknown} seed */
export function readEntropy(fn, name, seed) {
  if (seed === undefined || seed === null)
    return fillWithEntropy(fn, new Uint32Array(4)).reduce((sum, word) => (sum << 32n) + BigInt(word), 0n);
  return readIntegers(fn, name, seed) ?? checkNatural(fn, name, seed);
}

/** Scratch holding the first `count` words of a sequence's state.
 * @param {Core} core @param {SeedSequence} sequence @param {number} count */
export function putState(core, { entropy, spawnKey, poolSize }, count) {
  const words = [entropy].flat().flatMap(wordsOf);
  // Children's keys start past the pool, so that no longer seed can spell the same words.
  while (spawnKey.length > 0 && words.length < poolSize) words.push(0);
  const all = Uint32Array.from(words.concat(spawnKey.flatMap(wordsOf)));
  const state = core.reserve(4 * count);
  core.c.tr_numpy_generate_state(
    core.put(all),
    all.length,
    core.reserve(4 * poolSize),
    poolSize,
    state,
    count,
  );
  return state;
}

/** np.random.SeedSequence: spreads a seed into the states of any number of independent generators. */
export class SeedSequence {
  #entropy;
  #spawnKey;
  #poolSize;
  #children;

  /** @param {Seed | null} [entropy] Left out, it comes from `crypto.getRandomValues`.
   * @param {{ spawnKey?: Exclude<Seed, number | bigint>, poolSize?: number, nChildrenSpawned?: number }} [options] */
  constructor(entropy, options) {
    const fn = 'numpy.SeedSequence';
    if (arguments.length > 2) refuseExtra(fn, arguments, 'entropy, options');
    const given = checkOptions(fn, options, ['spawnKey', 'poolSize', 'nChildrenSpawned']);
    const spawnKey = readIntegers(fn, 'spawnKey', given.spawnKey ?? []);
    if (!spawnKey) throw wrongType(fn, 'spawnKey', 'a list of integers', given.spawnKey);
    this.#entropy = Object.freeze(readEntropy(fn, 'entropy', entropy));
    this.#spawnKey = Object.freeze(spawnKey);
    this.#poolSize = checkInteger(fn, 'poolSize', given.poolSize ?? 4, 4, MOST_POOL_WORDS);
    this.#children = checkInteger(fn, 'nChildrenSpawned', given.nChildrenSpawned ?? 0);
  }

  /** @returns {bigint | readonly bigint[]} */
  get entropy() {
    return this.#entropy;
  }

  get spawnKey() {
    return this.#spawnKey;
  }

  get poolSize() {
    return this.#poolSize;
  }

  get nChildrenSpawned() {
    return this.#children;
  }

  /** @template {'uint32' | 'uint64'} [D='uint32']
   * @param {number} nWords @param {{ dtype?: D }} [options] @returns {NDArray<D>} */
  generateState(nWords, options) {
    const fn = 'numpy.SeedSequence.generateState';
    if (arguments.length > 2) refuseExtra(fn, arguments, 'nWords, options');
    const shape = [checkInteger(fn, 'nWords', nWords)];
    const { dtype: named = 'uint32' } = checkOptions(fn, options, ['dtype']);
    const dtype = /** @type {D} */ (checkChoice(fn, 'dtype', named, ['uint32', 'uint64']));
    const bytes = shape[0] * (dtype === 'uint32' ? 4 : 8);
    checkWorkingSet(fn, 'nWords', bytes);
    const data = resultData(fn, dtype, shape);
    coreFor(NUMPY.module, bytes).scope(fn, (core) => core.read(putState(core, this, bytes / 4), data));
    return { data, shape, dtype };
  }

  /** The next `nChildren` children. @param {number} nChildren @returns {SeedSequence[]} */
  spawn(nChildren) {
    const fn = 'numpy.SeedSequence.spawn';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'nChildren');
    const { entropy, spawnKey, poolSize } = this;
    return Array.from(
      { length: checkChildren(fn, nChildren) },
      () => new SeedSequence(entropy, { spawnKey: [...spawnKey, this.#children++], poolSize }),
    );
  }

  toJSON() {
    const { entropy, spawnKey, poolSize, nChildrenSpawned } = this;
    const text = typeof entropy === 'bigint' ? String(entropy) : entropy.map(String);
    return {
      version: JSON_VERSION,
      kind: 'SeedSequence',
      entropy: text,
      spawnKey: spawnKey.map(String),
      poolSize,
      nChildrenSpawned,
    };
  }
}

/** @param {string} fn @param {unknown} count */
export const checkChildren = (fn, count) => checkInteger(fn, 'nChildren', count, 0, MOST_CHILDREN);
