// What the rejection and structured samplers refuse, and the range of what they give for extreme parameters.
import fc from 'fast-check';
import { random } from 'tilerand';

const key = random.key(0);
const half = { data: Float32Array.of(0, 1), shape: [2], dtype: 'float16' };

test.each([
  ['gamma', [2], {}, TypeError, /a must be given/],
  ['gamma', [2], { a: -1 }, RangeError, /a must be/],
  ['gamma', [2], { a: [1, NaN] }, RangeError, /a must be.*NaN/],
  ['gamma', [2], { a: [1, 2, 3] }, RangeError, /a's shape/],
  ['beta', [2], { a: 1, b: 0 }, RangeError, /b must be positive/],
  ['t', [2], { df: Infinity }, RangeError, /df must be/],
  ['dirichlet', [2], { alpha: 1 }, RangeError, /alpha's shape/],
  ['dirichlet', [2], { alpha: [0, 0] }, RangeError, /alpha must have/],
  ['ball', [2], { d: 1.5 }, RangeError, /d must be/],
  ['ball', [2], { d: 2, p: [1, 2] }, TypeError, /p must be a number/],
  ['ball', [2 ** 63], { d: 3, window: { start: [0], size: [1] } }, RangeError, /shape must be.*at most/],
  ['poisson', [2], { lam: -0.5 }, RangeError, /lam must be/],
  ['poisson', [2], { lam: 2 ** 31 }, RangeError, /lam must be.*int32/],
  ['poisson', [2], { lam: 100, dtype: 'int8' }, RangeError, /lam must be.*int8/],
  ['poisson', [2 ** 29], { lam: 20 }, RangeError, /limit/],
  ['binomial', [2], { n: 3, p: 1.5 }, RangeError, /p must be/],
  ['binomial', [2], { n: Infinity, p: 0.5 }, RangeError, /n must be/],
  [
    'binomial',
    undefined,
    { n: new Float32Array(2 ** 17), p: { data: new Float32Array(2 ** 17), shape: [2 ** 17, 1] } },
    RangeError,
    /limit/,
  ],
  ['multinomial', [4], { n: 3, p: [0.5, 0.5] }, RangeError, /p's shape/],
  ['multinomial', [3, 2], { n: [3, 4], p: [0.5, 0.5] }, RangeError, /n's shape/],
  ['multinomial', [2], { n: 3, p: [0, 0] }, RangeError, /p must have/],
  ['multinomial', [2], { n: 300, p: [0.5, 0.5], dtype: 'uint8' }, RangeError, /n must be.*uint8/],
  ['choice', [2], {}, TypeError, /a must be given/],
  ['choice', [2], { a: 'ab' }, TypeError, /a must be/],
  ['choice', [2], { a: 2.5 }, RangeError, /a must be/],
  ['choice', [2], { a: [] }, RangeError, /a must have enough/],
  ['choice', [4], { a: 3, replace: false }, RangeError, /a must have enough/],
  ['choice', [2], { a: 3, replace: 0 }, TypeError, /replace/],
  ['choice', [2], { a: 3, p: [1, 1] }, RangeError, /p's shape/],
  ['choice', [2], { a: 2, p: [1, -1] }, RangeError, /p must be/],
  ['choice', [2], { a: 2, p: [0, 0] }, RangeError, /p must have/],
  ['choice', [2], { a: 2, p: [3e38, 3e38] }, RangeError, /p's sum/],
  ['choice', [2], { a: 3, p: [0, 1, 0], replace: false }, RangeError, /p must have 2/],
  ['choice', [2], { a: ['x'], out: new Int32Array(2) }, TypeError, /out/],
  ['choice', [2 ** 28], { a: ['x'] }, RangeError, /limit/],
  ['choice', [2], { a: 2 ** 29, replace: false }, RangeError, /limit/],
  ['categorical', [2], { logits: [0, NaN] }, RangeError, /logits must be/],
  ['categorical', [2], { logits: [] }, RangeError, /logits must have/],
  [
    'categorical',
    [2],
    {
      logits: [
        [0, -Infinity],
        [0, -Infinity],
      ],
      axis: 0,
    },
    RangeError,
    /logits must have/,
  ],
  ['categorical', [2], { logits: [0, -Infinity], replace: false }, RangeError, /logits must have 2/],
  ['categorical', [3], { logits: [[0, 1]], replace: false }, RangeError, /shape must be/],
  ['categorical', [2], { logits: [0, 1], axis: 1 }, RangeError, /axis/],
  ['categorical', [2], { logits: [0, 1], mode: 'best' }, RangeError, /mode/],
  ['categorical', [2], { logits: half }, TypeError, /dtype of logits/],
  [
    'multivariateNormal',
    [2],
    {
      mean: [0, 0],
      cov: [
        [1, 2],
        [2, 1],
      ],
    },
    RangeError,
    /cov must be positive definite/,
  ],
  [
    'multivariateNormal',
    [2],
    {
      mean: [0, 0],
      cov: [
        [1, 0],
        [0.5, 1],
      ],
    },
    RangeError,
    /cov must be symmetric/,
  ],
  [
    'multivariateNormal',
    [2],
    {
      mean: [0],
      cov: [
        [1, 0],
        [0, 1],
      ],
    },
    RangeError,
    /cov's shape/,
  ],
  ['multivariateNormal', [2], { mean: [0], cov: [[1]], method: 'svd' }, RangeError, /method/],
  ['orthogonal', [], { n: -1 }, RangeError, /n must be/],
  ['orthogonal', [], { n: 2 ** 14 }, RangeError, /limit/],
  ['permutation', -1, {}, RangeError, /x must be/],
  ['permutation', 'abc', {}, TypeError, /x must be/],
  ['permutation', 2 ** 28, {}, RangeError, /limit/],
  ['permutation', [[1, 2], [3]], { axis: 1 }, RangeError, /ragged/],
  ['permutation', new Int32Array(3), { axis: 1 }, RangeError, /axis/],
  ['permutation', 3, { window: {} }, TypeError, /unknown option/],
])('%s refuses case %#', (name, shape, options, Kind, message) => {
  expect(() => random[name](key, shape, options)).toThrow(Kind);
  expect(() => random[name](key, shape, options)).toThrow(message);
});

test('poisson refuses the keys that JAX refuses', () => {
  expect(() => random.poisson(random.key(0, { impl: 'rbg' }), { lam: 1 })).toThrow(/threefry2x32/);
});

test.each([1e-200, 1e200])("a covariance's symmetry is judged alike at a scale of %d", (scale) => {
  const cov = (upper) => ({ data: [scale, upper * scale, scale / 2, scale], shape: [2, 2] });
  const draw = (upper) => random.multivariateNormal(key, { mean: [0, 0], cov: cov(upper), dtype: 'float64' });
  expect(draw(0.5 + 1e-15).shape).toEqual([2]);
  expect(() => draw(0)).toThrow('cov must be symmetric');
});

const sum = (data) => data.reduce((a, b) => a + b, 0);
const within = (low, high) => (data) => data.every((x) => x >= low && x <= high);

/** Sound options, and what any result must satisfy. */
const SAMPLERS = {
  gamma: [{ a: 2 }, within(0, Infinity)],
  loggamma: [{ a: 2 }, within(-Infinity, 710)],
  beta: [{ a: 2, b: 2 }, within(0, 1)],
  chisquare: [{ df: 2 }, within(0, Infinity)],
  f: [{ dfnum: 2, dfden: 2 }, within(0, Infinity)],
  t: [{ df: 2 }, within(-Infinity, Infinity)],
  generalizedNormal: [{ p: 2 }, within(-Infinity, Infinity)],
  dirichlet: [{ alpha: [1, 2] }, within(0, 1)],
  ball: [{ d: 2, p: 2 }, within(-1, 1)],
  poisson: [{ lam: 20 }, within(0, 2 ** 63)],
  binomial: [{ n: 100, p: 0.3 }, within(0, Number.MAX_VALUE)],
  multinomial: [{ n: 100, p: [0.5, 0.5] }, within(0, Number.MAX_VALUE)],
  choice: [{ a: 2, p: [1, 2], replace: false, axis: 0, mode: 'low' }, within(0, 1)],
  categorical: [{ logits: [1, 2], replace: true, axis: 0, mode: 'low' }, within(0, 2)],
  multivariateNormal: [{ mean: [0], cov: [[1]] }, within(-Infinity, Infinity)],
  orthogonal: [{ n: 2, m: 2 }, within(-1, 1)],
};

const extreme = fc.constantFrom(
  NaN,
  -0,
  0,
  -1,
  0.5,
  1,
  2,
  10,
  1e-45,
  2e-38,
  1e-30,
  5e-324,
  1e9,
  3e38,
  1e300,
  Infinity,
  -Infinity,
);
const detached = new Float32Array(2);
structuredClone(detached, { transfer: [detached.buffer] });
const anything = fc.oneof(
  { arbitrary: extreme, weight: 3 },
  { arbitrary: fc.array(extreme, { maxLength: 2 }), weight: 3 },
  fc.constantFrom(null, '2', true, 2n, {}, [[1], [1, 2]], [[]], [[2]], detached, Symbol(), () => 1),
);

test.each(Object.keys(SAMPLERS))(
  '%s gives values in range or a refusal, whatever one option holds',
  (name) => {
    const [options, isInRange] = SAMPLERS[name];
    const before = random[name](key, [2], options);
    const option = fc.constantFrom(...Object.keys(options));
    const property = fc.property(option, anything, fc.boolean(), (changed, value, x64) => {
      let result;
      try {
        result = random[name](random.key(0, { x64 }), [2], { ...options, [changed]: value });
      } catch (error) {
        expect([TypeError, RangeError]).toContain(error.constructor);
        expect(error.message).toMatch(new RegExp(`^random\\.${name}: (?!the arguments)`));
        return;
      }
      if (!Array.isArray(result)) expect(isInRange([...result.data])).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 250 });
    expect(random[name](key, [2], options)).toEqual(before);
  },
);

test('multinomial counts add up to n', () => {
  const weights = fc.array(fc.nat(5), { minLength: 1, maxLength: 40 }).filter(sum);
  fc.assert(
    fc.property(weights, fc.nat(10 ** 6), (p, n) => sum(random.multinomial(key, { n, p }).data) === n),
    { seed: 1 },
  );
});

test('a float64 orthogonal matrix is orthogonal to rounding', () => {
  const n = 60;
  const { data } = random.orthogonal(key, { n, dtype: 'float64' });
  const row = (i) => data.subarray(i * n, (i + 1) * n);
  let worst = 0;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++)
      worst = Math.max(worst, Math.abs(sum(row(i).map((x, k) => x * row(j)[k])) - Number(i === j)));
  }
  expect(worst).toBeLessThan(2e-15);
});
