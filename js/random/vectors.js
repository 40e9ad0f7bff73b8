// Parameters whose last axes belong to a single draw, such as weights, and the precision that they ask for.
import { readArray } from '../core/array.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { sizeOf } from '../core/shape.js';
import { readParameter } from './parameters.js';

/** @import { Argument } from '../core/array.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */
/** @import { Domain } from './parameters.js' */
/** @import { Draft } from './sampler.js' */

/** @typedef {{ name: string, dtype: FloatDtype, shape: readonly number[], data: Float32Array | Float64Array }} Floats */

/** XLA takes anything smaller for zero. */
const SMALLEST_NORMAL = { float32: 2 ** -126, float64: 2 ** -1022 };

/** Reads a required option. @param {Draft} draft @param {string} name */
export function readOption({ fn, options }, name) {
  if (options[name] === undefined) throw wrongType(fn, name, 'given as an option', undefined);
  return readArray(fn, name, options[name]);
}

/** The float type that a plain JS number takes. @param {Draft} draft */
export const widestFloat = ({ key, dtype }) => (key.x64 || DTYPES[dtype].bytes > 4 ? 'float64' : 'float32');

/** The float type that JAX promotes parameters to. Plain JS numbers yield to typed floats, and
 * typed integers to both.
 * @param {Draft} draft @param {Record<string, Argument>} parameters @returns {FloatDtype} */
export function precisionOf(draft, parameters) {
  let rank = 0;
  let isWide = false;
  for (const name in parameters) {
    const parameter = parameters[name];
    if (parameter.dtype === 'float16' || parameter.dtype === 'bfloat16') {
      const advice = 'JAX would draw at that precision, which this sampler does not';
      throw wrongType(draft.fn, `the dtype of ${name}`, 'float32 or float64', parameter.dtype, advice);
    }
    const { kind, bytes } = DTYPES[parameter.dtype];
    const ownRank = parameter.dtypeFrom === 'values' ? 1 : kind === 'float' ? 2 : 0;
    if (ownRank >= rank) isWide = (ownRank === rank && isWide) || ownRank === 1 || bytes > 4;
    rank = Math.max(rank, ownRank);
  }
  return isWide ? widestFloat(draft) : 'float32';
}

/** A parameter of at least `rank` axes.
 * @param {string} fn @param {string} name @param {Argument} array @param {FloatDtype} dtype @param {Domain} domain */
export function readFloats(fn, name, array, dtype, domain, rank = 1) {
  if (array.shape.length < rank)
    throw wrongValue(fn, `${name}'s shape`, `of rank ${rank} at least`, array.shape);
  return /** @type {Floats} */ (readParameter(fn, name, array, dtype, domain));
}

/** The same parameter, broadcasting by all but the `count` axes from `axis` on.
 * @param {Floats} parameter @returns {Floats} */
export function withoutAxes(parameter, axis = parameter.shape.length - 1, count = 1) {
  const { name, dtype, shape, data } = parameter;
  return { name, dtype, shape: shape.filter((_, a) => a < axis || a >= axis + count), data };
}

/** Refuses weights, or logits, unless every line along `axis` leaves `needed` outcomes possible.
 * @param {string} fn @param {Floats} parameter */
export function checkSupport(fn, { name, dtype, shape, data }, needed = 1, axis = shape.length - 1) {
  const least = name === 'logits' ? -Number.MAX_VALUE : SMALLEST_NORMAL[dtype];
  const length = shape[axis];
  const stride = sizeOf(shape.slice(axis + 1));
  const lines = sizeOf(shape.slice(0, axis)) * stride;
  for (let line = 0; line < lines; line++) {
    const first = (line - (line % stride)) * length + (line % stride);
    let found = 0;
    for (let i = 0; i < length && found < needed; i++) found += Number(data[first + i * stride] >= least);
    if (found < needed) {
      const possible = `${needed} or more ${dtype} values above ${least < 0 ? '-Infinity' : 0}`;
      throw new RangeError(`${fn}: ${name} must have ${possible} to pick from, but got ${found}`);
    }
  }
}

/** Says that each draw takes `count` neighbours from the stream, which has 2^64 places.
 * @param {Draft} draft @param {number} count */
export function spendOnEachDraw(draft, count) {
  const { fn, shape = [] } = draft;
  draft.wordsEach = 2 * count;
  if (sizeOf(shape.map(Number)) * count < 2 ** 63) return;
  if (shape.map(BigInt).reduce((a, b) => a * b, BigInt(count)) > 2n ** 64n) {
    throw wrongValue(fn, 'shape', `of 2^64 / ${count} elements at most`, shape);
  }
}

/** Says that a draw is an array, for each element of which the kernel allocates `bytesEach`.
 * @param {Draft} draft @param {number[]} drawShape @param {number} bytesEach */
export function giveVectors(draft, drawShape, bytesEach) {
  draft.drawShape = drawShape;
  draft.workingBytes = sizeOf(drawShape) * bytesEach;
  spendOnEachDraw(draft, sizeOf(drawShape));
}
