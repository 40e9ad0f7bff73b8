// Measures how closely `torch` follows real PyTorch on the CPU, and the recorded draws of a GPU, as a Markdown table.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Generator } from '../../js/torch/index.js';
import { CUDA_CASES, H100 } from '../../tests/torch/cuda-cases.js';
import { oracle, percentage, scratchFolder } from './support.js';

const FLOATS = ['float32', 'float16', 'bfloat16', 'float64'];
const LONG = 10 ** 7 + 3;
const SCALE = { mean: 0.1, std: 0.7 };

/** Each is a method, a size, how often it is called, and options. @type {[string, number, number, any][]} */
const CALLS = /** @type {any} */ ([
  ...FLOATS.flatMap((dtype) => [
    ['rand', LONG, 1, { dtype }],
    ['uniform', LONG, 1, { dtype, from: -0.3, to: 1.1 }],
    ['bernoulli', LONG, 1, { dtype, p: 0.3 }],
    ['randn', LONG, 1, { dtype }],
    ['normal', LONG, 1, { dtype, ...SCALE }],
    ['randn', 15, 40_000, { dtype }],
    ['normal', 15, 40_000, { dtype, ...SCALE }],
  ]),
  ['randint', LONG, 1, { dtype: 'int32', high: 1000 }],
  ['randint', LONG, 1, { dtype: 'int64', high: 10 ** 15 }],
  ['randperm', LONG, 1, { dtype: 'int32' }],
]);

/** @type {Map<string, { total: number, equal: number, worst: number }>} */
const scores = new Map();

/** @param {string} name @param {ArrayLike<any>} got @param {ArrayLike<any>} want */
function score(name, got, want) {
  const sum = scores.get(name) ?? { total: 0, equal: 0, worst: 0 };
  scores.set(name, sum);
  sum.total += got.length;
  for (let i = 0; i < got.length; i++) {
    if (got[i] === want[i]) sum.equal++;
    else
      sum.worst = Math.max(
        sum.worst,
        Math.abs(Number(got[i] - want[i])) / Math.max(1, Math.abs(Number(want[i]))),
      );
  }
}

const folder = scratchFolder();
oracle('torch')('_agreement.py', folder, JSON.stringify(CALLS));
for (const [i, [method, size, repeats, options]] of CALLS.entries()) {
  const generator = /** @type {any} */ (new Generator(2024));
  const { buffer } = readFileSync(join(folder, `${i}`));
  for (let call = 0; call < repeats; call++) {
    const { data } = generator[method](method === 'randperm' ? size : [size], options);
    const want = new data.constructor(buffer, call * data.byteLength, size);
    score(`cpu | \`${method}\`${size < 16 ? ', under 16 values' : ''} | ${options.dtype}`, data, want);
  }
}

for (const { seed, calls } of CUDA_CASES) {
  const generator = /** @type {any} */ (new Generator(seed, { device: 'cuda', gpu: H100 }));
  for (const { method, shape, options, index, values } of calls) {
    const { data } = generator[method](shape, options);
    score(
      `cuda | \`${method}\` | ${options.dtype}`,
      index.map((/** @type {number} */ i) => data[i]),
      values,
    );
  }
}

console.log(
  '| Device | Sampler | dtype | Values | Identical | Worst error |\n| --- | --- | --- | --: | --: | --: |',
);
for (const [name, { total, equal, worst }] of scores) {
  console.log(`| ${name} | ${total} | ${percentage(equal / total)} | ${worst ? worst.toPrecision(2) : 0} |`);
}
