// The gamma distribution and the samplers built on it.
import { tr_bias } from '../../wasm/abi.js';
import { checkInteger } from '../core/checks.js';
import { wrongType } from '../core/errors.js';
import { floatSampler } from './direct.js';
import { checkRank, giveVectors, withoutAxes } from './vectors.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { Sampler, VectorSampler } from './types.js' */

/** @type {Sampler<{ a: ArrayInput }>} */
export const gamma = floatSampler('gamma', ['a']);

/** @type {Sampler<{ a: ArrayInput }>} */
export const loggamma = floatSampler('loggamma', ['a']);

/** @type {Sampler<{ a: ArrayInput, b: ArrayInput }>} */
export const beta = floatSampler('beta', ['a', 'b']);

/** @type {Sampler<{ df: ArrayInput }>} */
export const chisquare = floatSampler('chisquare', ['df']);

/** @type {Sampler<{ dfnum: ArrayInput, dfden: ArrayInput }>} */
export const f = floatSampler('f', ['dfnum', 'dfden']);

/** @type {Sampler<{ df: ArrayInput }>} */
export const t = floatSampler('t', ['df']);

/** @type {Sampler<{ p: ArrayInput }>} */
export const generalizedNormal = floatSampler('generalizedNormal', ['p']);

/** @type {VectorSampler<{ alpha: ArrayInput }>} */
export const dirichlet = floatSampler('dirichlet', ['alpha'], {
  refine(draft) {
    const alpha = checkRank(draft.fn, draft.parameters[0]);
    draft.parameters = [withoutAxes(alpha)];
    giveVectors(draft, alpha.shape.slice(-1), draft.bias === tr_bias.remove ? 16 : 8);
  },
});

/** @type {VectorSampler<{ d: number, p?: number }>} */
export const ball = floatSampler('ball', [], {
  parameters: [{ name: 'p', default: 2 }],
  options: ['d'],
  refine(draft) {
    const { fn, options, parameters } = draft;
    if (parameters[0].shape.length) throw wrongType(fn, 'p', 'a number', options.p);
    giveVectors(draft, [checkInteger(fn, 'd', options.d)], 8);
  },
});
