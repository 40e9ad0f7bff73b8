// The descriptions of PyTorch's samplers, which both devices share.
import { TR_RULE_BIAS } from '../../wasm/abi.js';
import { checkBigInteger } from '../core/checks.js';
import { DTYPES, integerRange } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { NONE } from '../engine/call.js';
import { biasError } from '../engine/faults.js';
import { readParameter } from '../engine/parameters.js';

/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Draft } from '../engine/call.js' */
/** @import { Sampler } from '../engine/in-turn.js' */
/** @import { Sequence } from '../engine/sequence.js' */

/** @type {readonly Dtype[]} */
const FLOATS = ['float32', 'float64', 'float16', 'bfloat16'];
/** The binary digits of each, within which it holds every integer. @type {Partial<Record<Dtype, bigint>>} */
const DIGITS = { float32: 24n, float64: 53n, float16: 11n, bfloat16: 8n };

/** @type {Sampler} */
export const rand = { dtypes: FLOATS };

/** @type {Sampler} */
export const randn = { dtypes: FLOATS };

/** @type {Sampler} */
export const uniform = {
  dtypes: FLOATS,
  parameters: [
    { name: 'from', default: 0 },
    { name: 'to', default: 1 },
  ],
};

/** @type {Sampler} */
export const normal = {
  dtypes: FLOATS,
  parameters: [
    { name: 'mean', default: 0 },
    { name: 'std', default: 1 },
  ],
  parameterDtype: 'float64',
  refine({ parameters, dtype }) {
    for (const parameter of parameters) parameter.precision = dtype;
  },
};

/** As in PyTorch, the result has the dtype of `p`, and float64 takes more words. @type {Sampler} */
export const bernoulli = {
  dtypes: FLOATS,
  options: ['p'],
  refine(draft) {
    const {
      fn,
      options: { p = 0.5, dtype },
    } = draft;
    let chances = readParameter(fn, 'p', p, draft.dtype);
    const { typed } = chances;
    if (dtype === undefined && typed && typed !== draft.dtype && FLOATS.includes(typed))
      chances = readParameter(fn, 'p', p, (draft.dtype = typed));
    draft.parameters = [chances];
  },
};

/** @param {Draft<Sequence>} draft @param {string} name @param {unknown} given @param {bigint} step */
function readBound({ fn, dtype }, name, given, step) {
  const data = checkBigInteger(fn, name, given, -(2n ** 63n), 2n ** 63n - 1n);
  const digits = DIGITS[dtype];
  const [min, max] = digits ? [-(1n << digits), 1n << digits] : integerRange(dtype);
  if (data < min + step || data > max + step) {
    const advice = DTYPES[dtype].storageName.startsWith('Big') ? '' : "pass dtype: 'int64'";
    throw wrongValue(fn, name, `from ${min + step} to ${max + step} for ${dtype}`, given, advice);
  }
  const safe = Number.MAX_SAFE_INTEGER;
  const range = {
    least: Math.max(Number(min + step), -safe),
    most: Math.min(Number(max + step), safe - 1),
    isInteger: true,
    offset: 0,
  };
  return { name, dtype: /** @type {const} */ ('int64'), shape: NONE, data, given, range };
}

/** @type {Sampler} */
export const randint = {
  dtypes: ['int32', 'int64', 'int8', 'int16', 'uint8', 'uint16', 'uint32', 'uint64', 'bool', ...FLOATS],
  options: ['low', 'high'],
  refine(draft) {
    const { low = 0, high } = draft.options;
    draft.parameters = [readBound(draft, 'low', low, 0n), readBound(draft, 'high', high, 1n)];
  },
};

/** @type {Sampler} */
export const randperm = {
  dtypes: ['int32', 'int64'],
  whole: 'each item depends on the rest',
  explain: ({ rule, value }, { fn }) => (rule === TR_RULE_BIAS ? biasError(fn, 'n', value) : undefined),
};
