import {
  TR_NUMPY_SOURCE_AT_HAS_SPARE,
  TR_NUMPY_SOURCE_AT_MT,
  TR_NUMPY_SOURCE_AT_PCG,
  TR_NUMPY_SOURCE_AT_SPARE_WORD,
} from '../../wasm/abi.js';
import { checkBigInteger, checkInteger, refuseExtra } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { sharedCore } from '../core/instances.js';
import { fromDecimal } from '../core/stored.js';
import { defineMethods } from '../engine/in-turn.js';
import { Sequence } from '../engine/sequence.js';
import { defineChoice, pickDistinct } from './choice.js';
import { distributions, integers } from './distributions.js';
import { readStateDictionary } from './inputs.js';
import { JSON_VERSION, NUMPY } from './library.js';
import { Samplers } from './samplers.js';
import { sampleIntegers } from './scalar.js';
import { checkChildren, putState, readEntropy, SeedSequence } from './seed-sequence.js';

/** @import { Arguments, Bounds, Drawn, GeneratorState, Seed } from './types.js' */

const OWNER = 'numpy.Generator';
const METHODS = /* @__PURE__ */ (() =>
  defineMethods(OWNER, NUMPY, {
    ...distributions(['float64', 'float32']),
    integers,
    choice: defineChoice(['shuffle'], pickDistinct),
  }))();

const PERIOD = 2n ** 128n;

/** Views of the fields of a `tr_numpy_source`. PCG64's are the halves of its state and then of its increment.
 * @param {Uint32Array} words */
const fieldsOf = ({ buffer }) => ({
  hasSpare: new Uint32Array(buffer, TR_NUMPY_SOURCE_AT_HAS_SPARE, 1),
  spare: new Uint32Array(buffer, TR_NUMPY_SOURCE_AT_SPARE_WORD, 1),
  pcg: new BigUint64Array(buffer, TR_NUMPY_SOURCE_AT_PCG, 4),
});

/** @param {string} fn @param {unknown} seed */
const readSeed = (fn, seed) =>
  seed instanceof SeedSequence ? seed : new SeedSequence(readEntropy(fn, 'seed', seed));

/** np.random.Generator, on PCG64. @extends {Samplers<'float32' | 'float64'>} */
export class Generator extends Samplers {
  // Three namespaces have a Generator, so a bundle renames it.
  static name = 'Generator';

  #sequence;
  #seedSeq;

  /** @param {Seed | SeedSequence | null} [seed] Left out, it comes from `crypto.getRandomValues`. */
  constructor(seed) {
    const fn = OWNER;
    if (arguments.length > 1) refuseExtra(fn, arguments, 'seed');
    const sequence = new Sequence(NUMPY.module, TR_NUMPY_SOURCE_AT_MT);
    super(OWNER, METHODS, sequence);
    this.#sequence = sequence;
    this.#seedSeq = readSeed(fn, seed);
    sharedCore(NUMPY.module).scope(fn, (core) => {
      const words = putState(core, this.#seedSeq, 8);
      core.c.tr_numpy_seed(sequence.seatIn(core), words);
    });
  }

  /** @template {Arguments<Bounds>} A @param {A} args @returns {Drawn<A, 'int32'>} */
  integers(...args) {
    return sampleIntegers(METHODS.integers, this.#sequence, args);
  }

  /** Python's `bit_generator.seed_seq`. */
  get seedSeq() {
    return this.#seedSeq;
  }

  /** Independent generators, from the next children of `seedSeq`. @param {number} nChildren @returns {Generator[]} */
  spawn(nChildren) {
    const fn = 'numpy.Generator.spawn';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'nChildren');
    return this.#seedSeq.spawn(checkChildren(fn, nChildren)).map((child) => new Generator(child));
  }

  /** Python's `bit_generator.advance`: skips `delta` 64-bit words, or goes back if it is negative.
   * @param {number | bigint} delta */
  advance(delta) {
    const fn = 'numpy.Generator.advance';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'delta');
    const steps = typeof delta === 'bigint' ? delta : checkBigInteger(fn, 'delta', delta, -PERIOD, PERIOD);
    this.#sequence.seat().tr_numpy_advance(this.#sequence.address, steps, steps >> 64n);
    return this;
  }

  /** A copy of Python's `bit_generator.state`. @returns {GeneratorState} */
  get state() {
    const { hasSpare, spare, pcg } = fieldsOf(this.#sequence.words);
    return {
      bit_generator: 'PCG64',
      state: { state: pcg[0] + (pcg[1] << 64n), inc: pcg[2] + (pcg[3] << 64n) },
      has_uint32: hasSpare[0],
      uinteger: spare[0],
    };
  }

  /** The 128-bit integers may also be decimal text. @param {GeneratorState<bigint | number | string>} value */
  set state(value) {
    const fn = 'numpy.Generator.state';
    const fields = readStateDictionary(fn, value, 'PCG64');
    const [state, inc] = ['state', 'inc'].map((name) =>
      checkBigInteger(fn, `state.state.${name}`, fromDecimal(fields[name]), 0n, PERIOD - 1n),
    );
    if (inc % 2n === 0n) throw wrongValue(fn, 'state.state.inc', 'odd', inc);
    const words = new Uint32Array(TR_NUMPY_SOURCE_AT_MT / 4);
    const { hasSpare, spare, pcg } = fieldsOf(words);
    pcg.set([state, state >> 64n, inc, inc >> 64n]);
    hasSpare[0] = checkInteger(fn, 'state.has_uint32', fields.has_uint32, 0, 1);
    spare[0] = checkInteger(fn, 'state.uinteger', fields.uinteger, 0, 2 ** 32 - 1);
    this.#sequence.words = words;
  }

  toJSON() {
    const { state, seedSeq } = this;
    const text = { state: String(state.state.state), inc: String(state.state.inc) };
    return {
      version: JSON_VERSION,
      kind: 'Generator',
      state: { ...state, state: text },
      seedSeq: seedSeq.toJSON(),
    };
  }
}

/** np.random.default_rng. A Generator comes back as it is. @param {Seed | SeedSequence | Generator | null} [seed] */
export function defaultRng(seed) {
  const fn = 'numpy.defaultRng';
  if (arguments.length > 1) refuseExtra(fn, arguments, 'seed', 'Several integers go in one list');
  return seed instanceof Generator ? seed : new Generator(readSeed(fn, seed));
}
