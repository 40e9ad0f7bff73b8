// Every sampler of `random` as an op, against the public function.
import { blocked, random, state } from 'tilerand';
import { SAMPLER_OPS } from '../support/catalogue.js';
import { expectIdentical } from '../support/vectors.js';

const { ops, fori, trace, discharge, value } = state;

const NEVER_TRACED = ['dtype', 'mode', 'replace', 'd', 'bias'];
const catalogued = Object.entries(SAMPLER_OPS);

const SAMPLERS = [
  ...catalogued,
  ['uniform', { minval: -0.3, maxval: 7.1, dtype: 'bfloat16' }],
  ['randint', { minval: -300, maxval: [-100, 0, 300], dtype: 'int8' }],
  ['randint', { minval: 0, maxval: 2 ** 32, dtype: 'uint32' }],
  ['randint', { minval: -5n, maxval: 2n ** 62n, dtype: 'uint64' }],
  ['poisson', { lam: [3, 1e8 + 1, 1e8], bias: 'remove' }],
  ['binomial', { n: 1e8 + 1, p: 0.3, bias: 'remove' }],
  ['multinomial', { n: 1e8, p: [0.2, 0.3, 0.5], bias: 'remove' }],
  ['categorical', { logits: [1e7, 1e7 + 0.3, 1e7 + 0.6], bias: 'remove' }],
  ['choice', { a: 7, p: [1, 2, 3, 4, 3, 2, 1], replace: false, bias: 'remove' }],
  ['wald', { mean: 5000, bias: 'remove' }],
  ['poisson', { lam: 3, dtype: 'int16' }],
  ['choice', { a: Int8Array.of(5, 6, 7), p: Float64Array.of(1, 2, 3) }],
  ['choice', { a: { data: Float32Array.of(1, 2, 3, 4, 5, 6), shape: [3, 2] } }],
  ['categorical', { logits: { data: Float32Array.of(1, 2, 3, 4, 5, 6), shape: [2, 3] }, axis: 0 }],
];

/** The same options with each parameter a traced value: of its own dtype, or of none if it is plain numbers. */
function traced(name, options) {
  const isFixed = (option) =>
    [...NEVER_TRACED, 'axis'].includes(option) ||
    name === 'orthogonal' ||
    (name === 'choice' && options[option] === 7);
  const lifted = Object.entries(options).map(([option, given]) => [
    option,
    isFixed(option) ? given : ops.real(given),
  ]);
  return Object.fromEntries(lifted);
}

test('every sampler is covered', () => {
  const samplers = Object.keys(ops).filter((name) => name in random && !['foldIn', 'split'].includes(name));
  expect(catalogued.map(([name]) => name).sort()).toEqual(samplers.sort());
  expect(samplers.length).toBeGreaterThan(36);
});

describe.each([{}, { x64: true }, { partitionable: false }])('with keys of %j', (kind) => {
  const key = random.key(11, kind);

  test.each(SAMPLERS)('%s draws what the public function does (%#)', (name, options) => {
    const shape = [2, 3];
    const program = trace([state.key(kind)], (k) =>
      [k, ops.split(k)].flatMap((keys) =>
        [options, traced(name, options)].map((given) => ops[name](keys, shape, given)),
      ),
    );
    const want = [key, random.split(key)].map((keys) => random[name](keys, shape, options));
    discharge(program)
      .run(key)
      .forEach((got, i) => expectIdentical(got, want[i >> 1]));
  });

  test.each(SAMPLERS)('%s does so on every trip of a loop (%#)', (name, options) => {
    const [shape, trips] = [[3], 25];
    const want = [];
    for (let trip = 0, chain = key; trip < trips; trip++) {
      const [next, sub] = random.split(chain);
      want.push(...[sub, random.foldIn(key, trip)].map((each) => random[name](each, shape, options)));
      chain = next;
    }
    const program = trace([state.key(kind)], (k) => {
      const outside = traced(name, options);
      const keys = state.newRef(k);
      const draws = state.newRef(ops.broadcast(want[0], [trips, 2, ...want[0].shape]));
      fori(0, trips, (trip) => {
        const [next, sub] = ops.split(keys.get([]));
        keys.set([], next);
        draws.set([trip, 0], ops[name](sub, shape, outside));
        draws.set([trip, 1], ops[name](ops.foldIn(k, trip), shape, options));
      });
      return [draws.get([])];
    });
    expect([...program.run(key)[0].data]).toEqual(want.flatMap(({ data }) => [...data]));
  });
});

test('parameters that change from trip to trip are checked, and prepared, on each', () => {
  const key = random.key(2);
  const program = trace([state.ref([4], 'int32'), value([4, 3], 'float32')], (picks, weights) =>
    fori(0, 4, (i) => picks.set([i], ops.choice(ops.foldIn(key, i), { a: 3, p: weights.at(i) }))),
  );
  const weights = [
    [0, 0, 1],
    [0, 5, 0],
    [2, 0, 0],
    [0, 1, 0],
  ];
  const picks = new Int32Array(4);
  program.run(picks, weights);
  expect(() => program.run(picks, weights.with(3, [0, -1, 2]))).toThrow(
    'program.run: state.ops.choice: p must be finite and not negative',
  );
  expect([...picks]).toEqual([2, 1, 0, 1]);
});

test('parameters may be worked out in a loop, from values that stay or from ones that change', () => {
  const [key, trips] = [random.key(3), 70];
  const program = trace([state.ref([trips, 2], 'int32'), value([3], 'float32')], (picks, weights) => {
    const growing = state.newRef(weights);
    fori(0, trips, (i) => {
      growing.addUpdate([0], 1);
      [weights, growing.get([])].forEach((p, j) =>
        picks.set([i, j], ops.choice(ops.foldIn(key, i), { a: 3, p: ops.mul(p, [1, 2, 3]) })),
      );
    });
  });
  const pick = (i, first) => random.choice(random.foldIn(key, i), { a: 3, p: [first, 10, 15] });
  const want = Array.from({ length: trips }, (_, i) => [pick(i, 5), pick(i, 6 + i)]).flat();
  expect([...discharge(program).run(new Int32Array(2 * trips), [5, 5, 5])[0].data]).toEqual(want);
});

test('sampleBlock takes any sampler, with traced parameters', () => {
  const [keys, tiling] = [
    random.split(random.key(4), [2, 2]),
    [
      [4, 6],
      [2, 3],
    ],
  ];
  const program = trace([value([3], 'float32')], (lam) => [
    ops.sampleBlock(random.poisson, keys, ...tiling, { lam }),
  ]);
  const lam = Float32Array.of(1, 5, 80);
  expectIdentical(program.run(lam)[0], blocked.sampleBlock(random.poisson, keys, ...tiling, { lam }));
});

test.each([
  [
    (k, x) => ops.gamma(k, { a: x }),
    -1,
    'state.ops.gamma: a must be finite and not negative as float32, but got -1',
  ],
  [(k, x) => ops.bernoulli(k, [2], { p: x }), NaN, 'p must be from 0 to 1'],
  [
    (k, x) => ops.randint(k, { minval: 3, maxval: ops.convert(x, 'int32') }),
    3,
    'maxval must be above minval, 3, but got 3',
  ],
  [
    (k, x) => ops.randint(k, { minval: 0, maxval: ops.convert(x, 'int32'), dtype: 'uint8' }),
    0,
    'maxval must leave some uint8',
  ],
  [
    (k, x) => ops.randint(k, { minval: ops.convert(x, 'int32'), maxval: 999, dtype: 'int8' }),
    128,
    'minval must leave some int8',
  ],
  [
    (k, x) =>
      ops.multivariateNormal(k, {
        mean: [0, 0],
        cov: ops.mul(x, [
          [1, 0.5],
          [0, 1],
        ]),
      }),
    4,
    'but got 0 at [1, 0] and 2 at [0, 1]',
  ],
])('running %s with %p fails as the public function would', (draw, x, message) => {
  const program = trace([state.key(), value([], 'float32')], (...args) => [draw(...args)]);
  expect(() => discharge(program).run(random.key(0), x)).toThrow(message);
});

test.each([
  [(k) => ops.gamma(k, { a: -1 }), 'state.ops.gamma: a must be finite and not negative'],
  [
    (k, n) => ops.ball(k, { d: ops.select(ops.lt(n, 0), 1, 2) }),
    'd must be known when the program is traced',
  ],
  [(k, n) => ops.choice(k, { a: n }), 'use ops.randint'],
  [(k, n) => ops.gamma(k, { a: state.newRef(n) }), "such as a ref's get([])"],
  [(k, n) => ops.randint(k, { minval: 0, maxval: ops.convert(n, 'float32') }), 'does not take that dtype'],
  [(k, n) => ops.gamma(k, [2], { a: ops.broadcast(n, [3]) }), "a's shape must be one that broadcasts to [2]"],
  [(k) => ops.normal(k, [2], { out: new Float32Array(2) }), "unknown option 'out'"],
])('tracing refuses %s', (draw, message) =>
  expect(() => trace([state.key(), value([], 'int32')], (...args) => [draw(...args)])).toThrow(message),
);

test.each(['keep', 'remove'])('a traced span that JAX draws unevenly needs a bias, such as %s', (bias) => {
  const key = random.key(5);
  const drawing = (options) =>
    trace([value([], 'int32')], (maxval) => [ops.randint(key, [9], { minval: 0, maxval, ...options })]);
  expect(() => drawing().run(1e9)).toThrow("pass bias: 'keep'");
  expectIdentical(drawing({ bias }).run(1e9)[0], random.randint(key, [9], { minval: 0, maxval: 1e9, bias }));
});
