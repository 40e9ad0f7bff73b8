// From the description of a sampler, and a caller's options, to a call that the engine can be given.
import { tr_bias } from '../../wasm/abi.js';
import { checkChoice } from '../core/checks.js';
import { broadcastParameters, readParameter } from './parameters.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Module } from '../core/module.js' */
/** @import { Explain } from './faults.js' */
/** @import { Parameter } from './parameters.js' */

/** What a library's samplers draw from. `shape` is that of a batch.
 * @typedef {{ shape: readonly number[], x64: boolean }} Source */

/** A library's samplers, as one module holds them. `putSource` gives scratch holding a job's source.
 * @typedef {{ name: string, module: Module, putSource(core: Core, source: any): number, explain?: Explain }} Library */

/** A C descriptor, by its exported `symbol`. `address` is where the library's module has it, once that is known.
 * @typedef {{ library: Library, symbol: string, address: number }} Descriptor */

/**
 * What to draw.
 * @template {Source} [S=Source]
 * @typedef {object} Call
 * @property {string} fn The public function, for errors.
 * @property {Descriptor} sampler
 * @property {S} source
 * @property {number} prng A JAX key's `tr_prng`.
 * @property {Dtype} dtype
 * @property {readonly (number | bigint)[]} shape Of the array, or of a tile.
 * @property {readonly number[]} drawShape The trailing axes of one draw, for samplers that give vectors.
 * @property {readonly Parameter[]} parameters In C's order, all of one dtype.
 * @property {readonly number[]} settings
 * @property {number} bias A `tr_bias`.
 * @property {number} workingBytes What the kernel allocates, if that grows with the job.
 * @property {string} [whole] For a sampler that C may find to need its whole array: why it does.
 * @property {Explain} [explain]
 * @property {Record<string, any>} options
 * @property {(result: NDArray) => unknown} [finish] Reworks the result.
 */

/** A call while it is being described. `shape` stays undefined if the caller left it out.
 * @template {Source} [S=Source]
 * @typedef {Omit<Call<S>, 'shape'> & { shape: Call['shape'] | undefined }} Draft */

/**
 * @template {Source} [S=Source]
 * @typedef {object} Description
 * @property {string} name Also names its descriptor, unless `refine` sets another.
 * @property {readonly Dtype[]} dtypes What the `dtype` option takes. The first two are the defaults without and
 *   with x64; a single one cannot be chosen.
 * @property {{ name: string, default?: number }[]} [parameters] In C's order. They broadcast.
 * @property {Dtype} [parameterDtype] If it is not the result's.
 * @property {readonly string[]} [options] Any others, for `refine` to read.
 * @property {(draft: Draft<S>) => void} [refine] Runs once the parameters are read and before they are broadcast.
 *   If it looks at a scalar parameter's value, it must set that parameter's `range`.
 * @property {string} [whole]
 * @property {Explain} [explain]
 */

/** @template {Source} [S=Source]
 * @typedef {Description<S> & { sampler: Descriptor, ownOptions: string[], optionNames: string[] }} Definition */

/** @type {readonly never[]} */
export const NONE = [];

/** @param {Library} library @param {string} name As in JavaScript. @returns {Descriptor} */
export function descriptor(library, name) {
  const snakeCase = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return { library, symbol: `tr_${library.name}_${snakeCase}_sampler`, address: 0 };
}

/** @template {Source} S @param {Library} library @param {Description<S>} description @returns {Definition<S>} */
export function define(library, description) {
  const { name, dtypes, parameters, parameterDtype, options = [], refine, whole, explain } = description;
  const ownOptions = [...(parameters ?? []).map((parameter) => parameter.name), ...options];
  const optionNames = [...ownOptions, ...(dtypes.length > 1 ? ['dtype'] : []), 'bias', 'window', 'out'];
  const sampler = descriptor(library, name);
  // One layout for all, so that the shared code stays fast.
  return {
    name,
    dtypes,
    parameters,
    parameterDtype,
    refine,
    whole,
    explain,
    sampler,
    ownOptions,
    optionNames,
  };
}

/** A call with no parameters yet.
 * @template {Source} S @template {Call['shape'] | undefined} Shape
 * @param {string} fn @param {Descriptor} sampler @param {S} source @param {number} prng @param {Dtype} dtype
 * @param {Shape} shape @param {Record<string, any>} options @returns {Draft<S> & { shape: Shape }} */
export function plainCall(fn, sampler, source, prng, dtype, shape, options) {
  return {
    fn,
    sampler,
    source,
    prng,
    dtype,
    shape,
    drawShape: NONE,
    parameters: NONE,
    settings: NONE,
    bias: tr_bias.refuse,
    workingBytes: 0,
    whole: undefined,
    explain: undefined,
    options,
    finish: undefined,
  };
}

/** The `bias` option as a `tr_bias`. @param {string} fn @param {unknown} bias */
export const readBias = (fn, bias) =>
  bias === undefined
    ? tr_bias.refuse
    : tr_bias[checkChoice(fn, 'bias', bias, /** @type {const} */ (['keep', 'remove']))];

/** Reads a call's dtype and parameters, with `options` already checked for unknown names. C checks their values.
 * @template {Source} S
 * @param {string} fn @param {Definition<S>} definition @param {S} source @param {number} prng
 * @param {Call['shape'] | undefined} shape @param {Record<string, any>} options @returns {Draft<S>} */
export function draftCall(fn, definition, source, prng, shape, options) {
  const { dtypes, parameters } = definition;
  const { dtype: named, bias } = options;
  const dtype =
    named === undefined
      ? dtypes[source.x64 && dtypes.length > 1 ? 1 : 0]
      : checkChoice(fn, 'dtype', named, dtypes);
  const draft = plainCall(fn, definition.sampler, source, prng, dtype, shape, options);
  draft.whole = definition.whole;
  draft.explain = definition.explain;
  if (bias !== undefined) draft.bias = readBias(fn, bias);
  if (parameters) {
    const type = definition.parameterDtype ?? dtype;
    draft.parameters = parameters.map(({ name, default: usual }) =>
      readParameter(fn, name, options[name] ?? usual, type),
    );
  }
  definition.refine?.(draft);
  return draft;
}

/** Settles the shape, against which the parameters must broadcast.
 * @template {Source} S @param {Draft<S>} draft */
export function completeCall(draft) {
  draft.shape = broadcastParameters(draft.fn, draft.parameters, draft.shape);
  return /** @type {Call<S>} */ (draft);
}

/** What the caller gets for a call's array.
 * @param {Call<any>} call @param {NDArray} result @returns {any} */
export function present(call, result, isShapeless = false) {
  if (call.finish) return call.finish(result);
  const isScalar = result.shape.length === 0 && result.data.length === 1;
  return isShapeless && isScalar && call.options.out === undefined ? result.data[0] : result;
}
