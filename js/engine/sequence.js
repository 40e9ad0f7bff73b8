// The state of a sequential generator, which C moves on in place.
//
// An instance has a few seats. A state takes one when it is drawn from, and stays there until the seat is wanted,
// so a loop over a few generators copies nothing, and any number of them take no more of the module's memory.
import { sharedCore } from '../core/instances.js';
import { NONE } from './call.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Module } from '../core/module.js' */

const SEATS = 16;
/** Room for a Mersenne Twister, and a library's spare values. */
const SEAT_BYTES = 3072;

/** @type {WeakMap<Core, { address: number, seated: Sequence[], next: number }>} */
const benches = new WeakMap();

/** The bytes of one C struct, as a job's source. */
export class Sequence {
  shape = NONE;
  x64 = false;
  /** Of its seat in `core`. */
  address = 0;
  /** @type {Core | undefined} The instance where it is seated, if any. */
  core;
  /** Whether a small job that was admitted for another of its kind is sound for it too. */
  takesPlans = true;
  #module;
  #length;
  /** @type {Uint32Array | undefined} Out of date while it is seated. */
  #words;

  /** Its bytes are arbitrary until C seeds it or `words` is set. @param {Module} module @param {number} bytes */
  constructor(module, bytes) {
    this.#module = module;
    this.#length = bytes / 4;
  }

  /** Gives its address in `core`, which holds until another sequence is seated. @param {Core} core */
  seatIn(core) {
    if (this.core === core) return this.address;
    this.#leave();
    let bench = benches.get(core);
    if (!bench)
      benches.set(core, (bench = { address: core.allocate(SEATS * SEAT_BYTES), seated: [], next: 0 }));
    const seat = bench.next++ % SEATS;
    const address = bench.address + seat * SEAT_BYTES;
    const former = bench.seated[seat];
    if (former?.core === core && former.address === address) former.#leave();
    if (this.#words) core.write(address, this.#words);
    bench.seated[seat] = this;
    this.core = core;
    return (this.address = address);
  }

  /** The shared instance's exports, for a call that takes `address`: `sequence.seat().tr_next(sequence.address)`. */
  seat() {
    if (!this.core) this.seatIn(sharedCore(this.#module));
    return /** @type {Core} */ (this.core).c;
  }

  #leave() {
    if (!this.core) return;
    this.#words = this.words;
    this.core = undefined;
  }

  /** Runs a job that may seat it in a throwaway instance, which it must not then keep alive.
   * @template T @param {() => T} job */
  lend(job) {
    try {
      return job();
    } finally {
      if (this.core !== this.#module.shared) this.#leave();
    }
  }

  /** The struct as it stands. Copy what is to be kept, and write to it only through the setter. */
  get words() {
    const words = (this.#words ??= new Uint32Array(this.#length));
    this.core?.read(this.address, words);
    return words;
  }

  set words(words) {
    this.#words = words;
    this.core?.write(this.address, words);
  }
}
