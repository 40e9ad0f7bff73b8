// tf.random's stateless samplers.
import { checkOptions } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { Algorithm, checkEager, checkMode } from './algorithm.js';
import { draw } from './draw.js';
import * as requests from './requests.js';
import { checkSeed } from './stream.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { Options, Request } from './requests.js' */
/** @import { BinomialOptions, Count, Float, Integer, Mode, NormalOptions, Output, Seeded, SeededEager, UniformOptions } from './types.js' */

/** @param {string} name @param {(fn: string, shape: unknown, options: Options) => Request} describe
 * @param {string[]} parameters @param {(fn: string, mode: Mode, request: Request) => void} [checkKernel]
 * @returns {(shape: unknown, options: any) => NDArray<any>} */
function sampler(name, describe, parameters, checkKernel) {
  const fn = `tf.${name}`;
  const known = ['seed', ...parameters, 'dtype', 'out', 'alg', 'jit'];
  return (shape, given) => {
    const options = checkOptions(fn, /** @type {Options} */ (given), known);
    const { seed, out } = options;
    const origin = checkSeed(fn, seed);
    const mode = checkMode(fn, options);
    const request = describe(fn, shape, options);
    checkKernel?.(fn, mode, request);
    return draw(fn, request, origin, mode, out);
  };
}

/** Uniform in [minval, maxval). An integer dtype with neither bound takes its whole range.
 * @type {<D extends Float | Integer = 'float32'>(shape: ShapeLike, options: Seeded & UniformOptions<D>) => NDArray<D>} */
export const statelessUniform = sampler('statelessUniform', requests.uniform, ['minval', 'maxval']);

/** @type {<D extends Float = 'float32'>(shape: ShapeLike, options: Seeded & NormalOptions<D>) => NDArray<D>} */
export const statelessNormal = sampler('statelessNormal', requests.normal, ['mean', 'stddev']);

/** Normal, within two standard deviations of the mean.
 * @type {<D extends Float = 'float32'>(shape: ShapeLike, options: Seeded & NormalOptions<D>) => NDArray<D>} */
export const statelessTruncatedNormal = sampler('statelessTruncatedNormal', requests.truncatedNormal, [
  'mean',
  'stddev',
]);

/** Gamma with shape `alpha` and rate `beta`.
 * @type {<D extends Exclude<Float, 'bfloat16'> = 'float32'>(shape: ShapeLike,
 *   options: SeededEager & Output<D> & { alpha: ArrayInput, beta?: ArrayInput | null }) => NDArray<D>} */
export const statelessGamma = sampler('statelessGamma', requests.gamma, ['alpha', 'beta'], checkEager);

/** @type {<D extends Count = 'int32'>(shape: ShapeLike,
 *   options: SeededEager & Output<D> & { lam: ArrayInput }) => NDArray<D>} */
export const statelessPoisson = sampler('statelessPoisson', requests.poisson, ['lam'], checkEager);

/** `outputDtype` is TensorFlow's name here for `dtype`; either will do.
 * @type {<D extends Count = 'int32'>(shape: ShapeLike,
 *   options: SeededEager & BinomialOptions<D> & { outputDtype?: D }) => NDArray<D>} */
export const statelessBinomial = sampler(
  'statelessBinomial',
  requests.binomial,
  ['counts', 'probs', 'outputDtype'],
  checkEager,
);

/** @param {string} fn @param {Mode} mode @param {Request} request */
function checkCategoricalKernel(fn, mode, { precision }) {
  if (mode.jit && mode.algorithm !== Algorithm.AUTO_SELECT) {
    throw new RangeError(`${fn}: alg must be left out, since TensorFlow takes none here`);
  }
  if (mode.jit && precision.endsWith('16'))
    throw wrongValue(fn, 'logits', 'float32 or float64 under jit', precision);
}

/** `numSamples` class indices for each row of `logits`, which is [batch, classes].
 * @type {<D extends 'int32' | 'int64' = 'int64'>(logits: ArrayInput,
 *   options: Omit<Seeded, 'alg'> & Output<D> & { numSamples: number }) => NDArray<D>} */
export const statelessCategorical = sampler(
  'statelessCategorical',
  requests.categorical,
  ['numSamples'],
  checkCategoricalKernel,
);
