// The design of a field at every scale: its spectrum, cut into bands of about an octave. The band of level l is
// noise on a lattice 2^l cells apart, convolved with a short kernel. docs/field.md gives the definition.
import {
  TR_BAND_AT_ENERGY,
  TR_BAND_AT_NEXT_SHIFTS,
  TR_BAND_AT_POWER,
  TR_BAND_AT_SHIFTS,
  TR_BAND_BYTES,
} from '../../wasm/abi.js';
import FIELD_MODULE from '../../wasm/modules/field.js';
import { checkStatus, setWords } from '../core/boundary.js';
import { sharedCore } from '../core/instances.js';
import { putShape } from '../core/structs.js';
import { cube } from './boxes.js';
import { noPower, orthantBytes, orthantSize, putPowers, stretchOf } from './spectrum.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Curve } from './spectrum.js' */

/** `kernel` is an orthant. @typedef {{ radius: number, kernel: Float64Array }} Band */
/** Plain data, so that it can be posted to a worker. An axis's lattice stays on the cells for `lags[axis]` levels.
 * A level with no power has no band.
 * @typedef {{ lags: number[], bands: (Band | undefined)[] }} Bands */
/** A band scaled to variance 1, with its variance, up to a common factor, and the share of its kernel's energy that
 * the radius loses. @typedef {Band & { variance: number, lost: number }} Draft */

export const MAX_LENGTH = 2 ** 24;
const MOST_LAG = 24;
/** The coarsest lattice is 2^28 cells apart on the shortest axis, and takes all the power that is left. */
const LAST_SHIFT = 28;

const RADII = [10, 16, 24, 32, 48, 64, 128, 256, 512, 1024];
/** By rank. A function may hide a narrow peak, so it is tried on a finer grid than its kernel needs. */
const SIZES = [
  { maxRadius: 1024, functionGrid: 4096 },
  { maxRadius: 64, functionGrid: 128 },
  { maxRadius: 32, functionGrid: 64 },
];
const RADII_ACROSS = 4;

/** A named spectrum's band that needs more is a steep tail, which the next band hides. */
const NAMED_MAX_RADIUS = 16;
/** A band is left out if its variance is below these shares of the greater neighbour's, and of the greatest. */
const [NEGLIGIBLE, UNDER_ROUNDING] = [1e-6, 1e-30];
/** Below this, float64 has fewer digits. */
const LEAST_NORMAL = 2.2250738585072014e-308;
/** What a kernel should lose at most, and what it may at the greatest radius. */
const [WANTED_LOSS, MOST_LOSS] = [0.005, 0.05];

/** 2^shift, which the operator need not give exactly. @param {number} shift */
const spacingOf = (shift) => Number(1n << BigInt(shift));

/** How many times each axis's spacing has doubled at a level. @param {number[]} lags @param {number} level */
export const shiftsAt = (lags, level, least = 0) => lags.map((lag) => Math.max(level - lag, least));

/** -log2(stretch), rounded. @param {number} stretch */
function lagOf(stretch) {
  let lag = 0;
  for (; lag < MOST_LAG && stretch * stretch < 0.5; lag++) stretch *= 2;
  return lag;
}

/** @param {number[]} lags */
const lastLevel = (lags) => LAST_SHIFT + Math.max(...lags);

/** @param {string} fn @param {Core} core @param {Curve} curve @param {number[]} lags @param {number} level
 * @param {number} radius @returns {Draft} */
function draftBand(fn, core, curve, lags, level, radius) {
  const rank = lags.length;
  const isLast = level === lastLevel(lags);
  const leastSide = typeof curve === 'function' ? SIZES[rank - 1].functionGrid : 0;
  const grid = cube(rank, Math.max(RADII_ACROSS * radius, leastSide));
  const shifts = shiftsAt(lags, level);
  const stretch = stretchOf(curve, rank);
  const scales = stretch.map((factor, axis) => factor / spacingOf(shifts[axis]));
  const highest = stretch.reduce((sum, factor) => sum + (factor * factor) / 4, 0);
  const values = putPowers(fn, core, curve, grid, scales, highest);

  const shape = putShape(core, grid);
  const band = core.reserve(TR_BAND_BYTES);
  setWords(core, band + TR_BAND_AT_SHIFTS, shifts);
  setWords(core, band + TR_BAND_AT_NEXT_SHIFTS, shiftsAt(lags, isLast ? 0 : level + 1));
  checkStatus(fn, core.c.tr_field_band_gains(shape, band, values));
  const energy = core.getF64(band + TR_BAND_AT_ENERGY);
  const variance = shifts.reduce(
    (left, shift) => left / spacingOf(shift),
    core.getF64(band + TR_BAND_AT_POWER),
  );
  const kernelGrid = cube(rank, 2 * radius + 1);
  const kernel = new Float64Array(orthantSize(kernelGrid));
  if (variance === 0) return { radius, kernel, variance, lost: 0 };

  checkStatus(fn, core.c.tr_field_transform_near(shape, radius, values));
  const kernelShape = putShape(core, kernelGrid);
  const tapered = core.reserve(orthantBytes(kernelGrid));
  core.c.tr_field_taper(shape, values, radius, kernelShape, tapered);
  if (!isLast) core.c.tr_field_remove_mean(kernelShape, tapered);
  core.read(tapered, kernel);
  const lost = 1 - core.c.tr_field_kept_energy(shape, values, radius) / energy;
  return { radius, kernel: scaled(kernel, Math.sqrt(energy)), variance, lost };
}

/** In place. @param {Float64Array} values @param {number} factor */
function scaled(values, factor) {
  for (let i = 0; i < values.length; i++) values[i] *= factor;
  return values;
}

/** @param {string} fn @param {Draft} draft @param {number} level @param {boolean} isLast */
function unmet(fn, { radius, lost }, level, isLast) {
  const spacing = spacingOf(level);
  const cause = isLast
    ? `has too much of its power at wavelengths past ${2 * spacing} cells; make it level off at low frequencies`
    : `changes too sharply at wavelengths from ${2 * spacing} to ${20 * spacing} cells; widen its peak there`;
  return new RangeError(
    `${fn}: spectrum ${cause}. The longest kernel, of radius ${radius}, loses ${Math.ceil(100 * lost)}% of ` +
      `that band, and may lose ${100 * MOST_LOSS}%`,
  );
}

/** @param {string} fn @param {Curve} curve @param {number} rank @returns {Bands} */
export function designBands(fn, curve, rank) {
  const lags = stretchOf(curve, rank).map(lagOf);
  const last = lastLevel(lags);
  const isNamed = typeof curve !== 'function';
  const radii = RADII.filter((radius) => radius <= (isNamed ? NAMED_MAX_RADIUS : SIZES[rank - 1].maxRadius));
  const draftAt = (/** @type {number} */ level, /** @type {number} */ radius) =>
    sharedCore(FIELD_MODULE).scope(fn, (core) => draftBand(fn, core, curve, lags, level, radius));

  const firstDrafts = Array.from({ length: last + 1 }, (_, level) => draftAt(level, radii[0]));
  const variances = firstDrafts.map(({ variance }) => variance);
  const around = (/** @type {number} */ level, /** @type {number} */ reach) =>
    variances.slice(Math.max(level - reach, 0), level + reach + 1);
  const largest = Math.max(...variances);
  if (!(largest >= LEAST_NORMAL)) throw noPower(fn, curve);
  const drafts = firstDrafts.map((draft, level) => {
    const strongest = Math.max(...around(level, 1));
    if (draft.variance <= Math.max(NEGLIGIBLE * strongest, UNDER_ROUNDING * largest)) return undefined;
    // A function may have a faint floor beside a peak, which what the peak's kernel loses would swamp.
    const judge = isNamed ? draft.variance : Math.min(...around(level, 2));
    for (let i = 1; i < radii.length && draft.lost * draft.variance > WANTED_LOSS * judge; i++)
      draft = draftAt(level, radii[i]);
    if (!(draft.lost * draft.variance <= MOST_LOSS * Math.max(strongest, draft.variance)))
      throw unmet(fn, draft, level, level === last);
    return draft;
  });

  const total = drafts.reduce((sum, draft) => sum + (draft?.variance ?? 0) / largest, 0);
  const bands = drafts.map(
    (draft) =>
      draft && {
        radius: draft.radius,
        kernel: scaled(draft.kernel, Math.sqrt(draft.variance / largest / total)),
      },
  );
  return { lags, bands };
}
