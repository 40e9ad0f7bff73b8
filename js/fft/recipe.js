// A checked transform of one array shape.
import {
  TR_FFT_SPEC_AT_AXES,
  TR_FFT_SPEC_AT_AXIS_COUNT,
  TR_FFT_SPEC_AT_DTYPE,
  TR_FFT_SPEC_AT_LENGTHS,
  TR_FFT_SPEC_AT_NORM,
  TR_FFT_SPEC_AT_SHAPE,
  TR_FFT_SPEC_AT_TRANSPOSED,
  TR_FFT_SPEC_AT_TYPE,
  TR_FFT_SPEC_BYTES,
  TR_SHAPE_BYTES,
} from '../../wasm/abi.js';
import FFT_MODULE from '../../wasm/modules/fft.js';
import { checkStatus } from '../core/boundary.js';
import { DTYPE_NAMES, DTYPES } from '../core/dtypes.js';
import { sharedCore } from '../core/instances.js';
import { checkedLength, checkWorkingSet } from '../core/result.js';
import { sameShape, showShape, sizeOf } from '../core/shape.js';
import { getShape } from '../core/structs.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Module } from '../core/module.js' */
/** @import { TypedArray } from '../core/typed-array.js' */

/** The fields of a `tr_fft_spec`.
 * @typedef {{ type: number, norm: number, transposed: boolean, dtype: Dtype, shape: number[], axes: number[],
 *   lengths: number[] }} Spec */

/** Fourier or cosine transforms: their module, the two exports that differ, and any rules of their own.
 * @typedef {{ module: Module, measure: `tr_${'fft' | 'dct'}_working_bytes`, create: `tr_${'fft' | 'dct'}_plan_create`,
 *   check?: (fn: string, spec: Spec) => void }} Family */

/** What the module made of a spec. The input and output lie in one block of `blockBytes`, the input first, once it is aligned.
 * @typedef {{ family: Family, spec: Spec, words: Uint32Array, outputShape: number[], outputDtype: Dtype, outputLength: number,
 *   outputOffset: number, blockBytes: number, workingBytes: number, runs: number, runPinned?: Runner }} Recipe */

/** Converts the input, if need be, as it copies it in.
 * @typedef {(input: TypedArray, output: TypedArray) => void} Runner */

/** @type {Family} */
export const FOURIER = { module: FFT_MODULE, measure: 'tr_fft_working_bytes', create: 'tr_fft_plan_create' };

const MOST_RECENT = 16;
const CACHE_LINE = 64;

/** Copies and passes are quicker from the start of a cache line. @param {number} address */
export const alignBlock = (address) => Math.ceil(address / CACHE_LINE) * CACHE_LINE;

/** @type {Recipe[]} Asking the module costs as much as a short transform, so its answers are kept. */
const recent = [];

/** @param {Spec} a @param {Spec} b */
const sameSpec = (a, b) =>
  a.type === b.type &&
  a.dtype === b.dtype &&
  a.norm === b.norm &&
  a.transposed === b.transposed &&
  sameShape(a.shape, b.shape) &&
  sameShape(a.lengths, b.lengths) &&
  sameShape(a.axes, b.axes);

/** @param {Spec} spec */
function encode({ type, norm, transposed, dtype, shape, axes, lengths }) {
  const words = new Uint32Array(TR_FFT_SPEC_BYTES / 4);
  words[TR_FFT_SPEC_AT_TYPE / 4] = type;
  words[TR_FFT_SPEC_AT_NORM / 4] = norm;
  words[TR_FFT_SPEC_AT_TRANSPOSED / 4] = Number(transposed);
  words[TR_FFT_SPEC_AT_DTYPE / 4] = DTYPES[dtype].code;
  words.set([shape.length, ...shape], TR_FFT_SPEC_AT_SHAPE / 4);
  words[TR_FFT_SPEC_AT_AXIS_COUNT / 4] = axes.length;
  words.set(axes, TR_FFT_SPEC_AT_AXES / 4);
  words.set(lengths, TR_FFT_SPEC_AT_LENGTHS / 4);
  return words;
}

/** @param {Dtype} dtype @param {number[]} shape */
const bytesOf = (dtype, shape) => sizeOf(shape) * DTYPES[dtype].bytes;

/** Whether the module lets the output replace the input, which halves the memory that a call touches.
 * @param {Spec} spec @param {number[]} outputShape @param {Dtype} outputDtype */
function worksInPlace({ dtype, shape, axes }, outputShape, outputDtype) {
  if (axes.length > 1 && DTYPES[dtype].parts > DTYPES[outputDtype].parts) return true;
  if (axes.length === 1 && sizeOf(shape) === shape[axes[0]]) return true;
  return dtype === outputDtype && sameShape(shape, outputShape);
}

/** @param {Family} family @param {string} fn @param {Spec} spec @param {Core} core @returns {Recipe} */
function makeRecipe(family, fn, spec, core) {
  family.check?.(fn, spec);
  checkedLength(fn, 'the input', spec.dtype, spec.shape);
  const words = encode(spec);
  const [address, shapeAt, dtypeAt] = [core.put(words), core.reserve(TR_SHAPE_BYTES), core.reserve(4)];
  checkStatus(fn, core.c.tr_fft_result(address, shapeAt, dtypeAt));
  const outputShape = getShape(core, shapeAt);
  const code = core.getU32(dtypeAt);
  const outputDtype = /** @type {Dtype} */ (DTYPE_NAMES.find((name) => DTYPES[name].code === code));
  const outputLength = checkedLength(fn, 'the result', outputDtype, outputShape);

  const inputBytes = bytesOf(spec.dtype, spec.shape);
  const outputOffset = worksInPlace(spec, outputShape, outputDtype) ? 0 : alignBlock(inputBytes);
  const blockBytes = CACHE_LINE + Math.max(inputBytes, outputOffset + bytesOf(outputDtype, outputShape));
  const workingBytes = blockBytes + core.c[family.measure](address);
  checkWorkingSet(
    fn,
    `transforming shape ${showShape(spec.shape)} to ${showShape(outputShape)}`,
    workingBytes,
  );
  return {
    family,
    spec,
    words,
    outputShape,
    outputDtype,
    outputLength,
    outputOffset,
    blockBytes,
    workingBytes,
    runs: 0,
    runPinned: undefined,
  };
}

/** Refuses a transform past the limits. The spec must not be changed afterwards.
 * @param {Family} family @param {string} fn @param {Spec} spec */
export function recipeIn(family, fn, spec) {
  for (let i = 0; i < recent.length; i++) {
    const found = recent[i];
    if (!sameSpec(found.spec, spec)) continue;
    // Each use moves it one place further from being dropped.
    if (i > 0) {
      recent[i] = recent[i - 1];
      recent[i - 1] = found;
    }
    return found;
  }
  const recipe = sharedCore(family.module).scope(fn, (core) => makeRecipe(family, fn, spec, core));
  if (recent.unshift(recipe) > MOST_RECENT) recent.pop();
  return recipe;
}

/** The same for a Fourier transform. @param {string} fn @param {Spec} spec */
export const recipeFor = (fn, spec) => recipeIn(FOURIER, fn, spec);

/** How many rows the axes before every transformed one hold. A row's bits do not depend on those axes.
 * @param {Spec} spec */
export const rowCount = ({ shape, axes }) => sizeOf(shape.slice(0, Math.min(...axes)));

/** The same transform of `count` rows. @param {Spec} spec @param {number} count @returns {Spec} */
export function withRows(spec, count) {
  const leading = Math.min(...spec.axes);
  return {
    ...spec,
    shape: spec.shape.map((length, axis) => (axis >= leading ? length : axis === 0 ? count : 1)),
  };
}
