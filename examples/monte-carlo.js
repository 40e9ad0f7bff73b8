// Estimates pi from one array of random points, sharded over separate processes. Each process draws only its own
// window of the array, so the draws, and the estimate, are the same for any number of shards.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { random } from 'tilerand';

const SEED = 2024;
const POINTS = 3_000_001;

/** How many of the points from `first` to `end` fall inside the quarter circle. */
function countHits(first, end) {
  const window = { start: [first, 0], size: [end - first, 2] };
  const { data } = random.uniform(random.key(SEED), [POINTS, 2], { window });
  let hits = 0;
  for (let i = 0; i < data.length; i += 2) hits += Number(data[i] * data[i] + data[i + 1] * data[i + 1] < 1);
  return hits;
}

/** A job is two numbers, so a queue or a cluster could carry it just as well. */
async function estimate(shards) {
  const boundary = (shard) => String(Math.floor((POINTS * shard) / shards));
  const jobs = Array.from({ length: shards }, (_, shard) =>
    promisify(execFile)(process.execPath, [
      fileURLToPath(import.meta.url),
      boundary(shard),
      boundary(shard + 1),
    ]),
  );
  const hits = (await Promise.all(jobs)).reduce((sum, { stdout }) => sum + Number(stdout), 0);
  return (4 * hits) / POINTS;
}

const [first, end] = process.argv.slice(2).map(Number);
if (end !== undefined) {
  process.stdout.write(String(countHits(first, end)));
} else {
  const estimates = new Set();
  for (const shards of [1, 2, 7]) {
    const pi = await estimate(shards);
    console.log(`shards: ${shards}, estimate: ${pi}`);
    estimates.add(pi);
  }
  assert.equal(estimates.size, 1);
}
