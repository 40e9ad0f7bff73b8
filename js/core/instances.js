// Which instance of a module a job runs in.
import { Core, InstanceRefused } from './boundary.js';
import { servingModule } from './module.js';

/** @import { Module } from './module.js' */

/** A module's memory never shrinks, so a job larger than this gets an instance that is thrown away. */
const HUGE_JOB_BYTES = 64 << 20;
/** A loop over jobs up to this size keeps their instance, or each would spend half its time on fresh pages. */
const MOST_LOOPED_BYTES = 256 << 20;

/** The instance that all of a module's ordinary calls share, started on first use. @param {Module} module */
export const sharedCore = (module) => (module.shared ??= servingModule(module).shared ??= new Core(module));

/** An instance that the collector can take back or, where the host has no more, the shared one.
 * @param {Module} module */
export function ownCore(module) {
  try {
    return new Core(module);
  } catch (error) {
    if (error instanceof InstanceRefused) return sharedCore(module);
    throw error;
  }
}

/** @type {{ sizes: Set<number>, core?: Core } | undefined} The huge jobs since the caller last yielded. */
let recent;

/** A size that comes again before the caller yields is taken for a loop.
 * @param {Module} module @param {number} bytes */
function hugeCore(module, bytes) {
  if (!recent) {
    recent = { sizes: new Set() };
    Promise.resolve().then(() => (recent = undefined));
  }
  if (bytes <= MOST_LOOPED_BYTES && recent.sizes.has(bytes)) {
    if (recent.core?.module !== module || recent.core.heapBytes > 2 * MOST_LOOPED_BYTES)
      recent.core = ownCore(module);
    return recent.core;
  }
  recent.sizes.add(bytes);
  recent.core = undefined;
  return ownCore(module);
}

/** The instance for a job that will hold `bytes` inside a module. @param {Module} module @param {number} bytes */
export const coreFor = (module, bytes) =>
  bytes > HUGE_JOB_BYTES ? hugeCore(module, bytes) : sharedCore(module);
