// The `bias` option through every way of drawing.
import { blocked, random, tf } from 'tilerand';
import { createPool } from 'tilerand/pool';
import { expectIdentical } from '../support/vectors.js';
import { statedBias } from './support.js';

const key = random.key(9);
const seed = [1, 2];

/** For a last axis of 2. Where the columns' parameters differ, only the second is biased. */
const CALLS = [
  ['randint', { minval: 0, maxval: [10, 1e9] }],
  ['randint', { minval: 0, maxval: [10n, 3n << 61n], dtype: 'int64' }],
  ['choice', { a: 1e9 }],
  ['poisson', { lam: [3, 1e8] }],
  ['binomial', { n: [9, 1e8], p: 0.3 }],
  ['truncatedNormal', { lower: [0, 5], upper: Infinity }],
  ['wald', { mean: [1, 1e4] }],
  ['triangular', { left: 0, mode: 0, right: [1, 1e-20] }],
  ['chisquare', { df: [1, 1e10] }],
  ['beta', { a: [1, 1e10], b: 1e10 }],
  ['f', { dfnum: 1e10, dfden: [1, 1e10] }],
  ['beta', { a: [1e-3, 1e26], b: [1e-3, 1e26], dtype: 'float64' }],
  ['f', { dfnum: 1e26, dfden: [1e-3, 1e26], dtype: 'float64' }],
  ['generalizedNormal', { p: [2, 100] }],
  [
    'categorical',
    {
      logits: [
        [0, 1, 2],
        [1e8, 1e8, 1e8],
      ],
    },
  ],
];

const SWITCHED_WHOLE = ['choice', 'categorical'];

let pool;
beforeAll(async () => (pool = await createPool({ workers: 2 })));
afterAll(() => pool.close());

describe.each(CALLS)('%s', (name, given) => {
  const sampler = random[name];
  const options = { ...given, bias: 'remove' };
  const region = { tileSize: [4, 2], start: [4, 0], size: [4, 2] };

  test('is refused alike in a batch, a window, tiles and the pool', async () => {
    const bias = statedBias(() => sampler(key, [3, 2], given));
    const window = { start: [1, 0], size: [1, 1] };
    expect(statedBias(() => sampler(random.split(key), [3, 2], given))).toBe(bias);
    expect(statedBias(() => sampler(key, [3, 2], { ...given, window }))).toBe(bias);
    expect(statedBias(() => blocked.sampleRegion(sampler, key, region, given))).toBe(bias);
    await expect(pool.sample(name, key, [3, 2], given)).rejects.toThrow("bias: 'remove'");
  });

  test('keeps the draws whose own parameters are fair', () => {
    const [removed, kept] = [options, { ...given, bias: 'keep' }].map(
      (all) => sampler(key, [600, 2], all).data,
    );
    const isKept = (column) => removed.every((value, i) => i % 2 !== column || value === kept[i]);
    expect([isKept(0), isKept(1)]).toEqual([!SWITCHED_WHOLE.includes(name), false]);
  });

  test('gives the same unbiased draws in all of them', async () => {
    const whole = sampler(key, [20_001, 2], options);
    const window = { start: [777, 0], size: [600, 2] };
    expect(sampler(key, whole.shape, { ...options, window }).data).toEqual(whole.data.slice(1554, 2754));
    expectIdentical(await pool.sample(name, key, whole.shape, options), whole);

    const keys = random.split(key, 3);
    expect(sampler(keys, [5, 2], options).data.slice(20)).toEqual(sampler(keys.at(2), [5, 2], options).data);
    const tile = sampler(random.foldIn(random.foldIn(key, 1), 0), [4, 2], options);
    expectIdentical(blocked.sampleRegion(sampler, key, region, options), tile);
  });
});

test('regions with parameters of their own shape agree, though only one is biased', () => {
  const maxval = [10, 10, 10, 10, 1e9];
  const draw = (length) =>
    blocked.sampleRegion(
      random.randint,
      key,
      { tileSize: [16], start: [0], size: [length] },
      { minval: 0, maxval: maxval.slice(0, length), bias: 'remove' },
    ).data;
  expect(draw(4)).toEqual(draw(5).slice(0, 4));
});

test('a repeated small call is judged by its own numbers', () => {
  for (const bias of [undefined, 'remove']) for (const lam of [3, 4, 5]) random.poisson(key, { lam, bias });
  statedBias(() => random.poisson(key, { lam: 1e8, bias: undefined }));
  const options = { lam: 1e8, bias: 'remove' };
  expect(random.poisson(key, options)).toBe(random.poisson(key, [2000], options).data[0]);
  const draws = [1e9, 10, 1e9].map((maxval) =>
    random.randint(key, [4], { minval: 0, maxval, bias: 'remove' }),
  );
  expectIdentical(draws[1], random.randint(key, [4], { minval: 0, maxval: 10 }));
  expectIdentical(draws[2], draws[0]);
});

test.each([{}, { jit: true }, { alg: 'threefry' }])('unbiased integers of %j take a window', (stream) => {
  for (const range of [
    { maxval: 1e9, dtype: 'int32' },
    { maxval: 3n << 61n, dtype: 'int64' },
  ]) {
    const options = { seed, ...stream, ...range, bias: 'remove' };
    const part = tf.statelessUniform([3001], { ...options, window: { start: [777], size: [1200] } });
    expect(part.data).toEqual(tf.statelessUniform([3001], options).data.slice(777, 1977));
  }
});

test('a generator stays put when it refuses, and moves alike for either choice', () => {
  const options = { maxval: 1e9, dtype: 'int32' };
  const [refused, kept, removed] = [0, 1, 2].map(() => tf.Generator.fromSeed(1));
  statedBias(() => refused.uniform([3], options));
  expect(refused.state).toEqual(tf.Generator.fromSeed(1).state);
  kept.uniform([3], { ...options, bias: 'keep' });
  removed.uniform([3], { ...options, bias: 'remove' });
  expect(removed.state).toEqual(kept.state);
});

test("a modulus's bias is stated exactly", () => {
  // 2^32 = 4e9 + 294967296, so that many values are a fifth likelier than the rest.
  const exact = (294967296 * 5) / 2 ** 32 - 294967296 / 1e9;
  expect(statedBias(() => random.randint(key, { minval: 0, maxval: 1e9 }))).toBeCloseTo(exact, 3);
});

test('a float64 dirichlet keeps the vectors whose own alphas are fair', () => {
  const alpha = [1e-4, 1e26, 1.7e308].map((shape) => [shape, shape]);
  const draw = (bias) => random.dirichlet(key, [200, 3], { alpha, dtype: 'float64', bias }).data;
  statedBias(draw);
  const [removed, kept] = ['remove', 'keep'].map(draw);
  const ofLine = (data, line) => data.filter((_, i) => (i >> 1) % 3 === line);
  expect(ofLine(removed, 0)).toEqual(ofLine(kept, 0));
  expect(ofLine(removed, 1)).not.toEqual(ofLine(kept, 1));
  expect(new Set(ofLine(removed, 2))).toEqual(new Set([0.5]));
});

test('an unbiased multinomial adds up to n, which float32 cannot hold', () => {
  const n = 123_456_789;
  const { data } = random.multinomial(key, [50, 3], { n, p: [1, 2, 4], dtype: 'int32', bias: 'remove' });
  for (let i = 0; i < data.length; i += 3) expect(data[i] + data[i + 1] + data[i + 2]).toBe(n);
});

test.each([
  [(bias) => random.geometric(key, [9], { p: 0.01, dtype: 'int8', bias }), 0.99 ** 127],
  [(bias) => tf.statelessPoisson([9], { seed, lam: 65504, dtype: 'float16', bias }), 0.5],
])('counts that the dtype cuts off are only kept', (call, share) => {
  expect(statedBias(call)).toBeCloseTo(share, 2);
  expect(() => call('remove')).toThrow('a wider dtype');
  expect(call('keep').shape).toEqual([9]);
});

test('a tail that float32 cannot reach names the ways out', () => {
  for (const bias of [undefined, 'keep']) {
    expect(() => random.truncatedNormal(key, { lower: 5.5, upper: 9, bias })).toThrow(
      /'float64'.*bias: 'remove'/,
    );
  }
});

describe('picks by Gumbel noise', () => {
  const flat = (length) => new Float32Array(length);

  test('are refused among too many categories for one float32 uniform', () => {
    const logits = flat(2 ** 20);
    // Ties go to the first of N equal categories, which moves the median by N / 2^26.
    expect(statedBias(() => random.categorical(key, { logits }))).toBeCloseTo(2 ** -6, 2);
    statedBias(() =>
      tf.statelessCategorical({ data: logits, shape: [1, 2 ** 20] }, { seed, numSamples: 1, jit: true }),
    );
    const p = flat(2 ** 20).fill(1);
    statedBias(() => random.choice(key, { a: p.length, p, replace: false }));
    for (const fair of [{ logits, mode: 'high' }, { logits: flat(2 ** 18) }])
      expect(random.categorical(key, { ...fair, bias: 'remove' })).toBe(random.categorical(key, fair));
    expect(random.choice(key, [100], { a: p.length, p, replace: false }).shape).toEqual([100]);
  });

  test('are refused where a rare tail loses its share', () => {
    const logits = flat(2 ** 18).fill(-18 * Math.LN2, 1);
    // Each of the tail loses 2^-24, and the head, which has half the weight, gains half of that.
    expect(statedBias(() => random.categorical(key, { logits }))).toBeCloseTo(2 ** -7, 3);
  });

  test('without replacement, put remote logits in random order once the bias is removed', () => {
    const options = { logits: [-1e30, 0, -1e30], replace: false };
    expect([...random.categorical(key, [1], options).data]).toEqual([1]);
    statedBias(() => random.categorical(key, [2], options));
    const { data } = random.categorical(random.split(key, 2000), [2], { ...options, bias: 'remove' });
    const share = (value) => data.filter((pick, i) => i % 2 === 1 && pick === value).length / 2000;
    expect(share(1)).toBe(0);
    expect(share(0)).toBeCloseTo(0.5, 1);
  });
});

test("TensorFlow's shuffle of 10^8 rows is refused", () => {
  expect(statedBias(() => tf.statelessShuffle(new Uint8Array(1e8), { seed }))).toBeCloseTo(1e8 / 2 ** 34, 3);
  const x = Int32Array.from({ length: 99 }, (_, i) => i);
  expectIdentical(tf.statelessShuffle(x, { seed, bias: 'remove' }), tf.statelessShuffle(x, { seed }));
});

test('bias is one of two words', () => {
  expect(() => random.poisson(key, { lam: 3, bias: true })).toThrow(/bias must be .*'keep'.*'remove'/);
});
