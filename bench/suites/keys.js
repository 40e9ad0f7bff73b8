import { random } from '../../js/index.js';
import { mathRandom, nativeJax } from '../peers/random.js';

const IMPLS = ['threefry2x32', 'threefry4x32', 'philox2x32', 'philox4x32', 'rbg', 'unsafe_rbg'];
const n = 1_000_003;

/** A row whose work is `call(key)`. */
const row = (name, call, against, { options, ...fields } = {}) => ({
  name,
  ours() {
    const key = random.key(0, options);
    return () => call(key);
  },
  against,
  ...fields,
});

const MAKES_KEY =
  'in Firefox the call with its hash takes 20 ns and the 2 objects of a key 30, where 20 inlined Math.random take 35';
const ONE_CALL =
  'in Firefox the call with its 72-instruction hash takes 16 ns, and checking the key and finding its plan 20';
const ONE_CHAIN = 'a hash, a logarithm and 8 fused steps follow one another: over 100 dependent instructions';
const FRESH_KEYS = {
  limit:
    'each key takes a hash (2.4 ns), and 8 fresh bytes that are zeroed, faulted in and copied to (1 to 5 ns)',
};

const randomCalls = (count, fields = { limit: MAKES_KEY }) =>
  mathRandom(count, { name: `${count} calls of Math.random`, type: Float64Array, ...fields });

/** A row that draws into a buffer made once. */
const filling = (name, Type, length, prepare, against, options) => ({
  name,
  elements: length,
  ours() {
    const draw = prepare(random.key(0, options));
    const out = new Type(length);
    return () => draw(out);
  },
  against,
});

const BITS = { uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array, uint64: BigUint64Array };

const HASH_LIMITS = {
  threefry4x32: {
    limit:
      'JAX spends a whole block on each draw: 20 rounds of 10 vector instructions and 6 injections, for 4 lanes',
  },
  philox4x32: {
    limit:
      'JAX spends a whole block on each draw: 20 wide multiplications of 10 vector instructions, for 4 lanes',
  },
};

function bitsRow(dtype, options) {
  const label = options.partitionable === false ? 'legacy layout' : options.impl;
  const prepare = (key) => (out) => random.bits(key, [n], { dtype, out });
  return filling(
    `bits ${dtype}, ${label}, ${n}`,
    BITS[dtype],
    n,
    prepare,
    [mathRandom(n, HASH_LIMITS[label])],
    options,
  );
}

const FIXED_COST = {
  limit: 'checking the call and writing its job take 0.6 µs, as long as the 256 hashes',
};

function batchRow(keys, length) {
  const prepare = (key) => {
    const batch = random.split(key, keys);
    return (out) => random.uniform(batch, [length], { out });
  };
  const size = keys * length;
  return filling(`uniform, ${keys} keys x ${length}`, Float32Array, size, prepare, [
    mathRandom(size, size < 1000 ? FIXED_COST : {}),
  ]);
}

const data = () => Uint32Array.from({ length: n }, (_, i) => 7 * i);

const ORES = ['stone', 'iron', 'gold'];

const READS_OPTIONS =
  'uniform(key) is one scalar hash and no options; this reads and checks its options, then runs a row of vectors';

/** One draw, against the shortest call that there is. */
function scalarRow(sampler, options) {
  const { ours: setup } = row('', (key) => random.uniform(key));
  return row(`${sampler}(key, ${Object.keys(options).join(', ')})`, (key) => random[sampler](key, options), [
    { name: 'uniform(key)', goal: 1 / 4, setup, limit: READS_OPTIONS },
  ]);
}

export default [
  row('uniform(key)', (key) => random.uniform(key), [randomCalls(20, { limit: ONE_CALL })], {
    headline: true,
  }),
  row('foldIn(key, 7)', (key) => random.foldIn(key, 7), [randomCalls(20)]),
  row('split(key)', (key) => random.split(key), [randomCalls(20)]),
  row('key(7)', () => random.key(7), [randomCalls(20)]),
  row('normal(key)', (key) => random.normal(key), [randomCalls(40, { limit: ONE_CHAIN })]),
  scalarRow('uniform', { minval: 1, maxval: 10 }),
  scalarRow('randint', { minval: 0, maxval: 10 }),
  scalarRow('bernoulli', { p: 0.3 }),
  scalarRow('choice', { a: 40 }),
  scalarRow('choice', { a: 4, p: [0.1, 0.2, 0.3, 0.4] }),
  row('choice(key, a list)', (key) => random.choice(key, { a: ORES }), [
    {
      name: 'its index alone',
      goal: 1 / 2,
      setup: row('', (key) => random.choice(key, { a: ORES.length })).ours,
    },
  ]),
  scalarRow('lognormal', { sigma: 2 }),
  row(
    'const [a, b] = split(key)',
    (key) => {
      const [a, b] = random.split(key);
      return a.x64 ? a : b;
    },
    [randomCalls(40)],
  ),
  row('keyData(key)', (key) => random.keyData(key), [
    randomCalls(20, { limit: 'it makes 3 objects, one a typed array' }),
  ]),
  row('wrapKeyData([0, 7])', () => random.wrapKeyData([0, 7]), [
    nativeJax('jax.random.wrap_key_data(jax.random.key_data(key))'),
  ]),
  ...[16, 1000, n].map((count) =>
    row(
      `split(key, ${count})`,
      (key) => random.split(key, count),
      [nativeJax(`jax.random.split(key, ${count})`, FRESH_KEYS)],
      { elements: count },
    ),
  ),
  {
    name: `foldIn of ${n} words`,
    elements: n,
    ours() {
      const [key, words] = [random.key(0), data()];
      return () => random.foldIn(key, words);
    },
    against: [nativeJax(`jax.vmap(jax.random.fold_in, (None, 0))(key, 7 * jnp.arange(${n}))`, FRESH_KEYS)],
  },
  filling(
    `threefry2x32 of ${n} words`,
    Uint32Array,
    n,
    () => {
      const words = data();
      return (out) => random.threefry2x32([1, 2], words, { out });
    },
    [mathRandom(n)],
  ),
  ...IMPLS.flatMap((impl) => ['uint32', 'uint64'].map((dtype) => bitsRow(dtype, { impl }))),
  ...['uint8', 'uint16'].map((dtype) => bitsRow(dtype, { impl: 'threefry2x32' })),
  ...Object.keys(BITS).map((dtype) => bitsRow(dtype, { partitionable: false })),
  batchRow(100_003, 1),
  batchRow(30_011, 3),
  batchRow(16, 16),
  batchRow(1000, 1001),
];
