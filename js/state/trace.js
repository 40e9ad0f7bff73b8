// Tracing: a program's arguments, and the call that records it.
import { checkChoice, checkFunction, checkOptions, refuseExtra } from '../core/checks.js';
import { DTYPE_NAMES } from '../core/dtypes.js';
import { wrongType } from '../core/errors.js';
import { checkShape } from '../core/shape.js';
import { readKind } from '../random/key.js';
import { build } from './builder.js';
import { callNow } from './control.js';
import { checkFault } from './faults.js';
import { noteInput, refuseUnusedTests } from './mistakes.js';
import { lift } from './operands.js';
import { Program } from './program.js';
import { Ref } from './refs.js';
import { define, newRegion, recording, use } from './tracer.js';
import { keyType, showType } from './types.js';
import { Value } from './value.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { KeyBatch, KeyOptions } from '../random/key.js' */
/** @import { Trace } from './tracer.js' */
/** @import { Type } from './types.js' */
/** @import { Operand } from './value.js' */

/** What the traced function receives for each argument.
 * @template Args
 * @typedef {{ -readonly [I in keyof Args]: Args[I] extends Type<infer D, true, infer X> ? Ref<D, X>
 *   : Args[I] extends Type<infer D, false, infer X> ? Value<D, X> : never }} TracedArguments */
/** What `run` gives for each output.
 * @template Outputs
 * @typedef {Outputs extends readonly unknown[]
 *   ? { -readonly [I in keyof Outputs]: Outputs[I] extends Value<infer D, infer X>
 *     ? (Dtype extends D ? NDArray : D extends Dtype ? NDArray<D> : KeyBatch<X>) : NDArray }
 *   : []} Results */

const TRACE = 'state.trace';

/** @type {WeakSet<object>} */
const declared = new WeakSet();

/** @param {Type} type @returns {any} */
function declare(type) {
  Object.freeze(type.shape);
  declared.add(type);
  return Object.freeze(type);
}

/** @param {string} fn @param {unknown} shape @param {unknown} dtype @param {boolean} isRef */
function declareArray(fn, shape, dtype, isRef) {
  const lengths = checkShape(fn, 'shape', shape);
  return declare({
    dtype: checkChoice(fn, 'dtype', dtype, DTYPE_NAMES),
    shape: lengths,
    isRef,
    prng: 0,
    x64: false,
  });
}

/** @param {string} fn @param {KeyOptions | undefined} options @param {unknown} shape @param {boolean} isRef */
const declareKey = (fn, options, shape, isRef) =>
  declare({ ...keyType(readKind(fn, options), checkShape(fn, 'shape', shape ?? [])), isRef });

/**
 * An argument that the program may change in place.
 * @template {Dtype} D @param {ShapeLike} shape @param {D} dtype @returns {Type<D, true>}
 */
export function ref(shape, dtype) {
  refuseExtra('state.ref', arguments, 'shape, dtype');
  return declareArray('state.ref', shape, dtype, true);
}

/**
 * An argument that the program only reads.
 * @template {Dtype} D @param {ShapeLike} shape @param {D} dtype @returns {Type<D, false>}
 */
export function value(shape, dtype) {
  refuseExtra('state.value', arguments, 'shape, dtype');
  return declareArray('state.value', shape, dtype, false);
}

/**
 * An argument that is a key or, given a shape, a batch of keys.
 * @template {boolean} [X=false]
 * @param {KeyOptions<X>} [options] @param {ShapeLike} [shape] @returns {Type<'key', false, NoInfer<X>>}
 */
export function key(options, shape) {
  refuseExtra('state.key', arguments, 'keyOptions, shape');
  return declareKey('state.key', options, shape, false);
}

/**
 * The same as a ref. `run` takes the key's `random.keyData`, which the program may change in place.
 * @template {boolean} [X=false]
 * @param {KeyOptions<X>} [options] @param {ShapeLike} [shape] @returns {Type<'key', true, NoInfer<X>>}
 */
export function keyRef(options, shape) {
  refuseExtra('state.keyRef', arguments, 'keyOptions, shape');
  return declareKey('state.keyRef', options, shape, true);
}

/** @param {Type} type */
function standIn(type) {
  const [input] = define(
    TRACE,
    (builder) => builder.input(type),
    () => showType(type),
  );
  noteInput(TRACE, input);
  return type.isRef ? new Ref(input) : new Value(input);
}

/** @param {Trace} trace @param {Type[]} types @param {unknown} body */
function record(trace, types, body) {
  const outputs = callNow(TRACE, 'fn', body, types.map(standIn)) ?? [];
  if (trace.broken) throw trace.broken.error;
  if (!Array.isArray(outputs))
    throw wrongType(TRACE, 'the result of fn', 'an array of outputs, such as [x]', outputs);
  const results = Array.from(outputs, (output, i) => lift(TRACE, `output ${i}`, output));
  const fault = trace.builder.endRegion(use(TRACE, results));
  const { culprit } = trace.builder;
  if (fault) checkFault(`${TRACE}: output ${culprit}`, fault, results[culprit] && showType(results[culprit]));
  refuseUnusedTests(trace);
}

/**
 * Calls `body` once, with a stand-in for each argument, and gives the program that it describes.
 * @template {readonly Type[]} const Args
 * @template {readonly Operand[] | [] | void} Outputs
 * @param {Args} args From `ref`, `value`, `key` and `keyRef`.
 * @param {(...args: TracedArguments<Args>) => Outputs} body Returns the program's outputs, if it has any.
 * @param {{ outOfBounds?: 'error' | 'clamp' }} [options]
 * @returns {Program<Args, Results<Outputs>>}
 */
export function trace(args, body, options) {
  refuseExtra(TRACE, arguments, 'args, fn, options');
  if (!Array.isArray(args)) throw wrongType(TRACE, 'args', 'an array', args);
  const types = Array.from(args, (type, i) => {
    if (declared.has(type)) return /** @type {Type} */ (type);
    throw wrongType(TRACE, `args[${i}]`, 'from state.ref, state.value, state.key or state.keyRef', type);
  });
  checkFunction(TRACE, 'fn', body);
  const { outOfBounds = 'error' } = checkOptions(TRACE, options, ['outOfBounds']);
  const clamps = checkChoice(TRACE, 'outOfBounds', outOfBounds, ['error', 'clamp']) === 'clamp';

  /** @type {Pick<Trace, 'clamps' | 'constants' | 'labels' | 'draws'>} */
  const kept = { clamps, constants: [], labels: [], draws: [] };
  const region = newRegion();
  const { tables, executable } = build(TRACE, clamps, (builder) => {
    const recorded = { ...kept, builder, region, literals: new Map(), unusedTests: new Map() };
    recording(recorded, () => record(recorded, types, body));
  });
  const writtenRefs = [...region.written].filter((variable) => variable < types.length);
  return new Program({ ...kept, tables }, executable, writtenRefs);
}
