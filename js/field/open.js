// Correlated noise without end.
import { regionBox } from '../blocked/geometry.js';
import { checkInteger, checkOptions, refuseExtra } from '../core/checks.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { resultData } from '../core/result.js';
import { checkShape, showShape } from '../core/shape.js';
import { mayOverlap } from '../core/typed-array.js';
import { designBands, MAX_LENGTH } from './bands.js';
import { cube } from './boxes.js';
import { isPlainPoint, readPoints } from './coordinates.js';
import { designFilter, maxRadius, patchSide } from './filter.js';
import { checkGrid, describeNoise } from './noise.js';
import { Patches } from './patches.js';
import { isTiny, Points } from './points.js';
import { Pyramid } from './pyramid.js';
import { checkSpectrum, rankOf } from './spectrum.js';

/** @import { Nested, NDArray, Shaped } from '../core/array.js' */
/** @import { DataByDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { Key } from '../random/key.js' */
/** @import { DefaultDtype } from '../random/types.js' */
/** @import { Bands } from './bands.js' */
/** @import { Filter } from './filter.js' */
/** @import { Floats, Noise, Source } from './noise.js' */
/** @import { Curve, Spectrum } from './spectrum.js' */

/**
 * @template {FloatDtype} D
 * @typedef {object} FieldOptions
 * @property {Spectrum} spectrum
 * @property {ShapeLike} [tileSize] The tiles of the white noise, of 1 to 3 axes. Like the key, they choose the field.
 * @property {number | 'auto'} [radius] Makes a field of bounded reach: cells over twice this far apart are independent.
 * @property {D} [dtype]
 */

/** @template {FloatDtype} D @typedef {{ step?: number, out?: DataByDtype[D] }} RegionOptions */

/**
 * @template {FloatDtype} D
 * @typedef {object} OpenField
 * @property {number} radius Infinity unless it was opened with one.
 * @property {(start: ShapeLike, size: ShapeLike, options?: RegionOptions<D>) => NDArray<D>} region Any box of the
 *   field, as `size` samples that are `step` cells apart. `start` may be negative.
 * @property {{ (point: number | readonly number[] | Floats): number,
 *   (points: Nested | Shaped, options?: { out?: DataByDtype[D] }): NDArray<D> }} at The field between its cells.
 */

/** An open field's arguments, once checked.
 * @typedef {{ noise: Noise, reaches: number[], curve: Curve, radius?: number | 'auto' }} Description */

const DEFAULT_RANK = 2;
const DEFAULT_TILE_SIDE = 1024;
const MAX_STEP = 2 ** 24;

/** @param {string} fn @param {unknown} radius @param {number} rank */
function checkRadius(fn, radius, rank) {
  if (radius === undefined || radius === Infinity) return undefined;
  return radius === 'auto' ? radius : checkInteger(fn, 'radius', radius, 0, maxRadius(rank));
}

/** Checks an open field's arguments without designing it.
 * @param {string} fn @param {unknown} key @param {FieldOptions<FloatDtype>} options @returns {Description} */
export function describeField(fn, key, options, name = 'options') {
  const given = checkOptions(fn, options, ['spectrum', 'tileSize', 'radius', 'dtype'], name);
  const tile = given.tileSize ?? cube(rankOf(given.spectrum) ?? DEFAULT_RANK, DEFAULT_TILE_SIDE);
  const lengths = checkGrid(fn, 'tileSize', tile, 1);
  const rank = lengths.length;
  const { tileSize } = regionBox(fn, { tileSize: lengths, start: cube(rank, 0), size: lengths });
  const radius = checkRadius(fn, given.radius, rank);
  const curve = checkSpectrum(fn, given.spectrum, rank, radius === undefined ? MAX_LENGTH : undefined);
  if (typeof curve !== 'function' && curve.knee === Infinity) {
    throw wrongType(fn, 'spectrum.outerScale', 'a number of cells in an open field', undefined);
  }
  // Far enough inside the open world for any halo to lie inside too.
  const margin = patchSide(rank, maxRadius(rank)) + maxRadius(rank);
  const reaches = tileSize.map((length) => Math.min(length * 2 ** 31, 2 ** 52) - margin);
  return { noise: describeNoise(fn, key, tileSize, given.dtype), reaches, curve, radius };
}

/** @param {string} fn @param {Curve} curve @param {number} rank @param {Description['radius']} radius */
export const designField = (fn, curve, rank, radius) =>
  radius === undefined ? designBands(fn, curve, rank) : designFilter(fn, curve, rank, radius);

/** @param {Noise} noise @param {Bands | Filter} design @returns {Source} */
export const sourceOf = (noise, design) =>
  'bands' in design ? new Pyramid(noise, design) : new Patches(noise, design);

/** @param {string} fn @param {unknown} given @param {Description['radius']} radius */
function checkStep(fn, given, radius) {
  const step = checkInteger(fn, 'step', given, 1, MAX_STEP);
  if ((step & (step - 1)) !== 0) throw wrongValue(fn, 'step', 'a power of two', given);
  if (step > 1 && radius !== undefined)
    throw wrongValue(fn, 'step', '1 in a field with a radius', given, 'open the field without one');
  return step;
}

/** A box of the field, counted in steps of 2^shift cells.
 * @param {string} fn @param {Description} field @param {ShapeLike} start @param {ShapeLike} size
 * @param {unknown} [givenStep] */
export function checkRegion(fn, { reaches, radius }, start, size, givenStep = 1) {
  const step = checkStep(fn, givenStep, radius);
  const first = checkShape(fn, 'start', start, Number.MIN_SAFE_INTEGER);
  const lengths = checkShape(fn, 'size', size);
  const rank = reaches.length;
  if (first.length !== rank || lengths.length !== rank) {
    const [name, value] = first.length === rank ? ['size', size] : ['start', start];
    const advice = 'a field has two axes unless tileSize, or a list of lengths, gives another number';
    throw wrongValue(fn, name, `of the field's rank, ${rank}`, value, advice);
  }
  for (let axis = 0; axis < rank; axis++) {
    if (first[axis] % step !== 0)
      throw wrongValue(fn, `start[${axis}]`, `a multiple of step, ${step}`, first[axis]);
    if (first[axis] < -reaches[axis] || first[axis] + lengths[axis] * step > reaches[axis]) {
      throw new RangeError(
        `${fn}: a region may lie at most ${reaches[axis]} cells from the origin on axis ${axis}, ` +
          `but got start ${showShape(first)} and size ${showShape(lengths)}${step > 1 ? ` at step ${step}` : ''}`,
      );
    }
  }
  return { start: first.map((cell) => cell / step), size: lengths, shift: 31 - Math.clz32(step) };
}

/**
 * An endless field with the given power spectrum. Any two regions of one step agree bit for bit where they overlap.
 * @template {boolean} X @template {FloatDtype} [D=DefaultDtype<X, 'float32', 'float64'>]
 * @param {Key<X>} key @param {FieldOptions<D>} options @returns {OpenField<NoInfer<D>>}
 */
export function open(key, options) {
  if (arguments.length > 2) refuseExtra('field.open', arguments, 'key, options');
  const field = describeField('field.open', key, options);
  const rank = field.reaches.length;
  const { dtype } = field.noise;
  const design = designField('field.open', field.curve, rank, field.radius);
  const source = sourceOf(field.noise, design);
  const near = new Points(source, dtype, rank);

  /** @param {ShapeLike} start @param {ShapeLike} size @param {RegionOptions<FloatDtype>} [regionOptions] */
  function region(start, size, regionOptions) {
    const fn = 'field.region';
    if (arguments.length > 3) refuseExtra(fn, arguments, 'start, size, options');
    const { step, out } = checkOptions(fn, regionOptions, ['step', 'out']);
    const box = checkRegion(fn, field, start, size, step);
    const data = resultData(fn, dtype, box.size, out);
    // A field with a radius has a cache of its own.
    const isNear = field.radius === undefined && box.shift === 0 && isTiny(box);
    if (data.length > 0) (isNear ? near : source).fill(fn, box, data, box.shift);
    return { data, shape: box.size, dtype };
  }

  /** @param {unknown} points @param {{ out?: Floats }} [atOptions] */
  function at(points, atOptions) {
    const fn = 'field.at';
    if (typeof atOptions === 'number')
      refuseExtra(fn, [points, atOptions], 'points', 'A point is a list: at([y, x])');
    if (arguments.length > 2) refuseExtra(fn, arguments, 'points, options');
    if (atOptions === undefined && isPlainPoint(points, field.reaches)) return near.valueAt(fn, points);
    const { out } = checkOptions(fn, atOptions, ['out']);
    const { coordinates, shape } = readPoints(fn, points, field.reaches);
    if (shape.length === 0 && out === undefined) return near.valueAt(fn, coordinates);
    const data = resultData(fn, dtype, shape, out);
    // `out` may be the points' own memory.
    near.valuesAt(fn, mayOverlap(data, coordinates) ? coordinates.slice() : coordinates, data);
    return { data, shape, dtype };
  }

  return /** @type {any} */ ({ radius: 'radius' in design ? design.radius : Infinity, region, at });
}
