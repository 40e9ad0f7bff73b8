// Continuous distributions that transform a fixed number of raw draws, and the raw draws themselves.
import { tr_mode } from '../../wasm/abi.js';
import { checkChoice } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { sizeOf } from '../core/shape.js';
import {
  broadcastParameters,
  checkOrdered,
  FINITE,
  NOT_NEGATIVE,
  POSITIVE,
  readParameter,
} from './parameters.js';
import { defineSampler } from './sampler.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { ComplexDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { Domain } from './parameters.js' */
/** @import { Parameter } from './request.js' */
/** @import { Description, Draft } from './sampler.js' */
/** @import { Sampler } from './types.js' */

/** @typedef {FloatDtype | 'float16' | 'bfloat16'} AnyFloatDtype */
/** @typedef {keyof typeof tr_mode} Mode */

const FLOATS = /** @type {const} */ (['float32', 'float64']);
export const ALL_FLOATS = /** @type {const} */ ([...FLOATS, 'float16', 'bfloat16']);
const LARGEST = {
  float16: 65504,
  bfloat16: 3.3895313892515355e38,
  float32: 3.4028234663852886e38,
  float64: Number.MAX_VALUE,
};

/** @param {string} name @param {Omit<Description, 'name' | 'dtypes'>} [rest] */
const floatSampler = (name, rest) => defineSampler({ name, dtypes: FLOATS, ...rest });

/** @param {Draft} draft */
const parametersOf = (draft) => /** @type {Parameter[]} */ (draft.parameters);

/** Notes that each element takes `count` neighbours in one stream, whose positions must fit 64 bits.
 * @param {Draft} draft @param {number} count */
function takesDraws(draft, count) {
  const { fn, shape } = draft;
  draft.wordsEach *= count;
  if (shape && sizeOf(shape.map(Number)) * count > 2 ** 64) {
    throw wrongValue(fn, 'shape', `of 2^64 / ${count} elements at most, as each takes ${count} draws`, shape);
  }
}

/** The `mode` option as a `tr_mode`. @param {Draft} draft @param {readonly Mode[]} modes */
export function readMode(draft, modes) {
  const { mode = 'low' } = draft.options;
  if (checkChoice(draft.fn, 'mode', mode, modes) !== 'low') takesDraws(draft, 2);
  return tr_mode[/** @type {Mode} */ (mode)];
}

/** @param {Draft} draft */
export const readGumbelMode = (draft) => readMode(draft, ['low', 'high', 'highest']);

/** @type {Sampler<{}, `uint${8 | 16 | 32 | 64}`, 'uint32', 'uint64'>} */
export const bits = defineSampler({ name: 'bits', dtypes: ['uint32', 'uint64', 'uint8', 'uint16'] });

/** @type {Sampler<{ minval?: ArrayInput, maxval?: ArrayInput }, AnyFloatDtype>} */
export const uniform = defineSampler({
  name: 'uniform',
  dtypes: ALL_FLOATS,
  options: ['minval', 'maxval'],
  refine(draft) {
    const { minval = 0, maxval = 1 } = draft.options;
    if (minval === 0 && maxval === 1) return;
    const { fn, dtype } = draft;
    const largest = LARGEST[/** @type {AnyFloatDtype} */ (dtype)];
    /** @type {Domain} */
    const domain = { text: 'finite', has: (value) => Math.abs(value) <= largest };
    const low = readParameter(fn, 'minval', minval, dtype, domain);
    const high = readParameter(fn, 'maxval', maxval, dtype, domain);
    checkOrdered(fn, low, high, false, largest);
    draft.parameters = [low, high];
  },
});

/** @type {Sampler<{}, AnyFloatDtype | ComplexDtype>} */
export const normal = defineSampler({ name: 'normal', dtypes: [...ALL_FLOATS, 'complex64', 'complex128'] });

/** Beyond these, erf rounds to 1 and JAX gives one meaningless value for every draw. */
const FARTHEST_TAIL = { float32: 5.4, float64: 8.3 };

/** @type {Sampler<{ lower: ArrayInput, upper: ArrayInput }>} */
export const truncatedNormal = floatSampler('truncatedNormal', {
  options: ['lower', 'upper'],
  refine(draft) {
    const { fn, dtype, options } = draft;
    const far = FARTHEST_TAIL[/** @type {FloatDtype} */ (dtype)];
    const lower = readParameter(fn, 'lower', options.lower, dtype, {
      text: `below ${far}`,
      has: (x) => x < far,
    });
    const upper = readParameter(fn, 'upper', options.upper, dtype, {
      text: `above -${far}`,
      has: (x) => x > -far,
    });
    checkOrdered(fn, lower, upper, true);
    draft.parameters = [lower, upper];
  },
});

/** @type {Sampler<{}>} */
export const cauchy = floatSampler('cauchy');

/** @type {Sampler<{ loc: ArrayInput, scale: ArrayInput }>} */
export const doubleSidedMaxwell = floatSampler('doubleSidedMaxwell', {
  parameters: [
    { name: 'loc', domain: FINITE },
    { name: 'scale', domain: NOT_NEGATIVE },
  ],
  refine(draft) {
    // JAX appends the parameters' shape, even to the shape that it took from them.
    const own = broadcastParameters(draft.fn, draft.parameters);
    draft.shape = [...(draft.shape?.length ? draft.shape : own), ...own];
    takesDraws(draft, 3);
  },
});

/** @type {Sampler<{}>} */
export const exponential = floatSampler('exponential');

/** @type {Sampler<{ mode?: Mode }>} */
export const gumbel = floatSampler('gumbel', {
  options: ['mode'],
  refine(draft) {
    draft.settings = [readGumbelMode(draft)];
  },
});

/** @type {Sampler<{}>} */
export const laplace = floatSampler('laplace');

/** @type {Sampler<{}>} */
export const logistic = floatSampler('logistic');

/** @type {Sampler<{ sigma?: ArrayInput }>} */
export const lognormal = floatSampler('lognormal', {
  parameters: [{ name: 'sigma', domain: NOT_NEGATIVE, default: 1 }],
});

/** @type {Sampler<{}>} */
export const maxwell = floatSampler('maxwell', { refine: (draft) => takesDraws(draft, 3) });

/** @type {Sampler<{ b: ArrayInput }>} */
export const pareto = floatSampler('pareto', { parameters: [{ name: 'b', domain: POSITIVE }] });

/** @type {Sampler<{ scale: ArrayInput }>} */
export const rayleigh = floatSampler('rayleigh', { parameters: [{ name: 'scale', domain: NOT_NEGATIVE }] });

/** @type {Sampler<{ left: ArrayInput, mode: ArrayInput, right: ArrayInput }>} */
export const triangular = floatSampler('triangular', {
  parameters: ['left', 'mode', 'right'].map((name) => ({ name, domain: FINITE })),
  refine(draft) {
    const [left, mode, right] = parametersOf(draft);
    checkOrdered(draft.fn, left, mode);
    checkOrdered(draft.fn, mode, right);
    // The width is squared on the way.
    checkOrdered(draft.fn, left, right, false, draft.dtype === 'float32' ? 1e19 : 1e154);
  },
});

/** @type {Sampler<{ mean: ArrayInput }>} */
export const wald = floatSampler('wald', { parameters: [{ name: 'mean', domain: POSITIVE }] });

/** @type {Sampler<{ scale: ArrayInput, concentration: ArrayInput }>} */
export const weibullMin = floatSampler('weibullMin', {
  parameters: [
    { name: 'scale', domain: NOT_NEGATIVE },
    { name: 'concentration', domain: POSITIVE },
  ],
  refine(draft) {
    // Given no shape, JAX makes one draw and broadcasts it against the parameters.
    if (draft.shape?.length) return;
    draft.shape = undefined;
    draft.settings = [1];
  },
});
