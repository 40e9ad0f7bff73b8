// One number at a time, from a position in a key's endless arrays.
import { checkInteger, refuseExtra } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { checkStored } from '../core/stored.js';
import { normal, uniform } from './basic.js';
import { hasLegacyLayout, readKey } from './key.js';

/** @import { Key } from './key.js' */

/**
 * Its functions work unbound. Each draw takes the value at `position`, and moves it on.
 * @typedef {object} Stream
 * @property {() => number} next A uniform number in [0, 1).
 * @property {(min: number, max: number) => number} int An integer from `min` up to, but not including, `max`.
 * @property {() => number} normal A standard normal number.
 * @property {number} position
 * @property {() => { tilerandStream: number, key: ReturnType<Key['toJSON']>, position: number }} toJSON
 */

const FORMAT_VERSION = 1;
const END = Number.MAX_SAFE_INTEGER;
/** A float64 uniform is a whole number of these parts of 1. */
const PARTS = 2 ** 52;
/** Values are drawn ahead, more at a time as the stream is used more. */
const [FIRST_BLOCK, LONGEST_BLOCK] = [32, 16384];

/** A position in one of a key's endless arrays, kept as a small index into a block of it. */
class Cursor {
  /** @param {(key: Key, shape: number[], options: any) => unknown} sampler @param {Key} key */
  constructor(sampler, key) {
    this.sampler = sampler;
    this.key = key;
    this.values = new Float64Array(0);
    this.start = 0;
    this.length = 0;
    this.index = 0;
  }

  get position() {
    return this.start + this.index;
  }

  set position(position) {
    if (position < this.start || position > this.start + 2 * this.length) {
      this.start = position;
      this.length = 0;
    }
    this.index = (position - this.start) | 0;
  }

  take() {
    if (this.index >= this.length) this.#drawBlock();
    return this.values[this.index++];
  }

  #drawBlock() {
    const { position } = this;
    if (position >= END) throw new RangeError('random.stream: position has reached its end, 2^53 - 1');
    const size = Math.min(Math.max(2 * this.length, FIRST_BLOCK), LONGEST_BLOCK, END - position) | 0;
    const out = size === this.values.length ? this.values : new Float64Array(size);
    this.sampler(this.key, [END], { window: { start: [position], size: [size] }, dtype: 'float64', out });
    this.values = out;
    this.start = position;
    this.length = size;
    this.index = 0;
  }
}

/** @param {string} fn @param {unknown} value @param {string} name */
function readStreamKey(fn, value, name) {
  const key = readKey(fn, value, name);
  if (key.shape.length > 0) throw wrongValue(fn, `${name}'s shape`, '[], that of one key', key.shape);
  const reason = "a legacy key's values depend on how many are drawn";
  if (hasLegacyLayout(key)) throw wrongValue(fn, `${name}.partitionable`, 'true', false, reason);
  return key;
}

/** @param {Key} key @param {number} first @returns {Stream} */
function streamAt(key, first) {
  const uniforms = new Cursor(uniform, key);
  const normals = new Cursor(normal, key);
  uniforms.position = first;
  const next = () => uniforms.take();

  return {
    next,

    int(min, max) {
      const fn = 'stream.int';
      if (arguments.length > 2) refuseExtra(fn, arguments, 'min, max');
      const low = checkInteger(fn, 'min', min, -END);
      const span = checkInteger(fn, 'max', max, low + 1, Math.min(low + PARTS, END)) - low;
      // Each integer gets the same number of parts. A draw among those left over is made again.
      const each = Math.floor(PARTS / span);
      let drawn;
      do drawn = Math.floor((next() * PARTS) / each);
      while (drawn >= span);
      return low + drawn;
    },

    normal() {
      if (arguments.length > 0)
        refuseExtra('stream.normal', arguments, '', 'Scale it as mean + sd * normal()');
      normals.position = uniforms.position;
      const value = normals.take();
      uniforms.position++;
      return value;
    },

    get position() {
      return uniforms.position;
    },

    set position(given) {
      uniforms.position = checkInteger('random.stream', 'position', given);
    },

    toJSON: () => ({ tilerandStream: FORMAT_VERSION, key: key.toJSON(), position: uniforms.position }),
  };
}

/**
 * Numbers one at a time. The nth is element n of an endless float64 `uniform(key)`.
 * @param {Key} key @returns {Stream}
 */
export function stream(key) {
  const fn = 'random.stream';
  if (arguments.length > 1) refuseExtra(fn, arguments, 'key');
  return streamAt(readStreamKey(fn, key, 'key'), 0);
}

/**
 * The stream that `JSON.stringify` stored, once parsed. It carries on from the stored position.
 * @param {unknown} parsed @returns {Stream}
 */
export function streamFromJSON(parsed) {
  const fn = 'random.streamFromJSON';
  if (arguments.length > 1) refuseExtra(fn, arguments, 'parsed');
  const { key, position } = checkStored(fn, 'parsed', parsed, 'a stream', FORMAT_VERSION, 'tilerandStream');
  return streamAt(readStreamKey(fn, key, 'parsed.key'), checkInteger(fn, 'parsed.position', position));
}
