// The samplers that the keys' own module holds.
import { readParameter } from '../engine/parameters.js';
import { BASIC_JAX } from './library.js';
import { defineSampler } from './sampler.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { ComplexDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { Sampler } from './types.js' */

/** @typedef {FloatDtype | 'float16' | 'bfloat16'} AnyFloatDtype */

export const FLOATS = /** @type {const} */ (['float32', 'float64']);
export const ALL_FLOATS = /** @type {const} */ ([...FLOATS, 'float16', 'bfloat16']);

/** @type {Sampler<{}, `uint${8 | 16 | 32 | 64}`, 'uint32', 'uint64'>} */
export const bits = /* @__PURE__ */ defineSampler(BASIC_JAX, {
  name: 'bits',
  dtypes: ['uint32', 'uint64', 'uint8', 'uint16'],
});

/** @type {Sampler<{ minval?: ArrayInput, maxval?: ArrayInput }, AnyFloatDtype>} */
export const uniform = /* @__PURE__ */ defineSampler(BASIC_JAX, {
  name: 'uniform',
  dtypes: ALL_FLOATS,
  options: ['minval', 'maxval'],
  refine(draft) {
    const { minval = 0, maxval = 1 } = draft.options;
    if (minval === 0 && maxval === 1) return;
    const { fn, dtype } = draft;
    draft.parameters = [
      readParameter(fn, 'minval', minval, dtype),
      readParameter(fn, 'maxval', maxval, dtype),
    ];
  },
});

/** @type {Sampler<{}, AnyFloatDtype | ComplexDtype>} */
export const normal = /* @__PURE__ */ defineSampler(BASIC_JAX, {
  name: 'normal',
  dtypes: [...ALL_FLOATS, 'complex64', 'complex128'],
});
