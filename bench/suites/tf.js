import { tf } from '../../js/index.js';
import { d3, mathRandom, scalarPeer, stdlib, tfjs } from '../peers/random.js';
import { inTensorFlow } from '../peers/tensorflow.js';

const n = 2 ** 20;
const seed = [1, 2];
const MATH_RANDOM = 'Firefox inlines Math.random, about 12 scalar instructions';
const PHILOX_LIMIT = `Philox takes about 200 vector instructions for 16 words, or 12 a float32 and 25 a float64, before any scaling; ${MATH_RANDOM}`;
const THREEFRY_LIMIT = `Threefry takes 115 vector instructions for 8 words, or 14 a value, and pairing and converting about 5 more; ${MATH_RANDOM}`;
const SEED_LIMIT =
  'two Philox blocks of ten rounds, the second waiting for the first, take 110 ns on V8 before any checks; Firefox inlines 100 calls of Math.random in 160';
const GAMMA_LIMIT =
  'TensorFlow spends two Philox blocks and a float64 logarithm, root, sine and cosine on each value, which are half of its time';
const philoxRival = (size, fields) => mathRandom(size, { limit: PHILOX_LIMIT, ...fields });

/** A call that fills the same array each time. */
function filling(name, first, options) {
  return () => {
    const withOut = { seed, ...options, out: tf[name](first, { seed, ...options }).data };
    return () => tf[name](first, withOut);
  };
}

function row(title, name, shape, options, against, fields) {
  const elements = shape.reduce((a, b) => a * b, 1);
  return { name: `tf ${title}`, elements, ours: filling(name, shape, options), against, ...fields };
}

const d3Normal = (size, fields) => d3((d3) => d3.randomNormal(), size, fields);
const wide = { type: Float64Array };
const whole = { type: Int32Array };
const few = 2 ** 17;

function truncatedPeer(size) {
  async function load() {
    const normal = (await import('d3-random')).randomNormal();
    return () => {
      for (;;) {
        const value = normal();
        if (Math.abs(value) < 2) return value;
      }
    };
  }
  return scalarPeer('d3-random', load, size);
}

/** A small call's time is nearly all overhead, so its baseline is a number of calls of Math.random. */
const mathRandomCalls = (calls) => ({
  ...mathRandom(calls, { limit: SEED_LIMIT }),
  name: `${calls} x Math.random`,
});

export default [
  row(
    'uniform float32 2^20',
    'statelessUniform',
    [n],
    {},
    [philoxRival(n, { goal: 2 }), tfjs((tf) => tf.randomUniform([n]), { goal: 2 })],
    { headline: true },
  ),
  row(
    'normal float32 2^20',
    'statelessNormal',
    [n],
    {},
    [d3Normal(n, { goal: 3 }), tfjs((tf) => tf.randomNormal([n]), { goal: 3 })],
    { headline: true },
  ),
  row('truncated normal 2^20', 'statelessTruncatedNormal', [n], { stddev: 0.05 }, [
    truncatedPeer(n),
    tfjs((tf) => tf.truncatedNormal([n])),
    {
      name: 'native TensorFlow',
      python: inTensorFlow(`tf.random.stateless_truncated_normal([${n}], seed, stddev=0.05)`),
    },
  ]),
  row('uniform scaled 2^20', 'statelessUniform', [n], { minval: -0.1, maxval: 0.1 }, [philoxRival(n)]),
  row('uniform float64 2^20', 'statelessUniform', [n], { dtype: 'float64' }, [philoxRival(n, wide)]),
  row('uniform bfloat16 2^20', 'statelessUniform', [n], { dtype: 'bfloat16' }, [philoxRival(n)]),
  row('uniform int32 2^20', 'statelessUniform', [n], { dtype: 'int32', maxval: 100 }, [
    d3((d3) => d3.randomInt(100), n, { ...whole, limit: PHILOX_LIMIT }),
  ]),
  row('uniform jit scaled 2^20', 'statelessUniform', [n], { jit: true, minval: -0.1, maxval: 0.1 }, [
    philoxRival(n),
  ]),
  ...[[n], [1001, 1001], [2 ** 18, 3], [2, 2 ** 19], [8, 224, 224, 3]].flatMap((shape) => {
    const size = shape.reduce((a, b) => a * b);
    return [
      row(`uniform threefry ${shape.join('x')}`, 'statelessUniform', shape, { alg: 'threefry' }, [
        mathRandom(size, { limit: THREEFRY_LIMIT }),
      ]),
      row(`normal jit ${shape.join('x')}`, 'statelessNormal', shape, { jit: true }, [d3Normal(size)]),
    ];
  }),
  row('normal float64 2^20', 'statelessNormal', [n], { dtype: 'float64' }, [d3Normal(n, wide)]),
  row('normal with a mean for each column', 'statelessNormal', [2 ** 18, 3], { mean: [1, 2, 3] }, [
    d3Normal(3 * 2 ** 18),
  ]),
  row('truncated normal jit 2^20', 'statelessTruncatedNormal', [n], { jit: true }, [truncatedPeer(n)]),
  row('poisson(1e7) 2^17', 'statelessPoisson', [few], { lam: 1e7 }, [
    { name: 'native TensorFlow', python: inTensorFlow(`tf.random.stateless_poisson([${few}], seed, 1e7)`) },
  ]),
  {
    name: 'tf parameterized truncated normal 2^17, a mean for each',
    elements: few,
    ours: () =>
      filling('statelessParameterizedTruncatedNormal', [few], {
        means: tf.statelessUniform([few], { seed }),
      })(),
    against: [
      {
        name: 'native TensorFlow',
        python: inTensorFlow(`tf.random.stateless_parameterized_truncated_normal([${few}], seed, means)`, {
          setup: `means = tf.random.stateless_uniform([${few}], seed)`,
        }),
      },
    ],
  },
  {
    name: 'tf normal 8192x16 window of 2^20 x 2^20',
    elements: few,
    ours: filling('statelessNormal', [n, n], { window: { start: [1001, 77], size: [8192, 16] } }),
    against: [{ name: 'no window', goal: 0.5, setup: filling('statelessNormal', [8192, 16], {}) }],
  },
  ...[0.5, 2.5].map((alpha) =>
    row(`gamma(${alpha}) 2^17`, 'statelessGamma', [few], { alpha }, [
      d3((d3) => d3.randomGamma(alpha), few, { limit: GAMMA_LIMIT }),
      stdlib((base) => base.gamma.factory(alpha, 1), few),
    ]),
  ),
  ...[3, 20].map((lam) =>
    row(`poisson(${lam}) 2^17`, 'statelessPoisson', [few], { lam }, [
      d3((d3) => d3.randomPoisson(lam), few, whole),
      stdlib((base) => base.poisson.factory(lam), few, whole),
    ]),
  ),
  ...[10, 1000].map((counts) =>
    row(`binomial(${counts}, 0.3) 2^17`, 'statelessBinomial', [few], { counts, probs: 0.3 }, [
      d3((d3) => d3.randomBinomial(counts, 0.3), few, whole),
      stdlib((base) => base.binomial.factory(counts, 0.3), few, whole),
    ]),
  ),
  ...[
    [1, 100, few],
    [8, 50000, 1],
  ].map(([batch, classes, numSamples]) => {
    const logits = () => tf.statelessNormal([batch, classes], { seed });
    return {
      name: `tf categorical ${batch}x${classes}, ${numSamples} each`,
      ours: () => filling('statelessCategorical', logits(), { numSamples })(),
      against: [tfjs((tf) => tf.multinomial(tf.ones([batch, classes]), numSamples, 1))],
    };
  }),
  {
    name: 'tf shuffle 2^20',
    elements: n,
    ours: () => filling('statelessShuffle', new Int32Array(n), {})(),
    against: [
      {
        name: 'tfjs',
        async setup() {
          const { util } = await import('@tensorflow/tfjs-core');
          const items = new Int32Array(n);
          return () => util.shuffle(items);
        },
        limit:
          'both make one swap an item; ours adds a Philox word (13 vector instructions), a remainder and two copies, where tfjs works in place with one Math.random, which Firefox inlines',
      },
    ],
  },
  ...[1, 16, 1000].flatMap((size) => [
    row(`uniform ${size}`, 'statelessUniform', [size], {}, [tfjs((tf) => tf.randomUniform([size]))]),
    row(`normal ${size}`, 'statelessNormal', [size], {}, [tfjs((tf) => tf.randomNormal([size]))]),
    {
      name: `tf Generator normal ${size}`,
      elements: size,
      ours() {
        const generator = tf.Generator.fromSeed(1);
        return () => generator.normal([size]);
      },
      against: [tfjs((tf) => tf.randomNormal([size]))],
    },
  ]),
  { name: 'tf split', ours: () => () => tf.split(seed), against: [mathRandomCalls(100)] },
  { name: 'tf foldIn', ours: () => () => tf.foldIn(seed, 7), against: [mathRandomCalls(100)] },
  {
    name: 'tf heap while filling 1 GiB',
    unit: 'MiB',
    atMost: 32,
    measure({ heaps }) {
      tf.statelessUniform([2 ** 28], { seed });
      return Math.max(...heaps());
    },
  },
];
