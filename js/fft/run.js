// Runs a recipe in the module.
import { coreFor } from '../core/instances.js';
import { checkTypedArray, resultData } from '../core/result.js';
import { mayOverlap } from '../core/typed-array.js';
import { inputData } from './input.js';
import { createPlan, pinRecipe } from './pin.js';
import { alignBlock, recipeIn, rowCount, withRows } from './recipe.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Recipe } from './recipe.js' */

/** A short transform that is called this often is pinned like a plan, which spares it most of a call's cost. */
const RUNS_BEFORE_PINNING = 32;
const MOST_BYTES_PINNED_UNASKED = 256 << 10;
/** A large batch goes through in windows of about this size, which stay in the L2 cache between the copies. */
const WINDOW_BYTES = 256 << 10;
const LEAST_WINDOWS = 16;

/** @param {string} fn @param {Recipe} recipe @param {TypedArray} input @param {TypedArray} output */
function runOnce(fn, recipe, input, output) {
  const rows = rowCount(recipe.spec);
  const windows = recipe.blockBytes / WINDOW_BYTES;
  const isWhole = windows < LEAST_WINDOWS || mayOverlap(input, output);
  const count = isWhole ? rows : Math.max(1, Math.floor(rows / windows));
  const window = count === rows ? recipe : recipeIn(recipe.family, fn, withRows(recipe.spec, count));
  const [inputEach, outputEach] = [input.length / rows, output.length / rows];
  coreFor(recipe.family.module, window.workingBytes).scope(fn, (core) => {
    const inputAt = alignBlock(core.reserve(window.blockBytes));
    const outputAt = inputAt + window.outputOffset;
    const handle = createPlan(fn, core, window);
    for (let next = 0; next < rows; next += count) {
      // The last window overlaps the one before, so that one plan serves.
      const first = Math.min(next, rows - count);
      core.write(inputAt, input.subarray(first * inputEach, (first + count) * inputEach));
      core.c.tr_fft_plan_run_in_range(handle, inputAt, outputAt);
      core.read(outputAt, output, first * outputEach, count * outputEach);
    }
    core.c.tr_fft_plan_release(handle);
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

/** Does what `readRequest` read.
 * @param {string} fn @param {{ input: NDArray, out: unknown, recipe?: Recipe }} request @returns {any} */
export const runRequest = (fn, { input, out, recipe }) =>
  recipe ? runRecipe(fn, recipe, input, out) : copyOf(fn, input, out);

/** The result of transforming no axes. @param {string} fn @param {NDArray} array @param {unknown} out */
export function copyOf(fn, { data, shape, dtype }, out) {
  const copy = resultData(fn, dtype, shape, out);
  copy.set(/** @type {any} */ (data));
  return { data: copy, shape, dtype };
}
