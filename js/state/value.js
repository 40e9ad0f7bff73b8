// Traced values, which ops take and give.
import { tr_op } from '../../wasm/abi.js';
import { refuseExtra } from '../core/checks.js';
import { wrongType } from '../core/errors.js';
import { lift, liftPositions } from './operands.js';
import { Traced, variableOf } from './traced.js';
import { emit } from './tracer.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { IntegerDtype } from '../core/dtypes.js' */
/** @import { Key } from '../random/key.js' */
/** @import { Variable } from './tracer.js' */
/** @import { ElementType } from './types.js' */

/** A traced value or a constant.
 * @template {ElementType} [D=ElementType] @typedef {Value<D> | (D extends 'key' ? Key : ArrayInput)} Operand */
/** @template {boolean} X @typedef {Value<'key', X> | Key<X>} KeyOperand */
/** @typedef {Value<IntegerDtype> | number | bigint} Position */

/** An array that a program will compute.
 * @template {ElementType} [D=ElementType] @template {boolean} [X=any]
 * @extends {Traced<D>} */
export class Value extends Traced {
  /** For keys, whether x64 is on. */
  get x64() {
    return /** @type {X} */ (variableOf(this)?.x64);
  }

  /** One item along the first axis, such as one key of a batch.
   * @param {Position} index @returns {Value<D, X>} */
  at(index) {
    refuseExtra('value.at', arguments, 'index', 'For two axes, write x.at(i).at(j)');
    return item('value.at', this, index);
  }

  /** The length of the first axis. */
  get length() {
    return this.shape[0];
  }

  /** @returns {Generator<Value<D, X>>} */
  *[Symbol.iterator]() {
    if (this.shape.length === 0) throw wrongType('state', 'what is iterated', 'an array', this);
    for (let i = 0; i < this.length; i++) yield item('value.iterator', this, i);
  }
}

/** @param {Variable} variable @returns {Value<any>} */
export const asValue = (variable) => new Value(variable);

/** @param {string} fn @param {Value<any>} value @param {unknown} index */
function item(fn, value, index) {
  const positions = liftPositions(fn, 'index', [index]);
  const whole = lift(fn, 'this', value);
  return asValue(emit(fn, tr_op.dynamicSlice, [whole, ...positions], { shape: whole.shape.slice(1) }));
}
