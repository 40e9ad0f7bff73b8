// TensorFlow's form of call: `name(shape, options)`.
import { checkOptions, refuseExtra } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { checkShape, sizeOf } from '../core/shape.js';
import { completeCall, draftCall } from '../engine/call.js';
import { draw } from '../engine/job.js';
import { addPlan, drawByPlan, findPlan, isPlainOptions } from '../engine/plan.js';
import { readBox } from '../engine/window.js';
import { checkMode } from './algorithm.js';
import { checkSeed, seededStream } from './stream.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Plan } from '../engine/plan.js' */
/** @import { Definition } from './distributions.js' */
/** @import { Stream } from './stream.js' */
/** @import { Mode } from './types.js' */

/** A stateless sampler. `first` names its first argument.
 * @typedef {{ definition: Definition, first: 'shape' | 'logits', optionNames: string[] }} Stateless */

/** @type {WeakMap<object, Stateless>} */
const statelessSamplers = new WeakMap();

/** Undefined unless `sampler` is one of ours. @param {object} sampler */
export const statelessOf = (sampler) => statelessSamplers.get(sampler);

/** The list of plans for a stream's mode. @param {Plan[][]} lists @param {Mode} mode */
export const plansFor = (lists, { algorithm, jit }) => (lists[2 * algorithm + Number(jit)] ??= []);

/** Reads a draw from a stream, with `options` already checked for unknown names.
 * @param {string} fn @param {Definition} definition @param {Stream} stream @param {number[] | undefined} shape
 * @param {Record<string, any>} options */
export function readDraw(fn, definition, stream, shape, options) {
  const call = completeCall(draftCall(fn, definition, stream, 0, shape, options));
  const { window } = options;
  if (window !== undefined && sizeOf(call.shape.map(Number)) > Number.MAX_SAFE_INTEGER)
    throw wrongValue(fn, 'shape', 'of under 2^53 elements', call.shape);
  return { call, box: readBox(call, window) };
}

/** @param {string} fn @param {Stateless} sampler @param {unknown} seed @param {unknown} argument The first.
 * @param {Record<string, any>} options Already checked for unknown names. */
export function readStateless(fn, { definition, first }, seed, argument, options) {
  const stream = seededStream(checkSeed(fn, seed), checkMode(fn, options));
  if (first === 'shape') return readDraw(fn, definition, stream, checkShape(fn, first, argument), options);
  const { numSamples, dtype, bias, window, out } = options;
  return readDraw(fn, definition, stream, undefined, {
    logits: argument,
    numSamples,
    dtype,
    bias,
    window,
    out,
  });
}

/** @param {string} name @param {Definition} definition @param {string[]} [moreOptions] @param {Stateless['first']} [first]
 * @returns {(first: any, options: any) => NDArray<any>} */
export function defineStateless(name, definition, moreOptions = [], first = 'shape') {
  const fn = `tf.${name}`;
  const stateless = {
    definition,
    first,
    optionNames: [...definition.optionNames, ...moreOptions, 'alg', 'jit'],
  };
  const known = ['seed', ...stateless.optionNames];

  /** @type {Plan[]} */
  const plans = [];

  /** @param {unknown} argument @param {Record<string, any>} given @param {unknown} [extra] */
  function sampler(argument, given, extra) {
    if (extra !== undefined)
      refuseExtra(fn, [argument, given, extra], `${first}, options`, `The options are ${known.join(', ')}`);
    const isPlain = isPlainOptions(given);
    const plan = isPlain ? findPlan(plans, argument, given) : undefined;
    const planned =
      plan && drawByPlan(plan, seededStream(checkSeed(fn, given.seed), plan.call.source), given.out);
    if (planned) return planned;
    const options = checkOptions(fn, given, known);
    const { call, box } = readStateless(fn, stateless, options.seed, argument, options);
    const result = draw(call, box, options.out);
    if (isPlain) addPlan(plans, call, argument, given);
    return result;
  }
  statelessSamplers.set(sampler, stateless);
  return sampler;
}
