// Hands the shards of jobs to workers, first come first served, and replaces workers that die.
import { compiledModule } from '../core/module.js';

/** @import { Shard } from './shards.js' */
/** @import { Controls } from './types.js' */

/** One worker, on whatever host.
 * @typedef {object} Thread
 * @property {(message: unknown, transfer: ArrayBuffer[]) => void} post
 * @property {(isBusy: boolean) => void} keepAlive Whether the thread should keep its process running.
 * @property {() => unknown} terminate */
/** @typedef {{ onMessage(message: any): void, onDeath(cause: unknown): void }} Listener */

/** Takes in a shard's result. @typedef {(shard: Shard, part: any) => void} Accept */
/** @typedef {{ fn: string, accept: Accept, waiting: Shard[], unfinished: number, done: number, total: number,
 *   onProgress: Controls['onProgress'], end(error?: { reason: unknown }): void }} Job */
/** A worker that `isLeaving` gets no more shards, and stops when it has answered for those that it has.
 * @typedef {{ thread: Thread, isReady: boolean, isLeaving: boolean, running: { job: Job, shard: Shard }[],
 *   modules: Set<string>, spares: ArrayBuffer[], overdue?: ReturnType<typeof setTimeout> }} Slot */

/** A worker has its next shards waiting, since the main thread may be busy or have no core of its own. */
const SHARDS_IN_HAND = 4;
/** A worker still on an abandoned shard after this long is replaced; starting one costs about as much. */
const GRACE_MS = 250;
/** Buffers up to this size go back to the workers, which saves faulting in fresh memory for every shard. */
const MOST_SPARE_BYTES = 4 << 20;
const ERROR_KINDS = { TypeError, RangeError };

/** @param {unknown} cause */
const describe = (cause) => /** @type {Error | undefined} */ (cause)?.message || 'no reason given';

/** Node gives this code when it can have no more threads or memory. @param {any} cause */
const isShortage = (cause) => /^ERR_WORKER_(INIT_FAILED|OUT_OF_MEMORY)$/.test(cause?.code);
const FEWER = 'The host has no room for another thread: ask for fewer workers';
const SERVE =
  'If a bundler or a Content-Security-Policy keeps it from loading, ' +
  "serve the file 'tilerand/pool/worker' yourself and pass its address as workerUrl";

/** @param {string} fn @param {unknown} cause */
const startError = (fn, cause) =>
  new Error(`${fn}: a worker failed to start (${describe(cause)}). ${isShortage(cause) ? FEWER : SERVE}`, {
    cause,
  });

export class Scheduler {
  /** @type {Set<Slot>} */
  #slots = new Set();
  /** @type {Set<Job>} Unfinished, oldest first. */
  #jobs = new Set();
  /** @type {{ resolve(): void, reject(error: Error): void } | undefined} Set until every first worker is ready. */
  #opening;
  /** @type {Promise<unknown> | undefined} */
  #closed;
  #startThread;
  #size;

  /** @param {(listener: Listener) => Thread} startThread @param {number} size */
  constructor(startThread, size) {
    this.#startThread = startThread;
    this.#size = size;
  }

  /** @returns {Promise<void>} */
  open() {
    return new Promise((resolve, reject) => {
      this.#opening = { resolve, reject };
      this.#fillSlots();
    });
  }

  /** Rejects unfinished jobs and stops the workers. */
  async close() {
    if (!this.#closed) {
      this.#closed = Promise.all([...this.#slots].map((slot) => this.#retire(slot)));
      for (const job of this.#jobs) job.end({ reason: new Error(`${job.fn}: the pool was closed`) });
    }
    await this.#closed;
  }

  /** Refuses a job that must not begin. @param {string} fn @param {Controls} controls */
  check(fn, { signal }) {
    if (this.#closed) throw new Error(`${fn}: the pool was closed`);
    if (signal?.aborted) throw signal.reason;
  }

  /** @param {string} fn @param {Shard[]} shards @param {Accept} accept
   * @param {Controls} controls @returns {Promise<void>} */
  run(fn, shards, accept, { signal, onProgress }) {
    return new Promise((resolve, reject) => {
      this.check(fn, { signal });
      if (shards.length === 0) return resolve();
      const abort = () => job.end({ reason: signal?.reason });
      /** @type {Job['end']} */
      const end = (failure) => {
        if (!this.#jobs.delete(job)) return;
        signal?.removeEventListener('abort', abort);
        if (failure) reject(failure.reason);
        else resolve();
        for (const slot of this.#slots) this.#watch(slot);
      };
      const total = shards.reduce((sum, { size }) => sum + size, 0);
      /** @type {Job} */
      const job = {
        fn,
        accept,
        waiting: shards.reverse(),
        unfinished: shards.length,
        done: 0,
        total,
        onProgress,
        end,
      };
      signal?.addEventListener('abort', abort);
      this.#jobs.add(job);
      this.#fillSlots();
      this.#dispatch();
    });
  }

  #fillSlots() {
    for (const slot of this.#slots) if (slot.isLeaving) return;
    try {
      while (this.#slots.size < this.#size) this.#addSlot();
    } catch (cause) {
      this.#failToStart(cause);
    }
  }

  #addSlot() {
    // A retired worker's last words are ignored.
    const thread = this.#startThread({
      onMessage: (message) => this.#slots.has(slot) && this.#receive(slot, message),
      onDeath: (cause) => this.#slots.has(slot) && this.#bury(slot, cause),
    });
    /** @type {Slot} */
    const slot = { thread, isReady: false, isLeaving: false, running: [], modules: new Set(), spares: [] };
    this.#slots.add(slot);
    thread.post({}, []);
  }

  /** @param {Slot} slot */
  #retire(slot) {
    if (!this.#slots.delete(slot)) return;
    clearTimeout(slot.overdue);
    slot.thread.keepAlive(true);
    return slot.thread.terminate();
  }

  /** @param {Slot} slot Whose shards, if any, are no longer wanted. */
  #replace(slot) {
    this.#retire(slot);
    if (this.#jobs.size > 0) this.#fillSlots();
    this.#dispatch();
  }

  /** @param {Slot} slot @param {unknown} cause */
  #bury(slot, cause) {
    if (!slot.isReady) {
      this.#retire(slot);
      return this.#failToStart(cause);
    }
    const job = slot.running[0]?.job;
    job?.end({ reason: new Error(`${job.fn}: a worker died (${describe(cause)})`, { cause }) });
    this.#replace(slot);
  }

  /** The next job tries again, so a worker that can never start is not restarted in a loop.
   * @param {unknown} cause */
  #failToStart(cause) {
    if (this.#opening) {
      this.#opening.reject(startError('createPool', cause));
      this.close();
    } else if (this.#slots.size === 0) {
      for (const job of this.#jobs) job.end({ reason: startError(job.fn, cause) });
    }
  }

  /** @param {Slot} slot @param {any} message */
  #receive(slot, message) {
    const finished = slot.running.shift();
    if (!slot.isReady) {
      if (message?.error) return this.#bury(slot, message.error);
      slot.isReady = true;
      if (this.#opening && [...this.#slots].every(({ isReady }) => isReady)) {
        this.#opening.resolve();
        this.#opening = undefined;
      }
    }
    clearTimeout(slot.overdue);
    slot.overdue = undefined;
    if (finished && this.#jobs.has(finished.job)) {
      const { job, shard } = finished;
      if (message.returned && (slot.isLeaving || this.#size > 1)) {
        job.waiting.push({ ...shard, input: message.returned, transfer: [] });
        if (!slot.isLeaving) this.#halve();
      } else {
        this.#accept(slot, job, shard, message);
      }
    }
    if (slot.isLeaving && slot.running.length === 0) this.#replace(slot);
    else this.#dispatch();
  }

  /** The host has refused a worker an instance. Half as many start afresh, once these have given theirs back. */
  #halve() {
    this.#size = Math.ceil(this.#size / 2);
    for (const slot of this.#slots) {
      slot.isLeaving = true;
      if (slot.running.length === 0) this.#retire(slot);
    }
  }

  /** @param {Slot} slot @param {Job} job @param {Shard} shard @param {{ result?: any, error?: Error }} reply */
  #accept(slot, job, shard, { result, error }) {
    try {
      if (error) throw new (ERROR_KINDS[/** @type {'TypeError'} */ (error.name)] ?? Error)(error.message);
      job.accept(shard, result);
      if (shard.size < job.total && result.buffer.byteLength <= MOST_SPARE_BYTES)
        slot.spares.push(result.buffer);
      job.done += shard.size;
      const { onProgress } = job;
      onProgress?.(job.done, job.total);
      if (--job.unfinished === 0) job.end();
    } catch (reason) {
      job.end({ reason });
    }
  }

  #dispatch() {
    for (let held = 0; held < SHARDS_IN_HAND; held++) {
      for (const slot of this.#slots) {
        if (slot.isReady && !slot.isLeaving && slot.running.length === held) this.#feed(slot);
      }
    }
    for (const slot of this.#slots) this.#watch(slot);
  }

  /** A further shard goes only behind one of its own job, and only while there are plenty, so that none waits
   * behind a long call while another worker is idle.
   * @param {Slot} slot */
  #feed(slot) {
    for (const job of this.#jobs) {
      if (job.waiting.length === 0) continue;
      if (
        slot.running.length > 0 &&
        (slot.running[0].job !== job || job.waiting.length < slot.running.length * this.#size)
      )
        return;
      const shard = /** @type {Shard} */ (job.waiting.pop());
      const { task, input, transfer = [] } = shard;
      // The result of a job's only shard may be handed to the caller, so it must not lie in a larger buffer.
      const spare = shard.size < job.total ? slot.spares.pop() : undefined;
      // Workers share the compiled code, and so its optimisation.
      const modules = shard.modules
        .filter(({ name }) => !slot.modules.has(name))
        .map((module) => [module.name, compiledModule(module)]);
      slot.thread.post({ task, modules, input, spare }, spare ? [...transfer, spare] : transfer);
      for (const { name } of shard.modules) slot.modules.add(name);
      slot.running.push({ job, shard });
      return;
    }
  }

  /** @param {Slot} slot */
  #watch(slot) {
    const job = slot.running[0]?.job;
    slot.thread.keepAlive(!slot.isReady || job !== undefined);
    if (job && !this.#jobs.has(job)) slot.overdue ??= setTimeout(() => this.#replace(slot), GRACE_MS);
  }
}
