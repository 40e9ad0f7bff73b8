// Refs: arrays and keys that a program reads and writes.
import { tr_op } from '../../wasm/abi.js';
import { checkChoice, refuseExtra } from '../core/checks.js';
import { DTYPE_NAMES } from '../core/dtypes.js';
import { wrongType } from '../core/errors.js';
import { converted, lift, liftPositions, ownDtype, readOperand, settle } from './operands.js';
import { Traced, variableOf } from './traced.js';
import { append, currentTrace, emit } from './tracer.js';
import { categoryOf } from './types.js';
import { asValue } from './value.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Key } from '../random/key.js' */
/** @import { ElementType } from './types.js' */
/** @import { Operand, Position, Value } from './value.js' */

const INDEX_ADVICE = 'An index is one list, such as [i, j]';

/** @param {string} fn @param {unknown} index */
function refPositions(fn, index) {
  const positions = liftPositions(fn, 'index', index);
  if (!currentTrace(fn).clamps) return positions;
  // JAX wraps a ref's traced positions to int32 before it clamps them.
  return positions.map((position, axis) => {
    const wraps =
      /int/.test(categoryOf(position.dtype)) && variableOf(/** @type {unknown[]} */ (index)[axis]);
    return wraps ? converted(fn, position, 'int32') : position;
  });
}

/** @param {string} fn @param {number} op @param {Ref<any>} ref @param {unknown} index @param {unknown} value
 * @param {IArguments} given */
function write(fn, op, ref, index, value, given) {
  refuseExtra(fn, given, 'index, value', INDEX_ADVICE);
  const target = lift(fn, 'this', ref);
  const positions = refPositions(fn, index);
  const operand = readOperand(fn, 'value', value);
  let update = settle(fn, 'value', operand, target.dtype);
  const shape = target.shape.slice(positions.length);
  if (!ownDtype(operand) && update.shape.length === 0 && shape.length > 0) {
    update = emit(fn, tr_op.broadcast, [update], { shape });
  }
  const old = emit(fn, op, [target, update, ...positions]);
  const putsBack = op === tr_op.set && update.readFrom === target.index;
  if (!putsBack) currentTrace(fn).region.written.add(target.index);
  return old;
}

/**
 * An array, or a key, that a program reads and writes. An index lists positions on its leading axes; `[]` is the whole.
 * @template {ElementType} [D=Dtype] @template {boolean} [X=any] @extends {Traced<D>}
 */
export class Ref extends Traced {
  /** @param {readonly Position[]} index @returns {Value<D, X>} */
  get(index) {
    const fn = 'ref.get';
    refuseExtra(fn, arguments, 'index', INDEX_ADVICE);
    const { operands, results } = append(fn, tr_op.get, [lift(fn, 'this', this), ...refPositions(fn, index)]);
    if (operands.length === 1) results[0].readFrom = operands[0].index;
    return asValue(results[0]);
  }

  /** Writes `value`, and gives what was there.
   * @param {readonly Position[]} index @param {Operand<D>} value @returns {Value<D, X>} */
  swap(index, value) {
    return asValue(write('ref.swap', tr_op.swap, this, index, value, arguments));
  }

  /** @param {readonly Position[]} index @param {Operand<D>} value */
  set(index, value) {
    write('ref.set', tr_op.set, this, index, value, arguments);
  }

  /** @param {readonly Position[]} index @param {Operand<D>} value */
  addUpdate(index, value) {
    write('ref.addUpdate', tr_op.addUpdate, this, index, value, arguments);
  }
}

/** @param {unknown} value @param {unknown} [dtype] @returns {any} */
function makeRef(value, dtype) {
  const fn = 'state.newRef';
  refuseExtra(fn, arguments, 'value, dtype');
  const wanted =
    dtype === undefined || dtype === null ? undefined : checkChoice(fn, 'dtype', dtype, DTYPE_NAMES);
  const initial = lift(fn, 'value', value, wanted);
  if (wanted && initial.dtype !== wanted)
    throw wrongType(fn, 'value', `${wanted} or plain numbers`, asValue(initial), 'use ops.convert');
  return new Ref(emit(fn, tr_op.newRef, [initial]));
}

/**
 * A ref inside a trace, which starts as a copy of `value`. Plain numbers take `dtype`, or else float64.
 * @type {{ <D extends ElementType, X extends boolean>(value: Value<D, X>): Ref<D, X>,
 *   <X extends boolean>(value: Key<X>): Ref<'key', X>,
 *   <D extends Dtype = any>(value: Operand<NoInfer<D>> | ArrayInput, dtype?: D): Ref<D> }}
 */
export const newRef = makeRef;
