import { tf } from '../../js/index.js';
import { inTensorFlow } from '../peers/tensorflow.js';
import { atEachSize } from '../sizes.js';

const seed = [1, 2];
/** For what takes tens of nanoseconds a value. */
const FEWER = [1, 16, 1000, 200_003];

const spread = (n, low, high) =>
  Float32Array.from({ length: n }, (_, i) => low + ((high - low) * ((i * 37) % 101)) / 101);
const SPREAD =
  'spread = lambda n, low, high: low + (high - low) * tf.cast(tf.range(n) * 37 % 101, tf.float32) / 101';

/**
 * @param options Ours, or a function that makes them for `n` values.
 * @param {string} [native] The same in Python, where `x` is `spread(n, ...range)`.
 */
function stateless(name, title, options, native, { range = [0, 1], ...fields } = {}) {
  const snakeCase = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const setup = `${SPREAD}\nx = spread(n, ${range})`;
  return {
    name: `${name} ${title}`,
    ours(n) {
      const given = { seed, ...(typeof options === 'function' ? options(spread(n, ...range)) : options) };
      return () => tf[`stateless${name}`]([n], given);
    },
    python:
      native !== undefined &&
      inTensorFlow(`tf.random.stateless${snakeCase}([n], seed, ${native})`, { jit: options.jit, setup }),
    ...fields,
  };
}

const rejection = (name, title, options, native, range) =>
  stateless(name, title, options, native, { range, sizes: FEWER });
const truncated = (...rest) => rejection('ParameterizedTruncatedNormal', ...rest);

/** `size` gives the window's for `n` values. */
const windowed = (name, title, options, size) => ({
  name: `${name} window, ${title}`,
  ours(n) {
    const given = { seed, ...options, window: { start: [1001, 77], size: size(n) } };
    return () => tf[`stateless${name}`]([2 ** 22, 2 ** 22], given);
  },
  sizes: FEWER,
});

/** `shapeOf` gives the rows, classes and samples for `n` values. */
const categorical = (title, shapeOf, native, jit = false) => ({
  name: `Categorical ${title}${jit ? ', jit' : ''}`,
  ours(n) {
    const [rows, classes, numSamples] = shapeOf(n);
    const logits = { data: spread(rows * classes, -3, 3), shape: [rows, classes] };
    return () => tf.statelessCategorical(logits, { seed, numSamples, jit });
  },
  python: inTensorFlow('tf.random.stateless_categorical(x, samples, seed)', {
    jit,
    setup: `${SPREAD}\nrows, classes, samples = ${native}\nx = tf.reshape(spread(rows * classes, -3, 3), [rows, classes])`,
  }),
  sizes: FEWER,
});

const shuffle = (title, make, native) => ({
  name: `Shuffle ${title}`,
  ours(n) {
    const x = make(n);
    return () => tf.statelessShuffle(x, { seed });
  },
  python:
    native && inTensorFlow('tf.random.experimental.stateless_shuffle(x, seed)', { setup: `x = ${native}` }),
  sizes: FEWER,
});

const generator = (title, call, native, sizes) => ({
  name: `Generator ${title}`,
  ours(n) {
    const g = tf.Generator.fromSeed(1);
    return () => call(g, n);
  },
  python: inTensorFlow(`g.${native}`, { setup: 'g = tf.random.Generator.from_seed(1)' }),
  sizes,
});

export default atEachSize([
  stateless('Uniform', 'float32', {}, ''),
  stateless('Uniform', 'into out', (out) => ({ out })),
  stateless('Uniform', 'float64', { dtype: 'float64' }, 'dtype=tf.float64'),
  stateless('Uniform', 'float16, scaled', { dtype: 'float16', maxval: 3 }, 'maxval=3, dtype=tf.float16'),
  stateless('Uniform', 'scaled', { minval: -1, maxval: 3 }, '-1., 3.'),
  stateless('Uniform', 'scaled, jit', { minval: -1, maxval: 3, jit: true }, '-1., 3.'),
  stateless('Uniform', 'array bounds', (x) => ({ minval: x, maxval: 3 }), 'x, 3.'),
  stateless('Uniform', 'int32', { dtype: 'int32', maxval: 100 }, '0, 100, tf.int32'),
  stateless('Uniform', 'int64', { dtype: 'int64', maxval: 100 }, '0, 100, tf.int64'),
  stateless('Uniform', 'int32, bias removed', { dtype: 'int32', maxval: 1e9, bias: 'remove' }),
  stateless('Uniform', 'threefry', { alg: 'threefry', jit: true }, "alg='threefry'"),
  stateless('Normal', 'float32', {}, ''),
  stateless('Normal', 'float64', { dtype: 'float64' }, 'dtype=tf.float64'),
  stateless('Normal', 'bfloat16', { dtype: 'bfloat16' }, 'dtype=tf.bfloat16'),
  stateless('Normal', 'jit', { jit: true }, ''),
  stateless('Normal', 'array means', (mean) => ({ mean }), 'x'),
  stateless('Normal', 'a list of means', (x) => ({ mean: [...x] })),
  stateless('TruncatedNormal', 'float32', {}, ''),
  stateless('TruncatedNormal', 'jit', { jit: true }, ''),
  rejection('Gamma', '2.5', { alpha: 2.5 }, '2.5'),
  rejection('Gamma', '1', { alpha: 1 }, '1.'),
  rejection('Gamma', 'array', (alpha) => ({ alpha }), 'x', [0.1, 5]),
  rejection('Poisson', '3', { lam: 3 }, '3.'),
  rejection('Poisson', '1e7', { lam: 1e7 }, '1e7'),
  rejection('Poisson', 'array', (lam) => ({ lam }), 'x', [0, 40]),
  rejection('Binomial', '10, 0.3', { counts: 10, probs: 0.3 }, '10., 0.3'),
  rejection('Binomial', 'array', (probs) => ({ counts: 100, probs }), '100., x'),
  truncated('about the mean', {}, ''),
  truncated('narrow', { minvals: 0.5, maxvals: 0.7 }, '0., 1., 0.5, 0.7'),
  truncated('tail', { minvals: 3, maxvals: Infinity }, "0., 1., 3., float('inf')"),
  truncated(
    'float64',
    { dtype: 'float64' },
    'tf.constant(0., tf.float64), *tf.constant([1., -2., 2.], tf.float64)',
  ),
  truncated('array means', (means) => ({ means }), 'x', [-0.5, 0.5]),
  truncated('array means, some outside', (means) => ({ means }), 'x', [-5, 5]),
  windowed('Uniform', 'a row', {}, (n) => [1, n]),
  windowed('Uniform', 'a column', {}, (n) => [n, 1]),
  windowed('Normal', 'a column', {}, (n) => [n, 1]),
  windowed('Normal', 'rows of 16', {}, (n) => [Math.ceil(n / 16), 16]),
  windowed('Normal', 'a row, jit', { jit: true }, (n) => [1, n]),
  windowed('Gamma', 'a column', { alpha: 2.5 }, (n) => [n, 1]),
  ...[false, true].flatMap((jit) => [
    categorical('n classes', (n) => [1, n, 1], '1, n, 1', jit),
    categorical('n rows of 3', (n) => [n, 3, 1], 'n, 3, 1', jit),
    categorical('n samples of 10', (n) => [1, 10, n], '1, 10, n', jit),
  ]),
  shuffle('Int32Array', (n) => new Int32Array(n), 'tf.range(n)'),
  shuffle(
    'rows of 3 doubles',
    (n) => ({ data: new Float64Array(3 * n), shape: [n, 3] }),
    'tf.zeros([n, 3], tf.float64)',
  ),
  shuffle('strings', (n) => Array.from({ length: n }, (_, i) => `${i}`), 'tf.as_string(tf.range(n))'),
  generator('normal', (g, n) => g.normal([n]), 'normal([n])'),
  generator(
    'binomial',
    (g, n) => g.binomial([n], { counts: 10, probs: 0.3 }),
    'binomial([n], 10., 0.3)',
    FEWER,
  ),
  generator('makeSeeds', (g, n) => g.makeSeeds(n), 'make_seeds(n)'),
  generator('split', (g, n) => g.split(n), 'split(n)', [1, 16]),
  { name: 'Generator fromSeed', ours: () => () => tf.Generator.fromSeed(7), sizes: [1] },
  {
    name: 'split',
    ours: (n) => () => tf.split(seed, n),
    python: inTensorFlow('tf.random.split(seed, n)'),
    sizes: [1, 2, 16, 1000],
  },
  {
    name: 'foldIn',
    ours: () => () => tf.foldIn(seed, 7),
    python: inTensorFlow('tf.random.fold_in(seed, 7)'),
    sizes: [1],
  },
]);
