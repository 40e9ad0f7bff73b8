// Boxes of a field that are kept once computed.
import { DTYPES } from '../core/dtypes.js';
import { sameShape, sizeOf } from '../core/shape.js';

/** @import { Box } from '../core/box.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */
/** @import { Floats } from './noise.js' */
/** @typedef {Box & { values: Floats }} Cells */

/** About what an entry takes besides its values. */
const ENTRY_BYTES = 512;

/** Small enough for engines to hold unboxed. @param {number[]} place */
export function hashOf(place) {
  let hash = 0;
  for (let i = 0; i < place.length; i++) hash = Math.imul(hash + (place[i] | 0), 0x9e3779b1);
  return hash >>> 2;
}

/** Each box has a place, a list of integers that its owner chooses. The oldest go first when it is full. */
export class BoxCache {
  /** @type {Map<number, Cells & { place: number[] }>} By the hash of their places. */
  #entries = new Map();
  #Storage;
  #freeBytes;

  /** @param {FloatDtype} dtype @param {number} bytes */
  constructor(dtype, bytes) {
    this.#Storage = DTYPES[dtype].Storage;
    this.#freeBytes = bytes;
  }

  /** @param {number[]} place */
  get(place) {
    const kept = this.#entries.get(hashOf(place));
    return kept && sameShape(kept.place, place) ? kept : undefined;
  }

  /** Keeps a box, unless `fill` throws. It may take over the values of an earlier one.
   * @param {number[]} place @param {Box} box @param {(values: Floats) => void} fill @returns {Cells} */
  add(place, { start, size }, fill) {
    const hash = hashOf(place);
    const length = sizeOf(size);
    let stale = this.#remove(hash);
    while (this.#freeBytes <= 0)
      stale = this.#remove(/** @type {number} */ (this.#entries.keys().next().value));
    const values = stale?.length === length ? stale : /** @type {Floats} */ (new this.#Storage(length));
    fill(values);
    const kept = { place, start, size, values };
    this.#entries.set(hash, kept);
    this.#freeBytes -= values.byteLength + ENTRY_BYTES;
    return kept;
  }

  /** @param {number} hash */
  #remove(hash) {
    const values = this.#entries.get(hash)?.values;
    if (values) this.#freeBytes += values.byteLength + ENTRY_BYTES;
    this.#entries.delete(hash);
    return values;
  }
}
