// N-dimensional convolution, with the modes and broadcasting of scipy.signal.fftconvolve.
import { TR_BOUNDARY_ZERO, tr_boundary } from '../../wasm/abi.js';
import { readArray } from '../core/array.js';
import { checkChoice, checkOptions, refuseExtra } from '../core/checks.js';
import { complexOf, DTYPES, precisionOf } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { checkedLength, resultData } from '../core/result.js';
import { checkAxis, checkShape, showShape, sizeOf } from '../core/shape.js';
import { inputData } from '../fft/input.js';
import { planBlocks, runBlocks } from './blocks.js';
import { checkNameIn } from './checks.js';
import { mendConvolution } from './non-finite.js';
import { checkRange } from './range.js';

/** @import { Argument, ArrayInput, NDArray, Scalar } from '../core/array.js' */
/** @import { ComplexDtype, DataByDtype, Dtype, FloatDtype } from '../core/dtypes.js' */
/** @import { Wanted } from './blocks.js' */
/** @import { Convolve } from './non-finite.js' */
/** @import { Floats } from './range.js' */

/** @typedef {'full' | 'same' | 'valid'} Mode */
/** @template T
 * @typedef {T extends Float32Array | { data: Float32Array } | readonly Float32Array[] ? 'single'
 *   : T extends Scalar ? never : T extends readonly (infer Item)[] ? Precision<Item> : 'double'} Precision */
/** @template A, B
 * @typedef {[Precision<A | B>] extends [never] ? false : Precision<A | B> extends 'single' ? true : false} IsSingle */
/** @template A, B
 * @typedef {[Extract<A | B, { dtype: ComplexDtype }>] extends [never]
 *   ? IsSingle<A, B> extends true ? 'float32' : 'float64'
 *   : IsSingle<A, B> extends true ? 'complex64' : 'complex128'} Convolved */

const FN = 'signal.convolve';
const OPTIONS = ['mode', 'boundary', 'axes', 'out'];
const MODES = ['full', 'same', 'valid'];

/** As in SciPy, integers are convolved in double precision. Plain JS numbers take the other array's precision.
 * @param {Argument} a @param {Argument} b @returns {FloatDtype | ComplexDtype} */
function commonDtype(a, b) {
  const ofA = precisionOf((a.dtypeFrom === 'values' ? b : a).dtype);
  const ofB = precisionOf((b.dtypeFrom === 'values' ? a : b).dtype);
  const real = ofA === ofB ? ofA : 'float64';
  return DTYPES[a.dtype].parts + DTYPES[b.dtype].parts > 2 ? complexOf(real) : real;
}

/** @param {string} name @param {Argument} array @param {FloatDtype | ComplexDtype} dtype @returns {Floats} */
function operandData(name, array, dtype) {
  if (array.dtype === 'float64' && precisionOf(dtype) === 'float32')
    checkRange(FN, name, /** @type {Float64Array} */ (array.data), dtype);
  return /** @type {Floats} */ (inputData(FN, array, dtype));
}

/** @param {unknown} axes @param {number} rank */
function checkAxes(axes, rank) {
  const listed = checkShape(FN, 'axes', typeof axes === 'number' ? [axes] : axes, -Number.MAX_SAFE_INTEGER);
  const counted = listed.map((axis) => checkAxis(FN, 'axes', axis, rank));
  if (counted.length === 0 || new Set(counted).size < counted.length) {
    throw wrongValue(FN, 'axes', 'one or more axes, none repeated', axes);
  }
  return counted;
}

/** @param {unknown} name @param {Mode} mode */
function checkBoundary(name, mode) {
  const boundary = tr_boundary[checkNameIn(FN, 'boundary', name, tr_boundary)];
  if (boundary !== TR_BOUNDARY_ZERO && mode !== 'same')
    throw wrongValue(FN, 'mode', `'same' for boundary '${name}'`, mode);
  return boundary;
}

/** @param {string} rule @param {number[]} a @param {number[]} b */
const wrongShapes = (rule, a, b) =>
  new RangeError(`${FN}: ${rule}, but a and b have shapes ${showShape(a)} and ${showShape(b)}`);

/** The axes to transform, and the box of the full convolution that `mode` asks for.
 * @param {number[]} a @param {number[]} b @param {Mode} mode @param {number[] | undefined} listed
 * @param {number} boundary @returns {Wanted} */
function describeBox(a, b, mode, listed, boundary) {
  const [start, size] = [a.slice(), a.slice()];
  const axes = [];
  for (let axis = 0; axis < a.length; axis++) {
    const isListed = listed?.includes(axis) ?? true;
    if (!isListed && a[axis] !== b[axis] && a[axis] !== 1 && b[axis] !== 1)
      throw wrongShapes('lengths must match, or be 1, outside axes', a, b);
    // Convolving with an axis of length 1 is broadcasting, unless a boundary extends it.
    if (isListed && b[axis] !== 1 && (a[axis] !== 1 || boundary !== TR_BOUNDARY_ZERO)) axes.push(axis);
    const full = isListed ? a[axis] + b[axis] - 1 : Math.max(a[axis], b[axis]);
    if (!isListed || mode === 'full') size[axis] = full;
    else if (mode === 'valid') size[axis] = Math.abs(a[axis] - b[axis]) + 1;
    start[axis] = Math.floor((full - size[axis]) / 2);
  }
  if (mode === 'valid' && axes.some((axis) => a[axis] < b[axis]) && axes.some((axis) => a[axis] > b[axis]))
    throw wrongShapes("for mode 'valid' one array must be at least as long as the other on every axis", a, b);
  return { axes, boundary, start, size };
}

/**
 * The convolution of two arrays of one rank.
 * @template {ArrayInput} A @template {ArrayInput} B
 * @param {A} a @param {B} b
 * @param {object} [options]
 * @param {Mode} [options.mode] 'full' (the default) is every overlap, 'same' its middle with the lengths of `a`, and
 *   'valid' the part where one array lies wholly within the other.
 * @param {keyof typeof tr_boundary} [options.boundary] For mode 'same', what lies beyond `a`'s ends, as in
 *   scipy.ndimage. 'zero' by default.
 * @param {number | readonly number[]} [options.axes] All by default; the others broadcast.
 * @param {DataByDtype[Convolved<A, B>]} [options.out]
 * @returns {NDArray<Convolved<A, B>>}
 */
export function convolve(a, b, options) {
  if (arguments.length > 3) refuseExtra(FN, arguments, 'a, b, options');
  const { mode = 'full', boundary: name = 'zero', axes: givenAxes, out } = checkOptions(FN, options, OPTIONS);
  checkChoice(FN, 'mode', mode, MODES);
  const boundary = checkBoundary(name, mode);
  const first = readArray(FN, 'a', a);
  const second = readArray(FN, 'b', b);
  const rank = first.shape.length;
  if (second.shape.length !== rank)
    throw wrongValue(
      FN,
      "b's shape",
      `of rank ${rank}, as a's is`,
      second.shape,
      'give it a length of 1 on the other axes',
    );
  const listed = givenAxes === undefined ? undefined : checkAxes(givenAxes, rank);
  const dtype = commonDtype(first, second);
  if (first.data.length === 0 || second.data.length === 0) {
    return /** @type {any} */ ({ data: resultData(FN, dtype, [0], out), shape: [0], dtype });
  }

  const box = describeBox(first.shape, second.shape, mode, listed, boundary);
  checkedLength(FN, 'the result', dtype, box.size);
  const isSwapped = boundary === TR_BOUNDARY_ZERO && sizeOf(first.shape) < sizeOf(second.shape);
  const [signal, kernel] = isSwapped ? [second, first] : [first, second];
  const plan = planBlocks(FN, dtype, signal.shape, kernel.shape, box);
  const operands = [operandData('a', first, dtype), operandData('b', second, dtype)];
  if (isSwapped) operands.reverse();
  const data = resultData(FN, dtype, box.size, out);
  const tried = runBlocks(FN, plan, operands[0], operands[1], data);
  if (tried !== data) {
    /** @type {Convolve} */
    const again = (type, ...arrays) =>
      runBlocks(
        FN,
        planBlocks(FN, type, signal.shape, kernel.shape, box),
        ...arrays,
        resultData(FN, type, box.size),
      );
    data.set(mendConvolution(tried, again, dtype, operands));
  }
  return /** @type {any} */ ({ data, shape: box.size, dtype });
}
