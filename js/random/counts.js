// Samplers that count events.
import { TR_RULE_OWN, TR_SMALL_MEAN } from '../../wasm/abi.js';
import { wrongValue } from '../core/errors.js';
import { sizeOf } from '../core/shape.js';
import { asParameter, broadcastParameters, readParameter, readRequired } from '../engine/parameters.js';
import { FLOATS } from './basic.js';
import { INTEGERS } from './discrete.js';
import { JAX } from './full-library.js';
import { addUnrounded, promotedDtype, readDeciding } from './precision.js';
import { defineSampler } from './sampler.js';
import { checkRank, withoutAxes } from './vectors.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { FloatDtype, IntegerDtype } from '../core/dtypes.js' */
/** @import { Sampler, VectorSampler } from './types.js' */

const REDRAWN = 'JAX redraws the whole array until its last element is accepted';

/** @type {Sampler<{ lam: ArrayInput }, IntegerDtype, 'int32', 'int64'>} */
export const poisson = defineSampler(JAX, {
  name: 'poisson',
  dtypes: INTEGERS,
  parameters: [{ name: 'lam' }],
  parameterDtype: 'float32',
  refine: addUnrounded,
  whole: `once a rate reaches ${TR_SMALL_MEAN}, ${REDRAWN}`,
  explain({ rule, given }, { fn, source, dtype }) {
    if (rule === TR_RULE_OWN) return wrongValue(fn, "key's impl", "'threefry2x32', as in JAX", source.impl);
    const room = `ten standard deviations under the greatest ${dtype}`;
    return rule === TR_RULE_OWN + 1 ? wrongValue(fn, 'lam', room, given, 'use a wider dtype') : undefined;
  },
});

/** @type {Sampler<{ n: ArrayInput, p: ArrayInput }>} */
export const binomial = defineSampler(JAX, {
  name: 'binomial',
  dtypes: FLOATS,
  options: ['n', 'p'],
  whole: `once n * min(p, 1 - p) passes ${TR_SMALL_MEAN}, ${REDRAWN}`,
  refine(draft) {
    const p = readDeciding(draft, 'p');
    draft.parameters = [readParameter(draft.fn, 'n', draft.options.n, p.dtype), p];
    addUnrounded(draft);
  },
});

/** @type {VectorSampler<{ n: ArrayInput, p: ArrayInput }, FloatDtype | IntegerDtype>} */
export const multinomial = defineSampler(JAX, {
  name: 'multinomial',
  dtypes: [...FLOATS, ...INTEGERS],
  options: ['n', 'p'],
  whole: `for each category, ${REDRAWN}`,
  explain: ({ rule, given }, { fn, dtype }) =>
    rule === TR_RULE_OWN ? wrongValue(fn, 'n', `at most the greatest ${dtype}`, given) : undefined,
  refine(draft) {
    const { fn, options } = draft;
    const names = ['n', 'p'];
    const given = names.map((name) => readRequired(fn, name, options[name]));
    const precision = promotedDtype(draft, names, given);
    const [n, p] = names.map((name, i) => checkRank(fn, asParameter(fn, name, given[i], precision), i));
    // The shape ends with the categories, so n gains an axis for them.
    draft.parameters = [{ ...n, shape: [...n.shape, 1] }, p];
    addUnrounded(draft);
    draft.shape ??= [...broadcastParameters(fn, [n, withoutAxes(p)]), ...p.shape.slice(-1)];
    broadcastParameters(fn, [p], draft.shape);
    broadcastParameters(fn, [n], draft.shape.slice(0, -1));
    const categories = Number(draft.shape.at(-1)) || 1;
    // The trials left and drawn for each row, and each distinct row's ratios.
    draft.workingBytes =
      16 * (sizeOf(draft.shape.map(Number)) / categories) +
      8 * (sizeOf(p.shape.slice(0, -1)) + 1) * categories;
  },
});
