// jax.random: every sampler, then the other ways to call one, then keys and streams.
import { random } from '../../js/index.js';
import { nativeJax } from '../peers/random.js';
import { atEachSize } from '../sizes.js';

const key = random.key(0);
const END = 2 ** 40;
/** For calls whose cost for each value has stopped changing long before millions. */
const COSTLY = [1, 16, 1000, 200_003];

const ramp = (n, first, last) => Float32Array.from({ length: n }, (_, i) => first + ((last - first) * i) / n);
const pythonRamp = (n, first, last) => `jnp.linspace(${first}, ${last}, ${n}, endpoint=False)`;
const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const jax = (call, flags) => nativeJax(`jax.random.${call}`, flags).python;

/** `options` are numbers, which Python takes under the same names. */
function plain(name, options, sizes) {
  const { bias, dtype } = options;
  const given = Object.entries(options).map(([option, value]) => `${option}=${JSON.stringify(value)}`);
  const call = `${snakeCase(name)}(key, shape=(n,), ${given.join(', ')})`;
  return {
    name: `${name} ${Object.values(options).join(' ')}`,
    sizes,
    ours: (n) => () => random[name](key, [n], options),
    python: bias ? undefined : jax(call, { x64: dtype?.endsWith('64') }),
  };
}

/** `make` gives the arguments that follow the key. */
const shaped = (name, make, call, sizes = COSTLY) => ({
  name,
  sizes,
  ours(n) {
    const sampler = random[name.split(/\W/)[0]];
    const [first, second] = make(n);
    return second ? () => sampler(key, first, second) : () => sampler(key, first);
  },
  python: call && jax(call),
});

const DIRECT = {
  bits: {},
  uniform: {},
  normal: {},
  bernoulli: { p: 0.3 },
  cauchy: {},
  doubleSidedMaxwell: { loc: 1, scale: 2 },
  exponential: {},
  geometric: { p: 0.3 },
  gumbel: {},
  laplace: {},
  logistic: {},
  lognormal: { sigma: 0.5 },
  maxwell: {},
  pareto: { b: 3 },
  rademacher: {},
  randint: { minval: 0, maxval: 1000 },
  rayleigh: { scale: 2 },
  triangular: { left: -1, mode: 0.3, right: 2.5 },
  truncatedNormal: { lower: -2, upper: 2 },
  wald: { mean: 1.7 },
  weibullMin: { scale: 2, concentration: 1.5 },
};

const OTHERS = [
  ['normal', { dtype: 'float64' }],
  ['normal', { dtype: 'bfloat16' }],
  ['normal', { dtype: 'complex64' }],
  ['randint', { minval: 0, maxval: 1000, dtype: 'int64' }],
  ['gumbel', { mode: 'highest' }],
  ['wald', { mean: 57, dtype: 'float64' }],
  ['gamma', { a: 2.5 }],
  ['loggamma', { a: 0.1 }],
  ['beta', { a: 0.5, b: 2 }],
  ['chisquare', { df: 3 }],
  ['f', { dfnum: 3, dfden: 7 }],
  ['t', { df: 4 }],
  ['generalizedNormal', { p: 1.5 }],
  ['poisson', { lam: 3 }],
  ['poisson', { lam: 40 }],
  ['binomial', { n: 20, p: 0.3 }],
  ['binomial', { n: 1000, p: 0.3 }],
  ['choice', { a: 1000 }],
  ['ball', { d: 3 }],
];

const BIASED = {
  randint: { minval: 0, maxval: 1e9 },
  truncatedNormal: { lower: 5, upper: 9 },
  wald: { mean: 1e4 },
  triangular: { left: 0, mode: 0, right: 1e-20 },
  chisquare: { df: 1e10 },
  generalizedNormal: { p: 100 },
  poisson: { lam: 1e8 },
  binomial: { n: 1e8, p: 0.3 },
};

/** A sampler, its parameter that varies, that one's range, and the other options. */
const VARYING = [
  ['uniform', 'maxval', 1, 2],
  ['bernoulli', 'p', 0, 1],
  ['triangular', 'mode', 0, 1, { left: 0, right: 1 }],
  ['truncatedNormal', 'lower', -2, 1, { upper: 2 }],
  ['gamma', 'a', 0.5, 5],
  ['poisson', 'lam', 1, 50],
  ['binomial', 'p', 0, 1, { n: 100 }],
  ['wald', 'mean', 1, 2000, { bias: 'remove' }],
];

const counting = (n) => Array.from({ length: n }, (_, i) => i);
const covariance = (n) => counting(n).map((i) => Float32Array.from(counting(n), (j) => 0.5 + (i === j)));
const rows = (n, width) => Math.ceil(n / width);
const side = (n) => Math.round(Math.sqrt(n));
const windowOf = (...size) => [size.map(() => 2 ** 24), { window: { start: size.map(() => 7), size } }];
const FEW = [1, 2, 3, 4, 5];

const STRUCTURED = [
  shaped('randint, a bound each', (n) => [[n], { minval: 0, maxval: Int32Array.from(ramp(n, 1, 999)) }]),
  shaped('permutation', (n) => [n], 'permutation(key, n)'),
  shaped('permutation of a typed array', (n) => [ramp(n, 0, 1)]),
  shaped('permutation of a list', (n) => [counting(n)]),
  shaped('choice from a list of 5', (n) => [[n], { a: FEW }]),
  shaped(
    'choice from a typed array',
    (n) => [[n], { a: ramp(1000, 0, 1) }],
    'choice(key, jnp.arange(1e3), (n,))',
  ),
  shaped('choice by 5 weights', (n) => [[n], { a: 5, p: FEW }], 'choice(key, 5, (n,), p=jnp.arange(1., 6))'),
  shaped(
    'choice, one by n weights',
    (n) => [{ a: n, p: ramp(n, 1, 2) }],
    `choice(key, n, p=${pythonRamp('n', 1, 2)})`,
  ),
  shaped('choice, half of n', (n) => [[rows(n, 2)], { a: n, replace: false }]),
  shaped('choice, half of n by weights', (n) => [[rows(n, 2)], { a: n, p: ramp(n, 1, 2), replace: false }]),
  shaped(
    'categorical by 5 logits',
    (n) => [[n], { logits: FEW }],
    'categorical(key, jnp.arange(1., 6), shape=(n,))',
  ),
  shaped(
    'categorical, one by n logits',
    (n) => [{ logits: ramp(n, 0, 9) }],
    `categorical(key, ${pythonRamp('n', 0, 9)})`,
    [1, 16, 1000, 128_000],
  ),
  shaped('categorical, rows of 3', (n) => [{ logits: { data: ramp(3 * n, 0, 9), shape: [n, 3] } }]),
  shaped('categorical, columns of 3', (n) => [
    { logits: { data: ramp(3 * n, 0, 9), shape: [3, n] }, axis: 0 },
  ]),
  shaped(
    'multinomial by 5 weights',
    (n) => [[n, 5], { n: 100, p: FEW }],
    'multinomial(key, 100, jnp.arange(1., 6) / 15, shape=(n, 5))',
  ),
  shaped(
    'multinomial, one by n weights',
    (n) => [{ n: 100, p: ramp(n, 1, 2) }],
    undefined,
    [1, 16, 1000, 20_011],
  ),
  shaped('dirichlet of 5', (n) => [[n], { alpha: FEW }], 'dirichlet(key, jnp.arange(1., 6), (n,))'),
  shaped('dirichlet, one of n', (n) => [{ alpha: ramp(n, 1, 2) }]),
  ...[3, 61].map((width) =>
    shaped(
      `multivariateNormal in ${width} dimensions`,
      (n) => [[rows(n, width)], { mean: ramp(width, 0, 1), cov: covariance(width) }],
      `multivariate_normal(key, jnp.ones(${width}), jnp.eye(${width}) + 0.5, (-(-n // ${width}),))`,
    ),
  ),
  shaped('orthogonal, square', (n) => [{ n: side(n) }], 'orthogonal(key, round(n ** 0.5))'),
  shaped('orthogonal, 3 columns', (n) => [{ n: rows(n, 3), m: 3 }], 'orthogonal(key, -(-n // 3), m=3)'),
  shaped('normal in a window', (n) => [[END], { window: { start: [END / 2], size: [n] } }]),
  shaped('normal in a window of 3 columns', (n) => windowOf(rows(n, 3), 3)),
  shaped('normal into out', (n) => [[n], { out: new Float32Array(n) }]),
  shaped('split', (n) => [n], 'split(key, n)'),
  shaped('foldIn', (n) => [Int32Array.from(counting(n))]),
  shaped('foldInText', (n) => ['é'.repeat(n)]),
];

const SINGLE = [
  ...['uniform', 'normal', 'bernoulli', 'randint', 'lognormal'].map((name) => [name, DIRECT[name]]),
  ['gamma', { a: 2.5 }],
  ['poisson', { lam: 3 }],
  ['choice', { a: 1000 }],
  ['choice', { a: FEW }],
  ['choice', { a: 5, p: FEW }],
  ['choice', { a: FEW, p: FEW }],
  ['categorical', { logits: FEW }],
  ['randint', { ...BIASED.randint, bias: 'remove' }],
  ['poisson', { ...BIASED.poisson, bias: 'remove' }],
];

const STREAM = {
  next: ({ next }) => next(),
  int: ({ int }) => int(1, 7),
  normal: ({ normal }) => normal(),
};

export default atEachSize([
  ...Object.entries(DIRECT).map(([name, options]) => plain(name, options)),
  ...OTHERS.map(([name, options]) => plain(name, options, COSTLY)),
  ...Object.entries(BIASED).map(([name, options]) => plain(name, { ...options, bias: 'remove' }, COSTLY)),
  ...VARYING.map(([name, option, first, last, others]) =>
    shaped(`${name}, ${option} for each`, (n) => [[n], { [option]: ramp(n, first, last), ...others }]),
  ),
  ...STRUCTURED,
  ...SINGLE.map(([name, options]) =>
    shaped(`${name}, bare, ${JSON.stringify(options)}`, () => [options], undefined, [1]),
  ),
  ...['uniform', 'normal', 'randint'].map((name) => ({
    name: `${name} from n keys`,
    sizes: COSTLY,
    ours(n) {
      const keys = random.split(key, n);
      return () => random[name](keys, DIRECT[name]);
    },
  })),
  ...Object.entries(STREAM).map(([name, draw]) => ({
    name: `stream.${name}, n from a new stream`,
    sizes: COSTLY,
    ours: (n) => () => {
      const stream = random.stream(key);
      let sum = 0;
      for (let i = 0; i < n; i++) sum += draw(stream);
      return sum;
    },
  })),
]);
