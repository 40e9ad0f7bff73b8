// Small draws are often made in a loop, and cost less than reading their call does. So the first such call leaves a
// plan: a job that stays in the module. Later calls with the same shape and options, whatever numbers those give the
// parameters, only run that. Anything else, a refusal included, goes the long way.
import {
  TR_JOB_AT_PARAMETERS,
  TR_JOB_AT_SAMPLER,
  TR_JOB_AT_SOURCE,
  TR_JOB_PARAMETER_AT_DATA,
  TR_MAX_PARAMETERS,
  TR_RULE_NONE,
  TR_SPARE_BYTES,
} from '../../wasm/abi.js';
import { checkStatus } from '../core/boundary.js';
import { DTYPES } from '../core/dtypes.js';
import { sharedCore } from '../core/instances.js';
import { resultData } from '../core/result.js';
import { sameShape, sizeOf } from '../core/shape.js';
import { addressOf, RECORD_BYTES, writeJob } from './record.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { Call } from './call.js' */
/** @import { Parameter } from './parameters.js' */

/** An option of a plan. `slot` is the parameter that it sets, or else FIXED to `value`, or FREE, or the
 * WEIGHTS, whose `value` is their class.
 * @typedef {{ name: string, value: unknown, slot: number, range: Parameter['range'] }} PlannedOption */

/**
 * @typedef {object} Plan
 * @property {Call<any>} call The first.
 * @property {readonly number[] | undefined} shape As the caller gave it.
 * @property {PlannedOption[]} options
 * @property {Float64Array} values Of the parameters.
 * @property {Float32Array | Float64Array | undefined} weights The one parameter, where it is a list that each draw picks from.
 * @property {boolean} isAdmitted With those.
 * @property {number} readings How often options have been read into it, since a getter among them could start again.
 * @property {boolean} isBig Whether its draws are bigints.
 * @property {number} bytes Of its result.
 * @property {Core} core
 * @property {number} job
 */

/** In one list. */
const MOST_PLANS = 8;
/** A plan costs more to make than a call does, so a full list drops its oldest for only one of this many. */
const MISSES_FOR_A_PLAN = 31;
const MOST_DRAWS = 1024;
const [FIXED, FREE, WEIGHTS] = [-1, -2, -3];
/** What a job does not depend on. */
const FREE_OPTIONS = ['out', 'seed'];

let misses = 0;
/** @type {Plan | undefined} The last one dropped, which may be in use if a getter made the call that dropped it. */
let dropped;

/** Whether all of a value's options can be found by listing its fields. @param {any} value */
export const isPlainOptions = (value) =>
  value === undefined || (typeof value === 'object' && value?.constructor === Object);

/** @param {Plan} plan @param {ArrayLike<unknown>} given */
function takesWeights(plan, given) {
  const weights = /** @type {Float64Array} */ (plan.weights);
  if (given.length !== weights.length) return false;
  for (let i = 0; i < weights.length; i++) {
    const weight = given[i];
    const held = weights[i];
    // The long way says whether a larger one fits the dtype.
    if (typeof weight !== 'number' || !(weight < 1e38 && weight > -1e38)) return false;
    weights[i] = weight;
    if (weights[i] !== held) plan.isAdmitted = false;
  }
  plan.values[0] = weights[0];
  return true;
}

/** @param {Plan} plan @param {PlannedOption} option @param {any} value */
function takes(plan, { slot, range, value: fixed }, value) {
  if (slot === WEIGHTS) return value?.constructor === fixed && takesWeights(plan, value);
  if (slot < 0) return slot === FREE || value === fixed;
  if (typeof value !== 'number') return false;
  if (
    range &&
    !(value >= range.least && value <= range.most && (!range.isInteger || Number.isInteger(value)))
  )
    return false;
  const parameter = range ? value + range.offset : value;
  if (!Object.is(plan.values[slot], parameter)) {
    plan.values[slot] = parameter;
    plan.isAdmitted = false;
  }
  return true;
}

/** Sets a plan's values from the options, as far as those fit it. @param {Plan} plan @param {any} given */
function takesAll(plan, given) {
  const { options } = plan;
  const reading = (plan.readings = (plan.readings + 1) & 0xffffff);
  let count = 0;
  for (const name in given) {
    if (count === options.length || name !== options[count].name || !takes(plan, options[count], given[name]))
      return false;
    count++;
  }
  return count === options.length && reading === plan.readings;
}

/** @param {Plan} plan @param {any} shape @param {any} given */
const fits = (plan, shape, given) =>
  (shape === plan.shape ||
    (plan.shape !== undefined && Array.isArray(shape) && sameShape(shape, plan.shape))) &&
  (given === undefined ? plan.options.length === 0 : takesAll(plan, given));

/** The plan for a call, ready to run, if there is one.
 * @param {Plan[]} plans @param {unknown} shape @param {unknown} given Plain options. */
export function findPlan(plans, shape, given) {
  for (let i = 0; i < plans.length; i++) {
    const plan = plans[i];
    if (fits(plan, shape, given)) return plan.isAdmitted || admitAgain(plan) ? plan : undefined;
  }
  return undefined;
}

/** @param {Plan} plan */
function admitAgain(plan) {
  const { core, job, call, values, weights } = plan;
  const { fn, sampler, source } = call;
  return (plan.isAdmitted = core.scope(fn, () => {
    core.setU32(job + TR_JOB_AT_SAMPLER, addressOf(core, sampler));
    core.setU32(job + TR_JOB_AT_SOURCE, sampler.library.putSource(core, source));
    if (weights) {
      core.write(job + RECORD_BYTES, weights);
      core.setU32(job + TR_JOB_AT_PARAMETERS + TR_JOB_PARAMETER_AT_DATA, job + RECORD_BYTES);
    }
    return core.c.tr_plan_admit(job, values[0], values[1], values[2]) === TR_RULE_NONE;
  }));
}

/** Whether a call's one parameter is a short list that each draw picks from. @param {Call<any>} call */
function hasWeights({ parameters }) {
  if (parameters.length !== 1) return false;
  const { data, shape } = parameters[0];
  return typeof data === 'object' && shape.length === 0 && data.length > 1 && data.length <= MOST_DRAWS;
}

/** @param {Call<any>} call @param {string} name @param {any} value @returns {PlannedOption} */
function planOption({ parameters }, name, value) {
  if (name === parameters[0]?.name && value?.length > 1)
    return { name, value: value.constructor, slot: WEIGHTS, range: undefined };
  if (FREE_OPTIONS.includes(name)) return { name, value: undefined, slot: FREE, range: undefined };
  const slot =
    typeof value === 'number' ? parameters.findIndex((parameter) => parameter.name === name) : FIXED;
  return { name, value, slot, range: parameters[slot]?.range };
}

/** @param {Parameter} parameter */
const isNumber = ({ data }) =>
  typeof data === 'number' || (typeof data === 'bigint' && Number.isSafeInteger(Number(data)));

/** Notes a call that has succeeded, if it can be repeated from a plan.
 * @param {Plan[]} plans @param {Call<any>} call @param {any} shape @param {any} given Plain options. */
export function addPlan(plans, call, shape, given = {}) {
  const { fn, parameters, sampler } = call;
  const isPlain =
    !call.finish && !given.window && call.drawShape.length === 0 && parameters.length <= TR_MAX_PARAMETERS;
  if (!isPlain || call.workingBytes > 0 || !(parameters.every(isNumber) || hasWeights(call))) return;
  if (plans.length === MOST_PLANS && (misses = (misses + 1) % MISSES_FOR_A_PLAN) > 0) return;
  const size = call.shape.map(Number);
  if (sizeOf(size) > MOST_DRAWS || (shape !== undefined && !(Array.isArray(shape) && sameShape(shape, size))))
    return;
  const options = Object.entries(given).map(([name, value]) => planOption(call, name, value));
  // An option that is not enumerable would be baked into the plan unseen.
  if (
    Reflect.ownKeys(given).length > options.length ||
    options.some(({ value }) => typeof value === 'object')
  )
    return;
  if (plans.some((plan) => fits(plan, shape, given))) return;

  const weights = hasWeights(call) ? /** @type {Float64Array} */ (parameters[0].data).slice() : undefined;
  const core = sharedCore(sampler.library.module);
  const job = core.scope(fn, () => {
    const address = core.allocate(RECORD_BYTES + (weights ? weights.byteLength + TR_SPARE_BYTES : 0));
    writeJob(core, address, call, { size });
    return address;
  });
  const values = Float64Array.from({ length: TR_MAX_PARAMETERS }, (_, i) =>
    weights ? 0 : Number(parameters[i]?.data ?? 0),
  );
  const { storageName, bytes } = DTYPES[call.dtype];
  const isBig = storageName.startsWith('Big');
  const plan = {
    call: { ...call, shape: size, options: {} },
    shape: shape && size,
    options,
    values,
    weights,
    isAdmitted: false,
    readings: 0,
    isBig,
    bytes: sizeOf(size) * bytes,
    core,
    job,
  };
  if (!fits(plan, shape, given)) core.c.tr_free(job);
  else if (plans.unshift(plan) > MOST_PLANS) {
    dropped?.core.c.tr_free(dropped.job);
    dropped = plans.pop();
  }
}

/** Scratch holding a plan's draws from `source`. @param {Plan} plan @param {Call['source']} source */
export function putPlanned({ core, job, call, bytes }, source) {
  const draws = core.reserve(bytes + TR_SPARE_BYTES);
  checkStatus(call.fn, core.c.tr_plan_draw(job, call.sampler.library.putSource(core, source), draws));
  return draws;
}

/** @param {Plan} plan @param {Call['source']} source @param {unknown} out @returns {NDArray} */
export function drawByPlan(plan, source, out) {
  const { fn, dtype } = plan.call;
  const shape = /** @type {number[]} */ (plan.call.shape.slice());
  const data = resultData(fn, dtype, shape, out ?? undefined);
  plan.core.scope(fn, (core) => core.read(putPlanned(plan, source), data));
  return { data, shape, dtype };
}

/** The one draw of a plan with no shape, from a JAX key's words. Undefined if a double cannot hold it.
 * @param {Plan} plan @param {ArrayLike<number>} words */
export function drawNumber({ core, job, isBig }, words) {
  // Reading past a shorter key's end would be slow; C ignores the repeats.
  const last = words.length - 1;
  const drawn = core.c.tr_plan_number(job, words[0], words[1 & last], words[2 & last], words[last]);
  if (Number.isNaN(drawn)) return undefined;
  return isBig ? BigInt(drawn) : drawn;
}
