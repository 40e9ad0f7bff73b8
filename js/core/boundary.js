// The one file that touches the module's memory. Everything is copied in and out: no view of it leaves here.
import { TR_NO_MEMORY, TR_OK, TR_SHAPE_AT_DIMS, TR_SHAPE_BYTES, TR_TOO_LARGE } from '../../wasm/abi.js';
import { DTYPES, PLAIN_DTYPES } from './dtypes.js';
import { compiledModule } from './module.js';
import { typedArrayName } from './typed-array.js';

/** @import { Exports } from '../../wasm/abi.js' */
/** @import { Dtype } from './dtypes.js' */
/** @import { TypedArray } from './typed-array.js' */

const SCRATCH_BYTES = 1 << 20;
/** A module's memory never shrinks, so a job larger than this gets an instance that is thrown away. */
export const HUGE_JOB_BYTES = 64 << 20;
/** Up to here a loop is quicker than making a view to copy from. */
const SHORT_COPY = 24;

/** Turns a C status into an error. @param {string} fn @param {number} status */
export function checkStatus(fn, status) {
  if (status === TR_OK) return;
  if (status === TR_NO_MEMORY) throw new RangeError(`${fn}: out of memory; work in smaller pieces`);
  const cause = status === TR_TOO_LARGE ? 'pass the size limit' : 'are not valid';
  throw new RangeError(`${fn}: the arguments ${cause}`);
}

/** An instance of the module. Addresses are byte offsets, aligned to what they hold. */
export class Core {
  #memory;
  #bytes;
  /** @type {Record<string, any>} Views of the whole memory, by typed array class. */
  #views = {};
  /** @type {DataView} */
  #fields;
  #top;
  #scratchEnd;
  /** @type {number[]} Scratch blocks too large for the arena. */
  #spilled = [];
  /** Names the running call in out-of-memory errors. */
  #caller = 'tilerand';

  constructor() {
    const { exports } = new WebAssembly.Instance(compiledModule());
    /** @type {Exports} */
    this.c = /** @type {any} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#bytes = new Uint8Array(this.#memory.buffer);
    this.#fields = new DataView(this.#memory.buffer);
    /** @type {() => void} */ (exports._initialize)();
    this.#top = this.allocate(SCRATCH_BYTES);
    this.#scratchEnd = this.#top + SCRATCH_BYTES;
  }

  get heapBytes() {
    return this.#memory.buffer.byteLength;
  }

  /** Growth detaches every view, which leaves it with no length. */
  #refresh() {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Uint8Array(this.#memory.buffer);
    this.#fields = new DataView(this.#memory.buffer);
    this.#views = {};
  }

  /** @param {TypedArray} like */
  #view(like) {
    this.#refresh();
    const name = /** @type {string} */ (typedArrayName(like));
    return (this.#views[name] ??= new DTYPES[PLAIN_DTYPES[name]].Storage(this.#memory.buffer));
  }

  /** A block that lasts until `c.tr_free`. @param {number} bytes */
  allocate(bytes) {
    const address = bytes < 2 ** 32 ? this.c.tr_alloc(bytes) >>> 0 : 0;
    if (address === 0) checkStatus(this.#caller, TR_NO_MEMORY);
    return address;
  }

  /** Runs `job`, then takes back the scratch that it reserved. Scopes nest, so a job may call users' code.
   * @template T @param {string} fn @param {(core: Core) => T} job @returns {T} */
  scope(fn, job) {
    const top = this.#top;
    const spilled = this.#spilled.length;
    const caller = this.#caller;
    this.#caller = fn;
    try {
      return job(this);
    } finally {
      while (this.#spilled.length > spilled) this.c.tr_free(/** @type {number} */ (this.#spilled.pop()));
      this.#top = top;
      this.#caller = caller;
    }
  }

  /** Scratch until the scope ends: 16-byte aligned, not zeroed, with a spare vector at its end.
   * @param {number} bytes */
  reserve(bytes) {
    const address = this.#top;
    if (bytes + 32 <= this.#scratchEnd - address) {
      this.#top += (bytes + 31) & -16;
      return address;
    }
    const block = this.allocate(bytes + 16);
    this.#spilled.push(block);
    return block;
  }

  /** Scratch holding a copy of `data`. @param {TypedArray} data */
  put(data) {
    const address = this.reserve(data.byteLength);
    this.write(address, data);
    return address;
  }

  /** Scratch holding a `tr_shape`. @param {readonly number[]} shape */
  putShape(shape) {
    const address = this.reserve(TR_SHAPE_BYTES);
    this.setShape(address, shape);
    return address;
  }

  /** @param {number} address @param {TypedArray} data */
  write(address, data) {
    this.#view(data).set(data, address / data.BYTES_PER_ELEMENT);
  }

  /** Copies `count` stored numbers to `target`, from its index `offset` on.
   * @param {number} address @param {TypedArray} target */
  read(address, target, offset = 0, count = target.length - offset) {
    const view = this.#view(target);
    const first = address / target.BYTES_PER_ELEMENT;
    if (count > SHORT_COPY) target.set(view.subarray(first, first + count), offset);
    else for (let i = 0; i < count; i++) target[offset + i] = view[first + i];
  }

  /** A function that copies one fixed span out, and allocates nothing when called.
   * @param {number} address @param {Dtype} dtype @param {number} length In stored numbers.
   * @returns {(target: TypedArray, offset?: number) => void} */
  reader(address, dtype, length) {
    const { Storage } = DTYPES[dtype];
    let span = new Storage(this.#memory.buffer, address, length);
    return (target, offset = 0) => {
      if (span.length !== length) span = new Storage(this.#memory.buffer, address, length);
      target.set(span, offset);
    };
  }

  /** @param {number} address @param {number} bytes */
  zero(address, bytes) {
    this.#refresh();
    this.#bytes.fill(0, address, address + bytes);
  }

  /** @param {number} address @param {number} value Any 32-bit integer, signed or not. */
  setU32(address, value) {
    this.#refresh();
    this.#fields.setUint32(address, value, true);
  }

  /** @param {number} address @param {number | bigint} value Any 64-bit integer, signed or not. */
  setU64(address, value) {
    this.#refresh();
    if (typeof value === 'bigint') return this.#fields.setBigUint64(address, value, true);
    this.#fields.setUint32(address, value, true);
    this.#fields.setUint32(address + 4, Math.floor(value / 2 ** 32), true);
  }

  /** @param {number} address @param {number} value */
  setF32(address, value) {
    this.#refresh();
    this.#fields.setFloat32(address, value, true);
  }

  /** @param {number} address @param {number} value */
  setF64(address, value) {
    this.#refresh();
    this.#fields.setFloat64(address, value, true);
  }

  /** @param {number} address @param {ArrayLike<number>} words A few 32-bit integers. */
  setWords(address, words) {
    this.#refresh();
    const fields = this.#fields;
    for (let i = 0; i < words.length; i++) fields.setUint32(address + 4 * i, words[i], true);
  }

  /** A few unsigned 32-bit integers, as a plain array. @param {number} address @param {number} count */
  getWords(address, count) {
    this.#refresh();
    const fields = this.#fields;
    const word = (/** @type {number} */ i) => fields.getUint32(address + 4 * i, true);
    // An array literal is made inline; growing an array calls into the engine.
    if (count === 2) return [word(0), word(1)];
    if (count === 4) return [word(0), word(1), word(2), word(3)];
    const words = [];
    for (let i = 0; i < count; i++) words.push(word(i));
    return words;
  }

  /** @param {number} address Of a `tr_shape`. @param {readonly number[]} shape */
  setShape(address, shape) {
    this.setU32(address, shape.length);
    this.setWords(address + TR_SHAPE_AT_DIMS, shape);
  }

  /** @param {number} address */
  getU32(address) {
    this.#refresh();
    return this.#fields.getUint32(address, true);
  }

  /** @param {number} address */
  getI32(address) {
    this.#refresh();
    return this.#fields.getInt32(address, true);
  }

  /** @param {number} address */
  getF64(address) {
    this.#refresh();
    return this.#fields.getFloat64(address, true);
  }

  /** @param {number} address Of a `tr_shape`. */
  getShape(address) {
    return this.getWords(address + TR_SHAPE_AT_DIMS, this.getU32(address));
  }

  /** @param {number} address Of ASCII text. @param {number} length */
  getText(address, length) {
    this.#refresh();
    let text = '';
    for (let i = 0; i < length; i++) text += String.fromCharCode(this.#bytes[address + i]);
    return text;
  }
}

/** @type {Core | undefined} */
let shared;

/** The instance that all ordinary calls share, started on first use. */
export const sharedCore = () => (shared ??= new Core());

/** The instance for a job that will hold `bytes` inside the module. @param {number} bytes */
export const coreFor = (bytes) => (bytes > HUGE_JOB_BYTES ? new Core() : sharedCore());

/** @type {FinalizationRegistry<() => void> | undefined} */
let registry;

/** Calls `release`, which must not refer to `owner`, once `owner` has been collected.
 * @param {object} owner @param {() => void} release */
export function releaseWith(owner, release) {
  // Older workerd has no FinalizationRegistry; its isolates are short-lived.
  if (typeof FinalizationRegistry === 'undefined') return;
  (registry ??= new FinalizationRegistry((callback) => callback())).register(owner, release);
}
