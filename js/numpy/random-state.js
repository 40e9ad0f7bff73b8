import {
  TR_MT19937_WORDS,
  TR_NUMPY_SOURCE_AT_HAS_SPARE,
  TR_NUMPY_SOURCE_AT_IS_LEGACY,
  TR_NUMPY_SOURCE_AT_MT,
  TR_NUMPY_SOURCE_AT_SPARE_NORMAL,
  TR_NUMPY_SOURCE_BYTES,
} from '../../wasm/abi.js';
import { checkFinite, checkInteger, refuseExtra } from '../core/checks.js';
import { fillWithEntropy } from '../core/entropy.js';
import { wrongValue } from '../core/errors.js';
import { sharedCore } from '../core/instances.js';
import { defineMethods } from '../engine/in-turn.js';
import { Sequence } from '../engine/sequence.js';
import { checkTwisterKey, checkWords, LAST_WORD } from '../engine/twister.js';
import { defineChoice, pickFirst } from './choice.js';
import { distribution, distributions, integers } from './distributions.js';
import { itemsOf, readStateDictionary } from './inputs.js';
import { JSON_VERSION, NUMPY } from './library.js';
import { Samplers } from './samplers.js';
import { sampleIntegers, sampleNumbers } from './scalar.js';

/** @import { Arguments, Bounds, Drawn, LegacyState, Real, Seed } from './types.js' */

const OWNER = 'numpy.RandomState';
const METHODS = /* @__PURE__ */ (() =>
  defineMethods(OWNER, NUMPY, {
    ...distributions(['float64']),
    rand: { ...distribution(), name: 'random' },
    randn: { ...distribution(), name: 'standardNormal' },
    randint: integers,
    choice: defineChoice([], pickFirst),
  }))();

/** @param {string} fn @param {Sequence} sequence @param {unknown} seed */
function start(fn, sequence, seed) {
  const given = seed ?? fillWithEntropy(fn, new Uint32Array(TR_MT19937_WORDS));
  const list = itemsOf(fn, 'seed', given);
  if (list?.length === 0) throw wrongValue(fn, 'seed', 'an integer or a list of one or more', seed);
  const words = checkWords(fn, 'seed', list ?? [checkInteger(fn, 'seed', given, 0, LAST_WORD)]);
  sharedCore(NUMPY.module).scope(fn, (core) =>
    core.c.tr_numpy_seed_legacy(sequence.seatIn(core), core.put(words), list?.length ?? 0),
  );
}

/** Views of the fields of a `tr_numpy_source`. The twister's position follows its key. @param {Uint32Array} words */
const fieldsOf = ({ buffer }) => ({
  isLegacy: new Uint32Array(buffer, TR_NUMPY_SOURCE_AT_IS_LEGACY, 1),
  hasGauss: new Uint32Array(buffer, TR_NUMPY_SOURCE_AT_HAS_SPARE, 1),
  gauss: new Float64Array(buffer, TR_NUMPY_SOURCE_AT_SPARE_NORMAL, 1),
  twister: new Uint32Array(buffer, TR_NUMPY_SOURCE_AT_MT, TR_MT19937_WORDS + 1),
});

/** The dictionary for what `np.random.get_state()` gives. @param {any[]} tuple */
const fromTuple = ([name, key, pos, hasGauss = 0, gauss = 0]) => ({
  bit_generator: name,
  state: { key, pos },
  has_gauss: hasGauss,
  gauss,
});

/** np.random.RandomState, which is also what `np.random.seed` seeds. @extends {Samplers<never>} */
export class RandomState extends Samplers {
  #sequence;

  /** @param {Seed | null} [seed] Left out, it comes from `crypto.getRandomValues`. */
  constructor(seed) {
    const fn = OWNER;
    if (arguments.length > 1) refuseExtra(fn, arguments, 'seed', 'Several integers go in one list');
    const sequence = new Sequence(NUMPY.module, TR_NUMPY_SOURCE_BYTES);
    super(OWNER, METHODS, sequence);
    this.#sequence = sequence;
    start(fn, sequence, seed);
  }

  /** Starts again, as `np.random.seed` does. @param {Seed | null} [seed] */
  seed(seed) {
    const fn = 'numpy.RandomState.seed';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'seed');
    start(fn, this.#sequence, seed);
  }

  /** @template {Arguments<Real>} A @param {A} args @returns {Drawn<A>} */
  rand(...args) {
    return sampleNumbers(METHODS.rand, this.#sequence, args);
  }

  /** @template {Arguments<Real>} A @param {A} args @returns {Drawn<A>} */
  randn(...args) {
    return sampleNumbers(METHODS.randn, this.#sequence, args);
  }

  /** @template {Arguments<Bounds>} A @param {A} args @returns {Drawn<A, 'int32'>} */
  randint(...args) {
    return sampleIntegers(METHODS.randint, this.#sequence, args);
  }

  /** A copy of Python's `get_state(legacy=False)`. @returns {LegacyState} */
  get state() {
    const { hasGauss, gauss, twister } = fieldsOf(this.#sequence.words);
    const state = { key: twister.slice(0, TR_MT19937_WORDS), pos: twister[TR_MT19937_WORDS] };
    return { bit_generator: 'MT19937', state, has_gauss: hasGauss[0], gauss: gauss[0] };
  }

  /** It may also be the tuple of `get_state()`. @param {LegacyState<Seed> | readonly unknown[]} value */
  set state(value) {
    const fn = 'numpy.RandomState.state';
    const given = readStateDictionary(fn, Array.isArray(value) ? fromTuple(value) : value, 'MT19937');
    const key = checkTwisterKey(
      fn,
      'state.state.key',
      itemsOf(fn, 'state.state.key', given.key) ?? given.key,
    );
    const words = new Uint32Array(TR_NUMPY_SOURCE_BYTES / 4);
    const { isLegacy, hasGauss, gauss, twister } = fieldsOf(words);
    isLegacy[0] = 1;
    hasGauss[0] = checkInteger(fn, 'state.has_gauss', given.has_gauss ?? 0, 0, 1);
    gauss[0] = checkFinite(fn, 'state.gauss', given.gauss ?? 0);
    twister.set(key);
    twister[TR_MT19937_WORDS] = checkInteger(fn, 'state.state.pos', given.pos, 0, TR_MT19937_WORDS);
    this.#sequence.words = words;
  }

  toJSON() {
    const { state } = this;
    const plain = { key: Array.from(state.state.key), pos: state.state.pos };
    return { version: JSON_VERSION, kind: 'RandomState', state: { ...state, state: plain } };
  }
}
