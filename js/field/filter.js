// The filter of a field of bounded reach: its radius, and the gains that apply it to one patch.
import FIELD_MODULE from '../../wasm/modules/field.js';
import { checkStatus } from '../core/boundary.js';
import { coreFor } from '../core/instances.js';
import { putShape } from '../core/structs.js';
import { cube } from './boxes.js';
import { noPower, orthantBytes, orthantSize, putGains } from './spectrum.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Curve } from './spectrum.js' */

/** Plain data, so that it can be posted to a worker.
 * @typedef {{ radius: number, period: number, gains: Float64Array }} Filter */

/** By rank: the least sides of the grid that a kernel is designed on, of a patch and of a group, and the greatest
 * radius. The first is part of a field's definition. */
const SIZES = [
  { leastGrid: 4096, leastPatch: 4096, leastGroup: 65536, maxRadius: 2 ** 18 },
  { leastGrid: 256, leastPatch: 256, leastGroup: 1024, maxRadius: 1024 },
  { leastGrid: 64, leastPatch: 64, leastGroup: 128, maxRadius: 64 },
];
/** A design grid is at least this many radii across, so that the kernel's periodic copies are far off. */
const RADII_ACROSS = 4;
const AUTO_ENERGY = 0.99;
const LEAST_ENERGY = 0.9;

/** @param {number} rank */
export const maxRadius = (rank) => SIZES[rank - 1].maxRadius;

/** @param {number} side @param {number} least */
function doubledUpTo(side, least) {
  while (side < least) side *= 2;
  return side;
}

/** The side of the patches that a field is computed on. @param {number} rank @param {number} radius */
export const patchSide = (rank, radius) => doubledUpTo(SIZES[rank - 1].leastPatch, 2 * radius);

/** The side of the groups of patches whose noise is drawn at once, so that they share their halos.
 * @param {number} rank @param {number} radius */
export const groupSide = (rank, radius) => Math.max(SIZES[rank - 1].leastGroup, patchSide(rank, radius));

/** The least of `low` to `high` that passes, given that `high` does and that passing is monotonic.
 * @param {number} low @param {number} high @param {(value: number) => boolean} passes */
function leastPassing(low, high, passes) {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

/** @param {string} fn @param {Core} core @param {number[]} grid @param {number} kernel Its address.
 * @param {number} radius @returns {Filter} */
function taperedFilter(fn, core, grid, kernel, radius) {
  const rank = grid.length;
  const period = core.c.tr_convolve_length(patchSide(rank, radius) + 2 * radius);
  const patchGrid = cube(rank, period);
  const shape = putShape(core, patchGrid);
  const values = core.reserve(orthantBytes(patchGrid));
  core.c.tr_field_taper(putShape(core, grid), kernel, radius, shape, values);
  checkStatus(fn, core.c.tr_field_transform_even(shape, values));
  const gains = new Float64Array(orthantSize(patchGrid));
  core.read(values, gains);
  return { radius, period, gains };
}

/** Designs the kernel on one grid, and tapers it at the least radius of `low` to `high` that keeps `energy`.
 * @param {string} fn @param {Curve} curve @param {number[]} grid @param {number} low @param {number} high
 * @param {number} energy @returns {{ kept: number, filter?: Filter }} `kept` is what `high` keeps, or NaN where
 *   the grid has no power. */
function designOn(fn, curve, grid, low, high, energy) {
  return coreFor(FIELD_MODULE, 2 * orthantBytes(grid)).scope(fn, (core) => {
    const kernel = putGains(fn, core, curve, grid);
    if (kernel === undefined) return { kept: NaN };
    const shape = putShape(core, grid);
    checkStatus(fn, core.c.tr_field_transform_even(shape, kernel));
    const keptAt = (/** @type {number} */ radius) => core.c.tr_field_kept_energy(shape, kernel, radius);
    const kept = keptAt(high);
    if (kept < energy) return { kept };
    const radius = leastPassing(low, high, (candidate) => keptAt(candidate) >= energy);
    return { kept, filter: taperedFilter(fn, core, grid, kernel, radius) };
  });
}

/** @param {string} fn @param {Curve} curve @param {number} rank @param {number | 'auto'} radius
 * @returns {Filter} */
export function designFilter(fn, curve, rank, radius) {
  const isGiven = radius !== 'auto';
  const energy = isGiven ? LEAST_ENERGY : AUTO_ENERGY;
  const greatest = isGiven ? radius : maxRadius(rank);
  let kept = NaN;
  for (let low = isGiven ? radius : 0, high; low <= greatest; low = high + 1) {
    const side = doubledUpTo(SIZES[rank - 1].leastGrid, RADII_ACROSS * low);
    high = Math.min(side / RADII_ACROSS, greatest);
    const design = designOn(fn, curve, cube(rank, side), low, high, energy);
    if (design.filter) return design.filter;
    kept = design.kept;
  }
  if (Number.isNaN(kept)) throw noPower(fn, curve);
  const share = `keeps ${Math.floor(1000 * kept) / 10}% of the kernel's energy, not the ${100 * energy}% needed`;
  throw new RangeError(
    isGiven
      ? `${fn}: radius ${radius} ${share}; raise it, or leave it out`
      : `${fn}: spectrum reaches too far: the greatest radius, ${greatest}, ${share}; leave radius out`,
  );
}
