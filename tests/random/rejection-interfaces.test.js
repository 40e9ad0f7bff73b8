// Windows, batches and tiles of the rejection and structured samplers agree with their plain calls.
import fc from 'fast-check';
import { blocked, random } from 'tilerand';
import { sliceBox, stack } from '../support/arrays.js';
import { expectIdentical } from '../support/vectors.js';

const COLUMNS = 5;
const across = (...values) => Array.from({ length: COLUMNS }, (_, i) => values[i % values.length]);
const COV = [
  [2, 0.3],
  [0.3, 1],
];
const LOGITS = across([0, 1, -1], [2, 0, 0.5]);
const LOGITS_FIRST = [across(0, 2), across(1, 0), across(-1, 0.5)];

// Each fits any shape whose last axis is COLUMNS long.
const SLICEABLE = [
  ['gamma', { a: across(0.3, 1, 7) }],
  ['loggamma', { a: 0.01, dtype: 'float64' }],
  ['beta', { a: 0.5, b: across(1, 4) }],
  ['chisquare', { df: 3 }],
  ['f', { dfnum: 3, dfden: across(1, 9) }],
  ['t', { df: across(1, 30) }],
  ['generalizedNormal', { p: 1.5 }],
  ['poisson', { lam: across(0, 0.5, 9) }],
  ['binomial', { n: across(5, 1000), p: across(0.5, 0.999) }],
  ['choice', { a: 1000 }],
  ['choice', { a: Float64Array.of(0.5, 1.5, 2.5), p: [1, 2, 3] }],
  ['categorical', { logits: LOGITS }],
  ['categorical', { logits: LOGITS_FIRST, axis: 0, mode: 'high' }],
];
const VECTORS = [
  ['dirichlet', { alpha: across([0.5, 1, 2], [3, 3, 0.1]) }],
  ['ball', { d: 7, p: 3 }],
  ['multivariateNormal', { mean: across([0, 1], [5, 5]), cov: COV }],
  [
    'multivariateNormal',
    {
      mean: [0, 1],
      cov: across(COV, [
        [1, 0],
        [0, 9],
      ]),
    },
  ],
  ['orthogonal', { n: 2, m: 3 }],
  ['orthogonal', { n: 2, dtype: 'complex64' }],
];
const WHOLE = [
  ['poisson', { lam: across(3, 50) }],
  ['binomial', { n: 100, p: across(0.01, 0.4) }],
  ['multinomial', { n: 60, p: across(0.1, 0.3) }],
  ['choice', { a: 2000, replace: false }],
  ['choice', { a: 2000, p: new Float32Array(2000).fill(1), replace: false }],
  ['categorical', { logits: across(new Float32Array(400)), replace: false }],
];

const keys = fc.tuple(fc.nat(), fc.boolean()).map(([seed, x64]) => random.key(seed, { x64 }));
const span = (length) =>
  fc.nat(length - 1).chain((start) => fc.nat(length - start).map((size) => ({ start, size })));
const boxes = (shape) =>
  fc
    .tuple(...shape.map(span))
    .map((spans) => ({ start: spans.map((s) => s.start), size: spans.map((s) => s.size) }));
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 6 });

test.each([...SLICEABLE, ...VECTORS])('a window of %s is a slice of the whole', (name, options) => {
  const shape = [3, 70, COLUMNS];
  check(keys, boxes(shape), (key, window) => {
    const whole = random[name](key, shape, options);
    expectIdentical(
      random[name](key, shape, { ...options, window }),
      sliceBox(whole, window.start, window.size),
    );
  });
});

test.each([...SLICEABLE.filter(([, { mode }]) => !mode), ...VECTORS])(
  'windows of %s agree where they overlap, past 2^32 elements',
  (name, options) => {
    const row = Math.floor(2 ** 32 / COLUMNS);
    const rows = (start, count) =>
      random[name](random.key(3), [2 ** 40, COLUMNS], {
        ...options,
        window: { start: [start, 0], size: [count, COLUMNS] },
      });
    expectIdentical(sliceBox(rows(row - 20, 40), [21, 0], [4, COLUMNS]), rows(row + 1, 4));
    expect(rows(row + 1, 4).data).not.toEqual(rows(0, 4).data);
  },
);

test.each([
  ['poisson', { lam: 4 }],
  ['binomial', { n: 20, p: 0.3 }],
])('one run of %s across element 2^32 is the draws made singly', (name, options) => {
  const run = (start, size) =>
    random[name](random.key(3), [2 ** 40], { ...options, window: { start: [start], size: [size] } }).data;
  const first = 2 ** 32 - 700;
  expect([...run(first, 1300)]).toEqual(Array.from({ length: 1300 }, (_, i) => run(first + i, 1)[0]));
});

test('a window of binomials costs nothing for the pairs of parameters outside it', () => {
  const n = new Float32Array(2 ** 18).fill(9);
  const p = { data: new Float32Array(2 ** 18).fill(0.5), shape: [2 ** 18, 1] };
  const window = { start: [0, 0], size: [1, 8] };
  const { data } = random.binomial(random.key(0), { n, p, window });
  expect(data).toEqual(random.binomial(random.key(0), [8], { n: 9, p: 0.5 }).data);
});

test.each(WHOLE)('%s refuses a window, and says why', (name, options) => {
  const window = { start: [0, 0], size: [1, 1] };
  expect(() => random[name](random.key(0), [2, COLUMNS], { ...options, window })).toThrow(/window.*because/);
});

test.each([...SLICEABLE, ...VECTORS, ...WHOLE])(
  'a batch of keys stacks the results of %s',
  (name, options) => {
    check(keys, fc.integer({ min: 1, max: 40 }), (key, rows) => {
      const batch = random.split(key, 7);
      const each = [...batch].map((one) => random[name](one, [rows, COLUMNS], options));
      expectIdentical(random[name](batch, [rows, COLUMNS], options), stack(each));
    });
  },
);

test.each([
  ['poisson', { lam: 10 }],
  ['binomial', { n: 30, p: 0.6 }],
  ['gamma', { a: 1 }],
])('one %s for each of many keys is what each key gives alone', (name, options) => {
  const batch = random.split(random.key(1), 700);
  expect([...random[name](batch, options).data]).toEqual([...batch].map((key) => random[name](key, options)));
});

test.each([...SLICEABLE, ...WHOLE])(
  'tiles of %s are those that calling it on each gives',
  (name, options) => {
    const tileSize = [3, COLUMNS];
    const onEachTile = (key, shape) => random[name](key, shape, options);
    check(keys, boxes([10, 17]), fc.boolean(), (key, { start, size }, isOpen) => {
      fc.pre(!size.includes(0));
      const region = isOpen
        ? { tileSize, start: start.map((x) => x - 8), size }
        : { totalSize: [10, 17], tileSize, start, size };
      expectIdentical(
        blocked.sampleRegion(random[name], key, region, options),
        blocked.sampleRegion(onEachTile, key, region),
      );
    });
  },
);
