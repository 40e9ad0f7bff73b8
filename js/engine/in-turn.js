// The samplers of a sequential generator, which are methods of the form `name(shape?, options?)`.
import { checkOptions, isInt32, isRecord, refuseExtra } from '../core/checks.js';
import { wrongType } from '../core/errors.js';
import { checkShape } from '../core/shape.js';
import { completeCall, define, draftCall, present } from './call.js';
import { draw } from './job.js';
import { addPlan, drawByPlan, findPlan, isPlainOptions } from './plan.js';

/** @import { Exports } from '../../wasm/abi.js' */
/** @import { Module } from '../core/module.js' */
/** @import { Definition, Description, Library } from './call.js' */
/** @import { Plan } from './plan.js' */
/** @import { Sequence } from './sequence.js' */

/** Its name, if left out, is that of its method. @typedef {Omit<Description<Sequence>, 'name'> & { name?: string }} Sampler */
/** All the generators of one kind share a method's plans. @typedef {Definition<Sequence> & { fn: string, plans: Plan[] }} Method */

/** @param {string} name @param {Module} module @returns {Library} */
export const sequentialLibrary = (name, module) => ({
  name,
  module,
  putSource: (core, sequence) => sequence.seatIn(core),
});

/** @template {string} Name
 * @param {string} owner The class, for errors. @param {Library} library @param {Record<Name, Sampler>} samplers
 * @returns {Record<Name, Method>} */
export function defineMethods(owner, library, samplers) {
  const methods = Object.entries(samplers).map(([name, sampler]) => {
    const definition = define(library, { name, ...sampler });
    // An element can be reached only through those before it.
    const optionNames = definition.optionNames.filter((option) => option !== 'window');
    return [name, { ...definition, optionNames, fn: `${owner}.${name}`, plans: [] }];
  });
  return Object.fromEntries(methods);
}

/** Every check comes before the first draw, so a refusal leaves the sequence where it was.
 * @param {Method} method @param {Sequence} sequence @param {any} shape @param {any} given The options. */
function readCall(method, sequence, shape, given) {
  const { fn, ownOptions, optionNames } = method;
  // Python's own order of arguments is the likeliest cause.
  if (shape !== undefined && typeof shape !== 'object') {
    const usage = `call it as ${fn}(shape${ownOptions.length > 0 ? `, { ${ownOptions.join(', ')} }` : ''})`;
    throw wrongType(fn, 'shape', 'an array of integers, such as [2, 3]', shape, usage);
  }
  const lengths = shape && checkShape(fn, 'shape', shape);
  return completeCall(draftCall(fn, method, sequence, 0, lengths, checkOptions(fn, given, optionNames)));
}

/** @param {Method} method @param {Sequence} sequence @param {any[]} args The method's arguments. @returns {any} */
export function sampleInTurn(method, sequence, args) {
  const { fn, optionNames, plans } = method;
  if (args.length > 2) refuseExtra(fn, args, 'shape, options', `The options are ${optionNames.join(', ')}`);
  // With the shape left out, options may come in its place.
  const areOptionsFirst = args[1] === undefined && isRecord(args[0]);
  const shape = areOptionsFirst ? undefined : (args[0] ?? undefined);
  const given = args[areOptionsFirst ? 0 : 1];

  const mayPlan = sequence.takesPlans && isPlainOptions(given);
  const plan = mayPlan && findPlan(plans, shape, given);
  if (plan) {
    const out = given?.out ?? undefined;
    const result = drawByPlan(plan, sequence, out);
    return shape || out ? result : result.data[0];
  }
  const call = readCall(method, sequence, shape, given);
  const size = /** @type {number[]} */ (call.shape);
  const result = sequence.lend(() => draw(call, { size }, call.options.out));
  if (mayPlan) addPlan(plans, call, shape, given);
  return present(call, result, !shape);
}

/** The options of a call that has no shape, or null for any other call. @param {any[]} args */
export function shapelessOptions(args) {
  if (args.length < 2) return args.length === 0 ? undefined : args[0];
  return args.length === 2 && (args[0] === undefined || args[0] === null) ? args[1] : null;
}

/** One integer from int32 bounds, with no job. NaN, with nothing drawn, for any other options.
 * @param {Sequence} sequence @param {any} options
 * @param {(c: Exports, address: number, low: number, high: number) => number} next */
export function drawInteger(sequence, options, next) {
  if (options?.constructor !== Object) return NaN;
  for (const name in options) if (name !== 'low' && name !== 'high') return NaN;
  const { low = 0, high } = options;
  return isInt32(low) && isInt32(high) && low < high
    ? next(sequence.seat(), sequence.address, low, high)
    : NaN;
}
