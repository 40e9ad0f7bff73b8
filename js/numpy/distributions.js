// The samplers that Generator and RandomState share. C tells the two apart by their state.
import { dataAs } from '../core/array.js';
import { checkBigInteger, checkBoolean } from '../core/checks.js';
import { integerRange } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { NONE } from '../engine/call.js';
import { readRequired } from '../engine/parameters.js';
import { explain } from './faults.js';

/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Sampler } from '../engine/in-turn.js' */
/** @import { Parameter } from '../engine/parameters.js' */

/** @typedef {import('../engine/call.js').Draft<import('../engine/sequence.js').Sequence>} Draft */

/** @type {Dtype[]} */
const FLOAT64 = ['float64'];
/** @type {Dtype[]} */
export const COUNTS = ['int32', 'int64'];
/** @type {Dtype[]} */
const INTEGERS = [...COUNTS, 'int8', 'int16', 'uint8', 'uint16', 'uint32', 'uint64', 'bool'];

const REQUIRED = undefined;
const LOCATION_SCALE = { loc: 0, scale: 1 };

/** @param {Record<string, number | undefined>} [defaults] For each parameter, in C's order.
 * @param {Partial<Sampler>} [rest] @returns {Sampler} */
export function distribution(defaults = {}, dtypes = FLOAT64, rest) {
  const parameters = Object.entries(defaults).map(([name, usual]) => ({ name, default: usual }));
  return { dtypes, parameters, parameterDtype: 'float64', explain, ...rest };
}

/** Makes the last axis of the last parameter that of each draw. @param {Draft} draft @param {number} mostAxes */
function drawVectors(draft, mostAxes) {
  const vector = /** @type {Parameter} */ (draft.parameters.at(-1));
  const { name, shape } = vector;
  if (!shape.at(-1) || shape.length > mostAxes)
    throw wrongValue(draft.fn, `${name}'s shape`, 'that of a list with a value for each category', shape);
  draft.drawShape = shape.slice(-1);
  vector.shape = shape.slice(0, -1);
}

/** @param {string} fn @param {string} name @param {unknown} value @param {'int64' | 'uint64'} dtype
 * @returns {Parameter} */
export function integerParameter(fn, name, value, dtype) {
  if (typeof value === 'number' || typeof value === 'bigint') {
    const [min, max] = integerRange(dtype);
    const most = Number.MAX_SAFE_INTEGER;
    const range = { least: min < 0 ? -most : 0, most, isInteger: true, offset: 0 };
    return {
      name,
      dtype,
      shape: NONE,
      data: checkBigInteger(fn, name, value, min, max),
      given: value,
      range,
    };
  }
  const array = readRequired(fn, name, value);
  return { name, dtype, shape: array.shape, data: dataAs(fn, name, array, dtype) };
}

/** @param {Draft} draft */
function readBounds(draft, options = draft.options) {
  const { fn } = draft;
  const dtype = draft.dtype === 'uint64' ? 'uint64' : 'int64';
  // As in NumPy, a bound given alone is the upper one. It keeps its name, by which a plan finds it.
  const isAlone = options.high === undefined && options.low !== undefined;
  const [lower, upper] = isAlone ? ['the lower bound', 'low'] : ['low', 'high'];
  let { [upper]: high, endpoint = false } = options;
  checkBoolean(fn, 'endpoint', endpoint);
  // One past the greatest value is a bound that no 64-bit word holds.
  if (!endpoint && typeof high === 'bigint' && high === integerRange(dtype)[1] + 1n)
    [high, endpoint] = [high - 1n, true];
  draft.parameters = [
    integerParameter(fn, lower, options[lower] ?? 0, dtype),
    integerParameter(fn, upper, high, dtype),
  ];
  draft.settings = [Number(endpoint)];
}

export const integers = distribution({}, INTEGERS, {
  name: 'integers',
  options: ['low', 'high', 'endpoint'],
  refine: readBounds,
});

/** @param {Dtype[]} floats The dtypes of the standard samplers. */
export const distributions = (floats) => ({
  random: distribution({}, floats),
  standardNormal: distribution({}, floats),
  standardExponential: distribution({}, floats),
  standardGamma: distribution({ shape: REQUIRED }, floats),
  uniform: distribution({ low: 0, high: 1 }),
  normal: distribution(LOCATION_SCALE),
  lognormal: distribution({ mean: 0, sigma: 1 }),
  exponential: distribution({ scale: 1 }),
  gamma: distribution({ shape: REQUIRED, scale: 1 }),
  beta: distribution({ a: REQUIRED, b: REQUIRED }),
  chisquare: distribution({ df: REQUIRED }),
  standardT: distribution({ df: REQUIRED }),
  laplace: distribution(LOCATION_SCALE),
  logistic: distribution(LOCATION_SCALE),
  gumbel: distribution(LOCATION_SCALE),
  poisson: distribution({ lam: 1 }, COUNTS),
  binomial: distribution({ n: REQUIRED, p: REQUIRED }, COUNTS),
  geometric: distribution({ p: REQUIRED }, COUNTS),
  multinomial: distribution({ n: REQUIRED, pvals: REQUIRED }, COUNTS, {
    refine: (draft) => drawVectors(draft, Infinity),
  }),
  dirichlet: distribution({ alpha: REQUIRED }, FLOAT64, { refine: (draft) => drawVectors(draft, 1) }),
  bytes: distribution({}, ['uint8'], {
    name: 'integers',
    refine: (draft) => readBounds(draft, { high: 256 }),
  }),
});
