// A call that is repeated runs from a plan. It must give what the long way gives, refusals included.
import fc from 'fast-check';
import { random, tf } from 'tilerand';

/** Options with no prototype are never planned. */
const unplanned = (options) => Object.assign(Object.create(null), options);

function outcome(call) {
  try {
    return call();
  } catch (error) {
    return String(error);
  }
}

const value = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(0, 1, 2, 7, 0.25, 0.5, 3.3, 12, 200) },
  fc.constantFrom(
    -0,
    -1,
    -2.5,
    NaN,
    Infinity,
    1e-50,
    128,
    256,
    2 ** 24 + 1,
    2 ** 31,
    1e300,
    '2',
    null,
    3n,
    [1],
  ),
);
const shape = fc.constantFrom(undefined, [], [5], [2, 3], [0]);

const optionsOf = (names, dtypes) =>
  fc.record({ ...Object.fromEntries(names.map((name) => [name, value])), dtype: fc.constantFrom(...dtypes) });

test.each([
  ['uniform', ['minval', 'maxval'], ['float32', 'float64', 'bfloat16']],
  ['randint', ['minval', 'maxval'], ['int32', 'int8', 'uint8', 'int64', 'uint64']],
  ['choice', ['a'], ['int32', 'int64']],
  ['geometric', ['p'], ['int16', 'int64']],
  ['truncatedNormal', ['lower', 'upper'], ['float32']],
  ['triangular', ['left', 'mode', 'right'], ['float64']],
  ['weibullMin', ['scale', 'concentration'], ['float32']],
  ['lognormal', ['sigma'], ['float32']],
  ['poisson', ['lam'], ['int32', 'int8']],
  ['binomial', ['n', 'p'], ['float32']],
  ['gamma', ['a'], ['float32']],
  ['bits', [], ['uint8', 'uint16', 'uint32', 'uint64']],
  ['normal', [], ['float16', 'complex64']],
  ['rademacher', [], ['int8', 'int64', 'float64']],
])('random.%s', (name, parameters, dtypes) => {
  const kind = fc.constantFrom({}, { x64: true }, { impl: 'philox2x32' }, { impl: 'rbg' });
  const property = fc.property(
    fc.nat(),
    kind,
    shape,
    optionsOf(parameters, dtypes),
    (seed, flags, size, given) => {
      const key = random.key(seed, flags);
      const want = outcome(() => random[name](key, size, unplanned(given)));
      for (let i = 0; i < 2; i++) expect(outcome(() => random[name](key, size, { ...given }))).toEqual(want);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each([
  ['Uniform', ['minval', 'maxval'], ['float32', 'int32', 'float16']],
  ['Normal', ['mean', 'stddev'], ['float32']],
  ['ParameterizedTruncatedNormal', ['minvals'], ['float32']],
  ['Poisson', ['lam'], ['int32']],
  ['Binomial', ['counts', 'probs'], ['int32']],
])('tf.stateless%s', (name, parameters, dtypes) => {
  const method = name[0].toLowerCase() + name.slice(1);
  const generators = [tf.Generator.fromSeed(1), tf.Generator.fromSeed(1)];
  const size = fc.constantFrom([], [5]);
  const property = fc.property(
    fc.nat(),
    fc.boolean(),
    size,
    optionsOf(parameters, dtypes),
    (word, jit, lengths, given) => {
      const sample = (options) => outcome(() => tf[`stateless${name}`](lengths, options));
      const options = { seed: [word, 1], jit, ...given };
      expect(sample(options)).toEqual(sample(unplanned(options)));
      if (!(method in generators[0])) return;
      const [planned, long] = [{ ...given }, unplanned(given)].map((each, i) => [
        outcome(() => generators[i][method](lengths, each)),
        generators[i].state,
      ]);
      expect(planned).toEqual(long);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('a getter that draws with other numbers does not leave them in the plan', () => {
  const key = random.key(1);
  const want = random.uniform(key, { minval: 1, maxval: 2 });
  const options = {
    minval: 1,
    get maxval() {
      random.uniform(key, { minval: -5, maxval: 9 });
      return 2;
    },
  };
  expect(random.uniform(key, options)).toBe(want);
});

test('an option that is not enumerable does not reach later calls', () => {
  const key = random.key(1, { impl: 'threefry4x32' });
  expect(random.lognormal(key, Object.defineProperty({}, 'sigma', { value: 0 }))).toBe(1);
  expect(random.lognormal(key)).toBe(random.lognormal(key, unplanned({})));
});

test("a result's shape is the caller's to change", () => {
  const key = random.key(1);
  for (let i = 0; i < 3; i++) expect(random.cauchy(key, [7]).shape.pop()).toBe(7);
});

test.each([
  ['choice', 'p', { a: 3 }],
  ['categorical', 'logits', {}],
])('random.%s follows %s that change in place', (name, option, others) => {
  const lists = [[1, 1, 1], new Float32Array(3), new Float64Array(3), new Int32Array(3)];
  const weights = fc.array(fc.oneof(value, fc.constant(-Infinity)), { minLength: 3, maxLength: 3 });
  const size = fc.constantFrom(undefined, [40]);
  const property = fc.property(
    fc.nat(),
    fc.boolean(),
    size,
    fc.constantFrom(...lists),
    weights,
    (seed, x64, size, list, next) => {
      next.forEach((weight, i) => (list[i] = Array.isArray(list) ? weight : Number(weight)));
      const key = random.key(seed, { x64 });
      const given = { ...others, [option]: list };
      const want = outcome(() => random[name](key, size, unplanned(given)));
      for (let i = 0; i < 2; i++) expect(outcome(() => random[name](key, size, given))).toEqual(want);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test('more shapes than a list has plans for stay right', () => {
  const key = random.key(1);
  const want = random.laplace(key, [40], unplanned({})).data;
  for (let i = 0; i < 5000; i++) {
    const length = (i % 5) + 5 * ((i >> 9) % 8);
    expect(random.laplace(key, [length]).data.every((value, j) => value === want[j])).toBe(true);
  }
});
