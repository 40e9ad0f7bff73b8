import { numpy } from '../../js/index.js';
import { atEachSize } from '../sizes.js';

const ramp = (n) => Float64Array.from({ length: n }, (_, i) => 1 + i / n);
const shares = (n) => new Float64Array(n).fill(1 / n);
const list = (n) => Array.from({ length: n }, (_, i) => i);
const rowsOf = (n, width) => ({ data: ramp(n), shape: [n / width, width] });
const PYTHON_ARRAYS = 'ramp = 1 + np.arange(n) / n; shares = np.full(n, 1 / n); items = list(range(n))';

const ONE = [1];
const ROWS = [16, 1000, 1_000_000];
const FEWER = [1, 16, 1000, 200_003];

/** A shape of `n`, and the same options each time. */
const array = (method, options) => (rng, n) => () => rng[method]([n], options);

/** The same for options that depend on `n`. */
const arrayOf = (method, optionsFor) => (rng, n) => array(method, optionsFor(n))(rng, n);

/** A call of `x`, which is made once. */
const given = (make, call) => (rng, n) => {
  const x = make(n);
  return () => call(rng, x, n);
};

// Each case is Python's call, which names it, then ours, and then any sizes of its own.
const BOTH = [
  ['random()', (rng) => () => rng.random(), ONE],
  ['standard_normal()', (rng) => () => rng.standardNormal(), ONE],
  ['normal(1, 2)', (rng) => () => rng.normal({ loc: 1, scale: 2 }), ONE],
  ['choice(items)', given(list, (rng, a) => rng.choice({ a })), [16]],
  ['choice(n, p=shares)', given(shares, (rng, p, n) => rng.choice({ a: n, p })), FEWER],
  ['random(n)', array('random')],
  ['standard_normal(n)', array('standardNormal')],
  ['exponential(2, n)', array('exponential', { scale: 2 })],
  ['gamma(0.5, size=n)', array('gamma', { shape: 0.5 }), FEWER],
  ['gamma(2.5, size=n)', array('gamma', { shape: 2.5 }), FEWER],
  ['geometric(0.1, n)', array('geometric', { p: 0.1 }), FEWER],
  ['bytes(n)', (rng, n) => () => rng.bytes(n)],
  ['choice(1000, n)', array('choice', { a: 1000 })],
  ['choice(2 * n, n, False)', arrayOf('choice', (n) => ({ a: 2 * n, replace: false })), FEWER],
  ['permutation(n)', (rng, n) => () => rng.permutation(n)],
];

const GENERATOR = [
  ...BOTH,
  ['integers(10)', (rng) => () => rng.integers({ high: 10 }), ONE],
  ['integers(1, 6, endpoint=True)', (rng) => () => rng.integers({ low: 1, high: 6, endpoint: true }), ONE],
  ['poisson(4)', (rng) => () => rng.poisson({ lam: 4 }), ONE],
  ['random(dtype=np.float32)', (rng) => () => rng.random({ dtype: 'float32' }), ONE],
  ['random(out=ramp)', given(ramp, (rng, out, n) => rng.random([n], { out }))],
  ['random(n, np.float32)', array('random', { dtype: 'float32' })],
  ['standard_normal(n, np.float32)', array('standardNormal', { dtype: 'float32' })],
  ['uniform(-1, 1, n)', array('uniform', { low: -1, high: 1 })],
  ['uniform(0, ramp)', arrayOf('uniform', (n) => ({ high: ramp(n) }))],
  ['normal(1, 2, n)', array('normal', { loc: 1, scale: 2 })],
  ['normal(ramp, 2)', arrayOf('normal', (n) => ({ loc: ramp(n), scale: 2 }))],
  ['normal([1, 2], 2, (n // 2, 2))', (rng, n) => () => rng.normal([n / 2, 2], { loc: [1, 2] }), ROWS],
  ['lognormal(size=n)', array('lognormal'), FEWER],
  ['laplace(size=n)', array('laplace'), FEWER],
  ['logistic(size=n)', array('logistic'), FEWER],
  ['gumbel(size=n)', array('gumbel'), FEWER],
  ['standard_gamma(2.5, n, np.float32)', array('standardGamma', { shape: 2.5, dtype: 'float32' }), FEWER],
  ['beta(0.5, 0.5, n)', array('beta', { a: 0.5, b: 0.5 }), FEWER],
  ['beta(2, 3, n)', array('beta', { a: 2, b: 3 }), FEWER],
  ['standard_t(5, n)', array('standardT', { df: 5 }), FEWER],
  ['poisson(4, n)', array('poisson', { lam: 4 }), FEWER],
  ['poisson(100, n)', array('poisson', { lam: 100 }), FEWER],
  ['poisson(ramp)', arrayOf('poisson', (n) => ({ lam: ramp(n) })), FEWER],
  ['binomial(20, 0.3, n)', array('binomial', { n: 20, p: 0.3 }), FEWER],
  ['binomial(1000, 0.3, n)', array('binomial', { n: 1000, p: 0.3 }), FEWER],
  ['multinomial(50, shares)', given(shares, (rng, pvals) => rng.multinomial({ n: 50, pvals })), FEWER],
  ['multinomial(50, [0.25] * 4, n)', array('multinomial', { n: 50, pvals: [0.25, 0.25, 0.25, 0.25] }), FEWER],
  ['dirichlet([1, 2, 3], n)', array('dirichlet', { alpha: [1, 2, 3] }), FEWER],
  ['integers(1000, size=n)', array('integers', { high: 1000 })],
  ['integers(2**40, size=n)', array('integers', { high: 2 ** 40, dtype: 'int64' })],
  ['integers(100, size=n, dtype=np.uint8)', array('integers', { high: 100, dtype: 'uint8' })],
  ['integers(2, size=n, dtype=bool)', array('integers', { high: 2, dtype: 'bool' })],
  [
    'integers(-1, np.arange(n))',
    arrayOf('integers', (n) => ({ low: -1, high: Int32Array.from(list(n)) })),
    FEWER,
  ],
  ['choice(ramp, n)', arrayOf('choice', (n) => ({ a: ramp(n) })), FEWER],
  ['choice(n, n, p=shares)', arrayOf('choice', (n) => ({ a: n, p: shares(n) })), FEWER],
  ['shuffle(ramp)', given(ramp, (rng, x) => rng.shuffle(x))],
  ['shuffle(items)', given(list, (rng, x) => rng.shuffle(x)), FEWER],
  [
    'permutation(ramp.reshape(-1, 2))',
    given(
      (n) => rowsOf(n, 2),
      (rng, x) => rng.permutation(x),
    ),
    ROWS,
  ],
  ['spawn(n)', (rng, n) => () => rng.spawn(n), [1, 1000]],
  ['bit_generator.advance(1000)', (rng) => () => rng.advance(1000), ONE],
  [
    'bit_generator.state = rng.bit_generator.state',
    (rng) => () => Object.assign(rng, { state: rng.state }),
    ONE,
  ],
];

const LEGACY = [
  ...BOTH,
  ['randint(1000, size=n)', array('randint', { high: 1000 })],
  ['seed(1)', (rng) => () => rng.seed(1), ONE],
  ['set_state(rng.get_state())', (rng) => () => Object.assign(rng, { state: rng.state }), ONE],
];

const casesOf = (Class, maker, cases) =>
  cases.map(([call, ours, sizes]) => ({
    name: `${maker}.${call}`,
    sizes,
    ours: (n) => ours(new Class(0), n),
    python: {
      setup: `import numpy as np; rng = np.random.${maker}(0); ${PYTHON_ARRAYS}`,
      run: `rng.${call}`,
    },
  }));

export default atEachSize([
  ...casesOf(numpy.Generator, 'default_rng', GENERATOR),
  ...casesOf(numpy.RandomState, 'RandomState', LEGACY),
  {
    name: 'default_rng(1)',
    sizes: ONE,
    ours: () => () => numpy.defaultRng(1),
    python: { setup: 'import numpy as np', run: 'np.random.default_rng(1)' },
  },
]);
