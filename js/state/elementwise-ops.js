// The ops that work element by element. Their type rules are in C.
import { tr_op } from '../../wasm/abi.js';
import { refuseExtra } from '../core/checks.js';
import { broadcastShapes, sameShape } from '../core/shape.js';
import { inheritUntyped, lift, liftTogether, zeros } from './operands.js';
import { emit } from './tracer.js';
import { asValue } from './value.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Variable } from './tracer.js' */
/** @import { ElementType } from './types.js' */
/** @import { Operand, Value } from './value.js' */

/** @template D @typedef {D extends 'complex64' ? 'float32' : D extends 'complex128' ? 'float64' : D} PartOf */
/** @template D @typedef {D extends 'float64' | 'complex128' | 'int64' | 'uint64' ? 'complex128' : 'complex64'} ComplexFor */
/** With only constants to go by, `D` is `any`, since such a value takes on the dtype of what it meets.
 * @typedef {<D extends Dtype = any>(x: Operand<D>) => Value<D>} Unary */
/** @typedef {<D extends Dtype = any>(x: Operand<D>) => Value<PartOf<D>>} ToPart */
/** @typedef {{ <D extends Dtype>(x: Value<D>, y: Operand<NoInfer<D>>): Value<D>,
 *   <D extends Dtype = any>(x: ArrayInput, y: Operand<D>): Value<D> }} Binary */
/** @typedef {<D extends Dtype = any>(x: Operand<D>, y: Operand<D>) => Value<'bool'>} Comparison */

/** Broadcasts all but scalars to one shape where they have one, leaving the checker to refuse them otherwise.
 * @param {string} fn @param {Variable[]} values */
function broadcastTogether(fn, values) {
  /** @type {readonly number[] | undefined} */
  let common = [];
  for (const { shape } of values) common &&= broadcastShapes(common, shape);
  const shape = common;
  return values.map((value) =>
    !shape || sameShape(value.shape, shape) || value.shape.length === 0
      ? value
      : emit(fn, tr_op.broadcast, [value], { shape }),
  );
}

/** @param {keyof typeof tr_op} name @param {string[]} names @returns {(...values: unknown[]) => Value<any>} */
function elementwise(name, ...names) {
  const fn = `state.ops.${name}`;
  return (...values) => {
    refuseExtra(fn, values, names.join(', '));
    const operands = liftTogether(fn, names, values);
    return asValue(inheritUntyped(emit(fn, tr_op[name], broadcastTogether(fn, operands)), operands, false));
  };
}

/** @type {Binary} */
export const add = elementwise('add', 'x', 'y');
/** @type {Binary} */
export const sub = elementwise('sub', 'x', 'y');
/** @type {Binary} */
export const mul = elementwise('mul', 'x', 'y');
/** Integers truncate. @type {Binary} */
export const div = elementwise('div', 'x', 'y');
/** @type {Binary} */
export const min = elementwise('min', 'x', 'y');
/** @type {Binary} */
export const max = elementwise('max', 'x', 'y');
/** @type {Comparison} */
export const lt = elementwise('lt', 'x', 'y');
/** @type {Comparison} */
export const le = elementwise('le', 'x', 'y');
/** @type {Comparison} */
export const gt = elementwise('gt', 'x', 'y');
/** @type {Comparison} */
export const ge = elementwise('ge', 'x', 'y');
/** @type {Comparison} */
export const ne = elementwise('ne', 'x', 'y');
/** @type {Comparison} */
export const eq = elementwise('eq', 'x', 'y');
/** @type {Binary} */
export const pow = elementwise('pow', 'x', 'y');
/** Bitwise on integers. @type {Binary} */
export const and = elementwise('and', 'x', 'y');
/** Bitwise on integers. @type {Binary} */
export const or = elementwise('or', 'x', 'y');
/** Bitwise on integers. @type {Unary} */
export const not = elementwise('not', 'x');
/** @type {Unary} */
export const neg = elementwise('neg', 'x');
/** @type {ToPart} */
export const abs = elementwise('abs', 'x');
/** @type {Unary} */
export const sqrt = elementwise('sqrt', 'x');
/** @type {Unary} */
export const exp = elementwise('exp', 'x');
/** @type {Unary} */
export const log = elementwise('log', 'x');
/** @type {Unary} */
export const log1p = elementwise('log1p', 'x');
/** @type {Unary} */
export const floor = elementwise('floor', 'x');
/** @type {Unary} */
export const sin = elementwise('sin', 'x');
/** @type {Unary} */
export const cos = elementwise('cos', 'x');
/** @type {Unary} */
export const tanh = elementwise('tanh', 'x');

/** @param {'real' | 'imag' | 'conj'} name @returns {(x: unknown) => Value<any>} */
const complexOp =
  (name) =>
  (...values) => {
    const fn = `state.ops.${name}`;
    refuseExtra(fn, values, 'x');
    const value = lift(fn, 'x', values[0]);
    if (/complex|key/.test(value.dtype)) return asValue(emit(fn, tr_op[name], [value]));
    return asValue(name === 'imag' ? zeros(fn, value.dtype, value.shape) : value);
  };

/** @type {ToPart} */
export const real = complexOp('real');
/** @type {ToPart} */
export const imag = complexOp('imag');
/** @type {Unary} */
export const conj = complexOp('conj');

/**
 * `x` where `condition` holds, and `y` elsewhere.
 * @template {ElementType} [D=any] @param {Operand<'bool'>} condition @param {Operand<D>} x @param {Operand<D>} y
 * @returns {Value<D>}
 */
export function select(condition, x, y) {
  const fn = 'state.ops.select';
  refuseExtra(fn, arguments, 'condition, x, y');
  const choices = liftTogether(fn, ['x', 'y'], [x, y]);
  const operands = broadcastTogether(fn, [lift(fn, 'condition', condition, 'bool'), ...choices]);
  return asValue(inheritUntyped(emit(fn, tr_op.select, operands), choices, true));
}
