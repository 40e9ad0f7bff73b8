// Shuffles, picks and random matrices.
import { random } from '../../js/index.js';
import { nativeJax, scalarPeer } from '../peers/random.js';

const LARGE = 2 ** 20;
const MEDIUM = 2 ** 16;
const SORTS =
  "JAX's order takes 2 sorts, so an item has 2 hashes of 2.4 ns, 6 counting passes of 1.5 to 2 and 2 of insertion, against one swap";

const WIDE_VECTORS = { limit: 'native code has 16 lanes and fused multiply-adds to our 4 and none' };

const counting = (n) => Array.from({ length: n }, (_, i) => i);
const weights = (n) => Float32Array.from(counting(n), (i) => 1 + (i % 7));
const pythonWeights = (n) => `(1.0 + jnp.arange(${n}) % 7)`;
const autoregressive = (n) => counting(n).map((i) => counting(n).map((j) => 0.5 ** Math.abs(i - j)));

/** `makeArguments` gives the two that follow the key. */
const row = (name, elements, sampler, makeArguments, against) => ({
  name,
  elements,
  ours() {
    const key = random.key(0);
    const [first, second] = makeArguments();
    return () => sampler(key, first, second);
  },
  against,
});

const stdlibShuffle = (make, fields) => ({
  name: 'stdlib',
  async setup() {
    const { default: shuffle } = await import('@stdlib/random/shuffle/lib/index.js');
    const items = make();
    return () => shuffle(items);
  },
  ...fields,
});

/** What a user would write: a bisection of the cumulative weights. */
function bisecting(p) {
  let total = 0;
  const cumulative = Float64Array.from(p, (weight) => (total += weight));
  return () => {
    const target = Math.random() * total;
    let low = 0;
    for (let high = p.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (cumulative[middle] < target) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}

const { categorical, choice, multivariateNormal, orthogonal, permutation } = random;

export default [
  {
    ...row('permutation 2^20', LARGE, permutation, () => [LARGE, { out: new Int32Array(LARGE) }], [
      nativeJax(`jax.random.permutation(key, ${LARGE})`, { goal: 10 }),
      stdlibShuffle(() => Int32Array.from(counting(LARGE)), { limit: SORTS }),
    ]),
    headline: true,
  },
  ...[16, 1000, MEDIUM].map((n) =>
    row(`permutation of a JS array of ${n}`, n, permutation, () => [counting(n).map(String)], [
      stdlibShuffle(() => counting(n).map(String)),
    ]),
  ),
  row(
    'permutation of each of 4096 rows of 16',
    MEDIUM,
    permutation,
    () => [
      { data: weights(MEDIUM), shape: [4096, 16] },
      { axis: 1, independent: true },
    ],
    [nativeJax('jax.random.permutation(key, jnp.ones((4096, 16)).cumsum(1), 1, independent=True)')],
  ),
  ...[5, 1000].map((n) =>
    row(`choice, 2^16 from ${n} weights`, MEDIUM, choice, () => [[MEDIUM], { a: n, p: weights(n) }], [
      scalarPeer('Math.random and bisection', () => bisecting(weights(n)), MEDIUM, { type: Int32Array }),
      nativeJax(`jax.random.choice(key, ${n}, (${MEDIUM},), p=${pythonWeights(n)})`),
    ]),
  ),
  row('choice, 2^16 from a Float32Array', MEDIUM, choice, () => [[MEDIUM], { a: weights(1000) }], [
    nativeJax(`jax.random.choice(key, ${pythonWeights(1000)}, (${MEDIUM},))`, WIDE_VECTORS),
  ]),
  row(
    'choice, 100 distinct from 2^16 weights',
    MEDIUM,
    choice,
    () => [[100], { a: MEDIUM, p: weights(MEDIUM), replace: false }],
    [nativeJax(`jax.random.choice(key, ${MEDIUM}, (100,), False, ${pythonWeights(MEDIUM)})`, WIDE_VECTORS)],
  ),
  ...[
    [2 ** 14, 4],
    [64, 1000],
    [1, 50000],
  ].map(([draws, n]) =>
    row(
      `categorical, ${draws} from ${n} logits`,
      draws * n,
      categorical,
      () => [[draws], { logits: weights(n) }],
      [
        {
          name: 'its gumbel draws alone',
          goal: 0.7,
          limit: 'the logits are checked and copied in on every call',
          setup: row('', 0, random.gumbel, () => [[draws, n]]).ours,
        },
      ],
    ),
  ),
  ...[
    [2 ** 14, 3],
    [1024, 64],
  ].map(([draws, n]) =>
    row(
      `multivariateNormal, ${draws} in ${n} dimensions`,
      draws * n,
      multivariateNormal,
      () => [[draws], { mean: weights(n), cov: autoregressive(n) }],
      [
        nativeJax(
          `jax.random.multivariate_normal(key, ${pythonWeights(n)}, jnp.eye(${n}) + 0.5, (${draws},))`,
          WIDE_VECTORS,
        ),
      ],
    ),
  ),
  ...[
    [4096, 3],
    [1, 256],
  ].map(([draws, n]) =>
    row(`orthogonal, ${draws} of ${n}x${n}`, draws * n * n, orthogonal, () => [[draws], { n }], [
      nativeJax(`jax.random.orthogonal(key, ${n}, (${draws},))`, WIDE_VECTORS),
    ]),
  ),
];
