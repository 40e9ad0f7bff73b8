// Measures how closely `numpy` follows real NumPy on fresh cases, for docs/numpy.md.
// Usage: node scripts/agreement/numpy.js [seed]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { comparable, firstDeparture, replay, seeded } from '../../tests/numpy/support.js';
import { parseVectors } from '../../tests/support/vectors.js';
import { oracle, scratchFolder } from './support.js';

const SESSIONS = 1000;
const seed = process.argv[2] ?? '1';
const ask = oracle('jax');

const departures = parseVectors(ask('_numpy_calls.py', seed, SESSIONS)).filter(firstDeparture);
console.log(`${departures.length} of ${SESSIONS} random series of calls depart from NumPy.\n`);

const file = join(scratchFolder(), 'draws');
console.log(
  '| Class | Call | Values that differ | Worst, relatively | Same state |\n| --- | --- | --- | --- | --- |',
);
for (let index = 0, text; (text = ask('_numpy_long.py', index, seed, file)); index++) {
  const session = parseVectors(text);
  const [call] = session.calls;
  const rng = seeded(session);
  const { data } = replay(rng, call);
  const want = new data.constructor(readFileSync(file).buffer);
  let [differing, worst] = [0, 0];
  for (let i = 0; i < data.length; i++) {
    if (data[i] === want[i]) continue;
    differing++;
    worst = Math.max(worst, Math.abs(Number(data[i]) / Number(want[i]) - 1));
  }
  const isInStep = isDeepStrictEqual(comparable(rng.state), comparable(session.state));
  const cells = [
    session.isLegacy ? 'RandomState' : 'Generator',
    `${call.method} ${JSON.stringify(call.arguments[1])}`,
  ];
  console.log(`| ${[...cells, differing, worst.toPrecision(2), isInStep].join(' | ')} |`);
}
