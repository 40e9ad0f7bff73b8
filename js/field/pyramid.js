// A field at every scale, summed from its coarsest band down. Each level's sum is the coefficients of a spline: those
// of the level above, refined, plus its own band.
import { TR_FIELD_REFINE_REACH, TR_FIELD_SPARE_BYTES } from '../../wasm/abi.js';
import FIELD_MODULE from '../../wasm/modules/field.js';
import { checkStatus, sharedCore } from '../core/boundary.js';
import { forEachRun } from '../core/box.js';
import { DTYPES } from '../core/dtypes.js';
import { sameShape, sizeOf } from '../core/shape.js';
import { grown, piecesOf } from './boxes.js';
import { BoxCache } from './cache.js';
import { ownKey, putNoise } from './noise.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Box } from '../core/box.js' */
/** @import { Band, Bands } from './bands.js' */
/** @import { Floats, Noise } from './noise.js' */

/** By rank, the greatest side that is summed at once. */
const PIECE_SIDES = [65536, 640, 64];
/** Regions and points need the same few points of the coarse levels, so each level keeps its small sums. */
const [MOST_KEPT_POINTS, LEVEL_CACHE_BYTES] = [4096, 192 << 10];
const SPLINE_MASK = [1, 8, 28, 56, 70, 56, 28, 8, 1];
const SPLINE_RADIUS = 3;

/** The filter that gives a spline's values at its own knots, had it been refined `shift` times.
 * @param {number} rank @param {number} shift @returns {Band} */
function splineFilter(rank, shift) {
  let line = [1, 0, 0, 0];
  for (let i = 0; i < shift; i++) {
    const finer = line;
    line = finer.map((_, n) =>
      SPLINE_MASK.reduce((sum, weight, m) => sum + (weight / 128) * (finer[Math.abs(2 * n + 4 - m)] ?? 0), 0),
    );
  }
  let kernel = line;
  for (let axis = 1; axis < rank; axis++)
    kernel = kernel.flatMap((outer) => line.map((inner) => outer * inner));
  return { radius: SPLINE_RADIUS, kernel: Float64Array.from(kernel) };
}

/** The points of a lattice twice as coarse on some axes that refining needs.
 * @param {Box} box @param {boolean[]} isRefined @returns {Box} */
function coarser(box, isRefined) {
  const [start, size] = [box.start.slice(), box.size.slice()];
  for (let axis = 0; axis < size.length; axis++) {
    if (!isRefined[axis]) continue;
    const last = Math.floor((start[axis] + size[axis] - 1) / 2) + TR_FIELD_REFINE_REACH;
    start[axis] = Math.ceil(start[axis] / 2) - TR_FIELD_REFINE_REACH;
    size[axis] = last - start[axis] + 1;
  }
  return { start, size };
}

export class Pyramid {
  /** @type {{ noise: Noise, sums: BoxCache }[]} Each made when first needed. */
  #levels = [];
  #noise;
  #type;
  #lags;
  #greatestLag;
  #bands;

  /** @param {Noise} noise The normals of one tile. @param {Bands} design */
  constructor(noise, { lags, bands }) {
    this.#noise = noise;
    this.#type = DTYPES[noise.dtype];
    this.#lags = lags;
    this.#greatestLag = Math.max(...lags);
    this.#bands = bands;
  }

  /** @param {string} fn @param {Box} region Not empty, and counted in steps. @param {Floats} data
   * @param {number} shift A step is 2^shift cells. */
  fill(fn, region, data, shift = 0) {
    const rank = region.size.length;
    const spline = shift > 0 ? splineFilter(rank, shift) : undefined;
    for (const piece of piecesOf(region, PIECE_SIDES[rank - 1])) {
      sharedCore(FIELD_MODULE).scope(fn, (core) => {
        const sum = this.#putSum(fn, core, shift, spline ? grown(piece, spline.radius) : piece, shift);
        const values = spline ? this.#convolve(fn, core, piece.size, spline, sum, 0) : sum;
        forEachRun(piece, piece, region, (from, to, length) =>
          core.read(values + from * this.#type.bytes, data, to, length),
        );
      });
    }
  }

  /** @param {Core} core @param {number[]} size */
  #reserve(core, size) {
    return core.reserve(sizeOf(size) * this.#type.bytes + TR_FIELD_SPARE_BYTES);
  }

  /** Scratch holding the sum of the bands from `level` up, on a box of its lattice. No lattice is finer than the step.
   * @param {string} fn @param {Core} core @param {number} level @param {Box} box @param {number} shift
   * @returns {number} */
  #putSum(fn, core, level, box, shift) {
    // The step cannot hold such a band, so the sum is only refined along the longer axes.
    if (shift > 0 && level < shift + this.#greatestLag)
      return this.#putCoarserSum(fn, core, level, box, shift);

    const { noise, sums } = (this.#levels[level] ??= {
      noise: { ...this.#noise, source: ownKey(this.#noise.source, level) },
      sums: new BoxCache(this.#noise.dtype, LEVEL_CACHE_BYTES),
    });
    const kept = sums.get(box.start);
    if (kept && sameShape(kept.size, box.size)) {
      const copy = this.#reserve(core, box.size);
      core.write(copy, kept.values);
      return copy;
    }

    let sum = this.#putCoarserSum(fn, core, level, box, shift);
    const band = this.#bands[level];
    if (band)
      sum = this.#convolve(fn, core, box.size, band, putNoise(core, noise, grown(box, band.radius)), sum);
    if (sizeOf(box.size) <= MOST_KEPT_POINTS) sums.add(box.start, box, (values) => core.read(sum, values));
    return sum;
  }

  /** The same without the level's own band.
   * @param {string} fn @param {Core} core @param {number} level @param {Box} box @param {number} shift */
  #putCoarserSum(fn, core, level, box, shift) {
    if (level + 1 >= this.#bands.length) {
      const zeros = this.#reserve(core, box.size);
      core.zero(zeros, sizeOf(box.size) * this.#type.bytes);
      return zeros;
    }
    const isRefined = this.#lags.map((lag) => level - lag >= shift);
    const coarse = coarser(box, isRefined);
    let sum = this.#putSum(fn, core, level + 1, coarse, shift);
    // The last axis goes first, since its loop is the slowest and the array is then the smallest.
    for (let size = coarse.size.slice(), axis = size.length - 1; axis >= 0; axis--) {
      if (!isRefined[axis]) continue;
      const shape = core.putShape(size);
      size[axis] = box.size[axis];
      const finer = this.#reserve(core, size);
      core.c.tr_field_refine(this.#type.code, shape, axis, box.start[axis] & 1, size[axis], sum, finer);
      sum = finer;
    }
    return sum;
  }

  /** @param {string} fn @param {Core} core @param {number[]} size @param {Band} band @param {number} input
   * @param {number} base What is added, or 0. */
  #convolve(fn, core, size, { radius, kernel }, input, base) {
    const out = this.#reserve(core, size);
    const [shape, weights] = [core.putShape(size), core.put(kernel)];
    checkStatus(fn, core.c.tr_field_convolve(this.#type.code, shape, radius, weights, input, base, out));
    return out;
  }
}
