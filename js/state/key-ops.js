// The ops that make keys, which take what their namesakes in `random` do.
import { tr_op } from '../../wasm/abi.js';
import { checkInteger, refuseExtra } from '../core/checks.js';
import { checkShape } from '../core/shape.js';
import { lift, liftKey } from './operands.js';
import { append, emit } from './tracer.js';
import { MAX_LENGTH } from './types.js';
import { asValue } from './value.js';

/** @import { IntegerDtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { KeyOperand, Operand, Value } from './value.js' */

const FOLD_ADVICE = 'To fold in two numbers, write ops.foldIn(ops.foldIn(key, i), j)';

/** @template {boolean} X
 * @param {KeyOperand<X>} key @param {Operand<IntegerDtype>} data @returns {Value<'key', X>} */
export function foldIn(key, data) {
  const fn = 'state.ops.foldIn';
  refuseExtra(fn, arguments, 'key, data', FOLD_ADVICE);
  const parent = liftKey(fn, key);
  const checked =
    typeof data === 'number' ? checkInteger(fn, 'data', data, -(2 ** 31), 2 ** 32 - 1) >>> 0 : data;
  const integers = lift(fn, 'data', checked, typeof data === 'number' ? 'uint32' : 'int64');
  const words = integers.dtype.endsWith('int32') ? integers : emit(fn, tr_op.word, [integers]);
  return asValue(emit(fn, tr_op.foldIn, [parent, words]));
}

/** @template {boolean} X
 * @param {KeyOperand<X>} key @param {number | bigint | ShapeLike} [numOrShape] @returns {Value<'key', X>} */
export function split(key, numOrShape) {
  const fn = 'state.ops.split';
  refuseExtra(fn, arguments, 'key, numOrShape');
  const parent = liftKey(fn, key);
  const count = numOrShape ?? 2;
  const sizes = checkShape(fn, 'numOrShape', typeof count === 'object' ? count : [count], 0, MAX_LENGTH);
  return asValue(emit(fn, tr_op.split, [parent], { sizes }));
}

/** The same key, from which a loop may draw the same numbers on every trip.
 * @template {boolean} X @param {KeyOperand<X>} key @returns {Value<'key', X>} */
export function clone(key) {
  const fn = 'state.ops.clone';
  refuseExtra(fn, arguments, 'key');
  const original = liftKey(fn, key);
  const step = append(fn, tr_op.reshape, [original], { shape: original.shape });
  step.isClone = true;
  return asValue(step.results[0]);
}
