// A sampler's numeric parameters: conversion, domains and broadcasting.
import { dataAs, readArray } from '../core/array.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { broadcastShapes, showShape } from '../core/shape.js';

/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Parameter } from './request.js' */

/** The interval that a parameter must lie in, and the words for it.
 * @typedef {{ text: string, has: (value: any) => boolean }} Domain */

/** @type {Domain} */
export const FINITE = { text: 'finite', has: (value) => value > -Infinity && value < Infinity };
/** @type {Domain} */
export const POSITIVE = { text: 'positive and finite', has: (value) => value > 0 && value < Infinity };
/** @type {Domain} */
export const NOT_NEGATIVE = {
  text: 'finite and not negative',
  has: (value) => value >= 0 && value < Infinity,
};
/** @type {Domain} */
export const PROBABILITY = { text: 'from 0 to 1', has: (value) => value >= 0 && value <= 1 };

/** @type {readonly number[]} */
const SCALAR = [];

/** Converts a parameter to `dtype`, and checks the converted values.
 * @param {string} fn @param {string} name @param {unknown} value @param {Dtype} dtype @param {Domain} domain
 * @returns {Parameter} */
export function readParameter(fn, name, value, dtype, domain) {
  if (typeof value === 'number' && (dtype === 'float32' || dtype === 'float64')) {
    const data = dtype === 'float32' ? Math.fround(value) : value;
    if (!domain.has(data)) throw wrongValue(fn, name, `${domain.text} as ${dtype}`, value);
    return { name, dtype, shape: SCALAR, data, least: data, greatest: data };
  }
  if (value === undefined) throw wrongType(fn, name, 'given as an option', value);
  const array = readArray(fn, name, value);
  const data = dataAs(fn, name, array, dtype);
  // A domain is an interval, so only a new extreme, or NaN, needs asking about.
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < data.length; i++) {
    const item = /** @type {number} */ (data[i]);
    if (item >= least && item <= greatest) continue;
    if (!domain.has(item)) throw wrongValue(fn, name, `${domain.text} as ${dtype}`, array.data[i]);
    if (item < least) least = item;
    if (item > greatest) greatest = item;
  }
  return { name, dtype, shape: array.shape, data, least, greatest };
}

/** The shape that parameters broadcast to: the one asked for, if any.
 * @template {number | bigint} N
 * @param {string} fn @param {readonly (Parameter | undefined)[]} parameters @param {readonly N[]} [shape]
 * @returns {readonly (N | number)[]} */
export function broadcastParameters(fn, parameters, shape) {
  let common = SCALAR;
  for (const parameter of parameters) {
    if (!parameter?.shape.length) continue;
    const target = shape?.map(Number) ?? common;
    const joint = broadcastShapes(target, parameter.shape);
    if (!joint || (shape && showShape(joint) !== showShape(target))) {
      const expected = `one that broadcasts ${shape ? 'to' : 'with'} ${showShape(target)}`;
      throw wrongValue(fn, `${parameter.name}'s shape`, expected, parameter.shape);
    }
    common = joint;
  }
  return shape ?? common;
}

/** Calls `visit` on each pair of values that broadcasting brings together.
 * @param {string} fn @param {Parameter} first @param {Parameter} second @param {(a: any, b: any) => unknown} visit */
export function forEachPair(fn, first, second, visit) {
  if (typeof first.data === 'number' && typeof second.data === 'number')
    return visit(first.data, second.data);
  const shape = broadcastParameters(fn, [first, second]);
  const [firsts, seconds] = [first, second].map(({ data }) => (typeof data === 'number' ? [data] : data));
  /** @param {Parameter} parameter @param {number} axis */
  const lengthOf = (parameter, axis) => parameter.shape[axis - shape.length + parameter.shape.length] ?? 1;
  /** @param {number} axis @param {number} i @param {number} j */
  const descend = (axis, i, j) => {
    const m = lengthOf(first, axis);
    const n = lengthOf(second, axis);
    const isLast = axis + 1 >= shape.length;
    for (let k = 0, length = shape[axis] ?? 1; k < length; k++) {
      const a = i * m + (m > 1 ? k : 0);
      const b = j * n + (n > 1 ? k : 0);
      if (isLast) visit(firsts[a], seconds[b]);
      else descend(axis + 1, a, b);
    }
  };
  descend(0, 0, 0);
}

/** Refuses parameters unless each value of `low` lies under (or, unless `strictly`, at) its partner in `high`,
 * and no further than `widest` from it.
 * @param {string} fn @param {Parameter} low @param {Parameter} high */
export function checkOrdered(fn, low, high, strictly = false, widest = Infinity) {
  if (Number(low.greatest) < Number(high.least) && Number(high.greatest) - Number(low.least) <= widest)
    return;
  forEachPair(fn, low, high, (a, b) => {
    if (Number(b) - Number(a) > widest)
      throw wrongValue(fn, high.name, `within ${widest} of ${low.name}, ${a}`, b);
    if (strictly ? a < b : a <= b) return;
    throw wrongValue(fn, high.name, `${strictly ? 'above' : 'at least'} ${low.name}, ${a}`, b);
  });
}
