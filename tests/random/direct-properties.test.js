import fc from 'fast-check';
import { blocked, random } from 'tilerand';
import { sliceBox, stack } from '../support/arrays.js';
import { expectIdentical } from '../support/vectors.js';

const key = random.key(42);

/** A sound call of each sampler. */
const CALLS = [
  ['bernoulli', { p: 0.3 }],
  ['bernoulli', { p: 0.3, mode: 'high' }],
  ['cauchy', {}],
  ['doubleSidedMaxwell', { loc: 0.5, scale: 1.7 }],
  ['exponential', {}],
  ['geometric', { p: 0.03 }],
  ['gumbel', {}],
  ['gumbel', { mode: 'high' }],
  ['gumbel', { mode: 'highest' }],
  ['laplace', {}],
  ['logistic', {}],
  ['lognormal', { sigma: 0.7 }],
  ['maxwell', {}],
  ['normal', {}],
  ['normal', { dtype: 'float16' }],
  ['normal', { dtype: 'complex64' }],
  ['pareto', { b: 2.5 }],
  ['rademacher', { dtype: 'int8' }],
  ['randint', { minval: -7, maxval: 1000 }],
  ['rayleigh', { scale: 1.7 }],
  ['triangular', { left: -1, mode: 0.3, right: 2.5 }],
  ['truncatedNormal', { lower: -1.3, upper: 0.7 }],
  ['uniform', { minval: 0.1, maxval: 7.3 }],
  ['uniform', { minval: 0.1, maxval: 7.3, dtype: 'bfloat16' }],
  ['wald', { mean: 1.7 }],
  ['weibullMin', { scale: 1.7, concentration: 2.5 }],
];

describe.each(CALLS)('%s %j', (name, options) => {
  const sampler = random[name];

  test("a window of a batch is a slice of each key's whole array", () => {
    const span = (most) => fc.tuple(fc.nat(most), fc.integer({ min: 1, max: most }));
    const property = fc.property(span(3), span(300), fc.boolean(), ([top, rows], [left, columns], x64) => {
      const keys = random.split(random.key(5, { x64 }));
      const shape = [top + rows, left + columns + 1];
      const window = { start: [top, left], size: [rows, columns] };
      const slices = [...keys].map((one) =>
        sliceBox(sampler(one, shape, options), window.start, window.size),
      );
      expectIdentical(sampler(keys, shape, { ...options, window }), stack(slices));
    });
    fc.assert(property, { seed: 1, numRuns: 5 });
  });

  test('tiles drawn inside the module equal tiles drawn one by one', () => {
    const region = { totalSize: [7, 20], tileSize: [2, 3], start: [1, 2], size: [5, 17] };
    const oneByOne = (...args) => sampler(...args);
    expectIdentical(
      blocked.sampleRegion(sampler, key, region, options),
      blocked.sampleRegion(oneByOne, key, region, options),
    );
  });
});

test('any argument gives numbers or an error that names a parameter', () => {
  const odd = fc.oneof(
    fc.constantFrom(
      NaN,
      Infinity,
      -Infinity,
      -0,
      -1,
      0.5,
      1e300,
      2 ** 31,
      2n ** 64n,
      3n,
      true,
      null,
      '1',
      {},
    ),
    fc.constantFrom(
      [],
      [1, 2],
      [[1], [2, 3]],
      [1, NaN, 2],
      ['1'],
      new Float32Array(3),
      new Int8Array([1, 2, 3]),
    ),
    fc.double({ min: -1e6, max: 1e6 }),
  );
  const calls = CALLS.filter(([, options]) => Object.keys(options).length > 0);
  const property = fc.property(fc.constantFrom(...calls), fc.nat(), odd, ([name, options], pick, value) => {
    const names = Object.keys(options);
    let result;
    try {
      result = random[name](key, [2, 3], { ...options, [names[pick % names.length]]: value });
    } catch (error) {
      expect(['TypeError', 'RangeError']).toContain(error.name);
      expect(error.message).toMatch(new RegExp(`^random\\.${name}: .*\\b(${names.join('|')})\\b`));
      return;
    }
    expect(result.data).not.toContain(NaN);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('bounds held in arrays give what the same scalars give', () => {
  const bound = fc.oneof(
    fc.float({ min: -(2 ** 100), max: 2 ** 100, noNaN: true }),
    fc.integer().map((thousandths) => thousandths / 1000),
  );
  const dtype = fc.constantFrom('float32', 'float64');
  const property = fc.property(bound, bound, dtype, (a, b, dtype) => {
    const [minval, maxval] = [Math.min(a, b), Math.max(a, b)];
    expectIdentical(
      random.uniform(key, [50], { minval, maxval, dtype }),
      random.uniform(key, [50], { minval: Array(50).fill(minval), maxval, dtype }),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a bound for each column gives what that bound written out for each element gives', () => {
  const [count, length] = [fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 40 })];
  const property = fc.property(count, length, (rows, columns) => {
    const shape = [rows, columns];
    const bounds = (length) => Int32Array.from({ length }, (_, i) => 3 + 997 * (i % columns));
    expectIdentical(
      random.randint(key, shape, { minval: 0, maxval: bounds(columns) }),
      random.randint(key, shape, { minval: 0, maxval: { data: bounds(rows * columns), shape } }),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('bounds whose ranges overlap are compared in pairs', () => {
  const minval = [[0], [2]];
  const draw = (maxval) => random.uniform(key, [2, 2], { minval, maxval });
  expect(
    draw([
      [1, 1],
      [2, 3],
    ]).data[2],
  ).toBe(2);
  expect(() =>
    draw([
      [1, 3],
      [3, 1],
    ]),
  ).toThrow(/at least minval, 2, but got 1/);
});

test.each([
  ['uniform', 'float32', [-1, NaN]],
  ['uniform', 'float64', [-1, NaN]],
  ['randint', 'int32', [0]],
  ['randint', 'uint32', [0]],
  ['randint', 'int64', [0]],
])('%s as %s finds one bad bound wherever it lies', (name, dtype, badGaps) => {
  for (let length = 1; length < 1100; length += length < 10 ? 1 : 503) {
    const minval = Array.from({ length }, (_, i) => 5 + i);
    const maxval = minval.map((low) => low + 1);
    expect(random[name](key, { minval, maxval, dtype }).shape).toEqual([length]);
    for (let place = Math.max(length - 9, 0); place < length; place++) {
      for (const gap of badGaps) {
        const spoilt = maxval.with(place, minval[place] + gap);
        expect(() => random[name](key, { minval, maxval: spoilt, dtype })).toThrow(/maxval must be/);
      }
    }
  }
});

test('64-bit bounds are told apart past 2^53, and may be negative', () => {
  const draw = (minval, maxval) => [...random.randint(key, { minval, maxval, dtype: 'int64' }).data];
  const big = 2n ** 60n;
  expect(draw([0n, big], [1n, big + 1n])).toEqual([0n, big]);
  expect(() => draw([0n, big], [1n, big])).toThrow(/maxval must be above/);
  expect(draw([-(2 ** 31) - 1, -1, 0], [-(2 ** 31), 0, 1])).toEqual([-(2n ** 31n) - 1n, -1n, 0n]);
});

test('a lone uniform is the first of an array', () => {
  const property = fc.property(fc.nat(), (seed) => {
    expect(random.uniform(random.key(seed))).toBe(random.uniform(random.key(seed), [40]).data[0]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

const huge = { window: { start: [0], size: [1] } };
const halfP = { data: new Float32Array([0.5]), shape: [], dtype: 'float16' };

test.each([
  ['uniform', { minval: 5, maxval: 3 }, RangeError, /maxval must be at least minval, 5/],
  ['uniform', { minval: [0, 2] }, RangeError, /maxval must be at least minval, 2/],
  ['uniform', { minval: -3e38, maxval: 3e38 }, RangeError, /maxval must be within/],
  ['uniform', { maxval: 1e5, dtype: 'float16' }, RangeError, /maxval must be finite as float16/],
  ['uniform', { minVal: 0 }, TypeError, /did you mean 'minval'/],
  ['normal', { dtype: 'int32' }, RangeError, /dtype/],
  ['randint', { minval: 0 }, TypeError, /maxval/],
  ['randint', { minval: 3, maxval: 3 }, RangeError, /maxval must be above minval/],
  ['randint', { minval: 0, maxval: 2.5 }, RangeError, /maxval must be an integer/],
  ['randint', { minval: 0, maxval: 2 ** 60, dtype: 'int64' }, RangeError, /bigint/],
  ['randint', { minval: 300, maxval: 400, dtype: 'uint8' }, RangeError, /minval must be at most 255/],
  ['randint', { minval: -9, maxval: 0, dtype: 'uint8' }, RangeError, /maxval must be above 0/],
  ['bernoulli', { p: 1.5 }, RangeError, /p must be from 0 to 1/],
  ['bernoulli', { p: halfP }, TypeError, /p must be float32 or float64/],
  ['bernoulli', { mode: 'highest' }, RangeError, /mode/],
  ['geometric', { p: 0 }, RangeError, /p must be above 0/],
  ['rademacher', { dtype: 'uint8' }, RangeError, /dtype/],
  ['truncatedNormal', { lower: 1, upper: 1 }, RangeError, /upper must be above lower/],
  ['truncatedNormal', { lower: 6, upper: Infinity }, RangeError, /lower must be below 5.4 as float32/],
  ['triangular', { left: 0, mode: 2, right: 1 }, RangeError, /right must be at least mode/],
  ['pareto', { b: [1, 2, 3] }, RangeError, /b's shape/],
])('%s refuses %j', (name, options, type, message) => {
  expect(() => random[name](key, [2], options)).toThrow(type);
  expect(() => random[name](key, [2], options)).toThrow(message);
});

test('a sampler that takes several draws refuses a shape whose positions would wrap', () => {
  expect(() => random.maxwell(key, [2 ** 63], huge)).toThrow(/2\^64 \/ 3/);
  expect(() => random.gumbel(key, [2 ** 64], { ...huge, mode: 'high' })).toThrow(/2\^64 \/ 2/);
});

test("randint over a dtype's whole range is the bits of the key's second half", () => {
  const [, second] = random.split(key);
  expectIdentical(
    random.randint(key, [5], { minval: 0, maxval: 2n ** 64n, dtype: 'uint64' }),
    random.bits(second, [5], { dtype: 'uint64' }),
  );
});
