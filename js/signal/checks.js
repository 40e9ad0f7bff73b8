// Checks of the single options that several functions take.
import { checkChoice } from '../core/checks.js';
import { wrongType, wrongValue } from '../core/errors.js';

/** @import { FloatDtype } from '../core/dtypes.js' */

/** `checkChoice` among a table's names.
 * @template {string} T @param {string} fn @param {string} name @param {unknown} value
 * @param {Record<T, unknown>} table @returns {T} */
export const checkNameIn = (fn, name, value, table) =>
  typeof value === 'string' && Object.hasOwn(table, value)
    ? /** @type {T} */ (value)
    : checkChoice(fn, name, value, /** @type {T[]} */ (Object.keys(table)));

/** @param {string} fn @param {unknown} dtype @returns {FloatDtype} */
export const checkPrecision = (fn, dtype = 'float32') =>
  checkChoice(fn, 'dtype', dtype, ['float32', 'float64']);

/** @param {string} fn @param {unknown} value */
export function checkSampleRate(fn, value) {
  if (value === undefined)
    throw wrongType(fn, 'sampleRate', "given, as the signal's samples a second", value);
  return checkPositive(fn, 'sampleRate', value);
}

/** @param {string} fn @param {string} name @param {unknown} value */
export function checkPositive(fn, name, value) {
  if (typeof value !== 'number') throw wrongType(fn, name, 'a number', value);
  if (!(value > 0 && value < Infinity)) throw wrongValue(fn, name, 'positive and finite', value);
  return value;
}
