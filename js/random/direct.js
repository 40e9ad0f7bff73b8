// Samplers that transform a fixed number of raw draws.
import { defineSampler } from './sampler.js';

/** @import { Sampler } from './types.js' */

/** @type {Sampler<{}, `uint${8 | 16 | 32 | 64}`, 'uint32', 'uint64'>} */
export const bits = defineSampler({ name: 'bits', dtypes: ['uint32', 'uint64', 'uint8', 'uint16'] });

/** @type {Sampler<{}>} */
export const uniform = defineSampler({ name: 'uniform', dtypes: ['float32', 'float64'] });

/** @type {Sampler<{}>} */
export const normal = defineSampler({ name: 'normal', dtypes: ['float32', 'float64'] });
