// Turns the description of a JAX sampler into its public function. `blocked` and the pool share the definitions.
import { checkOptions, isRecord } from '../core/checks.js';
import { show } from '../core/errors.js';
import { checkShape } from '../core/shape.js';
import { define, completeCall, draftCall, present } from '../engine/call.js';
import { draw } from '../engine/job.js';
import { addPlan, drawByPlan, drawNumber, findPlan, isPlainOptions } from '../engine/plan.js';
import { checkHugeShape, readBox } from '../engine/window.js';
import { hasLegacyLayout, kindOf, kindOfSingle, readKey } from './key.js';

/** @import * as engine from '../engine/call.js' */
/** @import { Box } from '../engine/job.js' */
/** @import { Plan } from '../engine/plan.js' */
/** @import { Key } from './key.js' */

/** @typedef {engine.Call<Key>} Call */
/** @typedef {engine.Draft<Key>} Draft */
/** @typedef {engine.Description<Key>} Description */
/** @typedef {engine.Definition<Key>} Definition */
/** @typedef {(key: unknown, shape: any, options: unknown, extra: unknown) => unknown} PublicFunction */

/** @type {WeakMap<object, Definition>} */
const definitions = new WeakMap();

/** Undefined unless `sampler` is one of ours. @param {object} sampler */
export const definitionOf = (sampler) => definitions.get(sampler);

/** @param {Definition} definition @param {PublicFunction} sampler @returns {any} */
function publish(definition, sampler) {
  definitions.set(sampler, definition);
  return Object.defineProperty(sampler, 'name', { value: definition.name });
}

/** @param {string} fn @param {Definition} definition @param {Key} key @param {Draft['shape']} shape
 * @param {Record<string, any>} options Already checked for unknown names. */
export const describeDraw = (fn, definition, key, shape, options) =>
  completeCall(draftCall(fn, definition, key, kindOf(key).prng, shape, options));

/** @param {unknown} shape @param {unknown} options */
export const lacksShape = (shape, options) =>
  shape === undefined || shape === null || (options === undefined && isRecord(shape));

/** With the shape left out, options may come in its place.
 * @param {unknown} shape @param {unknown} options @returns {any} */
export const optionsOf = (shape, options) => (options === undefined && isRecord(shape) ? shape : options);

/** Adds the right form of a call to an error, since JAX's own order of arguments is the likeliest cause.
 * @param {Error} error @param {Definition} definition */
function withUsage(error, { name, ownOptions, dtypes }) {
  const options = [...ownOptions, ...(dtypes.length > 1 ? ['dtype'] : [])];
  error.message += `; call it as random.${name}(key, shape, { ${options.join(', ')} })`;
  return error;
}

/** Reads a sampler's arguments, without drawing anything.
 * @param {string} fn @param {Definition} definition @param {unknown} key @param {unknown} shape @param {unknown} options
 * @returns {{ call: Call, box: Box, isShapeless: boolean }} */
export function readCall(fn, definition, key, shape, options) {
  const keys = readKey(fn, key);
  const isShapeless = lacksShape(shape, options);
  const named = optionsOf(shape, options);
  /** @type {Record<string, any>} */
  let given;
  let lengths;
  try {
    given = checkOptions(fn, named, definition.optionNames);
    if (!isShapeless) lengths = (given.window ? checkHugeShape : checkShape)(fn, 'shape', shape);
  } catch (error) {
    throw isRecord(named) ? error : withUsage(/** @type {Error} */ (error), definition);
  }
  const call = describeDraw(fn, definition, keys, lengths, given);
  if (given.window !== undefined && hasLegacyLayout(keys)) {
    throw new RangeError(
      `${fn}: window cannot be used, because a key with partitionable: false lays out its counters by the size of the whole array`,
    );
  }
  return { call, box: readBox(call, given.window), isShapeless };
}

/** @param {engine.Library} library @param {Description} description
 * @returns {any} The public function, to be typed as a `Sampler`. */
export function defineSampler(library, description) {
  const definition = define(library, description);
  const fn = `random.${definition.name}`;

  /** @type {Plan[][]} */
  const plansByKind = [];

  /** @param {unknown} key @param {unknown} [shape] @param {unknown} [options] @param {unknown} [extra] */
  function sampler(key, shape, options, extra) {
    if (extra !== undefined)
      throw withUsage(new TypeError(`${fn}: too many arguments, from ${show(extra)} on`), definition);
    const kind = kindOfSingle(key);
    if (!kind) return drawInFull(key, shape, options);
    const one = /** @type {Key} */ (key);
    const plans = (plansByKind[kind.slot] ??= []);
    const hasShape = options !== undefined || Array.isArray(shape);
    const lengths = hasShape ? shape : undefined;
    /** @type {any} */
    const given = hasShape ? options : shape;
    if (!isPlainOptions(given)) return drawInFull(key, shape, options);
    const plan = findPlan(plans, lengths, given);
    if (!plan) return drawInFull(key, shape, options, plans);
    return lengths
      ? drawByPlan(plan, one, given?.out)
      : (drawNumber(plan, one.words) ?? drawInFull(key, shape, options));
  }

  /** @param {unknown} key @param {unknown} shape @param {unknown} options @param {Plan[]} [plans] To add to. */
  function drawInFull(key, shape, options, plans) {
    const { call, box, isShapeless } = readCall(fn, definition, key, shape, options);
    const result = present(call, draw(call, box, call.options.out), isShapeless);
    const isBare = typeof result !== 'object' && !('out' in call.options);
    if (plans && (isBare || !isShapeless))
      addPlan(plans, call, isShapeless ? undefined : shape, optionsOf(shape, options));
    return result;
  }
  return publish(definition, sampler);
}

/** Makes `front` the public function of what `sampler` defines.
 * @param {object} sampler @param {PublicFunction} front */
export const inPlaceOf = (sampler, front) =>
  publish(/** @type {Definition} */ (definitionOf(sampler)), front);
