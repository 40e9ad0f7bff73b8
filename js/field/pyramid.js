// A field at every scale, summed from its coarsest band down. Each level's sum is the coefficients of a spline: those
// of the level above, refined, plus its own band.
import { TR_FIELD_SPARE_BYTES } from '../../wasm/abi.js';
import FIELD_MODULE from '../../wasm/modules/field.js';
import { checkStatus, zero } from '../core/boundary.js';
import { forEachRun } from '../core/box.js';
import { DTYPES } from '../core/dtypes.js';
import { sharedCore } from '../core/instances.js';
import { sameShape, sizeOf } from '../core/shape.js';
import { putShape } from '../core/structs.js';
import { grown, piecesOf } from './boxes.js';
import { BoxCache } from './cache.js';
import { ownKey, putNoise } from './noise.js';
import { coarser, splineFilter } from './spline.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Box } from '../core/box.js' */
/** @import { Band, Bands } from './bands.js' */
/** @import { Floats, Noise } from './noise.js' */

/** @typedef {{ band: Band | undefined, noise: Noise, sums: BoxCache }} Level */
/** Refines `coarse` to `box`, and adds the level's band.
 * @typedef {{ level: Level | undefined, box: Box, coarse: Box, isRefined: boolean[] }} Stage */

/** By rank, the side of the greatest cube that is summed at once. */
const PIECE_SIDES = [65536, 640, 64];
/** Regions and points need the same few points of the coarse levels, so each level keeps its small sums. */
const [MOST_KEPT_POINTS, LEVEL_CACHE_BYTES] = [4096, 192 << 10];

/** The greatest size of a region's pieces. With their halos they hold what that cube does, so thin ones are longer.
 * @param {number[]} size @param {number} halo Of both sides together. */
function pieceSize(size, halo) {
  const sides = size.slice();
  let room = (PIECE_SIDES[size.length - 1] + halo) ** size.length;
  const shortestFirst = [...size.keys()].sort((a, b) => size[a] - size[b]);
  shortestFirst.forEach((axis, done) => {
    sides[axis] = Math.min(size[axis], Math.round(room ** (1 / (size.length - done))) - halo);
    room /= sides[axis] + halo;
  });
  return sides;
}

export class Pyramid {
  /** @type {Level[]} Each made when first needed. */
  #levels = [];
  #noise;
  #type;
  #lags;
  #greatestLag;
  #bands;
  #halo;

  /** @param {Noise} noise The normals of one tile. @param {Bands} design */
  constructor(noise, { lags, bands }) {
    this.#noise = noise;
    this.#type = DTYPES[noise.dtype];
    this.#lags = lags;
    this.#greatestLag = Math.max(...lags);
    this.#bands = bands;
    this.#halo = 2 * Math.max(...bands.map((band) => band?.radius ?? 0));
  }

  /** @param {string} fn @param {Box} region Not empty, and counted in steps. @param {Floats} data
   * @param {number} shift A step is 2^shift cells. */
  fill(fn, region, data, shift = 0) {
    const spline = shift > 0 ? splineFilter(region.size.length, shift) : undefined;
    for (const piece of piecesOf(region, pieceSize(region.size, this.#halo))) {
      sharedCore(FIELD_MODULE).scope(fn, (core) => {
        const sum = this.#putSum(fn, core, spline ? grown(piece, spline.radius) : piece, shift);
        const values = spline ? this.#reserve(core, sizeOf(piece.size)) : sum;
        if (spline) this.#convolve(fn, core, piece.size, spline, sum, 0, values);
        forEachRun(piece, piece, region, (from, to, length) =>
          core.read(values + from * this.#type.bytes, data, to, length),
        );
      });
    }
  }

  /** @param {Core} core @param {number} count */
  #reserve(core, count) {
    return core.reserve(count * this.#type.bytes + TR_FIELD_SPARE_BYTES);
  }

  /** No lattice is finer than the step. Where a level's own would be, the step cannot hold its band, and the sum
   * is only refined along the longer axes. @param {number} number @param {number} shift */
  #heldLevel(number, shift) {
    if (shift > 0 && number < shift + this.#greatestLag) return undefined;
    return (this.#levels[number] ??= {
      band: this.#bands[number],
      noise: { ...this.#noise, source: ownKey(this.#noise.source, number) },
      sums: new BoxCache(this.#noise.dtype, LEVEL_CACHE_BYTES),
    });
  }

  /** The stages that make a box, from the finest up to a sum that is cached, or past the last level.
   * @param {Box} box @param {number} shift */
  #plan(box, shift) {
    /** @type {Stage[]} */
    const stages = [];
    for (let number = shift; number < this.#bands.length; number++) {
      const level = this.#heldLevel(number, shift);
      const kept = level?.sums.get(box.start);
      if (kept && sameShape(kept.size, box.size)) return { stages, top: box, values: kept.values };
      const isRefined = this.#lags.map((lag) => number - lag >= shift);
      const coarse = coarser(box, isRefined);
      stages.push({ level, box, coarse, isRefined });
      box = coarse;
    }
    return { stages, top: box };
  }

  /** Scratch holding the sum of all the bands that a step holds.
   * @param {string} fn @param {Core} core @param {Box} wanted @param {number} shift */
  #putSum(fn, core, wanted, shift) {
    const { stages, top, values } = this.#plan(wanted, shift);
    const most = stages.reduce((count, { box }) => Math.max(count, sizeOf(box.size)), sizeOf(top.size));
    let [sum, refined] = [this.#reserve(core, most), this.#reserve(core, most)];
    if (values) core.write(sum, values);
    else zero(core, sum, sizeOf(top.size) * this.#type.bytes);

    for (const stage of stages.reverse()) {
      const { level, box } = stage;
      core.scope(fn, () => {
        this.#refine(core, stage, sum, refined);
        if (level?.band) {
          const noise = putNoise(core, level.noise, grown(box, level.band.radius));
          this.#convolve(fn, core, box.size, level.band, noise, refined, sum);
        } else [sum, refined] = [refined, sum];
      });
      if (sizeOf(box.size) <= MOST_KEPT_POINTS)
        level?.sums.add(box.start, box, (kept) => core.read(sum, kept));
    }
    return sum;
  }

  /** The last axis goes first, since its loop is the slowest and the array is then the smallest.
   * @param {Core} core @param {Stage} stage @param {number} from @param {number} out */
  #refine(core, { box, coarse, isRefined }, from, out) {
    const size = coarse.size.slice();
    const firstAxis = isRefined.indexOf(true);
    for (let axis = size.length - 1; axis >= firstAxis; axis--) {
      if (!isRefined[axis]) continue;
      const shape = putShape(core, size);
      size[axis] = box.size[axis];
      const to = axis === firstAxis ? out : this.#reserve(core, sizeOf(size));
      core.c.tr_field_refine(this.#type.code, shape, axis, box.start[axis] & 1, size[axis], from, to);
      from = to;
    }
  }

  /** @param {string} fn @param {Core} core @param {number[]} size @param {Band} band @param {number} input
   * @param {number} base What is added, or 0. @param {number} out */
  #convolve(fn, core, size, { radius, kernel }, input, base, out) {
    const [shape, weights] = [putShape(core, size), core.put(kernel)];
    checkStatus(fn, core.c.tr_field_convolve(this.#type.code, shape, radius, weights, input, base, out));
  }
}
