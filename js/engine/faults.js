// Words for the rules that C finds a job to break.
import * as abi from '../../wasm/abi.js';
import { wrongValue } from '../core/errors.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Call } from './call.js' */

/** A `tr_job_fault`. `name` and `otherName` are the parameters', and `given` is `value` as the caller wrote it.
 * @typedef {{ rule: number, name: string, otherName: string, value: number, given: unknown, low: number,
 *   high: number }} Fault */

/** Words a sampler's own rules, or any that it can put better.
 * @typedef {(fault: Fault, call: Call<any>) => Error | undefined} Explain */

/** @param {Fault} fault */
function interval({ low, high }) {
  if (low === -Infinity) return high === Infinity ? 'a number other than NaN' : 'finite or -Infinity';
  if (low === -high) return 'finite';
  if (high < Number.MAX_VALUE)
    return low === Number.MIN_VALUE ? `above 0 and at most ${high}` : `from ${low} to ${high}`;
  if (low === 0) return 'finite and not negative';
  return low === Number.MIN_VALUE ? 'positive and finite' : `positive (${low} at least) and finite`;
}

/** @param {string} fn @param {string} name The parameter that causes it. @param {number} distance */
export const biasError = (fn, name, distance, remedy = "bias: 'remove'") =>
  new RangeError(
    `${fn}: with this ${name}, Python's draws are about ${Number((100 * distance).toPrecision(2))}% from the true distribution ` +
      `(Kolmogorov distance); pass bias: 'keep' for Python's numbers, or ${remedy} for the true distribution`,
  );

/** @param {Fault} fault @param {Call} call */
function explainCommon(fault, { fn, parameters }) {
  const { name, otherName, value, given, low, high } = fault;
  const precision = parameters[0]?.precision ?? parameters[0]?.dtype;
  switch (fault.rule) {
    case abi.TR_RULE_INTERVAL:
      return wrongValue(fn, name, `${interval(fault)} as ${precision}`, given);
    case abi.TR_RULE_ABOVE:
      return wrongValue(fn, name, `above ${otherName}, ${low}`, given);
    case abi.TR_RULE_AT_LEAST:
      return wrongValue(fn, name, `at least ${otherName}, ${low}`, given);
    case abi.TR_RULE_WITHIN:
      return wrongValue(fn, name, `within ${high} of ${otherName}, ${low}`, given);
    case abi.TR_RULE_SUPPORT: {
      const possible = `${high} or more ${precision} values above ${low < 0 ? '-Infinity' : 0}`;
      return new RangeError(
        `${fn}: ${name} must have ${possible} to pick from in each line, but got ${value}`,
      );
    }
    case abi.TR_RULE_BIAS:
      return biasError(fn, name, value);
    default:
      return new RangeError(`${fn}: the arguments are not valid`);
  }
}

/** Words the rules that only samplers of keys or counters have. @type {Explain} */
export function explainCounterBased({ rule, name, value, high }, { fn, dtype, shape, whole, options }) {
  switch (rule) {
    case abi.TR_RULE_CUT_OFF:
      return biasError(fn, name, value, `a wider dtype than ${dtype}`);
    case abi.TR_RULE_WINDOW: {
      const part = options.window ? 'window' : 'parameters shaped like the region';
      return new RangeError(`${fn}: ${part} cannot be used, because ${whole}`);
    }
    case abi.TR_RULE_STREAM_END:
      return wrongValue(fn, 'shape', `of 2^64${value > 1 ? ` / ${value}` : ''} elements at most`, shape);
    case abi.TR_RULE_LEGACY_SIZE:
      return wrongValue(
        fn,
        'the shape',
        `under ${high} ${dtype} draws for a key with partitionable: false`,
        shape,
      );
    default:
      return undefined;
  }
}

/** @param {Core} core @param {number} address Of a `tr_job_fault`. @param {Call} call */
export function faultError(core, address, call) {
  const parameter = call.parameters[core.getU32(address + abi.TR_JOB_FAULT_AT_PARAMETER)];
  const value = core.getF64(address + abi.TR_JOB_FAULT_AT_VALUE);
  const fault = {
    rule: core.getU32(address + abi.TR_JOB_FAULT_AT_RULE),
    name: parameter?.name ?? 'shape',
    otherName: call.parameters[core.getU32(address + abi.TR_JOB_FAULT_AT_OTHER)]?.name,
    value,
    given: parameter?.given ?? value,
    low: core.getF64(address + abi.TR_JOB_FAULT_AT_LOW),
    high: core.getF64(address + abi.TR_JOB_FAULT_AT_HIGH),
  };
  return (
    call.explain?.(fault, call) ?? call.sampler.library.explain?.(fault, call) ?? explainCommon(fault, call)
  );
}
