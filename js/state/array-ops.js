// The ops on whole arrays. Their type rules are in C; what is here turns each call into equations that follow them.
import { tr_op } from '../../wasm/abi.js';
import { checkChoice, refuseExtra } from '../core/checks.js';
import { complexOf, DTYPE_NAMES, DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { checkAxis, checkShape, sizeOf } from '../core/shape.js';
import { readInput, TAKES, workingDtype } from '../fft/input.js';
import { checkFftType, FftType } from '../fft/lax.js';
import {
  converted,
  inheritUntyped,
  lift,
  liftPositions,
  liftTogether,
  readOperand,
  settle,
} from './operands.js';
import { variableOf } from './traced.js';
import { emit } from './tracer.js';
import { categoryOf, MAX_LENGTH } from './types.js';
import { asValue } from './value.js';

/** @import { Dtype, IntegerDtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { FftTypeLike } from '../fft/lax.js' */
/** @import { ComplexFor, PartOf } from './elementwise-ops.js' */
/** @import { Details } from './builder.js' */
/** @import { Variable } from './tracer.js' */
/** @import { ElementType } from './types.js' */
/** @import { Operand, Position, Value } from './value.js' */

/** @template {Dtype} D @param {Operand<Dtype>} x @param {D} dtype @returns {Value<D>} */
export function convert(x, dtype) {
  const fn = 'state.ops.convert';
  refuseExtra(fn, arguments, 'x, dtype');
  const value = lift(fn, 'x', x);
  return asValue(emit(fn, tr_op.convert, [value], { dtype: checkChoice(fn, 'dtype', dtype, DTYPE_NAMES) }));
}

/** An op whose result is made of its first operand's elements.
 * @param {string} fn @param {number} op @param {Variable[]} operands @param {Details} details */
const picked = (fn, op, operands, details) =>
  asValue(inheritUntyped(emit(fn, op, operands, details), [operands[0]], true));

/**
 * @template {ElementType} [D=any] @param {Operand<D>} x @param {ShapeLike} shape One length may be -1.
 * @returns {Value<D>}
 */
export function reshape(x, shape) {
  const fn = 'state.ops.reshape';
  refuseExtra(fn, arguments, 'x, shape');
  const value = lift(fn, 'x', x);
  const lengths = checkShape(fn, 'shape', shape, -1);
  const free = lengths.indexOf(-1);
  if (free >= 0) lengths[free] = sizeOf(value.shape) / -sizeOf(lengths);
  if (lengths.every((length) => Number.isInteger(length) && length >= 0))
    return picked(fn, tr_op.reshape, [value], { shape: lengths });
  throw wrongValue(fn, 'shape', `one of ${sizeOf(value.shape)} elements, with one -1 at most`, shape);
}

/**
 * NumPy's `broadcast_to`.
 * @template {ElementType} [D=any] @param {Operand<D>} x @param {ShapeLike} shape @returns {Value<D>}
 */
export function broadcast(x, shape) {
  const fn = 'state.ops.broadcast';
  refuseExtra(fn, arguments, 'x, shape');
  return picked(fn, tr_op.broadcast, [lift(fn, 'x', x)], { shape: checkShape(fn, 'shape', shape) });
}

/** A bit for each axis listed, or for all. @param {string} fn @param {unknown} axes @param {number} rank */
function axisBits(fn, axes, rank) {
  if (axes === undefined || axes === null) return 2 ** rank - 1;
  let bits = 0;
  for (const axis of checkShape(fn, 'axes', typeof axes === 'object' ? axes : [axes], -rank)) {
    const bit = 1 << checkAxis(fn, 'axes', axis, rank);
    if (bits & bit) throw wrongValue(fn, 'axes', 'distinct', axes);
    bits |= bit;
  }
  return bits;
}

/**
 * Bools and short integers are summed as 32-bit ones.
 * @template {Dtype} [D=any] @param {Operand<D>} x @param {number | readonly number[]} [axes] All, unless given.
 * @returns {Value<D extends 'bool' | 'int8' | 'int16' ? 'int32' : D extends 'uint8' | 'uint16' ? 'uint32' : D>}
 */
export function sum(x, axes) {
  const fn = 'state.ops.sum';
  refuseExtra(fn, arguments, 'x, axes');
  const value = lift(fn, 'x', x);
  const { dtype, shape } = value;
  const option = axisBits(fn, axes, shape.length);
  const isShort = dtype !== 'key' && DTYPES[dtype].bytes < 4;
  const terms = isShort ? converted(fn, value, categoryOf(dtype) === 'uint' ? 'uint32' : 'int32') : value;
  return asValue(inheritUntyped(emit(fn, tr_op.sum, [terms], { option }), [value], false));
}

/** @param {'reduceMax' | 'reduceMin'} name
 * @returns {<D extends Dtype = any>(x: Operand<D>, axes?: number | readonly number[]) => Value<D>} */
const extreme = (name) =>
  function (x, axes) {
    const fn = `state.ops.${name}`;
    refuseExtra(fn, arguments, 'x, axes');
    const value = lift(fn, 'x', x);
    return picked(fn, tr_op[name], [value], { option: axisBits(fn, axes, value.shape.length) });
  };

/** Over all axes, unless given. Of bools, whether any is true. */
export const reduceMax = extreme('reduceMax');
/** Over all axes, unless given. Of bools, whether all are true. */
export const reduceMin = extreme('reduceMin');

/**
 * The items at `indices` along `axis`, or of the flattened array, as NumPy's `take`.
 * @template {ElementType} [D=any] @param {Operand<D>} x @param {Operand<IntegerDtype>} indices @param {number} [axis]
 * @returns {Value<D>}
 */
export function take(x, indices, axis) {
  const fn = 'state.ops.take';
  refuseExtra(fn, arguments, 'x, indices, axis');
  let whole = lift(fn, 'x', x);
  if ((axis === undefined || axis === null) && whole.shape.length !== 1)
    whole = inheritUntyped(emit(fn, tr_op.reshape, [whole], { shape: [sizeOf(whole.shape)] }), [whole], true);
  const option = checkAxis(fn, 'axis', axis ?? 0, whole.shape.length);
  const positions = readOperand(fn, 'indices', indices);
  if (positions.dtype === 'bool') throw wrongType(fn, 'indices', 'integers, not a mask', indices);
  return picked(fn, tr_op.take, [whole, settle(fn, 'indices', positions, 'int64')], { option });
}

/** @param {string} fn @param {Variable} whole @param {unknown} start @param {string} name @param {readonly number[]} size */
function windowStart(fn, whole, start, name, size) {
  const positions = liftPositions(fn, 'start', start);
  const expected = `of x's rank, ${whole.shape.length}`;
  if (positions.length !== whole.shape.length) throw wrongValue(fn, 'start', expected, start);
  if (size.length !== whole.shape.length) throw wrongValue(fn, name, expected, size);
  return positions;
}

/**
 * The box of `size` whose corner is at `start`.
 * @template {ElementType} [D=any] @param {Operand<D>} x @param {readonly Position[]} start @param {ShapeLike} size
 * @returns {Value<D>}
 */
export function dynamicSlice(x, start, size) {
  const fn = 'state.ops.dynamicSlice';
  refuseExtra(fn, arguments, 'x, start, size');
  const whole = lift(fn, 'x', x);
  const shape = checkShape(fn, 'size', size);
  return picked(fn, tr_op.dynamicSlice, [whole, ...windowStart(fn, whole, start, 'size', shape)], { shape });
}

/**
 * `x` with `update` written at `start`.
 * @template {ElementType} [D=any] @param {Operand<D>} x @param {Operand<D>} update
 * @param {readonly Position[]} start @returns {Value<D>}
 */
export function dynamicUpdateSlice(x, update, start) {
  const fn = 'state.ops.dynamicUpdateSlice';
  refuseExtra(fn, arguments, 'x, update, start');
  const arrays = liftTogether(fn, ['x', 'update'], [x, update]);
  const positions = windowStart(fn, arrays[0], start, "update's shape", arrays[1].shape);
  return asValue(inheritUntyped(emit(fn, tr_op.dynamicUpdateSlice, [...arrays, ...positions]), arrays, true));
}

/**
 * `jax.lax.fft`.
 * @template {FftTypeLike} Type @template {Dtype} [D='float64']
 * @param {Operand<D>} x @param {Type} fftType @param {ShapeLike} fftLengths
 * @returns {Value<Type extends 3 | 'irfft' | 'IRFFT' ? PartOf<ComplexFor<D>> : ComplexFor<D>>}
 */
export function fft(x, fftType, fftLengths) {
  const fn = 'state.ops.fft';
  refuseExtra(fn, arguments, 'x, fftType, fftLengths');
  const option = checkFftType(fn, fftType);
  const sizes = checkShape(fn, 'fftLengths', fftLengths, 1, MAX_LENGTH);
  const input = variableOf(x) ?? settle(fn, 'x', readInput(fn, 'x', x, TAKES[option]));
  const given = checkChoice(fn, "x's dtype", input.dtype, DTYPE_NAMES);
  const dtype = workingDtype(fn, 'x', given, TAKES[option]);
  if (sizes.length > 0) return asValue(emit(fn, tr_op.fft, [converted(fn, input, dtype)], { option, sizes }));
  return asValue(
    emit(fn, tr_op.convert, [input], { dtype: option === FftType.RFFT ? dtype : complexOf(dtype) }),
  );
}
