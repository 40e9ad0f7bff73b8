// The chunks of one world at one chunk size. Workers compute those in view, nearest the middle first.
// A box is `{ top, left, rows, columns }`, in cells.
import { sharedPool, WORKERS } from '../../ui/workers.js';
import { shade } from './shade.js';

/** Chunks this many cells out of view are kept, for a drag that turns back. */
const KEPT_MARGIN = 256;

export class Terrain {
  /** Chunks by id. Each is empty until its `heights` and `pixels` arrive. */
  #chunks = new Map();
  #queue = [];
  #running = 0;
  #stopped = false;
  #listener;

  /** @param {{ arrived(): void, failed(error: unknown): void }} listener */
  constructor(key, fieldOptions, side, listener) {
    this.key = key;
    this.fieldOptions = fieldOptions;
    this.side = side;
    this.#listener = listener;
  }

  /** Asks for what a box needs, and forgets what lies far from it. Gives the number of chunks still missing. */
  cover(box) {
    const near = new Set(this.#placesIn(box, KEPT_MARGIN).map(({ id }) => id));
    for (const id of this.#chunks.keys()) if (!near.has(id)) this.#chunks.delete(id);

    const places = this.#placesIn(box);
    const distance = ({ top, left }) =>
      Math.hypot(top - box.top + (this.side - box.rows) / 2, left - box.left + (this.side - box.columns) / 2);
    this.#queue = places.filter(({ id }) => !this.#chunks.has(id)).sort((a, b) => distance(b) - distance(a));
    this.#dispatch();
    return places.filter(({ id }) => !this.#chunks.get(id)?.pixels).length;
  }

  /** Copies one layer, `heights` or `pixels`, of the chunks that have arrived into an array of the box's size. */
  paste(layer, box, target) {
    const stride = layer === 'heights' ? this.side + 1 : this.side;
    for (const { id, top, left } of this.#placesIn(box)) {
      const source = this.#chunks.get(id)?.[layer];
      if (!source) continue;
      const first = Math.max(left, box.left);
      const count = Math.min(left + this.side, box.left + box.columns) - first;
      for (let row = Math.max(top, box.top); row < Math.min(top + this.side, box.top + box.rows); row++) {
        const from = (row - top) * stride + first - left;
        target.set(source.subarray(from, from + count), (row - box.top) * box.columns + first - box.left);
      }
    }
    return target;
  }

  stop() {
    this.#stopped = true;
  }

  #placesIn({ top, left, rows, columns }, margin = 0) {
    const starts = (from, length) => {
      const [first, last] = [from - margin, from + length + margin - 1].map((cell) =>
        Math.floor(cell / this.side),
      );
      return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * this.side);
    };
    return starts(top, rows).flatMap((y) =>
      starts(left, columns).map((x) => ({ id: `${y},${x}`, top: y, left: x })),
    );
  }

  /** Few jobs are out at once, so that a chunk dragged out of view is never started. */
  #dispatch() {
    while (!this.#stopped && this.#running < 2 * WORKERS && this.#queue.length > 0)
      this.#fetch(this.#queue.pop());
  }

  async #fetch({ id, top, left }) {
    const chunk = {};
    this.#chunks.set(id, chunk);
    this.#running++;
    try {
      const pool = await sharedPool();
      const { data } = await pool.fieldRegion(
        this.key,
        this.fieldOptions,
        [top, left],
        [this.side + 1, this.side + 1],
      );
      if (this.#stopped) return;
      Object.assign(chunk, { heights: data, pixels: shade(data, this.side) });
      this.#listener.arrived();
    } catch (error) {
      if (!this.#stopped) this.#listener.failed(error);
      this.stop();
    }
    this.#running--;
    this.#dispatch();
  }
}
