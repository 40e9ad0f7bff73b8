// Continuous distributions that transform a fixed number of raw draws.
import { TR_RULE_OWN, tr_mode } from '../../wasm/abi.js';
import { checkChoice } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { broadcastParameters } from '../engine/parameters.js';
import { FLOATS } from './basic.js';
import { JAX } from './full-library.js';
import { defineSampler } from './sampler.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { Description, Draft } from './sampler.js' */
/** @import { Sampler } from './types.js' */

/** @typedef {keyof typeof tr_mode} Mode */

/** @param {string} name @param {string[]} [required] Its parameters. @param {Partial<Description>} [rest] */
export const floatSampler = (name, required, rest) =>
  defineSampler(JAX, { name, dtypes: FLOATS, parameters: required?.map((name) => ({ name })), ...rest });

/** The `mode` option as a `tr_mode`. @param {Draft} draft @param {readonly Mode[]} modes */
export function readMode(draft, modes) {
  const { mode = 'low' } = draft.options;
  return tr_mode[checkChoice(draft.fn, 'mode', mode, modes)];
}

/** @param {Draft} draft */
export const readGumbelMode = (draft) => readMode(draft, ['low', 'high', 'highest']);

/** @type {Sampler<{ lower: ArrayInput, upper: ArrayInput }>} */
export const truncatedNormal = floatSampler('truncatedNormal', ['lower', 'upper'], {
  explain({ rule, name, given, high }, { fn, dtype }) {
    if (rule !== TR_RULE_OWN) return undefined;
    const further = dtype === 'float32' ? "dtype: 'float64' reaches further into the tail, and " : '';
    const advice = `${further}bias: 'remove' draws from any tail`;
    return wrongValue(
      fn,
      name,
      `${name === 'lower' ? 'below ' : 'above -'}${high} as ${dtype}`,
      given,
      advice,
    );
  },
});

/** @type {Sampler<{}>} */
export const cauchy = floatSampler('cauchy');

/** @type {Sampler<{ loc: ArrayInput, scale: ArrayInput }>} */
export const doubleSidedMaxwell = floatSampler('doubleSidedMaxwell', ['loc', 'scale'], {
  refine(draft) {
    // JAX appends the parameters' shape, even to the shape that it took from them.
    const own = broadcastParameters(draft.fn, draft.parameters);
    draft.shape = [...(draft.shape?.length ? draft.shape : own), ...own];
  },
});

/** @type {Sampler<{}>} */
export const exponential = floatSampler('exponential');

/** @type {Sampler<{ mode?: Mode }>} */
export const gumbel = floatSampler('gumbel', [], {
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
export const lognormal = floatSampler('lognormal', [], { parameters: [{ name: 'sigma', default: 1 }] });

/** @type {Sampler<{}>} */
export const maxwell = floatSampler('maxwell');

/** @type {Sampler<{ b: ArrayInput }>} */
export const pareto = floatSampler('pareto', ['b']);

/** @type {Sampler<{ scale: ArrayInput }>} */
export const rayleigh = floatSampler('rayleigh', ['scale']);

/** @type {Sampler<{ left: ArrayInput, mode: ArrayInput, right: ArrayInput }>} */
export const triangular = floatSampler('triangular', ['left', 'mode', 'right']);

/** @type {Sampler<{ mean: ArrayInput }>} */
export const wald = floatSampler('wald', ['mean']);

/** @type {Sampler<{ scale: ArrayInput, concentration: ArrayInput }>} */
export const weibullMin = floatSampler('weibullMin', ['scale', 'concentration'], {
  refine(draft) {
    // Given no shape, JAX makes one draw and broadcasts it against the parameters.
    if (draft.shape?.length) return;
    draft.shape = undefined;
    draft.settings = [1];
  },
});
