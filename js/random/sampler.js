// Turns the description of a sampler into its public function. `blocked` and the pool share the descriptions.
import { tr_sampler } from '../../wasm/abi.js';
import { checkChoice, checkOptions, isRecord } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { checkShape, sizeOf } from '../core/shape.js';
import { kindOfSingle, readKey } from './key.js';
import { broadcastParameters, readParameter } from './parameters.js';
import { draw } from './request.js';
import { drawScalar, planScalar } from './scalar.js';
import { checkHugeShape, hasLegacyLayout, readWindow } from './window.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Key } from './key.js' */
/** @import { Domain } from './parameters.js' */
/** @import { Box, Call } from './request.js' */
/** @import { ScalarPlan } from './scalar.js' */

/**
 * A call while it is being described. `shape` stays undefined if the caller left it out.
 * @typedef {Omit<Call, 'shape'> & { shape: Call['shape'] | undefined, options: Record<string, any>,
 *   wordsEach: number, finish?: (result: NDArray) => unknown }} Draft
 * `wordsEach` bounds the 32-bit words that a draw takes from any one key, and `finish` reworks the result.
 */

/**
 * @typedef {object} Description
 * @property {string} name Also names its `tr_sampler`, unless `refine` sets another.
 * @property {readonly Dtype[]} dtypes What the `dtype` option takes. The first two are the defaults without and
 *   with x64; a single one cannot be chosen.
 * @property {{ name: string, domain: Domain, default?: number }[]} [parameters] In C's order. They broadcast.
 * @property {(draft: Draft) => Dtype} [parameterDtype] If it is not the result's.
 * @property {readonly string[]} [options] Any others, for `refine` to read.
 * @property {(draft: Draft) => void} [refine] Runs once the parameters are read and before they are broadcast.
 */

/** @typedef {Description & { fn: string, code: number, optionNames: string[] }} Definition */

/** @type {readonly never[]} */
const NONE = [];
const LEGACY_WORDS = 2 ** 32 - 1;

/** @type {WeakMap<object, Definition>} */
const definitions = new WeakMap();

/** Undefined unless `sampler` is one of ours. @param {object} sampler */
export const definitionOf = (sampler) => definitions.get(sampler);

/** Checks a call's dtype and parameters, with `options` already checked for unknown names.
 * @param {string} fn @param {Definition} definition @param {Key} key @param {Call['shape'] | undefined} shape
 * @param {Record<string, any>} options @returns {Draft & Call} */
export function describeCall(fn, definition, key, shape, options) {
  const { dtypes, parameters } = definition;
  const named = options.dtype;
  const dtype =
    named === undefined
      ? dtypes[key.x64 && dtypes.length > 1 ? 1 : 0]
      : checkChoice(fn, 'dtype', named, dtypes);
  /** @type {Draft} */
  const draft = {
    fn,
    sampler: definition.code,
    key,
    dtype,
    shape,
    drawShape: NONE,
    parameters: NONE,
    settings: NONE,
    whole: undefined,
    workingBytes: 0,
    options,
    wordsEach: DTYPES[dtype].bytes > 4 || key.x64 ? 2 : 1,
    finish: undefined,
  };
  if (parameters) {
    const type = definition.parameterDtype?.(draft) ?? dtype;
    draft.parameters = parameters.map((parameter) => {
      const value = options[parameter.name];
      return readParameter(
        fn,
        parameter.name,
        value === undefined ? parameter.default : value,
        type,
        parameter.domain,
      );
    });
  }
  definition.refine?.(draft);
  draft.shape = broadcastParameters(fn, draft.parameters, draft.shape);
  return /** @type {Draft & Call} */ (draft);
}

/** From 2^32 - 1 words on, JAX's legacy layout switches to a stream of split keys, which tilerand does not follow.
 * @param {Draft & Call} call */
export function checkLegacySize({ fn, key, shape, wordsEach, dtype }) {
  if (key.partitionable || !hasLegacyLayout(key)) return;
  if (sizeOf(shape.map(Number)) * wordsEach >= LEGACY_WORDS) {
    const most = Math.floor(LEGACY_WORDS / wordsEach);
    throw wrongValue(
      fn,
      'the shape',
      `under ${most} ${dtype} draws for a key with partitionable: false`,
      shape,
    );
  }
}

/** @param {unknown} shape @param {unknown} options */
export const lacksShape = (shape, options) =>
  shape === undefined || (options === undefined && isRecord(shape));

/** With the shape left out, options may come in its place.
 * @param {unknown} shape @param {unknown} options @returns {any} */
export const optionsOf = (shape, options) => (options === undefined && isRecord(shape) ? shape : options);

/** What the caller gets for a call's array.
 * @param {Partial<Draft>} call @param {NDArray} result @returns {any} */
export function present(call, result, isShapeless = false) {
  if (call.finish) return call.finish(result);
  const isScalar = result.shape.length === 0 && result.data.length === 1;
  return isShapeless && isScalar && call.options?.out === undefined ? result.data[0] : result;
}

/** Checks a sampler's arguments without drawing anything.
 * @param {Definition} definition @param {unknown} key @param {unknown} shape @param {unknown} options
 * @returns {{ call: Draft & Call, box: Box, isShapeless: boolean }} */
export function readCall(definition, key, shape, options) {
  const { fn } = definition;
  const keys = readKey(fn, key);
  const isShapeless = lacksShape(shape, options);
  /** @type {Record<string, any>} */
  const given = checkOptions(fn, optionsOf(shape, options), definition.optionNames);
  const { window } = given;
  const lengths = isShapeless ? undefined : (window ? checkHugeShape : checkShape)(fn, 'shape', shape);
  const call = describeCall(fn, definition, keys, lengths, given);
  checkLegacySize(call);
  const box =
    window === undefined ? { size: /** @type {number[]} */ (call.shape) } : readWindow(call, window);
  return { call, box, isShapeless };
}

/** @param {Description} description @returns {any} The public function, to be typed as a `Sampler`. */
export function defineSampler(description) {
  const { name, dtypes, parameters = [], options: others = [] } = description;
  const optionNames = [...parameters.map((parameter) => parameter.name), ...others];
  optionNames.push(...(dtypes.length > 1 ? ['dtype'] : []), 'window', 'out');
  const code = /** @type {Record<string, number>} */ (tr_sampler)[name];
  const { parameterDtype, refine } = description;
  /** @type {Definition} One layout for all, so that the shared code stays fast. */
  const definition = {
    name,
    dtypes,
    parameters: description.parameters,
    parameterDtype,
    refine,
    fn: `random.${name}`,
    code,
    optionNames,
  };

  /** @type {ScalarPlan[]} By kind of key. */
  const scalarPlans = [];

  /** @param {unknown} key @param {unknown} [shape] @param {unknown} [options] */
  function sampler(key, shape, options) {
    const kind = shape === undefined && options === undefined && kindOfSingle(key);
    if (kind) {
      const one = /** @type {Key} */ (key);
      const plan = (scalarPlans[kind.slot] ??= planScalar(readCall(definition, one, shape, options).call));
      if (plan.isScalar) return drawScalar(plan, kind, one.words);
    }
    const { call, box, isShapeless } = readCall(definition, key, shape, options);
    return present(call, draw(call, box, call.options.out), isShapeless);
  }
  definitions.set(sampler, definition);
  return Object.defineProperty(sampler, 'name', { value: name });
}
