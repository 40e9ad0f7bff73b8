// Records the equations of the trace in progress.
import { checkFault } from './faults.js';
import { noteTest } from './mistakes.js';
import { showType } from './types.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Builder, Details, Draw } from './builder.js' */
/** @import { Type } from './types.js' */

/**
 * @typedef {object} Trace
 * @property {Builder} builder
 * @property {boolean} clamps
 * @property {TypedArray[]} constants
 * @property {Map<string, Variable>} literals
 * @property {string[]} labels How the literals print.
 * @property {Draw[]} draws
 * @property {Region} region The one being recorded.
 * @property {Map<number, { fn: string, what: string, type: Type }>} unusedTests By their variables' numbers.
 * @property {{ error: unknown }} [broken] What a loop or branch threw, after which the recording cannot be trusted.
 */

/** A value made of plain JS numbers alone is held as a float64, but takes on the dtype of what it meets, as the
 * numbers would. `untyped` has those numbers, or is `true` if they may no longer be integers. `readFrom` is the
 * ref that it is the whole of.
 * @typedef {Type & { trace: Trace, index: number, untyped?: NDArray[] | true, readFrom?: number }} Variable */

/** The tracer's own record of an equation, for mistakes.js.
 * @typedef {{ fn: string, op: number, operands: Variable[], results: Variable[], regions?: Region[], isClone?: boolean }} Step */
/** `written`, the numbers of refs from outside it, and `draws` include those of the regions within.
 * @typedef {{ parameters: Variable[], steps: Step[], results: Variable[], written: Set<number>, draws: Step[] }} Region */

/** @type {Trace | undefined} */
let current;

/** @param {string} fn */
export function currentTrace(fn) {
  if (current) return current;
  throw new TypeError(
    `${fn}: no trace is in progress; traced values and ops must not escape their state.trace`,
  );
}

/** @template T @param {Trace} trace @param {() => T} record */
export function recording(trace, record) {
  const outer = current;
  current = trace;
  try {
    return record();
  } finally {
    current = outer;
  }
}

/** @param {Variable[]} [parameters] @returns {Region} */
export const newRegion = (parameters = []) => ({
  parameters,
  steps: [],
  results: [],
  written: new Set(),
  draws: [],
});

/** Notes that variables are used, and gives their numbers. @param {string} fn @param {Variable[]} variables */
export function use(fn, variables) {
  const current = currentTrace(fn);
  return variables.map(({ trace, index }) => {
    if (trace !== current)
      throw new TypeError(`${fn}: a traced value has escaped the state.trace that made it`);
    trace.unusedTests.delete(index);
    return index;
  });
}

/** @param {Variable[]} variables */
export const showTypes = (variables) => variables.map(showType).join(', ');

/** Calls the builder, and gives the variables that it defines.
 * @param {string} fn @param {(builder: Builder) => number} call @param {() => string} [got] For a refusal.
 * @returns {Variable[]} */
export function define(fn, call, got) {
  const trace = currentTrace(fn);
  const { builder } = trace;
  const first = builder.variableCount;
  const fault = call(builder);
  if (fault) checkFault(fn, fault, got?.());
  const variables = [];
  for (let index = first; index < builder.variableCount; index++)
    variables.push(Object.assign(builder.typeOf(index), { trace, index }));
  return variables;
}

/** Appends an equation. If it holds regions, the step's `results` are their parameters for now.
 * @param {string} fn @param {number} op @param {Variable[]} operands @param {Details} [details] @returns {Step} */
export function append(fn, op, operands, details = {}) {
  const numbers = use(fn, operands);
  const got = () => {
    const { shape, sizes, dtype } = details;
    const asked = `${dtype ?? ''}${shape || sizes ? `[${shape ?? sizes}]` : ''}`;
    return [showTypes(operands), asked].filter(Boolean).join(' for ');
  };
  const results = define(fn, (builder) => builder.append(op, numbers, details), got);
  const step = { fn, op, operands, results };
  currentTrace(fn).region.steps.push(step);
  noteTest(step);
  return step;
}

/** The same, for its one result.
 * @param {string} fn @param {number} op @param {Variable[]} operands @param {Details} [details] */
export const emit = (fn, op, operands, details) => append(fn, op, operands, details).results[0];
