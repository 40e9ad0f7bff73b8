// Measures how closely each sampler follows real JAX on large draws, as a Markdown table.
// Usage: node scripts/agreement.js [sampler, by its Python name]...
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { agreement, draw } from '../tests/support/sampler-case.js';
import { parseVectors } from '../tests/support/vectors.js';

/** @type {{ cwd: string, encoding: 'utf8' }} */
const inRepository = { cwd: fileURLToPath(new URL('..', import.meta.url)), encoding: 'utf8' };
const python = `${execFileSync('scripts/provision.sh', ['jax'], inRepository).trim()}/bin/python`;
const lines = execFileSync(python, ['tests/vectors/jax/_agreement.py', ...process.argv.slice(2)], {
  ...inRepository,
  env: { ...process.env, PYTHONPATH: 'tests/vectors' },
  maxBuffer: 2 ** 28,
});

const scores = new Map();
for (const testCase of lines.trim().split('\n').map(parseVectors)) {
  if (!scores.has(testCase.name)) scores.set(testCase.name, [[], []]);
  scores.get(testCase.name)[testCase.keyOptions.x64 ? 1 : 0].push(agreement(testCase, draw(testCase).data));
}

/** The worst of a sampler's calls, rounded down so that only a perfect score reads 100%. */
function share(calls, measure) {
  const worst = Math.min(...calls.map((call) => call[measure] / call.total));
  return `${Math.floor(1e4 * worst) / 100}%`;
}

console.log('| Sampler | Bit-equal | Close | Bit-equal, x64 | Close, x64 |\n| --- | --- | --- | --- | --- |');
for (const [name, widths] of scores) {
  const cells = widths.flatMap((calls) => [share(calls, 'equal'), share(calls, 'close')]);
  console.log(`| \`${name}\` | ${cells.join(' | ')} |`);
}
