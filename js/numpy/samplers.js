// The methods that Generator and RandomState both have.
import { refuseExtra } from '../core/checks.js';
import { checkShape } from '../core/shape.js';
import { sampleInTurn } from '../engine/in-turn.js';
import { sampleChoice, sampleNumbers } from './scalar.js';
import { permutation, shuffle } from './shuffle.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Method } from '../engine/in-turn.js' */
/** @import { Sequence } from '../engine/sequence.js' */
/** @import { distributions } from './distributions.js' */
/** @import { Arguments, ChoiceOptions, Chosen, Count, Drawn, DtypeOf, LocationScale, Output, Permuted, Real, Typed } from './types.js' */

/** @template {'float32' | 'float64'} Float The dtypes of its standard samplers. */
export class Samplers {
  #owner;
  #methods;
  #sequence;

  /** @param {string} owner The class, for errors.
   * @param {Record<keyof ReturnType<typeof distributions> | 'choice', Method>} methods @param {Sequence} sequence */
  constructor(owner, methods, sequence) {
    this.#owner = owner;
    this.#methods = methods;
    this.#sequence = sequence;
  }

  /** @template {Arguments<Typed<Float>>} A @param {A} args @returns {Drawn<A>} */
  random(...args) {
    return sampleNumbers(this.#methods.random, this.#sequence, args);
  }

  /** @template {Arguments<Typed<Float>>} A @param {A} args @returns {Drawn<A>} */
  standardNormal(...args) {
    return sampleNumbers(this.#methods.standardNormal, this.#sequence, args);
  }

  /** @template {Arguments<Typed<Float>>} A @param {A} args @returns {Drawn<A>} */
  standardExponential(...args) {
    return sampleNumbers(this.#methods.standardExponential, this.#sequence, args);
  }

  /** @template {Arguments<{ shape: ArrayInput } & Typed<Float>>} A @param {A} args @returns {Drawn<A>} */
  standardGamma(...args) {
    return sampleNumbers(this.#methods.standardGamma, this.#sequence, args);
  }

  /** @template {Arguments<{ low?: ArrayInput, high?: ArrayInput } & Real>} A @param {A} args @returns {Drawn<A>} */
  uniform(...args) {
    return sampleNumbers(this.#methods.uniform, this.#sequence, args);
  }

  /** @template {Arguments<LocationScale>} A @param {A} args @returns {Drawn<A>} */
  normal(...args) {
    return sampleNumbers(this.#methods.normal, this.#sequence, args);
  }

  /** @template {Arguments<{ mean?: ArrayInput, sigma?: ArrayInput } & Real>} A @param {A} args @returns {Drawn<A>} */
  lognormal(...args) {
    return sampleNumbers(this.#methods.lognormal, this.#sequence, args);
  }

  /** @template {Arguments<{ scale?: ArrayInput } & Real>} A @param {A} args @returns {Drawn<A>} */
  exponential(...args) {
    return sampleNumbers(this.#methods.exponential, this.#sequence, args);
  }

  /** @template {Arguments<{ shape: ArrayInput, scale?: ArrayInput } & Real>} A @param {A} args @returns {Drawn<A>} */
  gamma(...args) {
    return sampleNumbers(this.#methods.gamma, this.#sequence, args);
  }

  /** @template {Arguments<{ a: ArrayInput, b: ArrayInput } & Real>} A @param {A} args @returns {Drawn<A>} */
  beta(...args) {
    return sampleNumbers(this.#methods.beta, this.#sequence, args);
  }

  /** @template {Arguments<{ df: ArrayInput } & Real>} A @param {A} args @returns {Drawn<A>} */
  chisquare(...args) {
    return sampleNumbers(this.#methods.chisquare, this.#sequence, args);
  }

  /** @template {Arguments<{ df: ArrayInput } & Real>} A @param {A} args @returns {Drawn<A>} */
  standardT(...args) {
    return sampleNumbers(this.#methods.standardT, this.#sequence, args);
  }

  /** @template {Arguments<LocationScale>} A @param {A} args @returns {Drawn<A>} */
  laplace(...args) {
    return sampleNumbers(this.#methods.laplace, this.#sequence, args);
  }

  /** @template {Arguments<LocationScale>} A @param {A} args @returns {Drawn<A>} */
  logistic(...args) {
    return sampleNumbers(this.#methods.logistic, this.#sequence, args);
  }

  /** @template {Arguments<LocationScale>} A @param {A} args @returns {Drawn<A>} */
  gumbel(...args) {
    return sampleNumbers(this.#methods.gumbel, this.#sequence, args);
  }

  /** @template {Arguments<{ lam?: ArrayInput } & Count>} A @param {A} args @returns {Drawn<A, 'int32'>} */
  poisson(...args) {
    return sampleNumbers(this.#methods.poisson, this.#sequence, args);
  }

  /** @template {Arguments<{ n: ArrayInput, p: ArrayInput } & Count>} A @param {A} args @returns {Drawn<A, 'int32'>} */
  binomial(...args) {
    return sampleNumbers(this.#methods.binomial, this.#sequence, args);
  }

  /** @template {Arguments<{ p: ArrayInput } & Count>} A @param {A} args @returns {Drawn<A, 'int32'>} */
  geometric(...args) {
    return sampleNumbers(this.#methods.geometric, this.#sequence, args);
  }

  /** @template {Arguments<{ n: ArrayInput, pvals: ArrayInput } & Count>} A
   * @param {A} args @returns {NDArray<DtypeOf<A, 'int32'>>} */
  multinomial(...args) {
    return sampleInTurn(this.#methods.multinomial, this.#sequence, args);
  }

  /** @template {Arguments<{ alpha: ArrayInput } & Real>} A @param {A} args @returns {NDArray<'float64'>} */
  dirichlet(...args) {
    return sampleInTurn(this.#methods.dirichlet, this.#sequence, args);
  }

  /** @template {Arguments<ChoiceOptions>} A @param {A} args @returns {Chosen<A>} */
  choice(...args) {
    return sampleChoice(this.#methods.choice, this.#sequence, args);
  }

  /** A shuffled copy of an array, or the integers below a number, shuffled.
   * @template {ArrayInput | readonly unknown[]} X
   * @param {X} x @param {{ axis?: number, out?: TypedArray }} [options] @returns {Permuted<X>} */
  permutation(x, options) {
    const fn = `${this.#owner}.permutation`;
    if (arguments.length > 2) refuseExtra(fn, arguments, 'x, options');
    return permutation(fn, this.#sequence, x, options);
  }

  /** Shuffles an array in place. @param {unknown[] | TypedArray | NDArray} x @param {{ axis?: number }} [options] */
  shuffle(x, options) {
    const fn = `${this.#owner}.shuffle`;
    if (arguments.length > 2) refuseExtra(fn, arguments, 'x, options');
    shuffle(fn, this.#sequence, x, options);
  }

  /** A uint8 array of a shape or, given a length as in Python, just the bytes.
   * @template {ShapeLike | number} S @param {S} shape @param {Output<'uint8'>} [options]
   * @returns {S extends number ? Uint8Array : NDArray<'uint8'>} */
  bytes(shape, options) {
    const fn = this.#methods.bytes.fn;
    if (arguments.length > 2) refuseExtra(fn, arguments, 'shape, options');
    const isLength = typeof shape === 'number';
    const lengths = checkShape(fn, 'shape', isLength ? [shape] : shape);
    const result = sampleInTurn(this.#methods.bytes, this.#sequence, [lengths, options]);
    // NumPy spends a word on no bytes.
    if (result.data.length === 0) sampleInTurn(this.#methods.bytes, this.#sequence, []);
    return isLength ? result.data : result;
  }
}
