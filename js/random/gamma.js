// The gamma distribution and the samplers built on it.
import { checkInteger } from '../core/checks.js';
import { wrongType } from '../core/errors.js';
import { NOT_NEGATIVE } from './parameters.js';
import { defineSampler } from './sampler.js';
import { checkSupport, giveVectors, readFloats, readOption, withoutAxes } from './vectors.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */
/** @import { Domain } from './parameters.js' */
/** @import { Sampler, VectorSampler } from './types.js' */

/** @type {FloatDtype[]} */
const dtypes = ['float32', 'float64'];

/** Any smaller, and the logarithm of a float32 draw can overflow, which leaves NaN. @type {Domain} */
const POSITIVE = {
  text: 'positive (1e-36 at least) and finite',
  has: (value) => value >= 1e-36 && value < Infinity,
};

/** @param {string} name @param {Domain} domain @param {string[]} parameters */
function defineGammaBased(name, domain, ...parameters) {
  return defineSampler({
    name,
    dtypes,
    parameters: parameters.map((parameter) => ({ name: parameter, domain })),
    // Each element splits off a key of its own.
    refine: (draft) => (draft.wordsEach = 2),
  });
}

/** @type {Sampler<{ a: ArrayInput }>} */
export const gamma = defineGammaBased('gamma', NOT_NEGATIVE, 'a');

/** @type {Sampler<{ a: ArrayInput }>} */
export const loggamma = defineGammaBased('loggamma', NOT_NEGATIVE, 'a');

/** @type {Sampler<{ a: ArrayInput, b: ArrayInput }>} */
export const beta = defineGammaBased('beta', POSITIVE, 'a', 'b');

/** @type {Sampler<{ df: ArrayInput }>} */
export const chisquare = defineGammaBased('chisquare', POSITIVE, 'df');

/** @type {Sampler<{ dfnum: ArrayInput, dfden: ArrayInput }>} */
export const f = defineGammaBased('f', POSITIVE, 'dfnum', 'dfden');

/** @type {Sampler<{ df: ArrayInput }>} */
export const t = defineGammaBased('t', POSITIVE, 'df');

/** @type {Sampler<{ p: ArrayInput }>} */
export const generalizedNormal = defineGammaBased('generalizedNormal', POSITIVE, 'p');

/** @type {VectorSampler<{ alpha: ArrayInput }>} */
export const dirichlet = defineSampler({
  name: 'dirichlet',
  dtypes,
  options: ['alpha'],
  refine(draft) {
    const dtype = /** @type {FloatDtype} */ (draft.dtype);
    const alpha = readFloats(draft.fn, 'alpha', readOption(draft, 'alpha'), dtype, NOT_NEGATIVE);
    checkSupport(draft.fn, alpha);
    draft.parameters = [withoutAxes(alpha)];
    giveVectors(draft, alpha.shape.slice(-1), 8);
  },
});

/** @type {VectorSampler<{ d: number, p?: number }>} */
export const ball = defineSampler({
  name: 'ball',
  dtypes,
  parameters: [{ name: 'p', domain: POSITIVE, default: 2 }],
  options: ['d'],
  refine(draft) {
    const { fn, options, parameters } = draft;
    if (parameters[0]?.shape.length) throw wrongType(fn, 'p', 'a number', options.p);
    giveVectors(draft, [checkInteger(fn, 'd', options.d)], 8);
  },
});
