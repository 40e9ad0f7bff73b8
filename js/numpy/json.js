import { checkChoice, refuseExtra } from '../core/checks.js';
import { checkStored, fromDecimal } from '../core/stored.js';
import { Generator } from './generator.js';
import { JSON_VERSION } from './library.js';
import { RandomState } from './random-state.js';
import { SeedSequence } from './seed-sequence.js';

const fn = 'numpy.fromJSON';

/** @param {string} name @param {unknown} parsed @param {string[]} kinds @returns {any} */
function checkKind(name, parsed, kinds) {
  const stored = checkStored(fn, name, parsed, 'a generator', JSON_VERSION);
  checkChoice(fn, `${name}.kind`, stored.kind, kinds);
  return stored;
}

/** A seed may be of any size. @param {unknown} value @returns {any} */
const fromDecimals = (value) =>
  Array.isArray(value) ? value.map((item) => fromDecimal(item, Infinity)) : fromDecimal(value, Infinity);

/** @param {any} stored */
function storedSeeds({ entropy, spawnKey, poolSize, nChildrenSpawned }) {
  // Left out, these would pass for a new sequence.
  if ([entropy, spawnKey, poolSize, nChildrenSpawned].some((field) => field === undefined || field === null))
    throw new TypeError(
      `${fn}: parsed must have a SeedSequence's entropy, spawnKey, poolSize and nChildrenSpawned`,
    );
  const options = { spawnKey: fromDecimals(spawnKey), poolSize, nChildrenSpawned };
  return new SeedSequence(fromDecimals(entropy), options);
}

/** Restores what `JSON.stringify` stored.
 * @template {Generator | RandomState | SeedSequence} [T=Generator] @param {unknown} parsed @returns {T} */
export function fromJSON(parsed) {
  if (arguments.length > 1) refuseExtra(fn, arguments, 'parsed');
  const stored = checkKind('parsed', parsed, ['Generator', 'RandomState', 'SeedSequence']);
  try {
    if (stored.kind === 'SeedSequence') return /** @type {T} */ (storedSeeds(stored));
    const rng =
      stored.kind === 'Generator'
        ? new Generator(storedSeeds(checkKind('parsed.seedSeq', stored.seedSeq, ['SeedSequence'])))
        : new RandomState(0);
    rng.state = stored.state;
    return /** @type {T} */ (rng);
  } catch (error) {
    // The fault is in this function's argument, whichever part found it.
    if (error instanceof Error)
      error.message = error.message.replace(/^numpy\.(?!fromJSON)[\w.]+: /, `${fn}: parsed's `);
    throw error;
  }
}
