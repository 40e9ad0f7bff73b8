// A field of bounded reach, computed on a fixed lattice of patches. A patch is filtered from its own halo of noise
// whichever region asks for it, which is why regions agree to the last bit.
import FIELD_MODULE from '../../wasm/modules/field.js';
import { checkStatus } from '../core/boundary.js';
import { cellsTouching, copyOverlap, forEachRun, intersect } from '../core/box.js';
import { DTYPES } from '../core/dtypes.js';
import { coreFor } from '../core/instances.js';
import { sameShape, sizeOf } from '../core/shape.js';
import { putShape } from '../core/structs.js';
import { bounds, cube, grown } from './boxes.js';
import { BoxCache } from './cache.js';
import { groupSide, patchSide } from './filter.js';
import { putNoise } from './noise.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Box } from '../core/box.js' */
/** @import { Filter } from './filter.js' */
/** @import { Floats, Noise } from './noise.js' */

const CACHE_BYTES = 16 << 20;

export class Patches {
  /** Patches of which a region used only part. */
  #cache;
  #filter;
  #noise;
  #patchSize;
  #groupSize;
  #grid;

  /** @param {Noise} noise The normals of one tile. @param {Filter} filter */
  constructor(noise, filter) {
    const rank = noise.shape.length;
    this.#cache = new BoxCache(noise.dtype, CACHE_BYTES);
    this.#filter = filter;
    this.#noise = noise;
    this.#patchSize = cube(rank, patchSide(rank, filter.radius));
    this.#groupSize = cube(rank, groupSide(rank, filter.radius));
    this.#grid = cube(rank, filter.period);
  }

  /** @param {string} fn @param {Box} region Not empty. @param {Floats} data */
  fill(fn, region, data) {
    /** @type {Core | undefined} */
    let core;
    for (const group of cellsTouching(region, this.#groupSize)) {
      const patches = cellsTouching(intersect(region, group), this.#patchSize);
      const missing = patches.filter((patch) => !this.#copyCached(patch, region, data));
      if (missing.length === 0) continue;
      core ??= coreFor(FIELD_MODULE, 4 * sizeOf(this.#grid) * DTYPES[this.#noise.dtype].bytes);
      core.scope(fn, (scoped) => this.#compute(fn, scoped, missing, region, data));
    }
  }

  /** @param {Box} patch @param {Box} region @param {Floats} data @returns {boolean} Whether it was there. */
  #copyCached(patch, region, data) {
    const kept = this.#cache.get(patch.start);
    if (kept) copyOverlap(kept, kept.values, region, data);
    return kept !== undefined;
  }

  /** @param {string} fn @param {Core} core @param {Box[]} patches @param {Box} region @param {Floats} data */
  #compute(fn, core, patches, region, data) {
    const { code, bytes } = DTYPES[this.#noise.dtype];
    const { radius, period } = this.#filter;
    const drawn = grown(bounds(patches), radius);
    const noise = putNoise(core, this.#noise, drawn);
    const gains = core.put(this.#filter.gains);
    const work = core.reserve(sizeOf(this.#grid) * bytes);
    const spectrum = core.reserve((sizeOf(this.#grid) / period) * (period + 2) * bytes);
    const [grid, drawnShape] = [putShape(core, this.#grid), putShape(core, drawn.size)];
    for (const patch of patches) {
      const halo = grown(patch, radius);
      const haloShape = putShape(core, halo.size);
      const offset = putShape(
        core,
        halo.start.map((first, axis) => first - drawn.start[axis]),
      );
      core.c.tr_field_cut(code, drawnShape, noise, offset, haloShape, work);
      checkStatus(fn, core.c.tr_field_filter(code, grid, gains, haloShape, work, spectrum, work));

      /** @param {Box} box @param {Floats} target */
      const readInto = (box, target) =>
        forEachRun(intersect(patch, box), { start: halo.start, size: this.#grid }, box, (from, to, length) =>
          core.read(work + from * bytes, target, to, length),
        );
      readInto(region, data);
      if (!sameShape(intersect(patch, region).size, patch.size))
        this.#cache.add(patch.start, patch, (values) => readInto(patch, values));
    }
  }
}
