// Measures how closely each sampler follows real JAX on large draws, as a Markdown table.
// Usage: node scripts/agreement/jax.js [sampler, by its Python name]...
import { agreement, draw } from '../../tests/support/sampler-case.js';
import { parseVectors } from '../../tests/support/vectors.js';
import { oracle, percentage } from './support.js';

const lines = oracle('jax')('_agreement.py', ...process.argv.slice(2));

const scores = new Map();
for (const testCase of lines.trim().split('\n').map(parseVectors)) {
  if (!scores.has(testCase.name)) scores.set(testCase.name, [[], []]);
  scores.get(testCase.name)[testCase.keyOptions.x64 ? 1 : 0].push(agreement(testCase, draw(testCase).data));
}

/** The worst of a sampler's calls. */
const share = (calls, measure) => percentage(Math.min(...calls.map((call) => call[measure] / call.total)));

console.log('| Sampler | Bit-equal | Close | Bit-equal, x64 | Close, x64 |\n| --- | --- | --- | --- | --- |');
for (const [name, widths] of scores) {
  const cells = widths.flatMap((calls) => [share(calls, 'equal'), share(calls, 'close')]);
  console.log(`| \`${name}\` | ${cells.join(' | ')} |`);
}
