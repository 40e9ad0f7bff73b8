// Sets a recipe up inside the module, so that running it allocates nothing.
import { checkStatus, spanReader, spanWriter } from '../core/boundary.js';
import { DTYPES } from '../core/dtypes.js';
import { sharedCore } from '../core/instances.js';
import { commonBlock, pin, releaseWith } from '../core/pinned.js';
import { sizeOf } from '../core/shape.js';
import { alignBlock } from './recipe.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Recipe, Runner } from './recipe.js' */

/** Among a crowd of small plans, the few that last would each keep a whole instance. So past this many, a small
 * plan pins nothing, and finds its tables in the module's cache of recent plans. */
const MOST_SMALL_PLANS = 2048;
const MOST_SMALL_BYTES = 1 << 20;

let smallPlans = 0;
const forgetSmallPlan = () => smallPlans--;

/** @param {string} fn @param {Core} core @param {Recipe} recipe */
export function createPlan(fn, core, { family, words }) {
  const result = core.reserve(4);
  checkStatus(fn, core.c[family.create](core.put(words), result));
  return core.getU32(result);
}

/** Where a run's arrays lie in `block`, and the functions that copy them.
 * @param {Core} core @param {number} block @param {Recipe} recipe */
function arraysIn(core, block, { spec, outputDtype, outputLength, outputOffset }) {
  const inputAt = alignBlock(block);
  const outputAt = inputAt + outputOffset;
  const write = spanWriter(core, inputAt, spec.dtype, sizeOf(spec.shape) * DTYPES[spec.dtype].parts);
  return { inputAt, outputAt, write, read: spanReader(core, outputAt, outputDtype, outputLength) };
}

/** @param {string} fn @param {Recipe} recipe @returns {Runner} */
function runnerOnCache(fn, recipe) {
  const { family, words, blockBytes } = recipe;
  const core = sharedCore(family.module);
  const handleAt = commonBlock(fn, core, 4 + words.byteLength + blockBytes);
  const specAt = handleAt + 4;
  const { inputAt, outputAt, write, read } = arraysIn(core, specAt + words.byteLength, recipe);
  return (input, output) => {
    core.write(specAt, words);
    write(input);
    checkStatus(fn, core.c[family.create](specAt, handleAt));
    const handle = core.getU32(handleAt);
    core.c.tr_fft_plan_run_in_range(handle, inputAt, outputAt);
    core.c.tr_fft_plan_release(handle);
    read(output);
  };
}

/** The module keeps the recipe's tables for as long as the function that this gives is kept.
 * @param {string} fn @param {Recipe} recipe @returns {Runner} */
export function pinRecipe(fn, recipe) {
  const { family, blockBytes, workingBytes } = recipe;
  const isSmall = workingBytes <= MOST_SMALL_BYTES;
  if (isSmall && smallPlans >= MOST_SMALL_PLANS) return runnerOnCache(fn, recipe);
  /** @type {Runner} */
  const run = (input, output) => {
    write(input);
    runPlan(handle, inputAt, outputAt);
    read(output);
  };
  const create = (/** @type {Core} */ core) => createPlan(fn, core, recipe);
  const { core, handle } = pin(family.module, fn, run, workingBytes, 0, create, 'tr_fft_plan_release');
  const { inputAt, outputAt, write, read } = arraysIn(core, commonBlock(fn, core, blockBytes), recipe);
  const runPlan = core.c.tr_fft_plan_run_in_range;
  if (isSmall) {
    smallPlans++;
    releaseWith(run, forgetSmallPlan);
  }
  return run;
}
