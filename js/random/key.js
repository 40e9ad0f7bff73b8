// Keys and batches of keys. Their own fields are also their stored form, so JSON.stringify and structuredClone
// both keep everything.
import { tr_impl, TR_LEGACY_LAYOUT } from '../../wasm/abi.js';
import KEYS_MODULE from '../../wasm/modules/keys.js';
import { storeExactly } from '../core/cast.js';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkOptions,
  isRecord,
  refuseExtra,
} from '../core/checks.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { sharedCore } from '../core/instances.js';
import { checkShape, sizeOf } from '../core/shape.js';
import { checkStored } from '../core/stored.js';
import { isList } from '../core/typed-array.js';

/** @typedef {'threefry2x32' | 'threefry4x32' | 'philox2x32' | 'philox4x32' | 'rbg' | 'unsafe_rbg'} Impl */

/**
 * @template {boolean} [X=boolean]
 * @typedef {object} KeyOptions
 * @property {Impl} [impl] The generator: 'threefry2x32' unless given.
 * @property {boolean} [partitionable] JAX's `jax_threefry_partitionable`: true unless given.
 * @property {X} [x64] JAX's `jax_enable_x64`: false unless given.
 */

/** What keys made from one another share. `prng` is the C code, `width` the words in a key, and `slot`
 * a small number of its own.
 * @typedef {{ impl: Impl, partitionable: boolean, x64: boolean, prng: number, width: number, slot: number }} Kind */

/** A few words are kept in a plain array, which is much quicker to make. @typedef {number[] | Uint32Array} Words */

const FORMAT_VERSION = 1;
export const MOST_PLAIN_WORDS = 16;
const IMPLS = /** @type {Impl[]} */ (Object.keys(tr_impl).map((name) => name.replace('Rbg', '_rbg')));
const NO_AXES = Object.freeze(/** @type {number[]} */ ([]));

/** @type {Kind[]} */
const kinds = [];

/** @param {string} fn @param {KeyOptions | undefined} options @returns {Kind} */
export function readKind(fn, options) {
  if (options === undefined && kinds[0]) return kinds[0];
  const given = checkOptions(fn, options, ['impl', 'partitionable', 'x64']);
  const { impl = 'threefry2x32', partitionable = true, x64 = false } = given;
  const code = IMPLS.indexOf(checkChoice(fn, 'impl', impl, IMPLS));
  const prng = code + (checkBoolean(fn, 'partitionable', partitionable) ? 0 : TR_LEGACY_LAYOUT);
  const slot = 2 * prng + Number(checkBoolean(fn, 'x64', x64));
  return (kinds[slot] ??= {
    impl,
    partitionable,
    x64,
    prng,
    width: sharedCore(KEYS_MODULE).c.tr_key_words(prng),
    slot,
  });
}

/** The kind of a key made by this copy of the library, or undefined for any other value.
 * @type {(value: object) => Kind | undefined} */
let ownKind;

/**
 * One key, or, as a `KeyBatch`, an array of them.
 * @template {boolean} [X=boolean] Whether x64 is on.
 */
export class Key {
  #kind;

  static {
    ownKind = (value) => (#kind in value ? value.#kind : undefined);
  }

  /** @param {Kind} kind @param {readonly number[]} shape @param {Words} words */
  constructor(kind, shape, words) {
    this.#kind = kind;
    /** The version of the stored form. @readonly */
    this.tilerandKey = FORMAT_VERSION;
    /** @readonly */
    this.impl = kind.impl;
    /** @readonly */
    this.partitionable = kind.partitionable;
    /** @readonly */
    this.x64 = /** @type {X} */ (kind.x64);
    /** @readonly */
    this.shape = shape;
    /** @readonly */
    this.words = words;
  }

  toJSON() {
    const { tilerandKey, impl, partitionable, x64 } = this;
    return { tilerandKey, impl, partitionable, x64, shape: [...this.shape], words: [...this.words] };
  }
}

/**
 * @template {boolean} [X=boolean]
 * @template [Item=Key<X>] What its first axis holds: keys, or smaller batches.
 * @extends {Key<X>}
 */
export class KeyBatch extends Key {
  get length() {
    return this.shape[0];
  }

  /** @param {number} index Along the first axis; a negative one counts from the end. @returns {Item} */
  at(index) {
    if (arguments.length > 1)
      refuseExtra('KeyBatch.at', arguments, 'index', 'Each call takes one axis: at(i).at(j)');
    const { shape, words } = this;
    const position = checkInteger('KeyBatch.at', 'index', index, -shape[0], shape[0] - 1);
    const count = words.length / shape[0];
    const first = (position < 0 ? position + shape[0] : position) * count;
    const inner = shape.length === 1 ? NO_AXES : shape.slice(1);
    return /** @type {Item} */ (makeKeys(kindOf(this), inner, copyWords(words, first, count)));
  }

  /** @returns {IterableIterator<Item>} */
  [Symbol.iterator]() {
    return new KeyIterator(this);
  }
}

/** Written out because a generator would cost more than the split itself. @template Item */
class KeyIterator {
  /** @param {KeyBatch<boolean, Item>} batch */
  constructor(batch) {
    this.batch = batch;
    this.index = 0;
  }

  /** @returns {IteratorResult<Item>} */
  next() {
    const done = this.index >= this.batch.length;
    return /** @type {any} */ ({ done, value: done ? undefined : this.batch.at(this.index++) });
  }

  [Symbol.iterator]() {
    return this;
  }
}

/** @param {Words} words @param {number} first @param {number} count @returns {Words} */
export function copyWords(words, first, count) {
  if (count > MOST_PLAIN_WORDS) return words.slice(first, first + count);
  if (count === 2) return [words[first], words[first + 1]];
  const copy = [];
  for (let i = 0; i < count; i++) copy.push(words[first + i]);
  return copy;
}

/** Takes ownership of `shape` and `words`.
 * @param {Kind} kind @param {readonly number[]} shape @param {Words} words @returns {any} */
export function makeKeys(kind, shape, words) {
  const kept =
    Array.isArray(words) || words.length > MOST_PLAIN_WORDS ? words : copyWords(words, 0, words.length);
  return shape.length === 0 ? new Key(kind, NO_AXES, kept) : new KeyBatch(kind, shape, kept);
}

/** @param {Kind} kind @param {number[]} words */
export const makeKey = (kind, words) => new Key(kind, NO_AXES, words);

/** @param {Key} key */
export const kindOf = (key) => /** @type {Kind} */ (ownKind(key));

/** Whether a key's values depend on the size of the array. @param {Key} key */
export const hasLegacyLayout = ({ partitionable, impl }) =>
  !partitionable && (impl === 'threefry2x32' || impl === 'rbg');

/** The kind of a lone key made by this copy of the library; falsy for any other value. @param {any} value */
export const kindOfSingle = (value) => value?.shape === NO_AXES && ownKind(value);

/** @param {string} fn @param {string} name @param {Record<string, any>} stored @returns {Key} */
function restoreKey(fn, name, stored) {
  checkStored(fn, name, stored, 'a key', FORMAT_VERSION, 'tilerandKey');
  const { impl, partitionable, x64, words } = stored;
  // A missing flag must not fall back on its default.
  const kind = readKind(fn, {
    impl: checkChoice(fn, 'impl', impl, IMPLS),
    partitionable: checkBoolean(fn, 'partitionable', partitionable),
    x64: checkBoolean(fn, 'x64', x64),
  });
  const shape = checkShape(fn, `${name}.shape`, stored.shape, 0, 2 ** 32 - 1);
  const count = sizeOf(shape) * kind.width;
  if (!isList(words) || words.length !== count) {
    throw wrongValue(fn, `${name}.words`, `${count} words`, words);
  }
  if (Array.isArray(words) && words.findIndex((word) => typeof word !== 'number') >= 0) {
    throw wrongType(fn, `${name}.words`, 'numbers', words);
  }
  const checked = new Uint32Array(count);
  storeExactly(fn, `${name}.words`, words, 'uint32', checked, 0);
  return makeKeys(kind, shape, checked);
}

/** What someone who passed `value` for a key most likely needs. @param {any} value */
function adviceForKey(value) {
  if (value === undefined)
    return 'take one from a batch with split(key).at(0) or const [a, b] = split(key), not with [0]';
  if (typeof value === 'number' || typeof value === 'bigint') return 'a seed becomes one through random.key';
  if (typeof value === 'string') return 'read stored text with random.keyFromJSON(JSON.parse(text))';
  if (value?.dtype === 'key')
    return 'a traced key takes the functions of state.ops, such as ops.normal(key, shape)';
  return 'raw words become one through random.wrapKeyData';
}

/** A key or batch, from this library or in its stored form.
 * @param {string} fn @param {unknown} value @returns {Key} */
export function readKey(fn, value, name = 'key') {
  if (typeof value === 'object' && value !== null && ownKind(value)) return /** @type {Key} */ (value);
  if (isRecord(value) && 'tilerandKey' in value) return restoreKey(fn, name, value);
  throw wrongType(fn, name, 'a key', value, adviceForKey(value));
}
