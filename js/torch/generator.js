// torch.Generator, with the functions that take one as its methods.
import { dataAs, readArray } from '../core/array.js';
import { checkBigInteger, checkInteger, checkOptions, refuseExtra } from '../core/checks.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { checkStored, fromDecimal } from '../core/stored.js';
import { drawInteger, sampleInTurn, shapelessOptions } from '../engine/in-turn.js';
import { CPU } from './cpu.js';
import { checkGpu, CUDA, offsetOf, setOffset } from './cuda.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { Arguments, Bounds, Drawn, Float, GeneratorOptions, Output, Whole } from './types.js' */

const JSON_VERSION = 1;

/** A negative seed counts back from 2^64. @param {string} fn @param {string} name @param {unknown} seed */
const checkSeed = (fn, name, seed) =>
  BigInt.asUintN(64, checkBigInteger(fn, name, seed, -(2n ** 63n), 2n ** 64n - 1n));

/** @param {string} fn @param {string} prefix Of the fields' names. @param {Record<string, unknown>} fields */
function checkHardware(fn, prefix, { device, gpu }) {
  const isCuda = typeof device === 'string' && /^cuda(:\d+)?$/.test(device);
  if (!isCuda && device !== 'cpu')
    throw (typeof device === 'string' ? wrongValue : wrongType)(
      fn,
      `${prefix}device`,
      "'cpu' or 'cuda'",
      device,
    );
  if (gpu !== undefined && !isCuda)
    throw wrongValue(fn, `${prefix}device`, "'cuda' where gpu is given", device);
  return { device: isCuda ? CUDA : CPU, gpu: gpu === undefined ? gpu : checkGpu(fn, `${prefix}gpu`, gpu) };
}

/** @type {Parameters<typeof drawInteger>[2]} */
const nextInteger = (c, address, low, high) => c.tr_torch_next_randint(address, low, high);

/** @type {(fn: string, parsed: Record<string, unknown>) => Generator} */
let restore;

/** The numbers of `torch.Generator(device).manual_seed(seed)`, or of the global one after `torch.manual_seed(seed)`. */
export class Generator {
  // Three namespaces have a Generator, so a bundle renames it.
  static name = 'Generator';

  #device;
  #gpu;
  #sequence;
  #seed;

  /** @param {number | bigint} seed @param {GeneratorOptions} [options] */
  constructor(seed, options) {
    const fn = 'torch.Generator';
    if (arguments.length > 2) refuseExtra(fn, arguments, 'seed, options');
    this.#seed = checkSeed(fn, 'seed', seed);
    const { device = 'cpu', gpu } = checkOptions(fn, options, ['device', 'gpu']);
    ({ device: this.#device, gpu: this.#gpu } = checkHardware(fn, '', { device, gpu }));
    this.#sequence = this.#device.create(this.#gpu);
    this.#device.seed(this.#sequence, this.#seed);
  }

  static {
    restore = (fn, parsed) => {
      const seed = checkSeed(fn, 'parsed.seed', fromDecimal(parsed.seed));
      const { device, gpu } = checkHardware(fn, 'parsed.', parsed);
      const generator = new Generator(seed, { device: device.name, gpu });
      device.load(fn, 'parsed', generator.#sequence, seed, parsed);
      return generator;
    };
  }

  get device() {
    return this.#device.name;
  }

  /** Starts again from `seed`. @param {number | bigint} seed */
  manualSeed(seed) {
    const fn = 'torch.Generator.manualSeed';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'seed');
    this.#device.seed(this.#sequence, (this.#seed = checkSeed(fn, 'seed', seed)));
    return this;
  }

  initialSeed() {
    if (arguments.length > 0) refuseExtra('torch.Generator.initialSeed', arguments, '');
    return this.#seed;
  }

  /** @param {string} name @param {string} needed The device that has it. */
  #wrongDevice(name, needed) {
    return new TypeError(
      `torch.Generator.${name}: this needs device '${needed}', but the generator's is '${this.device}'`,
    );
  }

  /** PyTorch's `get_offset` and `set_offset`, which only 'cuda' has. */
  get offset() {
    if (this.#device !== CUDA) throw this.#wrongDevice('offset', 'cuda');
    return offsetOf(this.#sequence);
  }

  /** @param {number | bigint} offset */
  set offset(offset) {
    if (this.#device !== CUDA) throw this.#wrongDevice('offset', 'cuda');
    setOffset('torch.Generator.offset', 'offset', this.#sequence, offset);
  }

  /** The bytes of PyTorch's `get_state()`. */
  getState() {
    if (arguments.length > 0) refuseExtra('torch.Generator.getState', arguments, '');
    const state = new Uint8Array(this.#device.stateBytes);
    const view = new DataView(state.buffer);
    view.setBigUint64(0, this.#seed, true);
    this.#device.writeState(this.#sequence, view);
    return state;
  }

  /** @param {ArrayInput} state Such bytes, from here or from PyTorch. */
  setState(state) {
    const fn = 'torch.Generator.setState';
    if (arguments.length > 1) refuseExtra(fn, arguments, 'state');
    const device = this.#device;
    const array = readArray(fn, 'state', state);
    const bytes = array.data.length === device.stateBytes ? dataAs(fn, 'state', array, 'uint8') : undefined;
    const view = bytes && new DataView(bytes.buffer, bytes.byteOffset);
    const fields = view && device.readState(view);
    if (!fields)
      throw wrongValue(
        fn,
        'state',
        `the ${device.stateBytes} bytes of a '${device.name}' generator's get_state()`,
        state,
      );
    const seed = view.getBigUint64(0, true);
    device.load(fn, 'state', this.#sequence, seed, fields);
    this.#seed = seed;
    return this;
  }

  toJSON() {
    const gpu = this.#gpu && { gpu: { ...this.#gpu } };
    return {
      version: JSON_VERSION,
      device: this.device,
      ...gpu,
      seed: `${this.#seed}`,
      ...this.#device.save(this.#sequence),
    };
  }

  /** @param {string} name @param {unknown[]} args @returns {any} */
  #sample(name, ...args) {
    const method = this.#device.methods[name];
    if (!method) throw this.#wrongDevice(name, 'cpu');
    return sampleInTurn(method, this.#sequence, args);
  }

  /** Uniforms in [0, 1).
   * @template {ShapeLike | null | undefined} [S=undefined] @template {Float} [D='float32']
   * @param {Arguments<S, Output<D>>} args @returns {Drawn<D, S>} */
  rand(...args) {
    const sequence = this.#sequence;
    if (args.length > 0 || this.#device !== CPU) return this.#sample('rand', ...args);
    return /** @type {any} */ (sequence.seat().tr_torch_next_rand(sequence.address));
  }

  /** Standard normals.
   * @template {ShapeLike | null | undefined} [S=undefined] @template {Float} [D='float32']
   * @param {Arguments<S, Output<D>>} args @returns {Drawn<D, S>} */
  randn(...args) {
    const sequence = this.#sequence;
    if (args.length > 0 || this.#device !== CPU) return this.#sample('randn', ...args);
    return /** @type {any} */ (sequence.seat().tr_torch_next_randn(sequence.address));
  }

  /** Integers in [low, high).
   * @template {ShapeLike | null | undefined} [S=undefined] @template {Whole} [D='int32']
   * @param {[shape: S, options: Output<D> & Bounds] | [options: Output<D> & Bounds]} args @returns {Drawn<D, S>} */
  randint(...args) {
    const one = this.#device === CPU ? drawInteger(this.#sequence, shapelessOptions(args), nextInteger) : NaN;
    return Number.isNaN(one) ? this.#sample('randint', ...args) : /** @type {any} */ (one);
  }

  /** `torch.empty(shape).uniform_(from, to)`.
   * @template {ShapeLike | null | undefined} [S=undefined] @template {Float} [D='float32']
   * @template {ArrayInput} [From=number] @template {ArrayInput} [To=number]
   * @param {Arguments<S, Output<D> & { from?: From, to?: To }>} args @returns {Drawn<D, S, From | To>} */
  uniform(...args) {
    return this.#sample('uniform', ...args);
  }

  /** `torch.empty(shape).normal_(mean, std)` or, with arrays, `torch.normal(mean, std)`.
   * @template {ShapeLike | null | undefined} [S=undefined] @template {Float} [D='float32']
   * @template {ArrayInput} [Mean=number] @template {ArrayInput} [Std=number]
   * @param {Arguments<S, Output<D> & { mean?: Mean, std?: Std }>} args @returns {Drawn<D, S, Mean | Std>} */
  normal(...args) {
    return this.#sample('normal', ...args);
  }

  /** `torch.bernoulli` of a tensor `p`: zeros and ones in its dtype.
   * @template {ShapeLike | null | undefined} [S=undefined] @template {ArrayInput} [P=number]
   * @template {Float} [D=P extends number ? 'float32' : Float]
   * @param {Arguments<S, Output<D> & { p?: P }>} args @returns {Drawn<D, S, P>} */
  bernoulli(...args) {
    return this.#sample('bernoulli', ...args);
  }

  /** The integers below `n`, shuffled.
   * @template {'int32' | 'int64'} [D='int32']
   * @param {number} n @param {Output<D>} [options] @returns {NDArray<D>} */
  randperm(n, options) {
    const fn = 'torch.Generator.randperm';
    if (arguments.length > 2) refuseExtra(fn, arguments, 'n, options');
    return this.#sample('randperm', [checkInteger(fn, 'n', n)], options);
  }
}

/** Carries on from what `JSON.stringify(generator)` stored. @param {unknown} parsed */
export function fromJSON(parsed) {
  const fn = 'torch.fromJSON';
  if (arguments.length > 1) refuseExtra(fn, arguments, 'parsed');
  return restore(fn, checkStored(fn, 'parsed', parsed, 'a generator', JSON_VERSION));
}
