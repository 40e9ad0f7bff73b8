// The one file that touches a module's memory. Everything is copied in and out: no view of it leaves here.
import { TR_NO_MEMORY, TR_OK, TR_TOO_LARGE } from '../../wasm/abi.js';
import { DTYPES, PLAIN_DTYPES } from './dtypes.js';
import { compiledModule } from './module.js';
import { copyRun, typedArrayName } from './typed-array.js';

/** @import { Exports } from '../../wasm/abi.js' */
/** @import { Dtype } from './dtypes.js' */
/** @import { Module } from './module.js' */
/** @import { TypedArray } from './typed-array.js' */

const SCRATCH_BYTES = 1 << 20;

/** Turns a C status into an error. @param {string} fn @param {number} status */
export function checkStatus(fn, status) {
  if (status === TR_OK) return;
  if (status === TR_NO_MEMORY) throw new RangeError(`${fn}: out of memory; work in smaller pieces`);
  const cause = status === TR_TOO_LARGE ? 'pass the size limit' : 'are not valid';
  throw new RangeError(`${fn}: the arguments ${cause}`);
}

/** The host has no room for another instance. */
export class InstanceRefused extends RangeError {}

/** @param {Module} module */
function instantiate(module) {
  // First, since it explains an engine with no WebAssembly.
  const code = compiledModule(module);
  try {
    return new WebAssembly.Instance(code);
  } catch (cause) {
    throw new InstanceRefused(
      'tilerand: out of memory, as the host refused another WebAssembly instance. A browser allows about 120 ' +
        'to a page and its workers: close pools, and drop plans and streams. Under `ulimit -v` each needs ' +
        '10 GB of address space: lift the limit, or run node with --disable-wasm-trap-handler',
      { cause },
    );
  }
}

/** An instance of a module. Addresses are byte offsets, aligned to what they hold. */
export class Core {
  #words;
  /** @type {Record<string, any>} Views of the whole memory, by typed array class. */
  #views = {};
  #top;
  #scratchEnd;
  /** @type {number[]} Scratch blocks too large for the arena. */
  #spilled = [];
  /** Names the running call in out-of-memory errors. */
  #caller = 'tilerand';

  /** @param {Module} module */
  constructor(module) {
    const { exports } = instantiate(module);
    this.module = module;
    /** @type {Exports} Of these, it has those that src/api/modules lists for it. */
    this.c = /** @type {any} */ (exports);
    /** For this file alone. */
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#words = new Uint32Array(this.memory.buffer);
    /** @type {() => void} */ (exports._initialize)();
    this.#top = this.allocate(SCRATCH_BYTES);
    this.#scratchEnd = this.#top + SCRATCH_BYTES;
  }

  get heapBytes() {
    return this.memory.buffer.byteLength;
  }

  /** The memory as 32-bit words, for this file alone. Growth detaches every view, which leaves it with no length. */
  currentWords() {
    return this.#words.length > 0 ? this.#words : this.#renewViews();
  }

  #renewViews() {
    this.#views = {};
    return (this.#words = new Uint32Array(this.memory.buffer));
  }

  /** The memory as typed array class `name`. @param {string} name */
  #view(name) {
    this.currentWords();
    return (this.#views[name] ??= new DTYPES[PLAIN_DTYPES[name]].Storage(this.memory.buffer));
  }

  /** @param {TypedArray} data */
  #viewLike(data) {
    return this.#view(/** @type {string} */ (typedArrayName(data)));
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

  /** @param {number} address @param {TypedArray} data */
  write(address, data) {
    this.#viewLike(data).set(data, address / data.BYTES_PER_ELEMENT);
  }

  /** `write` for words, which need no view looked up. @param {number} address @param {Uint32Array} words */
  writeWords(address, words) {
    this.currentWords().set(words, address >>> 2);
  }

  /** Copies `count` stored numbers to `target`, from its index `offset` on.
   * @param {number} address @param {TypedArray} target */
  read(address, target, offset = 0, count = target.length - offset) {
    copyRun(this.#viewLike(target), address / target.BYTES_PER_ELEMENT, target, offset, count);
  }

  /** @param {number} address @param {number} value Any 32-bit integer, signed or not. */
  setU32(address, value) {
    this.currentWords()[address >>> 2] = value;
  }

  /** @param {number} address */
  getU32(address) {
    return this.currentWords()[address >>> 2];
  }

  /** @param {number} address @returns {number} */
  getF64(address) {
    return this.#view('Float64Array')[address / 8];
  }
}

// What only some modules need is a function, not a method, so that bundlers can leave it out.

/** @param {Core} core @param {number} address @param {number} bytes */
export function zero({ memory }, address, bytes) {
  new Uint8Array(memory.buffer, address, bytes).fill(0);
}

/** @param {Core} core @param {number} address @param {ArrayLike<number>} words A few 32-bit integers. */
export function setWords(core, address, words) {
  const memory = core.currentWords();
  for (let i = 0; i < words.length; i++) memory[(address >>> 2) + i] = words[i];
}

/** A few unsigned 32-bit integers, as a plain array. @param {Core} core @param {number} address @param {number} count */
export function getWords(core, address, count) {
  const memory = core.currentWords();
  const at = address >>> 2;
  // An array literal is made inline; growing an array calls into the engine.
  if (count === 2) return [memory[at], memory[at + 1]];
  if (count === 4) return [memory[at], memory[at + 1], memory[at + 2], memory[at + 3]];
  const words = [];
  for (let i = 0; i < count; i++) words.push(memory[at + i]);
  return words;
}

/** A function that copies one fixed span out, and allocates nothing when called.
 * @param {Core} core @param {number} address @param {Dtype} dtype @param {number} length In stored numbers.
 * @returns {(target: TypedArray, offset?: number) => void} */
export function spanReader({ memory }, address, dtype, length) {
  const { Storage } = DTYPES[dtype];
  let span = new Storage(memory.buffer, address, length);
  return (target, offset = 0) => {
    if (span.length !== length) span = new Storage(memory.buffer, address, length);
    target.set(span, offset);
  };
}

/** The same for copying in. @param {Core} core @param {number} address @param {Dtype} dtype @param {number} length
 * @returns {(source: TypedArray) => void} */
export function spanWriter({ memory }, address, dtype, length) {
  const { Storage } = DTYPES[dtype];
  let span = new Storage(memory.buffer, address, length);
  return (source) => {
    if (span.length !== length) span = new Storage(memory.buffer, address, length);
    span.set(source);
  };
}
