// An op for each sampler of `random`. The sampler's own description reads the options, with a placeholder for each
// traced one, and the engine checks the traced values when the program runs.
import { tr_op } from '../../wasm/abi.js';
import STATE_MODULE from '../../wasm/modules/state.js';
import { checkOptions, refuseExtra } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { checkAxis, checkShape, sizeOf } from '../core/shape.js';
import { admit } from '../engine/job.js';
import * as random from '../random/index.js';
import { makeKey } from '../random/key.js';
import { definitionOf, describeDraw, lacksShape, optionsOf } from '../random/sampler.js';
import { take } from './array-ops.js';
import { converted, lift, liftKey, readOperand, settle } from './operands.js';
import { variableOf } from './traced.js';
import { append, emit } from './tracer.js';
import { categoryOf, keyKind, MAX_LENGTH } from './types.js';
import { asValue } from './value.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { Parameter } from '../engine/parameters.js' */
/** @import { Key } from '../random/key.js' */
/** @import { Call, Definition } from '../random/sampler.js' */
/** @import { Variable } from './tracer.js' */
/** @import { KeyOperand, Value } from './value.js' */

/** A sampler's options, with a traced value allowed for each array. @template Own
 * @typedef {{ [Name in keyof Own]: Own[Name] | (Float32Array extends Own[Name] ? Value<Dtype> : never) }} Traceable */
/** @template Own @template {Dtype} Allowed @template {Allowed} Narrow @template {Allowed} Wide
 * @typedef {{ types?: { narrow: Narrow, wide: Wide } } & (<X extends boolean, D extends Allowed = X extends true ? Wide : Narrow>(
 *   key: KeyOperand<X>, shape?: ShapeLike | (Traceable<Own> & { dtype?: D }), options?: Traceable<Own> & { dtype?: D }
 * ) => Value<NoInfer<D>>)} SamplerOp */
/** @template S
 * @typedef {S extends { types?: { own: infer Own, allowed: infer Allowed extends Dtype, narrow: infer Narrow, wide: infer Wide } }
 *   ? SamplerOp<Own, Allowed, Narrow & Allowed, Wide & Allowed> : never} OpOf */
/** @typedef {{ a: ArrayInput | Value, p?: ArrayInput | Value<Dtype>, axis?: number }} ItemOptions */
/** @typedef {{ [Name in keyof typeof random as 'types' extends keyof (typeof random)[Name] ? Name : never]: OpOf<(typeof random)[Name]> }
 *   & { choice: (key: KeyOperand<boolean>, shape: ShapeLike | ItemOptions, options?: ItemOptions) => Value<any> }} SamplerOps */

/** @typedef {(key: Key, options: Record<string, any>) => Call} Describe */
/** A draw, apart from its options.
 * @typedef {{ fn: string, definition: Definition, keys: Variable, describe: Describe, isTiled: boolean }} Request */

/** Ones of a traced option's type. @param {string} fn @param {string} name @param {Variable} variable
 * @param {unknown} given */
function placeholder(fn, name, { dtype, shape, isRef, untyped }, given) {
  if (dtype === 'key' || isRef) throw wrongType(fn, name, "numbers, such as a ref's get([])", given);
  const { Storage, parts, bytes, kind } = DTYPES[dtype];
  if (untyped) return shape.length === 0 ? 1 : { data: Array(sizeOf(shape)).fill(1), shape };
  const one = bytes === 8 && /int/.test(kind) ? 1n : 1;
  return { data: new Storage(sizeOf(shape) * parts).fill(/** @type {never} */ (one)), shape, dtype };
}

/** A parameter as the engine takes it.
 * @param {Call} call @param {Parameter} parameter @param {Variable | undefined} traced */
function liftParameter({ fn, dtype: drawn }, { name, dtype, data }, traced) {
  if (!traced) {
    const isScalar = typeof data !== 'object';
    return lift(fn, name, { data: isScalar ? [data] : data, shape: isScalar ? [] : [data.length], dtype });
  }
  if (categoryOf(dtype) === 'float') return converted(fn, traced, dtype);
  // The only integer parameters are bounds.
  const bound = settle(fn, name, traced, 'int64');
  return emit(fn, name === 'maxval' ? tr_op.greatest : tr_op.least, [bound], { option: DTYPES[drawn].code });
}

/** @param {Request} request @param {Record<string, any>} options */
function draw({ fn, definition, keys, describe, isTiled }, options) {
  /** @type {Map<string, Variable>} */
  const traced = new Map();
  const described = { ...options };
  for (const [name, given] of Object.entries(options)) {
    const variable = variableOf(given);
    if (!variable) continue;
    traced.set(name, variable);
    described[name] = placeholder(fn, name, variable, given);
  }
  const kind = keyKind(keys);
  const call = describe(makeKey(kind, Array(kind.width).fill(0)), described);
  const fixed = [...traced.keys()].find((option) => !call.parameters.some(({ name }) => name === option));
  if (fixed) throw wrongType(fn, fixed, 'known when the program is traced', options[fixed]);
  const sizes = checkShape(fn, 'shape', call.shape, 0, MAX_LENGTH);
  if (traced.size === 0) admit(call, { size: sizes }, STATE_MODULE);

  const operands = call.parameters.map((parameter) =>
    liftParameter(call, parameter, traced.get(parameter.name)),
  );
  const parameters = call.parameters.map((parameter) => ({
    ...parameter,
    data: 0,
    given: traced.has(parameter.name) ? undefined : parameter.given,
  }));
  const kept = { name: definition.name, call: { ...call, parameters, options: {} }, isTiled };
  const step = append(fn, tr_op.draw, [keys, ...operands], { dtype: call.dtype, sizes, draw: kept });
  keys.trace.draws.push(kept);
  keys.trace.region.draws.push(step);
  return asValue(step.results[0]);
}

/** Has `choice` draw positions, and takes the items at them. @param {Request} request @param {Record<string, any>} options */
function drawItems(request, { a, axis = 0, ...others }) {
  const { fn, keys } = request;
  const { shape } = readOperand(fn, 'a', a);
  if (shape.length === 0 && variableOf(a))
    throw wrongType(fn, 'a', 'an array, or a count that is not traced', a, 'use ops.randint');
  if (shape.length === 0) return draw(request, { a, axis, ...others });
  if (others.dtype !== undefined) throw wrongType(fn, 'dtype', 'left out unless a is a number', others.dtype);
  const along = checkAxis(fn, 'axis', axis, shape.length);
  if (along > 0 && keys.shape.length > 0) throw wrongValue(fn, 'axis', '0 with a batch of keys', axis);
  return take(a, draw(request, { ...others, a: shape[along] }), along);
}

/** @param {Request} request @param {any} options @returns {Value<any>} */
export function sample(request, options) {
  const { fn, definition } = request;
  const known = definition.optionNames.filter((name) => name !== 'window' && name !== 'out');
  const checked = checkOptions(fn, options, known);
  const given = Object.fromEntries(known.map((name) => [name, checked[name]]));
  return (definition.name === 'choice' && given.a !== undefined ? drawItems : draw)(request, given);
}

/** @type {Map<unknown, Definition>} */
const definitionsOfOps = new Map();

/** Undefined unless `sampler` is one of these ops, or of `random`'s samplers. @param {Function} sampler */
export const definitionOfOp = (sampler) => definitionsOfOps.get(sampler) ?? definitionOf(sampler);

/** @param {Definition} definition */
function samplerOp(definition) {
  const fn = `state.ops.${definition.name}`;
  /** @param {unknown} key @param {unknown} shape @param {unknown} options */
  function op(key, shape, options) {
    refuseExtra(fn, arguments, 'key, shape, options');
    const keys = liftKey(fn, key);
    const named = options ?? undefined;
    const lengths = lacksShape(shape, named) ? undefined : checkShape(fn, 'shape', shape, 0, MAX_LENGTH);
    /** @type {Describe} */
    const describe = (single, given) => describeDraw(fn, definition, single, lengths, given);
    return sample({ fn, definition, keys, describe, isTiled: false }, optionsOf(shape, named));
  }
  definitionsOfOps.set(op, definition);
  return op;
}

export const samplers = /** @type {SamplerOps} */ (
  Object.fromEntries(
    Object.entries(random).flatMap(([name, sampler]) => {
      const definition = definitionOf(sampler);
      return definition ? [[name, /** @type {unknown} */ (samplerOp(definition))]] : [];
    }),
  )
);
