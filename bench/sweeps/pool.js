import { random } from '../../js/index.js';
import { openPool } from '../open-pool.js';
import { atEachSize } from '../sizes.js';

const key = random.key(0);
const seed = [1, 2];
const halves = (n) => new Float32Array(n).fill(0.5);
const side = (n) => Math.ceil(Math.sqrt(n));
const FIELD = { tileSize: [64, 64], spectrum: { type: 'gaussian', length: 8 } };

/** Each gives a method's name and its arguments for `n` values. */
const CALLS = {
  normal: (n) => ['sample', 'normal', key, [n]],
  'normal into out': (n) => ['sample', 'normal', key, [n], { out: halves(n) }],
  'bernoulli, array p': (n) => ['sample', 'bernoulli', key, [n], { p: halves(n) }],
  'normal, n keys': (n) => ['sample', 'normal', random.split(key, n), []],
  'tf normal': (n) => ['sample', 'tf.statelessNormal', seed, [n]],
  'tf normal, jit, two rows': (n) => [
    'sample',
    'tf.statelessNormal',
    seed,
    [2, Math.ceil(n / 2)],
    { jit: true },
  ],
  'tf normal, array means': (n) => ['sample', 'tf.statelessNormal', seed, [n], { mean: halves(n) }],
  'tf truncated, parameterized': (n) => ['sample', 'tf.statelessParameterizedTruncatedNormal', seed, [n]],
  'tf categorical, rows of 16 classes': (n) => {
    const rows = Math.ceil(n / 16);
    return [
      'sample',
      'tf.statelessCategorical',
      seed,
      { data: halves(16 * rows), shape: [rows, 16] },
      { numSamples: 1 },
    ];
  },
  'normal region': (n) => [
    'sampleRegion',
    'normal',
    key,
    { tileSize: [64, 64], start: [-7, 9], size: [side(n), side(n)] },
  ],
  'field region': (n) => ['fieldRegion', key, FIELD, [-7, 9], [side(n), side(n)]],
  'rfft, rows of 16': (n) => [
    'fft',
    'rfft',
    { data: halves(16 * Math.ceil(n / 16)), shape: [Math.ceil(n / 16), 16] },
  ],
};

export default atEachSize(
  Object.entries(CALLS).map(([name, callFor]) => ({
    name,
    async ours(n, { defer }) {
      const pool = await openPool(2, defer);
      const [method, ...given] = callFor(n);
      return () => pool[method](...given);
    },
    sizes: [1, 1000, 2_000_003],
  })),
);
