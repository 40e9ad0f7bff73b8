// A checked transform of one array shape, and running it.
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
import { dataAs } from '../core/array.js';
import { checkStatus, coreFor, sharedCore } from '../core/boundary.js';
import { complex } from '../core/complex.js';
import { DTYPE_NAMES, DTYPES } from '../core/dtypes.js';
import { pin } from '../core/pinned.js';
import { checkedLength, checkTypedArray, checkWorkingSet, resultData } from '../core/result.js';
import { sameShape, showShape, sizeOf } from '../core/shape.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { TypedArray } from '../core/typed-array.js' */

/** The fields of a `tr_fft_spec`.
 * @typedef {{ type: number, norm: number, transposed: boolean, dtype: Dtype, shape: number[], axes: number[],
 *   lengths: number[] }} Spec */

/** What the module made of a spec. The input and output lie in one block of `blockBytes`, the input first, once it is aligned.
 * @typedef {{ spec: Spec, words: Uint32Array, outputShape: number[], outputDtype: Dtype, outputLength: number,
 *   outputOffset: number, blockBytes: number, workingBytes: number, runs: number, runPinned?: Runner }} Recipe */

/** Converts the input, if need be, as it copies it in.
 * @typedef {(input: TypedArray, output: TypedArray) => void} Runner */

/** A short transform that is called this often is pinned like a plan, which spares it most of a call's cost. */
const RUNS_BEFORE_PINNING = 32;
const MOST_BYTES_PINNED_UNASKED = 256 << 10;
const MOST_RECENT = 16;
const CACHE_LINE = 64;

/** Copies and passes are quicker from the start of a cache line. @param {number} address */
const alignBlock = (address) => Math.ceil(address / CACHE_LINE) * CACHE_LINE;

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
  if (axes.length > 1 && DTYPES[outputDtype].kind === 'float') return true;
  if (axes.length === 1 && sizeOf(shape) === shape[axes[0]]) return true;
  return dtype === outputDtype && sameShape(shape, outputShape);
}

/** @param {string} fn @param {Spec} spec @param {Core} core @returns {Recipe} */
function makeRecipe(fn, spec, core) {
  checkedLength(fn, 'the input', spec.dtype, spec.shape);
  const words = encode(spec);
  const [address, shapeAt, dtypeAt] = [core.put(words), core.reserve(TR_SHAPE_BYTES), core.reserve(4)];
  checkStatus(fn, core.c.tr_fft_result(address, shapeAt, dtypeAt));
  const outputShape = core.getShape(shapeAt);
  const code = core.getU32(dtypeAt);
  const outputDtype = /** @type {Dtype} */ (DTYPE_NAMES.find((name) => DTYPES[name].code === code));
  const outputLength = checkedLength(fn, 'the result', outputDtype, outputShape);

  const inputBytes = bytesOf(spec.dtype, spec.shape);
  const outputOffset = worksInPlace(spec, outputShape, outputDtype) ? 0 : alignBlock(inputBytes);
  const blockBytes = CACHE_LINE + Math.max(inputBytes, outputOffset + bytesOf(outputDtype, outputShape));
  const workingBytes = blockBytes + core.c.tr_fft_working_bytes(address);
  checkWorkingSet(
    fn,
    `transforming shape ${showShape(spec.shape)} to ${showShape(outputShape)}`,
    workingBytes,
  );
  return {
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
 * @param {string} fn @param {Spec} spec */
export function recipeFor(fn, spec) {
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
  const recipe = sharedCore().scope(fn, (core) => makeRecipe(fn, spec, core));
  if (recent.unshift(recipe) > MOST_RECENT) recent.pop();
  return recipe;
}

/** An array's numbers as the float or complex dtype that a transform reads.
 * @param {string} fn @param {NDArray} input @param {Dtype} dtype */
export function inputData(fn, input, dtype) {
  if (input.dtype === dtype) return input.data;
  const data = dataAs(fn, 'x', input, dtype);
  if (DTYPES[dtype].kind !== 'complex') return data;
  return complex({ re: data, im: new DTYPES[dtype].Storage(data.length) }).data;
}

/** Sets a recipe up inside the module, for as long as the function that this gives is kept.
 * @param {string} fn @param {Recipe} recipe @returns {Runner} */
export function pinRecipe(fn, recipe) {
  const { spec, words, outputDtype, outputLength, outputOffset, blockBytes, workingBytes } = recipe;
  /** @param {Core} core */
  function create(core) {
    const result = core.reserve(4);
    checkStatus(fn, core.c.tr_fft_plan_create(core.put(words), result));
    return core.getU32(result);
  }
  /** @type {Runner} */
  const run = (input, output) => {
    write(input);
    runPlan(handle, inputAt, inputAt + outputOffset);
    read(output);
  };
  const { core, handle, block } = pin(fn, run, workingBytes, blockBytes, create, 'tr_fft_plan_release');
  const inputAt = alignBlock(block);
  const runPlan = core.c.tr_fft_plan_run;
  const write = core.writer(inputAt, spec.dtype, sizeOf(spec.shape) * DTYPES[spec.dtype].parts);
  const read = core.reader(inputAt + outputOffset, outputDtype, outputLength);
  return run;
}

/** @param {string} fn @param {Recipe} recipe @param {TypedArray} input @param {TypedArray} output */
function runOnce(fn, { words, outputOffset, blockBytes, workingBytes }, input, output) {
  coreFor(workingBytes).scope(fn, (core) => {
    const inputAt = alignBlock(core.reserve(blockBytes));
    core.write(inputAt, input);
    checkStatus(fn, core.c.tr_fft(core.put(words), inputAt, inputAt + outputOffset));
    core.read(inputAt + outputOffset, output);
  });
}

/** @param {string} fn @param {Recipe} recipe @param {NDArray} input @param {unknown} out @returns {NDArray} */
export function runRecipe(fn, recipe, input, out) {
  const { outputShape, outputDtype: dtype } = recipe;
  const data =
    out === undefined
      ? resultData(fn, dtype, outputShape)
      : checkTypedArray(fn, 'out', out, dtype, recipe.outputLength);
  const source = inputData(fn, input, recipe.spec.dtype);
  if (++recipe.runs === RUNS_BEFORE_PINNING && recipe.workingBytes <= MOST_BYTES_PINNED_UNASKED) {
    recipe.runPinned = pinRecipe(fn, recipe);
  }
  if (recipe.runPinned) recipe.runPinned(source, data);
  else runOnce(fn, recipe, source, data);
  return { data, shape: outputShape.slice(), dtype };
}

/** The result of transforming no axes. @param {string} fn @param {NDArray} array @param {unknown} out */
export function copyOf(fn, { data, shape, dtype }, out) {
  const copy = resultData(fn, dtype, shape, out);
  copy.set(/** @type {any} */ (data));
  return { data: copy, shape, dtype };
}
