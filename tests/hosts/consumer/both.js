// One process with both builds, as when a CommonJS dependency also uses tilerand.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import * as imported from 'tilerand';

const required = createRequire(import.meta.url)('tilerand');
assert.notEqual(required.random.key, imported.random.key);

for (const [maker, user] of [
  [imported, required],
  [required, imported],
]) {
  const key = maker.random.key(42, { partitionable: false });
  const batch = maker.random.split(key, 3);
  const region = { tileSize: [4], start: [-3], size: [9] };
  const sameInBoth = (job) => assert.deepEqual(job(user), job(maker));
  sameInBoth(({ random }) => random.normal(key, [5]));
  sameInBoth(({ random }) => random.uniform(batch, [2]));
  sameInBoth(({ random }) => random.keyData(random.foldIn(batch.at(1), 7)));
  sameInBoth(({ blocked }) => blocked.sampleRegion(maker.random.normal, key, region));
  sameInBoth(({ fft }) => fft.ifft(maker.complex([1, 2, 3, 4])));
}
console.log('agreed');
