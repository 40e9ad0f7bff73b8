// Power spectra, and the gains that they give on a periodic grid.
import { TR_FIELD_MAX_RANK, TR_OK } from '../../wasm/abi.js';
import { checkChoice, checkFinite, checkOptions, isRecord } from '../core/checks.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { sizeOf } from '../core/shape.js';
import { putShape } from '../core/structs.js';
import { isList } from '../core/typed-array.js';
import { cube } from './boxes.js';

/** @import { Core } from '../core/boundary.js' */

/** @typedef {number | readonly number[] | Float32Array | Float64Array | Int32Array | Uint32Array} Lengths */
/** The power at each frequency f, in cycles a cell. Lengths are in cells: one for all axes, or one for each.
 * @typedef {{ type: 'powerLaw', beta: number, outerScale?: Lengths } | { type: 'gaussian', length: Lengths } |
 *   { type: 'matern', nu: number, length: Lengths } | ((f: number) => number)} Spectrum */
/** A named spectrum as `tr_field_powers` takes it, or the user's function. `stretch` is each axis's length over
 * the longest.
 * @typedef {{ knee: number, steepness: number, stretch: number[] } | ((f: number) => unknown)} Curve */

const PARAMETERS = { powerLaw: ['beta', 'outerScale'], gaussian: ['length'], matern: ['nu', 'length'] };
const TYPES = /** @type {(keyof typeof PARAMETERS)[]} */ (Object.keys(PARAMETERS));
/** Products of parameters within these stay finite and above 0. */
const [SMALLEST, LARGEST] = [1e-30, 1e30];
const TWO_PI_SQUARED = 2 * Math.PI * Math.PI;

/** The number of axes that a spectrum's lengths give, if they are a list. @param {any} spectrum */
export function rankOf(spectrum) {
  const lengths = isRecord(spectrum) && (spectrum.length ?? spectrum.outerScale);
  const rank = isList(lengths) ? lengths.length : 0;
  return rank >= 1 && rank <= TR_FIELD_MAX_RANK ? rank : undefined;
}

/** @param {string} fn @param {string} name @param {unknown} given */
export function checkMagnitude(fn, name, given, min = SMALLEST, max = LARGEST) {
  const value = checkFinite(fn, name, given);
  if (value < min || value > max) throw wrongValue(fn, name, `from ${min} to ${max}`, value);
  return value;
}

/** @param {string} fn @param {string} name @param {unknown} given @param {number} rank @param {number} max */
function checkLengths(fn, name, given, rank, max) {
  if (isList(given) && given.length !== rank)
    throw wrongValue(fn, name, `a number, or one for each of ${rank} axes`, given);
  const lengths = isList(given)
    ? Array.from(given, (length, axis) => checkMagnitude(fn, `${name}[${axis}]`, length, SMALLEST, max))
    : cube(rank, checkMagnitude(fn, name, given, SMALLEST, max));
  const longest = Math.max(...lengths);
  return { longest, stretch: lengths.map((length) => length / longest) };
}

/** @param {string} fn @param {unknown} spectrum @param {number} rank @returns {Curve} */
export function checkSpectrum(fn, spectrum, rank, maxLength = LARGEST) {
  if (typeof spectrum === 'function') return /** @type {Curve} */ (spectrum);
  if (!isRecord(spectrum)) {
    throw wrongType(
      fn,
      'spectrum',
      "a function or an object such as { type: 'gaussian', length: 8 }",
      spectrum,
    );
  }
  const type = checkChoice(fn, 'spectrum.type', spectrum.type, TYPES);
  const given = checkOptions(fn, spectrum, ['type', ...PARAMETERS[type]], 'spectrum');
  if (type === 'powerLaw') {
    const { longest, stretch } =
      given.outerScale === undefined
        ? { longest: Infinity, stretch: cube(rank, 1) }
        : checkLengths(fn, 'spectrum.outerScale', given.outerScale, rank, maxLength);
    return {
      knee: longest * longest,
      steepness: checkMagnitude(fn, 'spectrum.beta', given.beta, -LARGEST) / 2,
      stretch,
    };
  }
  const { longest, stretch } = checkLengths(fn, 'spectrum.length', given.length, rank, maxLength);
  const decay = TWO_PI_SQUARED * longest * longest;
  if (type === 'gaussian') return { knee: 0, steepness: decay, stretch };
  const nu = checkMagnitude(fn, 'spectrum.nu', given.nu);
  return { knee: decay / nu, steepness: nu + rank / 2, stretch };
}

/** @param {string} fn @param {Curve} curve @param {string} frequencies */
export function noPower(fn, curve, frequencies = 'tried') {
  const advice =
    typeof curve === 'function'
      ? ', or too little for float64 to hold; its scale is free, so make it peak near 1'
      : '';
  return new RangeError(`${fn}: spectrum has no power at any frequency ${frequencies}${advice}`);
}

/** @param {Curve} curve @param {number} rank */
export const stretchOf = (curve, rank) => (typeof curve === 'function' ? cube(rank, 1) : curve.stretch);

/** The values kept of an array that is even on every axis of `grid`. @param {readonly number[]} grid */
export const orthantSize = (grid) => sizeOf(grid.map((period) => Math.floor(period / 2) + 1));

/** With room for one more value, and for the whole vectors that the maths works on. @param {readonly number[]} grid */
export const orthantBytes = (grid) => (orthantSize(grid) + 4) * Float64Array.BYTES_PER_ELEMENT;

/** Replaces each squared frequency by its power.
 * @param {string} fn @param {(f: number) => unknown} powerAt @param {Float64Array} values */
function tabulate(fn, powerAt, values) {
  for (let i = 0; i < values.length; i++) {
    const frequency = Math.sqrt(values[i]);
    const power = powerAt(frequency);
    if (typeof power !== 'number' || !(power >= 0 && power < Infinity)) {
      const refuse = typeof power === 'number' ? wrongValue : wrongType;
      throw refuse(fn, `spectrum(${frequency})`, 'a finite number, 0 or more', power);
    }
    values[i] = power;
  }
}

/**
 * Scratch holding the orthant of the powers at a grid's frequencies.
 * @param {string} fn @param {Core} core @param {Curve} curve @param {readonly number[]} grid
 * @param {number[]} scales What turns cycles a grid point into the curve's frequency, on each axis.
 * @param {number} [highest] The field's highest squared frequency. Given it, powers have one scale on all grids.
 */
export function putPowers(fn, core, curve, grid, scales, highest) {
  const powers = core.reserve(orthantBytes(grid));
  const size = orthantSize(grid);
  core.c.tr_field_squared_frequencies(putShape(core, grid), core.put(Float64Array.from(scales)), powers);
  if (typeof curve === 'function') {
    const values = new Float64Array(size);
    core.read(powers, values);
    tabulate(fn, curve, values);
    core.write(powers, values);
  } else {
    // A named spectrum peaks at 0, which every grid holds, or at the highest frequency.
    core.write(powers + size * Float64Array.BYTES_PER_ELEMENT, Float64Array.of(highest ?? 0));
    core.c.tr_field_powers(curve.knee, curve.steepness, powers, highest === undefined ? size : size + 1);
  }
  return powers;
}

/** Scratch holding the orthant of a filter's gains, or undefined if no frequency of the grid has any power.
 * @param {string} fn @param {Core} core @param {Curve} curve @param {readonly number[]} grid */
export function putGains(fn, core, curve, grid, stretch = stretchOf(curve, grid.length)) {
  const gains = putPowers(fn, core, curve, grid, stretch);
  return core.c.tr_field_gains(putShape(core, grid), gains) === TR_OK ? gains : undefined;
}
