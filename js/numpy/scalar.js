// One number from plain numbers, which is often called in a loop: it needs no job. Each draw here gives NaN, and
// leaves the generator alone, unless the call is of that form and sound. The long way then serves, or says what is wrong.
import { drawInteger, sampleInTurn, shapelessOptions } from '../engine/in-turn.js';
import { isPlainOptions } from '../engine/plan.js';
import { addressOf } from '../engine/record.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Method } from '../engine/in-turn.js' */
/** @import { Sequence } from '../engine/sequence.js' */

/** Stands for a parameter that a distribution lacks. Its name is a string too, so that comparing stays quick. */
const UNUSED = { name: 'no such option', default: 0 };

/** @param {Method} method @param {Sequence} sequence @param {any} options */
function drawNumber({ sampler, parameters = [] }, sequence, options) {
  const first = parameters.length > 0 ? parameters[0] : UNUSED;
  const second = parameters.length > 1 ? parameters[1] : UNUSED;
  let a = first.default;
  let b = second.default;
  if (options !== undefined) {
    if (!isPlainOptions(options)) return NaN;
    for (const name in options) {
      if (name === first.name) a = options[name];
      else if (name === second.name) b = options[name];
      else return NaN;
    }
  }
  if (typeof a !== 'number' || typeof b !== 'number') return NaN;
  const exports = sequence.seat();
  const law = sampler.address || addressOf(/** @type {Core} */ (sequence.core), sampler);
  return exports.tr_numpy_draw_one(law, sequence.address, a, b);
}

/** @type {Parameters<typeof drawInteger>[2]} */
const nextInteger = (c, address, low, high) => c.tr_numpy_draw_integer(address, low, high);

/** For a distribution of one number. @type {typeof sampleInTurn} */
export function sampleNumbers(method, sequence, args) {
  const one = drawNumber(method, sequence, shapelessOptions(args));
  return Number.isNaN(one) ? sampleInTurn(method, sequence, args) : one;
}

/** @type {typeof sampleInTurn} */
export function sampleIntegers(method, sequence, args) {
  const one = drawInteger(sequence, shapelessOptions(args), nextInteger);
  return Number.isNaN(one) ? sampleInTurn(method, sequence, args) : one;
}

/** The index of one even pick from a number or a JS array. @param {Sequence} sequence @param {any} options */
function drawIndex(sequence, options) {
  if (options?.constructor !== Object) return NaN;
  for (const name in options) if (name !== 'a') return NaN;
  const { a } = options;
  return drawInteger(sequence, { high: Array.isArray(a) ? a.length : a }, nextInteger);
}

/** @type {typeof sampleInTurn} */
export function sampleChoice(method, sequence, args) {
  const options = shapelessOptions(args);
  const index = drawIndex(sequence, options);
  if (Number.isNaN(index)) return sampleInTurn(method, sequence, args);
  return Array.isArray(options.a) ? options.a[index] : index;
}
