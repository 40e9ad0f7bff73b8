// tf.random.Generator.
import { checkBigInteger, checkInteger, checkOptions, refuseExtra } from '../core/checks.js';
import { fillWithEntropy } from '../core/entropy.js';
import { resultData } from '../core/result.js';
import { checkShape, sizeOf } from '../core/shape.js';
import { checkStored, fromDecimal } from '../core/stored.js';
import { draw } from '../engine/job.js';
import { broadcastParameters } from '../engine/parameters.js';
import { addPlan, drawByPlan, findPlan, isPlainOptions } from '../engine/plan.js';
import { Algorithm, checkMode } from './algorithm.js';
import { plansFor, readDraw } from './call.js';
import * as distributions from './distributions.js';
import {
  GeneratorState,
  stateFromKeyCounter,
  stateFromSeed,
  stateFromWords,
  wordCount,
} from './generator-state.js';
import { checkChildren, STREAM_OPTIONS } from './seeds.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { Call } from '../engine/call.js' */
/** @import { Plan } from '../engine/plan.js' */
/** @import { Definition } from './distributions.js' */
/** @import { Alg, BinomialOptions, Count, Float, Integer, NormalOptions, Output, Seed, StreamOptions, UniformOptions } from './types.js' */

/** Signed or unsigned 64-bit words. @typedef {Seed} Words */
/** The options, or just the algorithm, as Python takes it. @typedef {StreamOptions | Alg} GeneratorOptions */

const JSON_VERSION = 1;

/** @type {Record<string, Plan[][]>} By method, for all generators. */
const PLANS = {};

/** @param {string} fn @param {GeneratorOptions | undefined} options */
function generatorMode(fn, options) {
  const isAlg = typeof options === 'string' || typeof options === 'number';
  return checkMode(
    fn,
    isAlg ? { alg: options } : checkOptions(fn, options, STREAM_OPTIONS),
    Algorithm.PHILOX,
  );
}

/** How many elements' worth of the stream a draw sets aside. @param {Call} call */
function elementsTaken({ fn, sampler, shape, parameters }) {
  const elements = sizeOf(/** @type {number[]} */ (shape));
  if (sampler !== distributions.binomial.sampler) return elements;
  const sets = sizeOf(broadcastParameters(fn, parameters).map(Number));
  return 50n * (BigInt(elements) + 3n * BigInt(sets));
}

/** A stream of draws whose state carries on in TensorFlow, and back. */
export class Generator {
  // Minifiers rename the class.
  static name = 'Generator';
  #state;

  /** The same as `Generator.fromState`. @param {Words} state @param {GeneratorOptions} [options] */
  constructor(state, options) {
    const fn = 'tf.Generator';
    if (arguments.length > 2) refuseExtra(fn, arguments, 'state, options');
    this.#state =
      state instanceof GeneratorState ? state : stateFromWords(fn, state, generatorMode(fn, options));
  }

  /** @param {GeneratorState} state */
  static #at(state) {
    return new Generator(/** @type {any} */ (state));
  }

  /** @param {number | bigint | Words} seed @param {GeneratorOptions} [options] */
  static fromSeed(seed, options) {
    const fn = 'tf.Generator.fromSeed';
    if (arguments.length > 2) refuseExtra(fn, arguments, 'seed, options');
    return Generator.#at(stateFromSeed(fn, seed, generatorMode(fn, options)));
  }

  /** @param {Words} state @param {GeneratorOptions} [options] */
  static fromState(state, options) {
    const fn = 'tf.Generator.fromState';
    if (arguments.length > 2) refuseExtra(fn, arguments, 'state, options');
    return Generator.#at(stateFromWords(fn, state, generatorMode(fn, options)));
  }

  /** @param {number | bigint | Words} key @param {Words} counter @param {GeneratorOptions} [options] */
  static fromKeyCounter(key, counter, options) {
    const fn = 'tf.Generator.fromKeyCounter';
    if (arguments.length > 3) refuseExtra(fn, arguments, 'key, counter, options');
    return Generator.#at(stateFromKeyCounter(fn, key, counter, generatorMode(fn, options)));
  }

  /** Starts from `crypto.getRandomValues`. @param {GeneratorOptions} [options] */
  static fromNonDeterministicState(options) {
    const fn = 'tf.Generator.fromNonDeterministicState';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'options');
    const mode = generatorMode(fn, options);
    return Generator.#at(new GeneratorState(fillWithEntropy(fn, new BigInt64Array(wordCount(mode))), mode));
  }

  /** Restores what `JSON.stringify` stored. @param {unknown} parsed */
  static fromJSON(parsed) {
    const fn = 'tf.Generator.fromJSON';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'parsed');
    const stored = checkStored(fn, 'parsed', parsed, 'a generator', JSON_VERSION);
    const words = Array.isArray(stored.state)
      ? stored.state.slice(0, 4).map((word) => fromDecimal(word))
      : stored.state;
    return Generator.#at(stateFromWords(fn, words, checkMode(fn, stored), 'parsed.state'));
  }

  toJSON() {
    return {
      version: JSON_VERSION,
      alg: this.algorithm,
      jit: this.jit,
      state: Array.from(this.state, String),
    };
  }

  get algorithm() {
    return this.#state.mode.algorithm;
  }

  get jit() {
    return this.#state.mode.jit;
  }

  get key() {
    return this.#state.key;
  }

  /** A copy of what TensorFlow's `state` holds. */
  get state() {
    return this.#state.words();
  }

  /** @param {Words} state */
  reset(state) {
    const fn = 'tf.Generator.reset';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'state');
    this.#state = stateFromWords(fn, state, this.#state.mode);
  }

  /** @param {number | bigint | Words} seed */
  resetFromSeed(seed) {
    const fn = 'tf.Generator.resetFromSeed';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'seed');
    this.#state = stateFromSeed(fn, seed, this.#state.mode);
  }

  /** @param {number | bigint | Words} key @param {Words} counter */
  resetFromKeyCounter(key, counter) {
    const fn = 'tf.Generator.resetFromKeyCounter';
    if (arguments.length > 2) refuseExtra(fn, arguments, 'key, counter');
    this.#state = stateFromKeyCounter(fn, key, counter, this.#state.mode);
  }

  /** Moves on as if `delta` elements had been drawn, and gives the state before. @param {number | bigint} delta */
  skip(delta) {
    const fn = 'tf.Generator.skip';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'delta');
    // Past this, TensorFlow's own step overflows.
    const elements = checkBigInteger(fn, 'delta', delta, 0n, 2n ** 56n - 1n);
    const { state } = this;
    this.#state.advance(elements);
    return state;
  }

  /** @param {string} fn @param {Definition} definition @param {unknown} shape @param {any} given
   * @param {unknown} [extra] @returns {NDArray<any>} */
  #sample(fn, definition, shape, given, extra) {
    const known = definition.optionNames;
    if (extra !== undefined)
      refuseExtra(fn, [shape, given, extra], 'shape, options', `The options are ${known.join(', ')}`);
    const plans = isPlainOptions(given) ? plansFor((PLANS[fn] ??= []), this.#state.mode) : undefined;
    const plan = plans && findPlan(plans, shape, given);
    // The counter is read after the options, whose getters could draw too.
    if (plan) {
      const out = given?.out;
      const result = drawByPlan(plan, this.#state.stream(), out);
      this.#state.advance(elementsTaken(plan.call));
      return result;
    }
    const lengths = checkShape(fn, 'shape', shape);
    const options = checkOptions(fn, given, known);
    const { out } = options;
    const { call, box } = readDraw(fn, definition, this.#state.stream(), lengths, options);
    call.source = this.#state.stream();
    const result = draw(call, box, out);
    this.#state.advance(elementsTaken(call));
    if (plans) addPlan(plans, call, shape, given);
    return result;
  }

  /** @template {Float | Integer} [D='float32']
   * @param {ShapeLike} shape @param {UniformOptions<D>} [options] @returns {NDArray<D>} */
  uniform(shape, options) {
    return this.#sample('tf.Generator.uniform', distributions.uniform, shape, options, arguments[2]);
  }

  /** @template {Integer} [D='uint64']
   * @param {ShapeLike} shape @param {Output<D>} [options] @returns {NDArray<D>} */
  uniformFullInt(shape, options) {
    return this.#sample('tf.Generator.uniformFullInt', distributions.fullRange, shape, options, arguments[2]);
  }

  /** @template {Float} [D='float32']
   * @param {ShapeLike} shape @param {NormalOptions<D>} [options] @returns {NDArray<D>} */
  normal(shape, options) {
    return this.#sample('tf.Generator.normal', distributions.normal, shape, options, arguments[2]);
  }

  /** @template {Float} [D='float32']
   * @param {ShapeLike} shape @param {NormalOptions<D>} [options] @returns {NDArray<D>} */
  truncatedNormal(shape, options) {
    return this.#sample(
      'tf.Generator.truncatedNormal',
      distributions.truncatedNormal,
      shape,
      options,
      arguments[2],
    );
  }

  /** @template {Count} [D='int32']
   * @param {ShapeLike} shape @param {BinomialOptions<D>} options @returns {NDArray<D>} */
  binomial(shape, options) {
    return this.#sample('tf.Generator.binomial', distributions.binomial, shape, options, arguments[2]);
  }

  /** @param {string} fn @param {number} count @param {BigInt64Array} [out] @returns {BigInt64Array} */
  #drawKeys(fn, count, out) {
    return this.#sample(fn, distributions.fullRange, [count], { dtype: 'int64', out }).data;
  }

  /** Seeds for the stateless functions, one a column: shape [2, count].
   * @param {number} [count] @param {{ out?: BigInt64Array }} [options] @returns {NDArray<'int64'>} */
  makeSeeds(count, options) {
    const fn = 'tf.Generator.makeSeeds';
    if (arguments.length > 2) refuseExtra(fn, arguments, 'count, options');
    const shape = [2, checkInteger(fn, 'count', count ?? 1)];
    const data = resultData(fn, 'int64', shape, checkOptions(fn, options, ['out']).out);
    this.#drawKeys(fn, shape[1], data.subarray(0, shape[1]));
    return { data: data.fill(0n, shape[1]), shape, dtype: 'int64' };
  }

  /** `count` independent generators. @param {number} [count] */
  split(count) {
    const fn = 'tf.Generator.split';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'count');
    const { mode } = this.#state;
    const counter = Array(wordCount(mode) - 1).fill(0n);
    const keys = this.#drawKeys(fn, checkChildren(fn, 'count', count ?? 1));
    return Array.from(keys, (key) => Generator.#at(new GeneratorState([...counter, key], mode)));
  }
}
