// Making keys and further seeds from a seed.
import { TR_TF_STREAM_AT_COUNTER, TR_TF_STREAM_AT_KEY } from '../../wasm/abi.js';
import TF_BASIC_MODULE from '../../wasm/modules/tf-basic.js';
import { getWords } from '../core/boundary.js';
import { checkInteger, checkOptions, isInt32, refuseExtra } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { sharedCore } from '../core/instances.js';
import { sizeOf } from '../core/shape.js';
import { plainCall } from '../engine/call.js';
import { draw } from '../engine/job.js';
import { addPlan, findPlan, putPlanned } from '../engine/plan.js';
import { Algorithm, checkMode } from './algorithm.js';
import { plansFor } from './call.js';
import { fullRange } from './distributions.js';
import { checkInt64, checkSeed, putSeeded, seededStream } from './stream.js';

/** @import { Plan } from '../engine/plan.js' */
/** @import { Stream } from './stream.js' */
/** @import { Alg, Integer, Seed, StreamOptions } from './types.js' */

/** Each child is a JS object, and the engine aborts when those fill its heap. */
const MOST_CHILDREN = 2 ** 21;
export const STREAM_OPTIONS = ['alg', 'jit'];

/** @param {string} fn @param {string} name @param {unknown} value */
export function checkChildren(fn, name, value) {
  const count = checkInteger(fn, name, value);
  if (count > MOST_CHILDREN)
    throw wrongValue(fn, name, `at most ${MOST_CHILDREN}`, value, 'split in two steps');
  return count;
}

/** @param {string} fn @param {Stream} stream @param {Integer} dtype @param {number[]} shape */
const wholeRange = (fn, stream, dtype, shape) =>
  plainCall(fn, fullRange.sampler, stream, 0, dtype, shape, {});

/** @param {string} fn @param {Stream} stream @param {Integer} dtype @param {number[]} size @returns {any} */
const drawIntegers = (fn, stream, dtype, size) => draw(wholeRange(fn, stream, dtype, size), { size }).data;

/** @type {Plan[][]} */
const wordPlans = [];

/** One int32 value or 2 x 2, as unsigned words. Making a typed array would take longer than drawing them.
 * @param {string} fn @param {Stream} stream @param {number[]} size */
function drawWords(fn, stream, size) {
  const plans = plansFor(wordPlans, stream);
  if (plans.length === 0) {
    for (const shape of [[], [2, 2]]) addPlan(plans, wholeRange('tf', stream, 'int32', shape), shape);
  }
  const plan = /** @type {Plan} */ (findPlan(plans, size, undefined));
  return plan.core.scope(fn, (core) => getWords(core, putPlanned(plan, stream), sizeOf(size)));
}

/** The key and counter that TensorFlow's raw random ops are given for a seed.
 * @param {Seed} seed @param {Alg | null} [alg] */
export function getKeyCounterAlg(seed, alg) {
  const fn = 'tf.getKeyCounterAlg';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'seed, alg');
  const origin = checkSeed(fn, seed);
  const mode = checkMode(fn, { alg });
  return sharedCore(TF_BASIC_MODULE).scope(fn, (core) => {
    const stream = putSeeded(core, seededStream(origin, mode));
    const key = new BigUint64Array(1);
    const counter = new BigUint64Array(mode.algorithm === Algorithm.THREEFRY ? 1 : 2);
    core.read(stream + TR_TF_STREAM_AT_KEY, key);
    core.read(stream + TR_TF_STREAM_AT_COUNTER, counter);
    return { key, counter, alg: mode.algorithm };
  });
}

/** `num` new seeds of the seed's own type.
 * @param {Seed} seed @param {number} [num] @param {StreamOptions} [options]
 * @returns {([number, number] | [bigint, bigint] | Uint32Array | BigUint64Array)[]} */
export function split(seed, num, options) {
  const fn = 'tf.split';
  if (arguments.length > 3) refuseExtra(fn, arguments, 'seed, num, options');
  const origin = checkSeed(fn, seed);
  const count = checkChildren(fn, 'num', num ?? 2);
  const stream = seededStream(origin, checkMode(fn, checkOptions(fn, options, STREAM_OPTIONS)));
  if (count === 2 && origin.dtype === 'int32') {
    const words = drawWords(fn, stream, [2, 2]);
    return [
      [words[0] | 0, words[1] | 0],
      [words[2] | 0, words[3] | 0],
    ];
  }
  const data = drawIntegers(fn, stream, origin.dtype, [count, 2]);
  // A plain pair cannot say that it is unsigned.
  const isUnsigned = origin.dtype.startsWith('u');
  const seeds = [];
  for (let i = 0; i < 2 * count; i += 2)
    seeds.push(isUnsigned ? data.slice(i, i + 2) : [data[i], data[i + 1]]);
  return seeds;
}

/** A new seed: the seed's first draw, then `data`. Both are bigints unless `data` is an int32.
 * @param {Seed} seed @param {number | bigint} data @param {StreamOptions} [options]
 * @returns {[number, number] | [bigint, bigint]} */
export function foldIn(seed, data, options) {
  const fn = 'tf.foldIn';
  if (arguments.length > 3) refuseExtra(fn, arguments, 'seed, data, options');
  const origin = checkSeed(fn, seed);
  const second = isInt32(data) ? data | 0 : checkInt64(fn, 'data', data);
  const stream = seededStream(origin, checkMode(fn, checkOptions(fn, options, STREAM_OPTIONS)));
  const first = isInt32(data) ? drawWords(fn, stream, [])[0] | 0 : drawIntegers(fn, stream, 'int64', [])[0];
  return [first, /** @type {any} */ (second)];
}
