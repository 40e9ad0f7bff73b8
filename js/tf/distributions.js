// The descriptions that the stateless functions and Generator share.
import { TR_RULE_INTERVAL, TR_RULE_OWN } from '../../wasm/abi.js';
import { readArray } from '../core/array.js';
import { checkBigInteger, checkChoice, checkInteger, isInt32 } from '../core/checks.js';
import { DTYPES, integerRange } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { sameShape, showShape } from '../core/shape.js';
import { define, NONE } from '../engine/call.js';
import { broadcastParameters, readParameter } from '../engine/parameters.js';
import { Algorithm, checkEager } from './algorithm.js';
import { BASIC_TENSORFLOW, TENSORFLOW } from './stream.js';

/** @import { Dtype } from '../core/dtypes.js' */
/** @import * as engine from '../engine/call.js' */
/** @import { Parameter } from '../engine/parameters.js' */
/** @import { Stream } from './stream.js' */

/** @typedef {engine.Draft<Stream>} Draft */
/** @typedef {engine.Definition<Stream>} Definition */

const FLOATS = /** @type {const} */ (['float32', 'float64', 'float16', 'bfloat16']);
const EAGER_FLOATS = /** @type {const} */ (['float32', 'float64', 'float16']);
const COUNTS = /** @type {const} */ (['int32', 'int64', 'float32', 'float64', 'float16']);
const INTEGERS = /** @type {const} */ (['uint64', 'int32', 'int64', 'uint32']);
const INT32 = { least: -(2 ** 31), most: 2 ** 31 - 1, offset: 0, isInteger: true };
/** Where it makes no difference whether Python holds a whole number as a float32. */
const SMALL_FLOATS = { least: 0, most: 2 ** 24, offset: 0, isInteger: false };

/** Parameters go to C as doubles, which it rounds. @param {engine.Description<Stream>} description */
const defineDistribution = (description) => define(TENSORFLOW, { ...description, parameterDtype: 'float64' });
/** Those in the smaller module take parameters of their own dtype. @param {engine.Description<Stream>} description */
const defineBasic = (description) => define(BASIC_TENSORFLOW, description);

/** Sets the dtype that TensorFlow holds the parameters in. @param {Draft} draft @param {Dtype} precision */
function setPrecision(draft, precision) {
  draft.settings = [DTYPES[precision].code];
  draft.parameters[0].precision = precision;
}

/** @param {Draft} draft */
const roundToDtype = (draft) => setPrecision(draft, draft.dtype);

/** float32 for Python's floats, and else the parameter's own. @param {Parameter} parameter @returns {Dtype} */
const heldAs = ({ typed = 'float32' }) => (DTYPES[typed].kind === 'float' ? typed : 'float64');

/** The rejection samplers are eager, and broadcast their parameters only over leading axes of the result.
 * @param {Draft} draft @param {Dtype} precision */
function refineRejection(draft, precision) {
  const { fn, source, parameters, shape = NONE } = draft;
  checkEager(fn, source);
  setPrecision(draft, precision);
  const joint = broadcastParameters(fn, parameters).map(Number);
  if (joint.length === 0 || sameShape(joint, shape.slice(-joint.length).map(Number))) return;
  const given = parameters.map((parameter) => `${parameter.name} ${showShape(parameter.shape)}`);
  throw new RangeError(
    `${fn}: ${given.join(' and ')} must broadcast to the last axes of shape ${showShape(shape)}`,
  );
}

/** @param {Draft} draft @param {string} name @param {unknown} value @returns {Parameter} */
function integerBound({ fn, dtype }, name, value) {
  let data = /** @type {number | bigint} */ (value);
  if (!isInt32(value)) {
    const array = typeof value === 'object' ? readArray(fn, name, value) : undefined;
    if (array && array.data.length !== 1) throw wrongValue(fn, name, `one integer for ${dtype}`, value);
    const [min, max] = integerRange(dtype);
    data = checkBigInteger(fn, name, array ? array.data[0] : value, min, max);
  }
  return { name, dtype: 'int64', shape: NONE, data, given: data, range: INT32 };
}

export const fullRange = /* @__PURE__ */ defineBasic({ name: 'integers', dtypes: INTEGERS });

export const uniform = /* @__PURE__ */ defineBasic({
  name: 'uniform',
  dtypes: [...FLOATS, ...INTEGERS],
  options: ['minval', 'maxval'],
  refine(draft) {
    const { fn, dtype } = draft;
    const { minval, maxval } = draft.options;
    const { kind } = DTYPES[dtype];
    if (kind === 'float') {
      const low = readParameter(fn, 'minval', minval ?? 0, dtype);
      draft.parameters = [low, readParameter(fn, 'maxval', maxval ?? 1, dtype)];
      return roundToDtype(draft);
    }
    draft.sampler = fullRange.sampler;
    if (minval === undefined && maxval === undefined) return;
    if (kind === 'uint')
      throw wrongValue(fn, 'dtype', 'int32 or int64 when minval or maxval is given', dtype);
    draft.parameters = [integerBound(draft, 'minval', minval ?? 0), integerBound(draft, 'maxval', maxval)];
  },
});

/** @param {string} name */
const gaussian = (name) =>
  defineBasic({
    name,
    dtypes: FLOATS,
    parameters: [
      { name: 'mean', default: 0 },
      { name: 'stddev', default: 1 },
    ],
    refine: roundToDtype,
  });

export const normal = /* @__PURE__ */ gaussian('normal');
export const truncatedNormal = /* @__PURE__ */ gaussian('truncatedNormal');

export const gamma = /* @__PURE__ */ defineDistribution({
  name: 'gamma',
  dtypes: EAGER_FLOATS,
  parameters: [{ name: 'alpha' }, { name: 'beta', default: 1 }],
  refine: (draft) => refineRejection(draft, draft.dtype),
});

export const parameterizedTruncatedNormal = /* @__PURE__ */ defineDistribution({
  name: 'parameterizedTruncatedNormal',
  dtypes: EAGER_FLOATS,
  parameters: [
    { name: 'means', default: 0 },
    { name: 'stddevs', default: 1 },
    { name: 'minvals', default: -2 },
    { name: 'maxvals', default: 2 },
  ],
  whole: 'each value starts in the stream where the one before it ended',
  explain({ rule, name, given, high }, { fn, dtype }) {
    if (rule === TR_RULE_OWN)
      return wrongValue(fn, name, 'finite where minvals is not', given, 'use tf.statelessNormal');
    if (rule !== TR_RULE_OWN + 1) return undefined;
    return wrongValue(fn, name, `within ${high} stddevs of means for ${dtype}`, given);
  },
  refine(draft) {
    if (draft.source.jit)
      throw new RangeError(
        `${draft.fn}: jit and alg 'threefry' cannot be used; tilerand has only the eager kernel`,
      );
    refineRejection(draft, draft.dtype);
  },
});

/** @type {import('../engine/faults.js').Explain} */
const explainCounts = ({ rule, name, given, high }, { fn, dtype }) =>
  rule === TR_RULE_INTERVAL && high > 1 && high < Number.MAX_VALUE
    ? wrongValue(fn, name, `at most the greatest ${dtype}`, given, 'use a wider dtype')
    : undefined;

/** Whether Python would take plain values for integers, which it does not round to float32.
 * @param {unknown} value @returns {boolean} */
const areIntegers = (value) =>
  Array.isArray(value) ? value.every(areIntegers) : isInt32(value) || typeof value === 'bigint';

export const poisson = /* @__PURE__ */ defineDistribution({
  name: 'poisson',
  dtypes: COUNTS,
  parameters: [{ name: 'lam' }],
  explain: explainCounts,
  refine(draft) {
    const [rate] = draft.parameters;
    const { lam } = draft.options;
    const isExact = !rate.typed && areIntegers(lam.data ?? lam);
    rate.range = isExact ? INT32 : SMALL_FLOATS;
    refineRejection(draft, isExact ? 'float64' : heldAs(rate));
  },
});

export const binomial = /* @__PURE__ */ defineDistribution({
  name: 'binomial',
  dtypes: COUNTS,
  parameters: [{ name: 'counts' }, { name: 'probs' }],
  explain: explainCounts,
  refine(draft) {
    const { fn, options, parameters } = draft;
    if (options.outputDtype !== undefined) {
      if (options.dtype !== undefined && options.dtype !== options.outputDtype)
        throw wrongValue(fn, 'dtype', 'left out beside outputDtype', options.dtype);
      draft.dtype = checkChoice(fn, 'outputDtype', options.outputDtype, COUNTS);
    }
    // TensorFlow wants one float type for both: that of probs, unless only counts has one.
    const [counts, probs] = parameters;
    refineRejection(draft, heldAs(!probs.typed && counts.typed?.includes('float') ? counts : probs));
  },
});

/** Its stateless function takes the logits in place of a shape. */
export const categorical = /* @__PURE__ */ defineDistribution({
  name: 'categorical',
  dtypes: ['int64', 'int32'],
  options: ['numSamples'],
  refine(draft) {
    const { fn, source, options } = draft;
    const logits = readParameter(fn, 'logits', options.logits, 'float64');
    const [rows, classes] = logits.shape;
    if (logits.shape.length !== 2 || classes === 0)
      throw wrongValue(fn, 'the shape of logits', '[batch, classes], with at least one class', logits.shape);
    const precision = heldAs(logits);
    if (source.jit && source.algorithm !== Algorithm.AUTO_SELECT)
      throw new RangeError(`${fn}: alg must be left out, since TensorFlow takes none here`);
    if (source.jit && precision.endsWith('16'))
      throw wrongValue(fn, 'logits', 'float32 or float64 under jit', precision);
    draft.shape = [rows, checkInteger(fn, 'numSamples', options.numSamples)];
    logits.shape = [rows, 1];
    draft.parameters = [logits];
    setPrecision(draft, precision);
    draft.settings = [draft.settings[0], classes];
  },
});
