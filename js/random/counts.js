// Samplers that count events.
import { TR_SAMPLER_SEPARATE_BINOMIAL, TR_SAMPLER_SEPARATE_POISSON, TR_SMALL_MEAN } from '../../wasm/abi.js';
import { DTYPES, integerRange } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { sizeOf } from '../core/shape.js';
import { INTEGERS } from './discrete.js';
import { broadcastParameters, forEachPair, NOT_NEGATIVE, PROBABILITY, readParameter } from './parameters.js';
import { defineSampler } from './sampler.js';
import { checkSupport, precisionOf, readFloats, readOption, withoutAxes } from './vectors.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { Dtype, FloatDtype, IntegerDtype } from '../core/dtypes.js' */
/** @import { Parameter } from './request.js' */
/** @import { Draft } from './sampler.js' */
/** @import { Sampler, VectorSampler } from './types.js' */

/** @type {Partial<Record<Dtype, number>>} */
const greatestInteger = {};

/** @param {Dtype} dtype */
const greatestOf = (dtype) => (greatestInteger[dtype] ??= Number(integerRange(dtype)[1]));

/** @param {Parameter | undefined} parameter */
const greatestValue = (parameter) => Math.max(parameter?.greatest ?? 0, 0);

/** @param {number} chance */
const rarer = (chance) => (chance < 0.5 ? chance : 1 - chance);

/** @param {Parameter} p */
function greatestRarer(p) {
  const data = /** @type {number | Float64Array} */ (p.data);
  if (typeof data === 'number') return rarer(data);
  let nearest = 0;
  for (let i = 0; i < data.length; i++)
    if (data[i] > nearest && 1 - data[i] > nearest) nearest = rarer(data[i]);
  return nearest;
}

/** Also refuses parameters that do not broadcast. @param {Draft} draft */
const countDraws = ({ fn, parameters, shape }) =>
  sizeOf(broadcastParameters(fn, parameters, shape).map(Number));

/** @param {Draft} draft @param {string} when */
function drawWhole(draft, when) {
  draft.whole = `${when}, JAX redraws the whole array until its last element is accepted`;
}

/** @type {Sampler<{ lam: ArrayInput }, IntegerDtype, 'int32', 'int64'>} */
export const poisson = defineSampler({
  name: 'poisson',
  dtypes: INTEGERS,
  parameters: [{ name: 'lam', domain: NOT_NEGATIVE }],
  parameterDtype: () => 'float32',
  refine(draft) {
    const { fn, key, dtype } = draft;
    if (key.impl !== 'threefry2x32')
      throw wrongValue(fn, "key's impl", "'threefry2x32', as in JAX", key.impl);
    const lam = greatestValue(draft.parameters[0]);
    if (lam + 10 * Math.sqrt(lam) > greatestOf(dtype)) {
      throw wrongValue(
        fn,
        'lam',
        `ten standard deviations under the greatest ${dtype}`,
        lam,
        'use a wider dtype',
      );
    }
    draft.wordsEach = 1;
    if (countDraws(draft) === 1 || lam < TR_SMALL_MEAN) draft.sampler = TR_SAMPLER_SEPARATE_POISSON;
    else drawWhole(draft, `once a rate reaches ${TR_SMALL_MEAN}`);
  },
});

/** A bound on n * min(p, 1 - p), which is made exact where a window depends on it.
 * @param {Draft} draft @param {Parameter} n @param {Parameter} p */
function greatestMean({ fn, options }, n, p) {
  const pairs = sizeOf(broadcastParameters(fn, [n, p]).map(Number));
  // A row against a column can make far more pairs than the window has draws.
  if (!options.window || pairs > sizeOf(n.shape) + sizeOf(p.shape) + 2 ** 20)
    return greatestValue(n) * greatestRarer(p);
  let mean = 0;
  forEachPair(fn, n, p, (trials, chance) => (mean = Math.max(mean, trials * rarer(chance))));
  return mean;
}

/** @type {Sampler<{ n: ArrayInput, p: ArrayInput }>} */
export const binomial = defineSampler({
  name: 'binomial',
  dtypes: ['float32', 'float64'],
  options: ['n', 'p'],
  refine(draft) {
    const { fn, options } = draft;
    const precision = precisionOf(draft, { p: readOption(draft, 'p') });
    const n = readParameter(fn, 'n', options.n, precision, NOT_NEGATIVE);
    const p = readParameter(fn, 'p', options.p, precision, PROBABILITY);
    draft.parameters = [n, p];
    draft.settings = [DTYPES[precision].code];
    const count = countDraws(draft);
    let mean = greatestMean(draft, n, p);
    if (precision === 'float32') mean = Math.fround(mean);
    if (mean <= TR_SMALL_MEAN || count === 1) draft.sampler = TR_SAMPLER_SEPARATE_BINOMIAL;
    else drawWhole(draft, `once n * min(p, 1 - p) passes ${TR_SMALL_MEAN}`);
  },
});

/** @type {VectorSampler<{ n: ArrayInput, p: ArrayInput }, FloatDtype | IntegerDtype>} */
export const multinomial = defineSampler({
  name: 'multinomial',
  dtypes: ['float32', 'float64', ...INTEGERS],
  options: ['n', 'p'],
  refine(draft) {
    const { fn, dtype } = draft;
    const given = { n: readOption(draft, 'n'), p: readOption(draft, 'p') };
    const precision = precisionOf(draft, given);
    const n = readFloats(fn, 'n', given.n, precision, NOT_NEGATIVE, 0);
    const p = readFloats(fn, 'p', given.p, precision, NOT_NEGATIVE);
    checkSupport(fn, p);
    if (DTYPES[dtype].kind !== 'float' && greatestValue(n) > greatestOf(dtype)) {
      throw wrongValue(fn, 'n', `at most the greatest ${dtype}`, greatestValue(n));
    }
    // The shape ends with the categories, so n gains an axis for them.
    draft.parameters = [{ ...n, shape: [...n.shape, 1] }, p];
    draft.shape ??= [...broadcastParameters(fn, [n, withoutAxes(p)]), ...p.shape.slice(-1)];
    draft.settings = [DTYPES[precision].code];
    broadcastParameters(fn, [p], draft.shape);
    broadcastParameters(fn, [n], draft.shape.slice(0, -1));
    const categories = Number(draft.shape.at(-1)) || 1;
    drawWhole(draft, 'for each category');
    // The trials left and drawn for each row, and each distinct row's ratios.
    draft.workingBytes =
      16 * (countDraws(draft) / categories) + 8 * (sizeOf(p.shape.slice(0, -1)) + 1) * categories;
  },
});
