// The samplers that transform a fixed number of raw draws.
import { d3, jaxJs, mathRandom, nativeJax, scalarPeer, stdlib } from '../peers/random.js';
import { sampling } from '../sampling.js';

const n = 2 ** 20;
const TWICE = { goal: 2 };
const wide = { ...TWICE, type: Float64Array };

const TWO_LOGS = "a draw takes a hash of 2.4 ns and 2 logarithms that round as XLA's do, of 2 to 3 ns each";
const TWO_HASHES = "JAX's stream takes 2 hashes for each draw: 56 vector instructions, 4.7 ns of the 6.3";
const ONE_HASH = "JAX's stream takes a Threefry hash, about 30 vector instructions, for each draw";
const EXACT_NORMALS =
  "45% of the draws need XLA's very normal: 35 fused multiply-adds, each imitated in some 25 vector instructions";
const EXACT_NORMAL =
  "a hash, then XLA's logarithm and polynomial: 30 fused multiply-adds, which Node 20 must imitate";
const integers = { ...TWICE, type: Int32Array };

/** @param {object} [fields] The row's own, and `label` where the options would not print well. */
function row(name, options, against, { shape = [n], label, ...fields } = {}) {
  const elements = shape.reduce((a, b) => a * b, 1);
  const values = label ?? Object.values(options).join(', ');
  return {
    name: `${name}${values && `(${values})`} ${elements === n ? '2^20' : shape.join('x')}`,
    elements,
    ours: sampling(name, shape, options),
    against,
    ...fields,
  };
}

/** A peer that builds its draw on d3's normal, as a user would. */
const fromD3Normal = (build, fields) => ({
  ...d3((d3) => build(d3.randomNormal()), n, fields),
  name: 'd3-random, composed',
});
const length = (normal) => Math.sqrt(normal() ** 2 + normal() ** 2 + normal() ** 2);

const headlines = [
  row(
    'bits',
    {},
    [
      jaxJs((jax, key) => jax.random.bits(key, [n]), { goal: 3.3 }),
      scalarPeer('Math.random', () => () => Math.random() * 2 ** 32, n, {
        goal: 2.3,
        type: Uint32Array,
        limit: ONE_HASH,
      }),
    ],
    { headline: true, label: 'uint32' },
  ),
  row(
    'uniform',
    {},
    [
      jaxJs((jax, key) => jax.random.uniform(key, [n]), { goal: 3.3 }),
      mathRandom(n, { goal: 2.3, limit: ONE_HASH }),
      nativeJax(`jax.random.uniform(key, (${n},))`),
    ],
    { headline: true, label: 'float32' },
  ),
  row(
    'normal',
    {},
    [
      jaxJs((jax, key) => jax.random.normal(key, [n]), { goal: 10, limit: EXACT_NORMAL }),
      d3((d3) => d3.randomNormal(), n, { goal: 2.5 }),
      stdlib((base) => base.improvedZiggurat.factory(), n),
      nativeJax(`jax.random.normal(key, (${n},))`, { goal: 1.2, limit: EXACT_NORMAL }),
    ],
    { headline: true, label: 'float32' },
  ),
];

const dtypes = [
  row('uniform', { dtype: 'float64' }, [mathRandom(n, { ...wide, limit: ONE_HASH })]),
  row('uniform', { dtype: 'float16' }, [mathRandom(n)]),
  row('uniform', { dtype: 'bfloat16', minval: 0.1, maxval: 7.3 }, [
    d3((d3) => d3.randomUniform(0.1, 7.3), n),
  ]),
  row('uniform', { minval: 0.1, maxval: 7.3 }, [d3((d3) => d3.randomUniform(0.1, 7.3), n, TWICE)]),
  row('uniform', { dtype: 'float64', minval: 0.1, maxval: 7.3 }, [
    d3((d3) => d3.randomUniform(0.1, 7.3), n, {
      type: Float64Array,
    }),
  ]),
  row('uniform', { maxval: [1, 2, 3, 4] }, [d3((d3) => d3.randomUniform(0, 3), n)], {
    shape: [n / 4, 4],
    label: 'a bound for each column',
  }),
  {
    name: 'uniform(a bound for each element) 2^20',
    elements: n,
    ours: () =>
      sampling('uniform', [n], { maxval: Float32Array.from({ length: n }, (_, i) => 1 + (i % 97)) })(),
    against: [{ name: 'one bound', goal: 1 / 4, setup: sampling('uniform', [n], { maxval: 3 }) }],
  },
  row(
    'wald',
    { dtype: 'float64', mean: 57 },
    [nativeJax(`jax.random.wald(key, 57.0, (2**16,))`, { goal: 0.5, x64: true, limit: EXACT_NORMALS })],
    { shape: [2 ** 16] },
  ),
  row('normal', { dtype: 'float64' }, [d3((d3) => d3.randomNormal(), n, wide)]),
  row('normal', { dtype: 'bfloat16' }, [d3((d3) => d3.randomNormal(), n, TWICE)]),
  row('normal', { dtype: 'complex64' }, [d3((d3) => d3.randomNormal(), 2 * n, TWICE)]),
  row('exponential', { dtype: 'float64' }, [d3((d3) => d3.randomExponential(1), n, wide)]),
  row('randint', { dtype: 'int64', minval: 0, maxval: 1000 }, [
    nativeJax(`jax.random.randint(key, (${n},), 0, 1000)`, {
      x64: true,
      limit: 'two hashes and two 64-bit divisions, which have no vector instruction',
    }),
  ]),
];

const distributions = [
  row('bernoulli', { p: 0.3 }, [d3((d3) => d3.randomBernoulli(0.3), n, { ...TWICE, type: Uint8Array })]),
  row('cauchy', {}, [d3((d3) => d3.randomCauchy(), n, TWICE)]),
  row('doubleSidedMaxwell', { loc: 0.5, scale: 1.7 }, [
    fromD3Normal((normal) => () => 0.5 + (Math.random() < 0.5 ? 1.7 : -1.7) * length(normal), TWICE),
  ]),
  row(
    'exponential',
    {},
    [d3((d3) => d3.randomExponential(1), n, TWICE), stdlib((base) => base.exponential.factory(1), n, TWICE)],
    { headline: true },
  ),
  row('geometric', { p: 0.03 }, [d3((d3) => d3.randomGeometric(0.03), n, integers)]),
  row('gumbel', {}, [d3((d3) => d3.randomWeibull(0), n, TWICE)]),
  row('gumbel', { mode: 'highest' }, [nativeJax(`jax.random.gumbel(key, (${n},), mode='highest')`)]),
  row('laplace', {}, [stdlib((base) => base.laplace.factory(0, 1), n, TWICE)]),
  row('logistic', {}, [d3((d3) => d3.randomLogistic(), n, { ...TWICE, limit: TWO_LOGS })]),
  row('lognormal', { sigma: 0.7 }, [d3((d3) => d3.randomLogNormal(0, 0.7), n, TWICE)]),
  row('maxwell', {}, [fromD3Normal((normal) => () => length(normal), TWICE)]),
  row('pareto', { b: 2.5 }, [d3((d3) => d3.randomPareto(2.5), n, TWICE)]),
  row('rademacher', {}, [
    scalarPeer('Math.random', () => () => 1 - 2 * Math.floor(2 * Math.random()), n, {
      ...integers,
      limit: ONE_HASH,
    }),
  ]),
  row('randint', { minval: 0, maxval: 1000 }, [
    d3((d3) => d3.randomInt(0, 1000), n, { ...integers, limit: TWO_HASHES }),
  ]),
  row('randint', { minval: 0, maxval: 256 }, [d3((d3) => d3.randomInt(0, 256), n, integers)]),
  row('randint', { minval: 0, maxval: 10 ** 6 }, [d3((d3) => d3.randomInt(0, 10 ** 6), n, integers)]),
  row('rayleigh', { scale: 1.7 }, [stdlib((base) => base.rayleigh.factory(1.7), n, TWICE)]),
  row('triangular', { left: -1, mode: 0.3, right: 2.5 }, [
    stdlib((base) => base.triangular.factory(-1, 2.5, 0.3), n, TWICE),
  ]),
  {
    name: 'triangular(corners for each element) 2^20',
    elements: n,
    ours() {
      const mode = Float32Array.from({ length: n }, (_, i) => i % 97);
      return sampling('triangular', [n], {
        left: mode.map((x) => x - 1),
        mode,
        right: mode.map((x) => x + 2),
      })();
    },
    against: [
      {
        name: 'one triangle',
        goal: 1 / 4,
        setup: sampling('triangular', [n], { left: -1, mode: 0, right: 2 }),
      },
    ],
  },
  row('truncatedNormal', { lower: -2, upper: 2 }, [
    fromD3Normal(
      (normal) => () => {
        for (;;) {
          const x = normal();
          if (Math.abs(x) < 2) return x;
        }
      },
      TWICE,
    ),
  ]),
  {
    name: 'truncatedNormal(bounds for each element) 2^20',
    elements: n,
    ours() {
      const upper = Float32Array.from({ length: n }, (_, i) => 1 + (i % 97) / 50);
      return sampling('truncatedNormal', [n], { lower: upper.map((x) => -x), upper })();
    },
    against: [
      {
        name: 'one pair of bounds',
        goal: 0.6,
        setup: sampling('truncatedNormal', [n], { lower: -2, upper: 2 }),
        limit:
          "each draw also takes XLA's erf of both its bounds, whose fused multiply-adds Node 20 must imitate",
      },
    ],
  },
  row('wald', { mean: 1.7 }, [nativeJax(`jax.random.wald(key, 1.7, (${n},))`, { goal: 0.5 })]),
  row('weibullMin', { scale: 1.7, concentration: 2.5 }, [
    d3((d3) => d3.randomWeibull(2.5, 0, 1.7), n, TWICE),
  ]),
];

/** Short draws, against the fixed cost of a call. */
const shortDraws = [1, 16, 1000].flatMap((size) =>
  [
    ['uniform', { minval: 0.1, maxval: 7.3 }],
    ['normal', {}],
    ['randint', { minval: 0, maxval: 1000 }],
    ['truncatedNormal', { lower: -2, upper: 2 }],
  ].map(([name, options]) =>
    row(name, options, [{ name: 'bits of that size', goal: 1 / 4, setup: sampling('bits', [size], {}) }], {
      shape: [size],
    }),
  ),
);

export default [...headlines, ...dtypes, ...distributions, ...shortDraws];
