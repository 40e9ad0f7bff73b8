// A sampler's numeric parameters: conversion and shapes. Their domains are C's to check.
import { dataAs, readArray } from '../core/array.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { checkWorkingSet } from '../core/result.js';
import { broadcastShapes, sameShape, showShape } from '../core/shape.js';

/** @import { Argument } from '../core/array.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { TypedArray } from '../core/typed-array.js' */

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {Dtype} dtype That of `data`.
 * @property {readonly number[]} shape The part that broadcasts against the call's.
 * @property {TypedArray | number | bigint} data
 * @property {unknown} [given] A scalar as the caller wrote it, for errors.
 * @property {{ least: number, most: number, isInteger: boolean, offset: number }} [range] For a scalar whose value
 *   shaped the call: the numbers that could stand in its place, once the offset is added. Otherwise any could.
 * @property {Dtype} [typed] The dtype that it came in. Plain values have none.
 * @property {Dtype} [precision] What C rounds it to, for errors.
 */

/** @type {readonly number[]} */
const SCALAR = [];

/** Reads a required option as an array. @param {string} fn @param {string} name @param {unknown} value */
export function readRequired(fn, name, value) {
  if (value === undefined) throw wrongType(fn, name, 'given as an option', value);
  return readArray(fn, name, value);
}

/** Half-precision values are held as float32. @param {Dtype} precision */
const storedAs = (precision) => (precision === 'float64' ? precision : 'float32');

/** @param {string} fn @param {string} name @param {Argument} array @param {Dtype} precision A float dtype.
 * @returns {Parameter} */
export function asParameter(fn, name, array, precision) {
  const dtype = storedAs(precision);
  checkWorkingSet(fn, name, array.data.length * DTYPES[dtype].bytes);
  const data = dataAs(fn, name, array, dtype);
  const typed = array.dtypeFrom === 'values' ? undefined : array.dtype;
  return { name, dtype, shape: array.shape, data, given: undefined, typed, precision };
}

/** The same from an option. @param {string} fn @param {string} name @param {unknown} value @param {Dtype} precision
 * @returns {Parameter} */
export function readParameter(fn, name, value, precision) {
  if (typeof value !== 'number') return asParameter(fn, name, readRequired(fn, name, value), precision);
  return {
    name,
    dtype: storedAs(precision),
    shape: SCALAR,
    data: value,
    given: value,
    typed: undefined,
    precision,
  };
}

/** The shape that parameters broadcast to: the one asked for, if any.
 * @template {number | bigint} N
 * @param {string} fn @param {readonly Parameter[]} parameters @param {readonly N[]} [shape]
 * @returns {readonly (N | number)[]} */
export function broadcastParameters(fn, parameters, shape) {
  let common = SCALAR;
  for (const parameter of parameters) {
    if (parameter.shape.length === 0) continue;
    const target = shape?.map(Number) ?? common;
    const joint = broadcastShapes(target, parameter.shape);
    if (!joint || (shape && !sameShape(joint, target))) {
      const expected = `one that broadcasts ${shape ? 'to' : 'with'} ${showShape(target)}`;
      throw wrongValue(fn, `${parameter.name}'s shape`, expected, parameter.shape);
    }
    common = joint;
  }
  return shape ?? common;
}
