// The public functions that make, derive and convert keys.
import { TR_MAX_KEY_WORDS } from '../../wasm/abi.js';
import KEYS_MODULE from '../../wasm/modules/keys.js';
import { readArray } from '../core/array.js';
import { getWords, setWords } from '../core/boundary.js';
import { checkBigInteger, checkInteger, checkOptions, isRecord, refuseExtra } from '../core/checks.js';
import { fillWithEntropy } from '../core/entropy.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { coreFor, sharedCore } from '../core/instances.js';
import { checkWorkingSet, resultData } from '../core/result.js';
import { checkShape } from '../core/shape.js';
import { KeyBatch, kindOf, makeKey, makeKeys, MOST_PLAIN_WORDS, readKey, readKind } from './key.js';
import { drawKeys, FOLDED_KEYS, SPLIT_KEYS } from './library.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { ShapeLike } from '../core/shape.js' */
import { highWord, lowWord } from '../core/wide.js';
/** @import { Key, KeyOptions, Words } from './key.js' */

/** A batch whose rank the types do not track.
 * @template {boolean} X @typedef {KeyBatch<X, KeyBatch<X, any>>} AnyBatch */

/** TypeScript counts what destructuring gives only for tuples, so a batch of a few keys passes for one.
 * @template Item, N @template {readonly Item[]} [Found=readonly []]
 * @typedef {number extends N ? unknown : Found['length'] extends N ? Found
 *   : Found['length'] extends 16 ? unknown : Listed<Item, N, readonly [...Found, Item]>} Listed */

const MIN_WORD = -(2 ** 31);
const MAX_WORD = 2 ** 32 - 1;

/** @type {Core | undefined} */
let keysCore;
/** A fixed block for calls on one key, which are too short to pay for a scope: the key, then what comes back. */
let keyAddress = 0;
let resultAddress = 0;

function startCore() {
  const core = sharedCore(KEYS_MODULE);
  keyAddress = core.allocate(4 * (TR_MAX_KEY_WORDS + MOST_PLAIN_WORDS));
  resultAddress = keyAddress + 4 * TR_MAX_KEY_WORDS;
  return core;
}

/** @param {Words} words */
function coreHolding(words) {
  const core = (keysCore ??= startCore());
  setWords(core, keyAddress, words);
  return core;
}

/** @param {string} fn @param {number | bigint} seed @param {boolean} x64 */
function seedWords(fn, seed, x64) {
  if (typeof seed === 'number' && seed >>> 0 === seed) return [0, seed];
  if (typeof seed === 'string')
    throw wrongType(
      fn,
      'seed',
      'an integer',
      seed,
      'use key(Number(text)), or keyFromText(text) for any text',
    );
  const wide = checkBigInteger(fn, 'seed', seed, -(2n ** 63n), 2n ** 64n - 1n);
  const low = lowWord(wide);
  if (x64) return [highWord(wide), low];
  if (seed >= MIN_WORD && seed <= MAX_WORD) return [0, low];
  const advice = `pass { x64: true } to keep all 64 bits, or the seed ${low} for the low 32 that JAX keeps without it`;
  throw wrongValue(fn, 'seed', 'from -2^31 to 2^32 - 1', seed, advice);
}

/**
 * `jax.random.key`.
 * @template {boolean} [X=false]
 * @param {number | bigint} seed @param {KeyOptions<X>} [options] @returns {Key<NoInfer<X>>}
 */
export function key(seed, options) {
  const fn = 'random.key';
  if (arguments.length > 2)
    refuseExtra(fn, arguments, 'seed, options', 'Mix in further numbers with random.foldIn');
  const kind = readKind(fn, options);
  const [high, low] = seedWords(fn, seed, kind.x64);
  const core = coreHolding([]);
  core.c.tr_key(kind.prng, high, low, resultAddress);
  return /** @type {Key<X>} */ (makeKey(kind, getWords(core, resultAddress, kind.width)));
}

/**
 * A key from `crypto.getRandomValues`.
 * @template {boolean} [X=false]
 * @param {KeyOptions<X>} [options] @returns {Key<NoInfer<X>>}
 */
export function randomKey(options) {
  const fn = 'random.randomKey';
  if (arguments.length > 1) refuseExtra(fn, arguments, 'options');
  const kind = readKind(fn, options);
  return makeKeys(kind, [], fillWithEntropy(fn, new Uint32Array(kind.width)));
}

/**
 * `jax.random.split`. A batch gives each key's own children, stacked.
 * @template {boolean} X
 * @template {number | bigint | ShapeLike} [N=2]
 * @param {Key<X>} key @param {N} [numOrShape]
 * @returns {N extends number | bigint ? KeyBatch<X> & Listed<Key<X>, N> : AnyBatch<X>}
 */
export function split(key, numOrShape) {
  const fn = 'random.split';
  if (arguments.length > 2)
    refuseExtra(fn, arguments, 'key, numOrShape', 'A shape is a list, such as [2, 3]');
  const parent = readKey(fn, key);
  const kind = kindOf(parent);
  let shape;
  if (numOrShape === undefined || numOrShape === null) shape = [2];
  else if (typeof numOrShape === 'object') shape = checkShape(fn, 'numOrShape', numOrShape);
  else shape = [checkInteger(fn, 'numOrShape', numOrShape)];
  if (parent.shape.length > 0 || shape.length !== 1 || shape[0] * kind.width > MOST_PLAIN_WORDS) {
    return drawKeys(fn, SPLIT_KEYS, parent, shape, { size: shape });
  }
  const core = coreHolding(parent.words);
  core.c.tr_split(kind.prng, keyAddress, shape[0], resultAddress);
  return /** @type {any} */ (new KeyBatch(kind, shape, getWords(core, resultAddress, shape[0] * kind.width)));
}

/** Integers of either sign as 32-bit words. @param {string} fn @param {string} name @param {unknown} value */
function readWords(fn, name, value) {
  const { data, shape, dtype } = readArray(fn, name, value);
  if (dtype === 'bool' || dtype.startsWith('complex')) throw wrongType(fn, name, 'integers', value);
  if (dtype === 'uint32' || dtype === 'int32') return { data, shape };
  const words = new Uint32Array(data.length);
  for (let i = 0; i < data.length; i++) words[i] = checkInteger(fn, name, data[i], MIN_WORD, MAX_WORD);
  return { data: words, shape };
}

/**
 * `jax.random.fold_in`. An array of data gives a batch, and a batch gives each key's own results, stacked.
 * @template {boolean} X
 * @template {ArrayInput} D
 * @param {Key<X>} key @param {D} data Integers from -2^31 to 2^32 - 1.
 * @returns {D extends number | bigint ? Key<X> : KeyBatch<X>}
 */
export function foldIn(key, data) {
  const fn = 'random.foldIn';
  if (arguments.length > 2)
    refuseExtra(fn, arguments, 'key, data', 'For two numbers, call foldIn(foldIn(key, x), y)');
  const parent = readKey(fn, key);
  if (parent.shape.length > 0 || typeof data === 'object') {
    const { data: words, shape } = readWords(fn, 'data', data);
    return drawKeys(fn, FOLDED_KEYS, parent, shape, { size: shape }, [
      { name: 'data', dtype: 'uint32', shape, data: words },
    ]);
  }
  const word = checkInteger(fn, 'data', data, MIN_WORD, MAX_WORD);
  const kind = kindOf(parent);
  const core = coreHolding(parent.words);
  core.c.tr_fold_in(kind.prng, keyAddress, word, resultAddress);
  return /** @type {any} */ (makeKey(kind, getWords(core, resultAddress, kind.width)));
}

/** Folds in one word after another. @param {Key} key @param {number[]} words @returns {Key} */
export function foldInEach(key, words) {
  if (key.shape.length > 0) return words.reduce((folded, word) => foldIn(folded, word), key);
  const kind = kindOf(key);
  const core = coreHolding(key.words);
  for (const word of words) core.c.tr_fold_in(kind.prng, keyAddress, word, keyAddress);
  return makeKey(kind, getWords(core, keyAddress, kind.width));
}

/**
 * `jax.random.key_data`.
 * @param {Key} key @param {{ out?: Uint32Array }} [options] @returns {NDArray<'uint32'>}
 */
export function keyData(key, options) {
  const fn = 'random.keyData';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'key, options');
  const keys = readKey(fn, key);
  const shape = [...keys.shape, kindOf(keys).width];
  const data = resultData(fn, 'uint32', shape, checkOptions(fn, options, ['out']).out);
  data.set(keys.words);
  return { data, shape, dtype: 'uint32' };
}

/**
 * `jax.random.wrap_key_data`: the last axis holds a key's words, and any others make a batch.
 * @template {boolean} [X=false]
 * @param {ArrayInput} data @param {KeyOptions<X>} [options] @returns {AnyBatch<X>}
 */
export function wrapKeyData(data, options) {
  const fn = 'random.wrapKeyData';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'data, options');
  const kind = readKind(fn, options);
  const words = readWords(fn, 'data', data);
  if (words.shape.at(-1) !== kind.width) {
    throw wrongValue(fn, "data's shape", `[..., ${kind.width}] for impl '${kind.impl}'`, words.shape);
  }
  return makeKeys(kind, words.shape.slice(0, -1), new Uint32Array(/** @type {Uint32Array} */ (words.data)));
}

/**
 * The key or batch that `JSON.stringify` stored, once parsed.
 * @param {unknown} parsed @returns {AnyBatch<boolean>}
 */
export function keyFromJSON(parsed) {
  const fn = 'random.keyFromJSON';
  if (arguments.length > 1) refuseExtra(fn, arguments, 'parsed');
  return /** @type {any} */ (readKey(fn, parsed, 'parsed'));
}

/**
 * JAX's `threefry_2x32`: hashes the first half of `counts` paired with the second.
 * @param {ArrayInput} keyWords @param {ArrayInput} counts @param {{ out?: Uint32Array }} [options]
 * @returns {NDArray<'uint32'>}
 */
export function threefry2x32(keyWords, counts, options) {
  const fn = 'random.threefry2x32';
  if (arguments.length > 3) refuseExtra(fn, arguments, 'keyWords, counts, options');
  const { out } = checkOptions(fn, options, ['out']);
  if (isRecord(keyWords) && 'tilerandKey' in keyWords) {
    throw wrongType(fn, 'keyWords', 'two words', keyWords, 'random.keyData gives them');
  }
  const pair = readWords(fn, 'keyWords', keyWords).data;
  if (pair.length !== 2) throw wrongValue(fn, 'keyWords', 'two words', keyWords);
  const { data: words, shape } = readWords(fn, 'counts', counts);
  checkWorkingSet(fn, 'counts', words.byteLength);
  const data = resultData(fn, 'uint32', shape, out);
  coreFor(KEYS_MODULE, words.byteLength).scope(fn, (core) => {
    const address = core.put(words);
    core.c.tr_threefry_2x32(core.put(pair), address, words.length);
    core.read(address, data);
  });
  return { data, shape, dtype: 'uint32' };
}
