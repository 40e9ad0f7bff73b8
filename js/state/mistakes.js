// Mistakes that JavaScript cannot report and the type rules allow, found in the record of a trace.
import { tr_op } from '../../wasm/abi.js';
import { showType } from './types.js';

/** @import { Step, Trace, Variable } from './tracer.js' */

const WRITES = [tr_op.set, tr_op.swap, tr_op.addUpdate];
const COMPARISONS = [tr_op.lt, tr_op.le, tr_op.gt, tr_op.ge, tr_op.eq, tr_op.ne];

/** The values and refs that can differ from the last trip's, by their numbers. @typedef {Set<number>} Changing */

/** Follows a loop or cond inside the loop in question, and gives the refs that it may write a changing number of times.
 * @param {Step} step @param {Changing} changing */
function followInner({ op, operands, results, regions = [] }, changing) {
  const changes = (/** @type {Variable} */ { index }) => changing.has(index);
  // An inner index counts from its lower bound, so only that can give it new values.
  if (op === tr_op.fori && changes(operands[0])) changing.add(regions[0].parameters[0].index);
  for (const region of regions) follow(region.steps, changing, true);
  const isSteered = (op === tr_op.whileLoop ? regions[0].results : operands).some(changes);
  results.forEach(({ index }, i) => {
    if (isSteered || regions.some((region) => changes(region.results[i]))) changing.add(index);
  });
  return isSteered ? regions.flatMap(({ written }) => [...written]) : [];
}

/** Follows one trip through `steps`. @param {Step[]} steps @param {Changing} changing
 * @param {boolean} isInner Whether they are in an inner loop or cond, and so may run any number of times. */
function follow(steps, changing, isInner) {
  for (const step of steps) {
    const { op, operands, results } = step;
    if (step.regions) {
      let known, steered;
      do {
        known = changing.size;
        steered = followInner(step, changing);
      } while (!isInner && changing.size > known);
      steered.forEach((ref) => changing.add(ref));
      continue;
    }
    const changes = operands.map(({ index }) => changing.has(index));
    if (step.isClone || changes.includes(true)) results.forEach(({ index }) => changing.add(index));
    if (!WRITES.includes(op)) continue;
    const replacesAll = op !== tr_op.addUpdate && operands.length === 2 && !isInner;
    if (changes.includes(true, 1)) changing.add(operands[0].index);
    else if (replacesAll) changing.delete(operands[0].index);
  }
}

/** Refuses a draw whose key is the same on every trip of a loop. @param {Step} loop */
export function refuseRepeatedDraws({ fn, op, regions = [] }) {
  const draws = regions.flatMap((region) => region.draws);
  if (draws.length === 0) return;
  /** @param {number[]} refs */
  const afterTrip = (refs) => {
    const changing = new Set([...regions[0].parameters.map(({ index }) => index), ...refs]);
    for (const { steps } of regions) follow(steps, changing, false);
    return changing;
  };
  // Any ref that the loop writes is supposed to change. One trip then shows those that it only resets.
  const written = regions.flatMap((region) => [...region.written]);
  const supposed = afterTrip(written);
  const changing = afterTrip(written.filter((ref) => supposed.has(ref)));
  const repeated = draws.find(({ operands }) => !changing.has(operands[0].index));
  if (!repeated) return;
  throw new TypeError(
    `${repeated.fn}: its key is the same on every trip of a ${fn}, so it would draw the same numbers. The body is ` +
      'traced once, and assigning to a JavaScript variable carries nothing to the next trip. Before the loop write ' +
      'const keys = state.newRef(key), and in it const [next, sub] = ops.split(keys.get([])); keys.set([], next). ' +
      `Or draw from ${op === tr_op.fori ? 'ops.foldIn(key, i) with its index, or from ' : ''}ops.clone(key) to repeat on purpose`,
  );
}

/** @param {Variable} variable */
const isOneBool = ({ dtype, shape, isRef }) => dtype === 'bool' && shape.length === 0 && !isRef;

/** @param {string} fn @param {Variable} input */
export function noteInput(fn, input) {
  const { trace, index } = input;
  if (isOneBool(input)) trace.unusedTests.set(index, { fn, what: `argument ${index}`, type: input });
}

/** Notes a step that is there only to give what JavaScript might take for a condition. @param {Step} step */
export function noteTest({ fn, op, results }) {
  if (results.length !== 1 || op === tr_op.swap || fn === 'value.iterator') return;
  const [result] = results;
  if (COMPARISONS.includes(op) || isOneBool(result))
    result.trace.unusedTests.set(result.index, { fn, what: 'its result', type: result });
}

/** A traced bool is an object, so `if` and `?:` take it for true, and leave it unused. @param {Trace} trace */
export function refuseUnusedTests({ unusedTests }) {
  for (const { fn, what, type } of unusedTests.values()) {
    throw new TypeError(
      `${fn}: nothing uses ${what}, a traced ${showType(type)}. JavaScript's if, while, ?:, && and || take it ` +
        'for true, whatever it holds when the program runs. Write state.cond(condition, () => { ... }, () => { ... }), ' +
        'state.whileLoop, ops.select(condition, x, y), ops.and or ops.or',
    );
  }
}
