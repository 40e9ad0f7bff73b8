// What a long-lived object, such as a plan or a stream, keeps inside a module.
//
// Finalizers never run inside a loop that makes object after object. So only the first few go to the shared
// instance. The rest fill one overflow instance after another, which the collector can take whole.
import { ownCore, sharedCore } from './instances.js';

/** @import { Core } from './boundary.js' */
/** @import { Module } from './module.js' */

/** Small, since the shared instance never gives memory back. */
const MOST_SHARED_BYTES = 1 << 20;
/** One live object keeps the whole of an overflow instance, so they start small. A browser allows few, so each
 * may grow to a share of what the full ones hold. */
const [LEAST_OVERFLOW_BYTES, MOST_OVERFLOW_BYTES, OVERFLOW_SHARE] = [8 << 20, 128 << 20, 1 / 4];

/** What is pinned in the shared instances. */
let sharedBytes = 0;
/** The size of the full overflow instances that are not known to have been collected. */
let fullBytes = 0;
/** @type {Map<Module, Core>} The overflow instances that still have room. */
const filling = new Map();
/** @type {WeakMap<Core, { address: number, bytes: number }>} */
const commonBlocks = new WeakMap();

/** The only one: V8 stops all finalizers if a registry is collected with callbacks still due.
 * @type {FinalizationRegistry<() => void> | undefined} */
let registry;

/** Calls `release`, which must not refer to `owner`, once `owner` has been collected.
 * @param {object} owner @param {() => void} release */
export function releaseWith(owner, release) {
  // Older workerd has no FinalizationRegistry; its isolates are short-lived.
  if (typeof FinalizationRegistry === 'undefined') return;
  (registry ??= new FinalizationRegistry((callback) => callback())).register(owner, release);
}

const overflowBytes = () =>
  Math.min(Math.max(fullBytes * OVERFLOW_SHARE, LEAST_OVERFLOW_BYTES), MOST_OVERFLOW_BYTES);

/** Made apart from any closure that could keep the instance alive. @param {number} bytes */
const forgetFull = (bytes) => () => {
  fullBytes -= bytes;
  for (const core of filling.values()) leaveIfFull(core, core.heapBytes);
};

/** Leaves a full overflow instance to the objects in it. @param {Core} core @param {number} bytes Its size. */
function leaveIfFull(core, bytes) {
  if (bytes < overflowBytes()) return;
  if (filling.get(core.module) === core) filling.delete(core.module);
  fullBytes += bytes;
  releaseWith(core, forgetFull(bytes));
}

/** Each growth of a large memory costs V8 a collection, so it grows by halves. @param {Core} core */
const growAhead = (core) => core.c.tr_free(core.c.tr_alloc(core.heapBytes / 2));

/** @param {Module} module @param {number} bytes */
function homeFor(module, bytes) {
  if (sharedBytes + bytes <= MOST_SHARED_BYTES) return sharedCore(module);
  if (bytes > overflowBytes()) return ownCore(module);
  const core = filling.get(module) ?? ownCore(module);
  if (core !== module.shared) filling.set(module, core);
  return core;
}

/** Made apart from any closure that could keep the owner alive.
 * @param {Core} core @param {number} bytes @param {number} block @param {() => void} release */
const releaser = (core, bytes, block, release) => () => {
  release();
  core.c.tr_free(block);
  sharedBytes -= bytes;
};

/**
 * Pins a C object, and a block for it to work on, until `owner` is collected.
 * @param {Module} module @param {string} fn @param {object} owner @param {number} bytes About what the two take.
 * @param {number} blockBytes @param {(core: Core) => number} create Runs in a scope, and gives the object.
 * @param {keyof Core['c'] & `${string}_release`} release The export that frees the object.
 */
export function pin(module, fn, owner, bytes, blockBytes, create, release) {
  const core = homeFor(module, bytes);
  const { heapBytes } = core;
  const block = core.scope(fn, () => core.allocate(blockBytes));
  let handle;
  try {
    handle = core.scope(fn, create);
  } catch (error) {
    core.c.tr_free(block);
    throw error;
  }
  if (core === module.shared) {
    sharedBytes += bytes;
    // A finalizer would keep any other instance from being collected.
    releaseWith(owner, releaser(core, bytes, block, core.c[release].bind(null, handle)));
  } else {
    leaveIfFull(core, Math.max(core.heapBytes, bytes));
    if (core.heapBytes > heapBytes && filling.get(module) === core) growAhead(core);
  }
  return { core, handle, block };
}

/** A lasting block that the objects in an instance use in turn. It suits those that keep nothing in it between
 * calls, and that call no users' code while they use it.
 * @param {string} fn @param {Core} core @param {number} bytes */
export function commonBlock(fn, core, bytes) {
  let block = commonBlocks.get(core);
  if (!block || block.bytes < bytes) {
    // Earlier objects go on using the smaller blocks, and doubling bounds their sum.
    const size = Math.max(bytes, 2 * (block?.bytes ?? 0));
    block = { address: core.scope(fn, () => core.allocate(size)), bytes: size };
    commonBlocks.set(core, block);
  }
  return block.address;
}
