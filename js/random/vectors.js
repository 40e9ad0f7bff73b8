// Parameters whose last axes belong to a single draw, such as weights, and draws that are arrays.
import { wrongValue } from '../core/errors.js';
import { sizeOf } from '../core/shape.js';

/** @import { Parameter } from '../engine/parameters.js' */
/** @import { Draft } from './sampler.js' */

/** Refuses a parameter of fewer than `rank` axes. @param {string} fn @param {Parameter} parameter */
export function checkRank(fn, parameter, rank = 1) {
  if (parameter.shape.length >= rank) return parameter;
  throw wrongValue(fn, `${parameter.name}'s shape`, `of rank ${rank} at least`, parameter.shape);
}

/** The same parameter, broadcasting by all but the `count` axes from `axis` on.
 * @param {Parameter} parameter @returns {Parameter} */
export function withoutAxes(parameter, axis = parameter.shape.length - 1, count = 1) {
  const { name, dtype, shape, data } = parameter;
  return { name, dtype, shape: shape.filter((_, a) => a < axis || a >= axis + count), data };
}

/** Says that a draw is an array, for each element of which the kernel allocates `bytesEach`.
 * @param {Draft} draft @param {number[]} drawShape @param {number} bytesEach */
export function giveVectors(draft, drawShape, bytesEach) {
  draft.drawShape = drawShape;
  draft.workingBytes = sizeOf(drawShape) * bytesEach;
}
