// A field read a few cells at a time: at single points, and in tiny regions. Both come from cached squares of cells,
// which overlap so that the stencil round any point lies in one.
import { copyOverlap } from '../core/box.js';
import { DTYPES } from '../core/dtypes.js';
import { sizeOf } from '../core/shape.js';
import { bounds, clustersOf, cube } from './boxes.js';
import { BoxCache, hashOf } from './cache.js';
import { BEFORE, setWeights, STENCIL, weigh } from './quintic.js';

/** @import { Box } from '../core/box.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */
/** @import { Cells } from './cache.js' */
/** @import { Floats, Source } from './noise.js' */

/** By rank, the distance between squares. */
const PITCHES = [512, 24, 16];
const CACHE_BYTES = 8 << 20;
/** A square computed alone costs at least what this many do within a large box. */
const LONE_SQUARE_COST = 2;
const MOST_CELLS_AT_ONCE = 2 ** 19;

/** Whether one square is sure to hold a region. @param {Box} region */
export const isTiny = ({ size }) => size.every((length) => length <= STENCIL);

export class Points {
  #squares;
  /** @type {Cells | undefined} The last of them that was used. */
  #latest;
  /** The first cell of the stencil in hand, and the place of its square. */
  #corner;
  #place;
  #source;
  #dtype;
  #rank;
  #pitch;
  #squareSize;

  /** @param {Source} source @param {FloatDtype} dtype @param {number} rank */
  constructor(source, dtype, rank) {
    this.#squares = new BoxCache(dtype, CACHE_BYTES);
    this.#corner = cube(rank, 0);
    this.#place = cube(rank, 0);
    this.#source = source;
    this.#dtype = dtype;
    this.#rank = rank;
    this.#pitch = PITCHES[rank - 1];
    this.#squareSize = cube(rank, this.#pitch + STENCIL - 1);
  }

  /** @param {string} fn @param {Box} region A tiny one. @param {Floats} data */
  fill(fn, region, data) {
    for (let axis = 0; axis < this.#rank; axis++) this.#corner[axis] = region.start[axis];
    const cells = this.#cached() ?? this.#compute(fn, this.#wantedBox());
    copyOverlap(cells, cells.values, region, data);
  }

  /** @param {string} fn @param {ArrayLike<number>} point */
  valueAt(fn, point) {
    this.#moveTo(point, 0);
    const value = this.#interpolate(this.#cached() ?? this.#compute(fn, this.#wantedBox()), point, 0);
    return this.#dtype === 'float32' ? Math.fround(value) : value;
  }

  /** Points that are not cached wait, and go square by square, so that none is computed twice.
   * @param {string} fn @param {Float64Array} coordinates @param {Floats} data */
  valuesAt(fn, coordinates, data) {
    /** @type {Map<number, Box & { last: number }>} Squares with their last point; `earlier` links it to the rest. */
    const waiting = new Map();
    const earlier = new Int32Array(data.length);
    for (let i = 0; i < data.length; i++) {
      this.#moveTo(coordinates, i);
      const cells = this.#cached();
      if (cells) data[i] = this.#interpolate(cells, coordinates, i);
      else {
        const hash = hashOf(this.#place);
        const square = waiting.get(hash);
        earlier[i] = square?.last ?? -1;
        if (square) square.last = i;
        else waiting.set(hash, { ...this.#square(), last: i });
      }
    }

    const cellsEach = LONE_SQUARE_COST * sizeOf(this.#squareSize);
    for (const cluster of clustersOf([...waiting.values()], cellsEach, MOST_CELLS_AT_ONCE)) {
      const block = cluster.length > 1 ? this.#block(fn, bounds(cluster)) : undefined;
      for (const { last } of cluster) {
        for (let i = last; i >= 0; i = earlier[i]) {
          this.#moveTo(coordinates, i);
          const cells =
            this.#cached() ??
            this.#compute(fn, block || earlier[i] >= 0 ? this.#square() : this.#wantedBox(), block);
          data[i] = this.#interpolate(cells, coordinates, i);
        }
      }
    }
  }

  /** @param {ArrayLike<number>} coordinates @param {number} index Of a point. */
  #moveTo(coordinates, index) {
    for (let axis = 0; axis < this.#rank; axis++)
      this.#corner[axis] = Math.floor(coordinates[index * this.#rank + axis]) - BEFORE;
  }

  /** @param {Cells} cells @param {ArrayLike<number>} coordinates @param {number} index Of the point in hand. */
  #interpolate({ start, size, values }, coordinates, index) {
    const rank = this.#rank;
    let offset = 0;
    for (let axis = 0; axis < rank; axis++) {
      setWeights(axis, coordinates[index * rank + axis] - (this.#corner[axis] + BEFORE));
      offset = offset * size[axis] + (this.#corner[axis] - start[axis]);
    }
    return weigh(rank, values, offset | 0, size[0] | 0);
  }

  /** Whether a box holds the stencil in hand, or would with a margin. @param {Box | undefined} box */
  #holds(box, margin = 0) {
    if (!box) return false;
    for (let axis = 0; axis < this.#rank; axis++) {
      const offset = this.#corner[axis] - box.start[axis];
      if (offset < -margin || offset + STENCIL > box.size[axis] + margin) return false;
    }
    return true;
  }

  /** Cells that hold the stencil in hand. Where it finds none, it has set `#place`. */
  #cached() {
    if (this.#holds(this.#latest)) return this.#latest;
    for (let axis = 0; axis < this.#rank; axis++)
      this.#place[axis] = Math.floor(this.#corner[axis] / this.#pitch);
    const kept = this.#squares.get(this.#place);
    return this.#holds(kept) ? (this.#latest = kept) : undefined;
  }

  /** @returns {Box} */
  #square() {
    return { start: this.#place.map((index) => index * this.#pitch), size: this.#squareSize };
  }

  /** A lone point needs only its stencil. Where another has been near, more are likely to come. */
  #wantedBox() {
    if (this.#squares.get(this.#place) || this.#holds(this.#latest, STENCIL)) return this.#square();
    return { start: this.#corner.slice(), size: cube(this.#rank, STENCIL) };
  }

  /** Caches a box at the place in hand. @param {string} fn @param {Box} box @param {Cells} [block] May hold it. */
  #compute(fn, box, block) {
    // The cache may reuse its values.
    this.#latest = undefined;
    return (this.#latest = this.#squares.add(this.#place.slice(), box, (values) => {
      if (block && this.#holds(block)) copyOverlap(block, block.values, box, values);
      else this.#source.fill(fn, box, values);
    }));
  }

  /** @param {string} fn @param {Box} box @returns {Cells} */
  #block(fn, box) {
    const values = /** @type {Floats} */ (new DTYPES[this.#dtype].Storage(sizeOf(box.size)));
    this.#source.fill(fn, box, values);
    return { ...box, values };
  }
}
