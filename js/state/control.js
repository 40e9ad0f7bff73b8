// Loops and branches, whose functions are each traced once, into a region.
import { tr_op } from '../../wasm/abi.js';
import { checkFunction, refuseExtra } from '../core/checks.js';
import { show, wrongType } from '../core/errors.js';
import { noteTest, refuseRepeatedDraws } from './mistakes.js';
import { inheritUntyped, lift, liftTogether, ownDtype, readOperand, settle } from './operands.js';
import { append, currentTrace, define, newRegion, showTypes, use } from './tracer.js';
import { asValue } from './value.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { IntegerDtype } from '../core/dtypes.js' */
/** @import { Key } from '../random/key.js' */
/** @import { Region, Step, Variable } from './tracer.js' */
/** @import { Operand, Value } from './value.js' */

/** What `cond` gives for what a branch returns.
 * @template T
 * @typedef {T extends Value ? T : T extends Key<infer X> ? Value<'key', X>
 *   : T extends readonly unknown[] ? { -readonly [I in keyof T]: T[I] extends Value ? T[I] : Value<any> }
 *   : T extends ArrayInput ? Value<any> : undefined} Given */

const NO_CARRY = 'There is no value to carry; keep state in a ref from state.newRef';

/** @param {string} fn @param {string} name @param {unknown} body @param {unknown[]} parameters */
export function callNow(fn, name, body, parameters = []) {
  const result = /** @type {Function} */ (body)(...parameters);
  if (typeof result?.then !== 'function' && typeof result?.next !== 'function') return result;
  throw wrongType(fn, `the result of ${name}`, 'ready at once', result, 'a trace cannot wait');
}

/** Appends an equation that holds `count` regions, and has `record` fill them in.
 * @template T @param {string} fn @param {number} op @param {Variable[]} operands @param {number} count
 * @param {(regions: Region[], step: Step) => T} record */
function nest(fn, op, operands, count, record) {
  const trace = currentTrace(fn);
  const outer = trace.region;
  const firstLocal = trace.builder.variableCount;
  const step = append(fn, op, operands);
  const regions = (step.regions = Array.from({ length: count }, () => newRegion(step.results)));
  step.results = [];
  try {
    const result = record(regions, step);
    for (const { written, draws } of regions) {
      written.forEach((ref) => (ref < firstLocal ? outer.written.add(ref) : written.delete(ref)));
      draws.forEach((draw) => outer.draws.push(draw));
    }
    return result;
  } catch (error) {
    trace.broken ??= { error };
    throw error;
  } finally {
    trace.region = outer;
  }
}

/** @param {string} fn @param {Region} region @param {string} name @param {unknown} body */
function traceInto(fn, region, name, body) {
  currentTrace(fn).region = region;
  return callNow(fn, name, body, region.parameters.map(asValue));
}

/** Ends a region, and gives the equation's results if it was the last.
 * @param {string} fn @param {Region} region @param {Variable[]} results @param {string} [others] The other branch's types. */
function endRegion(fn, region, results, others) {
  region.results = results;
  const got = () => `${showTypes(results)}${others ? ` beside ${others}` : ''}`;
  return define(fn, (builder) => builder.endRegion(use(fn, results)), got);
}

/**
 * Runs `body` for each integer from `lower` up to, but not including, `upper`.
 * @template {IntegerDtype} [D='int32']
 * @param {Value<D> | number | bigint} lower @param {Value<D> | number | bigint} upper
 * @param {(i: Value<D>) => unknown} body
 */
export function fori(lower, upper, body) {
  const fn = 'state.fori';
  refuseExtra(fn, arguments, 'lower, upper, body', NO_CARRY);
  checkFunction(fn, 'body', body);
  const bounds = liftTogether(fn, ['lower', 'upper'], [lower, upper], 'int32');
  const mayRepeat =
    typeof lower === 'object' || typeof upper === 'object' || BigInt(upper) - BigInt(lower) > 1;
  const loop = nest(fn, tr_op.fori, bounds, 1, ([region], step) => {
    traceInto(fn, region, 'body', body);
    endRegion(fn, region, []);
    return step;
  });
  if (mayRepeat) refuseRepeatedDraws(loop);
}

/**
 * Runs `body` for as long as `condition` gives true.
 * @param {() => Operand<'bool'>} condition @param {() => unknown} body
 */
export function whileLoop(condition, body) {
  const fn = 'state.whileLoop';
  refuseExtra(fn, arguments, 'condition, body', NO_CARRY);
  checkFunction(fn, 'condition', condition);
  checkFunction(fn, 'body', body);
  const loop = nest(fn, tr_op.whileLoop, [], 2, ([test, trip], step) => {
    endRegion(fn, test, [lift(fn, 'the result of condition', traceInto(fn, test, 'condition', condition))]);
    traceInto(fn, trip, 'body', body);
    endRegion(fn, trip, []);
    return step;
  });
  refuseRepeatedDraws(loop);
}

/** Traces a branch, and reads what it returns: a list, one operand or nothing.
 * @param {string} fn @param {Region} region @param {string} name @param {unknown} branch */
function traceBranch(fn, region, name, branch) {
  const returned = traceInto(fn, region, name, branch) ?? undefined;
  const list = Array.isArray(returned) ? returned : returned === undefined ? [] : [returned];
  const operands = Array.from(list, (value) => readOperand(fn, `the result of ${name}`, value));
  return { region, name, returned, operands, form: Array.isArray(returned) ? list.length : -list.length - 1 };
}

/** Ends a branch, whose plain numbers take the dtypes of the other's values.
 * @param {string} fn @param {ReturnType<typeof traceBranch>} branch @param {ReturnType<typeof traceBranch>} other */
function endBranch(fn, { region, name, operands }, other) {
  currentTrace(fn).region = region;
  const values = operands.map((operand, i) =>
    settle(fn, `the result of ${name}`, operand, ownDtype(other.operands[i])),
  );
  return endRegion(fn, region, values, showTypes(other.region.results));
}

/**
 * Runs `then` if `predicate` is true, and else `otherwise`. It gives what that one returns: a value, a list of them, or
 * nothing.
 * @template const Then @template const Otherwise
 * @param {Operand<'bool'>} predicate @param {() => Then} then @param {() => Otherwise} [otherwise]
 * @returns {Then extends number ? Given<Otherwise> : Given<Then>}
 */
export function cond(predicate, then, otherwise) {
  const fn = 'state.cond';
  refuseExtra(
    fn,
    arguments,
    'predicate, then, otherwise',
    'The branches take no operands; they can use any value from outside',
  );
  checkFunction(fn, 'then', then);
  const alternative = otherwise ?? (() => {});
  checkFunction(fn, 'otherwise', alternative);
  return nest(fn, tr_op.cond, [lift(fn, 'predicate', predicate)], 2, (regions, step) => {
    const first = traceBranch(fn, regions[0], 'then', then);
    define(fn, (builder) => builder.switchBranch());
    const second = traceBranch(fn, regions[1], 'otherwise', alternative);
    if (first.form !== second.form) {
      if (!otherwise) throw wrongType(fn, 'otherwise', 'a function, since then returns something', otherwise);
      throw wrongType(
        fn,
        'the result of otherwise',
        `like that of then, ${show(first.returned)}`,
        second.returned,
      );
    }
    endBranch(fn, second, first);
    step.results = endBranch(fn, first, second);
    noteTest(step);
    const sources = (/** @type {number} */ i) => regions.map(({ results }) => results[i]);
    const given = step.results.map((result, i) => asValue(inheritUntyped(result, sources(i), true)));
    return /** @type {any} */ (Array.isArray(first.returned) ? given : given[0]);
  });
}
