// Lifts whatever an op is given into a variable: a traced value, an array, a key, or plain numbers, which take the
// dtype of what they meet.
import { TR_MAX_RANK, tr_op } from '../../wasm/abi.js';
import { dataAs, readArray } from '../core/array.js';
import { isRecord } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { show, wrongType, wrongValue } from '../core/errors.js';
import { checkAttached, isList, isTypedArray } from '../core/typed-array.js';
import { kindOf, readKey } from '../random/key.js';
import { variableOf } from './traced.js';
import { currentTrace, define, emit } from './tracer.js';
import { categoryOf, keyType, partDtype, storedDtype } from './types.js';

/** @import { Argument, NDArray } from '../core/array.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Details } from './builder.js' */
/** @import { Variable } from './tracer.js' */
/** @import { ElementType } from './types.js' */

/** An operand whose dtype may not be settled: a variable, or an array that is not yet in the program.
 * @typedef {Variable | Argument} Unsettled */

const MOST_UNTYPED_SOURCES = 64;

/** Marks a result as untyped if all that it was made from are.
 * @param {Variable} result @param {Variable[]} sources @param {boolean} onlyMoves Whether it repeats their numbers. */
export function inheritUntyped(result, sources, onlyMoves) {
  if (result.dtype === 'float64' && sources.every(({ untyped }) => untyped)) {
    const numbers = [...new Set(sources.map(({ untyped }) => untyped).flat())];
    const isKnown = onlyMoves && !numbers.includes(true) && numbers.length <= MOST_UNTYPED_SOURCES;
    result.untyped = isKnown ? /** @type {NDArray[]} */ (numbers) : true;
  }
  return result;
}

/** @param {string} fn @param {Variable} variable @param {ElementType} dtype */
export const converted = (fn, variable, dtype) =>
  variable.dtype === dtype ? variable : emit(fn, tr_op.convert, [variable], { dtype });

/** @param {string} fn @param {Details} type @param {TypedArray} data */
function constant(fn, type, data) {
  const variable = emit(fn, tr_op.constant, [], type);
  // Not slice(), which gives a Buffer's own memory.
  variable.trace.constants.push(new DTYPES[storedDtype(variable.dtype)].Storage(data));
  return variable;
}

/** One real number, which prints as `label`.
 * @param {string} fn @param {Dtype} dtype @param {TypedArray} number @param {string} label */
function literal(fn, dtype, number, label) {
  const { labels, literals } = currentTrace(fn);
  const identity = `${dtype} ${label}`;
  let variable = literals.get(identity);
  if (!variable) {
    [variable] = define(fn, (builder) => builder.literal(dtype, number));
    literals.set(identity, variable);
    labels.push(label);
  }
  return variable;
}

/** @param {string} fn @param {string} name @param {unknown} value @returns {Unsettled} */
export function readOperand(fn, name, value) {
  currentTrace(fn);
  const variable = variableOf(value);
  if (variable) return variable;
  if (!isRecord(value) || !('tilerandKey' in value)) return readArray(fn, name, value);
  const key = readKey(fn, value, name);
  return constant(fn, keyType(kindOf(key), key.shape), Uint32Array.from(key.words));
}

/** The dtype that an operand insists on. @param {Unsettled} operand */
export function ownDtype(operand) {
  const yields = 'data' in operand ? operand.dtypeFrom === 'values' : operand.untyped;
  return yields ? undefined : operand.dtype;
}

/** @param {string} fn @param {string} name @param {Variable} variable @param {Dtype} dtype */
function settleUntyped(fn, name, variable, dtype) {
  const { untyped } = variable;
  if (Array.isArray(untyped)) untyped.forEach((numbers) => dataAs(fn, name, numbers, partDtype(dtype)));
  else if (/int|bool/.test(dtype)) return variable;
  return converted(fn, variable, dtype);
}

/** An operand as a variable, of `dtype` unless it has one of its own.
 * @param {string} fn @param {string} name @param {Unsettled} operand @param {ElementType} [dtype] @returns {Variable} */
export function settle(fn, name, operand, dtype) {
  const wanted = ownDtype(operand) || dtype === 'key' ? undefined : dtype;
  if (!('data' in operand)) return wanted ? settleUntyped(fn, name, operand, wanted) : operand;
  const stored = wanted ? partDtype(wanted) : operand.dtype;
  const data = dataAs(fn, name, operand, stored);
  const variable =
    operand.shape.length === 0 && categoryOf(stored) !== 'complex'
      ? literal(fn, stored, data, show(operand.data[0]))
      : constant(fn, { dtype: stored, shape: operand.shape }, data);
  if (wanted) return converted(fn, variable, wanted);
  // A literal's variable is shared, so the mark goes on a copy.
  return ownDtype(operand) || stored !== 'float64' ? variable : { ...variable, untyped: [operand] };
}

/** @param {string} fn @param {string} name @param {unknown} value @param {ElementType} [dtype] */
export const lift = (fn, name, value, dtype) => settle(fn, name, readOperand(fn, name, value), dtype);

/** Operands that should share a dtype: the first that any of them has, else `fallback`.
 * @param {string} fn @param {string[]} names @param {unknown[]} values @param {Dtype} [fallback] */
export function liftTogether(fn, names, values, fallback) {
  const operands = names.map((name, i) => readOperand(fn, name, values[i]));
  const dtype = operands.map(ownDtype).find(Boolean) ?? fallback;
  return operands.map((operand, i) => settle(fn, names[i], operand, dtype));
}

/** @param {string} fn @param {string} name @param {unknown} list */
export function liftPositions(fn, name, list) {
  if (!isList(list)) throw wrongType(fn, name, 'an array of positions, such as [i] or []', list);
  if (isTypedArray(list)) checkAttached(fn, name, list);
  if (list.length > TR_MAX_RANK) throw wrongValue(fn, name, `of ${TR_MAX_RANK} positions at most`, list);
  return Array.from(/** @type {ArrayLike<any>} */ (list), (position, axis) => {
    if (typeof position === 'boolean') throw wrongType(fn, `${name}[${axis}]`, 'an integer', position);
    return lift(fn, `${name}[${axis}]`, position, 'int64');
  });
}

/** @param {string} fn @param {unknown} key */
export function liftKey(fn, key, name = 'key') {
  const variable = lift(fn, name, variableOf(key) ? key : readKey(fn, key, name));
  if (variable.dtype !== 'key') throw wrongType(fn, name, 'a key', key);
  return variable;
}

/** @param {string} fn @param {ElementType} dtype @param {readonly number[]} shape */
export const zeros = (fn, dtype, shape) => emit(fn, tr_op.broadcast, [lift(fn, 'zero', 0, dtype)], { shape });
