// The gamma distribution and the samplers built on it.
import { tr_bias } from '../../wasm/abi.js';
import { checkInteger } from '../core/checks.js';
import { wrongType } from '../core/errors.js';
import { JAX } from './full-library.js';
import { defineSampler } from './sampler.js';
import { giveVectors, readFloats, readOption, withoutAxes } from './vectors.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */
/** @import { Sampler, VectorSampler } from './types.js' */

/** @type {FloatDtype[]} */
const dtypes = ['float32', 'float64'];

/** @param {string} name @param {string[]} parameters */
const defineGammaBased = (name, ...parameters) =>
  defineSampler(JAX, { name, dtypes, parameters: parameters.map((parameter) => ({ name: parameter })) });

/** @type {Sampler<{ a: ArrayInput }>} */
export const gamma = defineGammaBased('gamma', 'a');

/** @type {Sampler<{ a: ArrayInput }>} */
export const loggamma = defineGammaBased('loggamma', 'a');

/** @type {Sampler<{ a: ArrayInput, b: ArrayInput }>} */
export const beta = defineGammaBased('beta', 'a', 'b');

/** @type {Sampler<{ df: ArrayInput }>} */
export const chisquare = defineGammaBased('chisquare', 'df');

/** @type {Sampler<{ dfnum: ArrayInput, dfden: ArrayInput }>} */
export const f = defineGammaBased('f', 'dfnum', 'dfden');

/** @type {Sampler<{ df: ArrayInput }>} */
export const t = defineGammaBased('t', 'df');

/** @type {Sampler<{ p: ArrayInput }>} */
export const generalizedNormal = defineGammaBased('generalizedNormal', 'p');

/** @type {VectorSampler<{ alpha: ArrayInput }>} */
export const dirichlet = defineSampler(JAX, {
  name: 'dirichlet',
  dtypes,
  options: ['alpha'],
  refine(draft) {
    const dtype = /** @type {FloatDtype} */ (draft.dtype);
    const alpha = readFloats(draft.fn, 'alpha', readOption(draft, 'alpha'), dtype);
    draft.parameters = [withoutAxes(alpha)];
    giveVectors(draft, alpha.shape.slice(-1), draft.bias === tr_bias.remove ? 16 : 8);
  },
});

/** @type {VectorSampler<{ d: number, p?: number }>} */
export const ball = defineSampler(JAX, {
  name: 'ball',
  dtypes,
  parameters: [{ name: 'p', default: 2 }],
  options: ['d'],
  refine(draft) {
    const { fn, options, parameters } = draft;
    if (parameters[0].shape.length) throw wrongType(fn, 'p', 'a number', options.p);
    giveVectors(draft, [checkInteger(fn, 'd', options.d)], 8);
  },
});
