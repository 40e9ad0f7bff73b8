// Discrete distributions that transform a fixed number of raw draws.
import { TR_RULE_AT_LEAST } from '../../wasm/abi.js';
import { isInt32 } from '../core/checks.js';
import { DTYPES, integerRange } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { highWord } from '../core/wide.js';
import { NONE } from '../engine/call.js';
import { readRequired } from '../engine/parameters.js';
import { ALL_FLOATS } from './basic.js';
import { readMode } from './direct.js';
import { JAX } from './full-library.js';
import { readDeciding } from './precision.js';
import { defineSampler } from './sampler.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { Dtype, IntegerDtype } from '../core/dtypes.js' */
/** @import { Parameter } from '../engine/parameters.js' */
/** @import { AnyFloatDtype } from './basic.js' */
/** @import { Draft } from './sampler.js' */
/** @import { Sampler } from './types.js' */

const SIGNED = /** @type {const} */ (['int32', 'int64', 'int8', 'int16']);
export const INTEGERS = /** @type {const} */ ([...SIGNED, 'uint8', 'uint16', 'uint32', 'uint64']);

/** @type {Sampler<{ p?: ArrayInput, mode?: 'low' | 'high' }, 'bool', 'bool', 'bool'>} */
export const bernoulli = defineSampler(JAX, {
  name: 'bernoulli',
  dtypes: ['bool'],
  options: ['p', 'mode'],
  refine(draft) {
    draft.parameters = [readDeciding(draft, 'p', draft.options.p ?? 0.5)];
    draft.settings = [readMode(draft, ['low', 'high'])];
  },
});

/** @type {Sampler<{ p: ArrayInput }, IntegerDtype, 'int32', 'int64'>} */
export const geometric = defineSampler(JAX, {
  name: 'geometric',
  dtypes: INTEGERS,
  options: ['p'],
  refine(draft) {
    draft.parameters = [readDeciding(draft, 'p')];
  },
});

/** @type {Sampler<{}, typeof SIGNED[number] | AnyFloatDtype, 'int32', 'int64'>} */
export const rademacher = defineSampler(JAX, { name: 'rademacher', dtypes: [...SIGNED, ...ALL_FLOATS] });

/** Each integer dtype's least and greatest value, as the type that its arrays hold. */
const RANGES = Object.fromEntries(
  INTEGERS.map((dtype) => [
    dtype,
    DTYPES[dtype].bytes === 8 ? integerRange(dtype) : integerRange(dtype).map(Number),
  ]),
);

/** For each integer dtype, the plain numbers that need no clipping: as minval, and as maxval. */
const UNCLIPPED = Object.fromEntries(
  INTEGERS.map((dtype) => {
    const [least, most] = RANGES[dtype].map((end) => Math.max(Math.min(Number(end), 2 ** 52), -(2 ** 52)));
    return [
      dtype,
      [0, 1].map((step) => ({ least: least + step, most: most + step, offset: -step, isInteger: true })),
    ];
  }),
);

/** The least (or, if `isUpper`, the greatest) value that one bound allows, clipped to the dtype as in JAX.
 * @param {Draft} draft @param {string} name @param {number | bigint} bound @param {boolean} isUpper */
function inclusive({ fn, dtype }, name, bound, isUpper) {
  if (typeof bound === 'number' && !Number.isSafeInteger(bound))
    throw wrongValue(fn, name, 'an integer, written as a bigint from 2^53 on', bound);
  const [min, max] = RANGES[dtype];
  const value = typeof min === 'bigint' ? BigInt(bound) - BigInt(isUpper) : Number(bound) - Number(isUpper);
  if (isUpper ? value < min : value > max)
    throw wrongValue(fn, name, `${isUpper ? `above ${min}` : `at most ${max}`} for ${dtype}`, bound);
  return value < min ? min : value > max ? max : value;
}

/** @param {Draft} draft @param {string} name @param {unknown} given @param {boolean} isUpper @returns {Parameter} */
function readBound(draft, name, given, isUpper) {
  const { kind, bytes } = DTYPES[draft.dtype];
  /** @type {Dtype} */
  const dtype = bytes === 8 ? draft.dtype : kind === 'int' ? 'int32' : 'uint32';
  const range = UNCLIPPED[draft.dtype][Number(isUpper)];
  if (typeof given === 'number' || typeof given === 'bigint')
    return { name, dtype, shape: NONE, data: inclusive(draft, name, given, isUpper), given, range };
  const array = readRequired(draft.fn, name, given);
  if (DTYPES[array.dtype].kind === 'complex') throw wrongType(draft.fn, name, 'made of integers', given);
  const bounds = array.data;
  const data = new DTYPES[dtype].Storage(bounds.length);
  const { least, most } = range;
  const step = isUpper ? 1 : 0;
  // Making a bigint costs more than the draw does.
  const halves = bytes === 8 && new Int32Array(data.buffer);
  for (let i = 0; i < bounds.length; i++) {
    const bound = bounds[i];
    if (!(isInt32(bound) && bound >= least && bound <= most))
      data[i] = inclusive(draft, name, bound, isUpper);
    else if (!halves) data[i] = bound - step;
    else {
      halves[2 * i] = bound - step;
      halves[2 * i + 1] = highWord(bound - step);
    }
  }
  return { name, dtype, shape: array.shape, data };
}

/** @param {Draft} draft @param {unknown} minval @param {unknown} maxval */
export function setBounds(draft, minval, maxval) {
  draft.parameters = [readBound(draft, 'minval', minval, false), readBound(draft, 'maxval', maxval, true)];
}

/** @type {Sampler<{ minval: ArrayInput, maxval: ArrayInput }, IntegerDtype, 'int32', 'int64'>} */
export const randint = defineSampler(JAX, {
  name: 'randint',
  dtypes: INTEGERS,
  options: ['minval', 'maxval'],
  refine: (draft) => setBounds(draft, draft.options.minval, draft.options.maxval),
  explain({ rule, low, value }, { fn, parameters: [minval, maxval] }) {
    if (rule !== TR_RULE_AT_LEAST) return undefined;
    return wrongValue(fn, 'maxval', `above minval, ${minval.given ?? low}`, maxval.given ?? value + 1);
  },
});
