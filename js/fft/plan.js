// Plans: transforms that are checked once, and then run without allocating.
import { checkStatus, Core, HUGE_JOB_BYTES, releaseWith, sharedCore } from '../core/boundary.js';
import { checkChoice, checkOptions } from '../core/checks.js';
import { DTYPE_NAMES, DTYPES } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { checkedLength, checkTypedArray } from '../core/result.js';
import { checkShape } from '../core/shape.js';
import { MAX_LENGTH } from './input.js';
import { recipeFor } from './recipe.js';
import { readChoices, specFor, transformNamed } from './request.js';

/** @import { DataByDtype, Dtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { GridOptions, LineOptions, RealOf } from './numpy.js' */
/** @import { ComplexOf } from '../core/complex.js' */
/** @import { Recipe } from './recipe.js' */

/** @typedef {'fft' | 'ifft' | 'rfft' | 'irfft' | 'hfft' | 'ihfft'} LineName */
/** @typedef {LineName | `${'fft' | 'ifft' | 'rfft' | 'irfft'}${'2' | 'n'}`} TransformName */
/** @typedef {'irfft' | 'irfft2' | 'irfftn' | 'hfft'} ToRealName */
/** @typedef {Exclude<Dtype, 'int64' | 'uint64'>} PlanDtype */

/**
 * @template {Dtype} Input
 * @template {Dtype} Output
 * @typedef {object} Plan
 * @property {readonly number[]} outputShape
 * @property {Output} outputDtype
 * @property {(input: DataByDtype[Input], output: DataByDtype[Output]) => DataByDtype[Output]} run
 *   Fills `output`, which may be `input`, and returns it.
 */

const FN = 'fft.plan';
const RUN = 'fft.plan.run';
const PLAN_DTYPES = DTYPE_NAMES.filter((name) => !name.endsWith('int64'));

/** An instance of the module, and how much plans hold in it. @typedef {{ core: Core, bytes: number }} Home */

/** @type {Home | undefined} */
let shared;
/** @type {Home | undefined} */
let overflow;

/** Finalizers never run inside a loop that makes plan after plan. So once the shared instance is full, plans go
 * to others, which the collector can take whole.
 * @param {number} bytes */
function homeFor(bytes) {
  if (bytes > HUGE_JOB_BYTES) return { core: new Core(), bytes: 0 };
  shared ??= { core: sharedCore(), bytes: 0 };
  if (shared.bytes + bytes <= HUGE_JOB_BYTES) return shared;
  if (!overflow || overflow.bytes + bytes > HUGE_JOB_BYTES) overflow = { core: new Core(), bytes: 0 };
  return overflow;
}

/** Made apart from the plan's own closures, which it would otherwise keep alive.
 * @param {Home} held @param {number} handle @param {number} block @param {number} bytes */
const releaser = (held, handle, block, bytes) => () => {
  held.core.c.tr_fft_plan_release(handle);
  held.core.c.tr_free(block);
  held.bytes -= bytes;
};

/** Sets a recipe up inside the module, for as long as the function that this gives is kept.
 * @param {Recipe} recipe @param {number} outputLength */
function pin({ words, outputDtype, outputOffset, blockBytes, workingBytes }, outputLength) {
  const held = homeFor(workingBytes);
  const { core } = held;
  const [handle, block] = core.scope(FN, () => {
    const [spec, result] = [core.put(words), core.reserve(4)];
    const arrays = core.allocate(blockBytes);
    const status = core.c.tr_fft_plan_create(spec, result);
    if (status) core.c.tr_free(arrays);
    checkStatus(FN, status);
    return [core.getU32(result), arrays];
  });
  const read = core.reader(block + outputOffset, outputDtype, outputLength);
  /** @param {Float32Array | Float64Array} input @param {Float32Array | Float64Array} output */
  const run = (input, output) => {
    core.write(block, input);
    core.c.tr_fft_plan_run(handle, block, block + outputOffset);
    read(output);
  };
  held.bytes += workingBytes;
  // A finalizer would keep any other instance from being collected.
  if (held === shared) releaseWith(run, releaser(held, handle, block, workingBytes));
  return run;
}

/**
 * Checks and prepares a transform once. `dtype` is the input's: by default float32 for the transforms that take
 * real input, and complex64 for the others.
 * @template {TransformName} Name
 * @template {PlanDtype} [D=Name extends `rfft${string}` | 'ihfft' ? 'float32' : 'complex64']
 * @param {Name} name
 * @param {ShapeLike} inputShape
 * @param {{ dtype?: D } & (Name extends LineName ? LineOptions : GridOptions)} [options]
 * @returns {Plan<D, Name extends ToRealName ? RealOf<DataByDtype[D]> : ComplexOf<DataByDtype[D]>>}
 */
export function plan(name, inputShape, options) {
  const transform = transformNamed(FN, name);
  const names = [...transform.options.filter((option) => option !== 'out'), 'dtype'];
  /** @type {Record<string, unknown>} */
  const known = checkOptions(FN, options, names);
  const { dtype: given = transform.takes === 'real' ? 'float32' : 'complex64' } = known;
  const dtype = checkChoice(
    FN,
    'dtype',
    given,
    transform.takes === 'half' ? ['complex64', 'complex128'] : PLAN_DTYPES,
  );
  const shape = checkShape(FN, 'inputShape', inputShape, 0, MAX_LENGTH);
  const spec = specFor(FN, transform, readChoices(FN, known), shape, dtype);
  if (spec.axes.length === 0) throw wrongValue(FN, 'axes', 'at least one axis', []);
  const recipe = recipeFor(FN, spec);
  const { outputShape, outputDtype } = recipe;
  const inputLength = checkedLength(FN, 'the input', dtype, shape);
  const outputLength = checkedLength(FN, 'the result', outputDtype, outputShape);
  const { Storage } = DTYPES[spec.dtype];
  const converted = DTYPES[dtype].Storage === Storage ? undefined : new Storage(inputLength);
  const runPinned = pin(recipe, outputLength);

  /** @param {any} input @param {any} output */
  function run(input, output) {
    checkTypedArray(RUN, 'input', input, dtype, inputLength);
    checkTypedArray(RUN, 'output', output, outputDtype, outputLength);
    converted?.set(input);
    runPinned(converted ?? input, output);
    return output;
  }
  return /** @type {any} */ ({ outputShape: outputShape.slice(), outputDtype, run });
}
