// The samplers that loop until a draw is accepted: the gamma family and the counts.
import { blocked, random } from '../../js/index.js';
import { d3, nativeJax, stdlib } from '../peers/random.js';
import { sampling } from '../sampling.js';

const LARGE = 2 ** 20;
const MEDIUM = 2 ** 16;
const OWN_CHAINS =
  'each lane splits its own key for every event: 11 hashes a draw, where the plain call takes 4';
const TILE_CHAINS =
  "each tile row's key takes 2 hashes for each of some 11 rounds: 7 hashes a draw, and 3 gathers an event, where the plain call takes 4 and none";
const TILE_ROUNDS =
  "a tile's rounds are found, then tried again backwards: 2 laps of about 3 rounds, 4 of the 6 on under 16 lanes";

/** @param {number} hashes For a draw, on average. */
const arrivals = (hashes, rest) => ({
  limit: `a draw takes ${hashes} hashes of 2.4 ns, each followed by ${rest}; native code makes 16 at a time to our 4`,
});
const PACKING = 'a step and a repacking of 0.8 ns';

const asPython = (options) =>
  Object.entries(options).map(([name, value]) => `${name}=${JSON.stringify(value)}`);

/** A row against native JAX, whose name for the sampler is the same, and any `peers`. */
function row(name, n, options, peers = [], { headline, limit, x64 = false } = {}) {
  const values = Object.values(options).join(', ');
  return {
    name: `${name}(${values}) ${x64 ? 'x64 ' : ''}2^${Math.log2(n)}`,
    elements: n,
    headline,
    ours: sampling(name, [n], options, { x64 }),
    against: [
      ...peers,
      nativeJax(`jax.random.${name}(key, shape=(${n},), ${asPython(options)})`, { goal: 3, limit, x64 }),
    ],
  };
}

/** Another way to draw as many values, against the plain call. */
const against = (name, options, fields) => [
  { name: 'plain call', setup: sampling(name, [MEDIUM], options), ...fields },
];

function interfaces(name, options, tilesLimit, keysLimit) {
  const label = `${name}(${Object.values(options).join(', ')})`;
  const region = { totalSize: [256, 256], tileSize: [8, 8], start: [0, 0], size: [256, 256] };
  return [
    {
      name: `${label}, 8x8 tiles`,
      elements: MEDIUM,
      ours() {
        const key = random.key(0);
        return () => blocked.sampleRegion(random[name], key, region, options);
      },
      against: against(name, options, { goal: 0.6, limit: tilesLimit }),
    },
    {
      name: `${label}, one draw for each of 2^16 keys`,
      elements: MEDIUM,
      ours() {
        const keys = random.split(random.key(0), MEDIUM);
        return () => random[name](keys, options);
      },
      against: against(name, options, { goal: 0.6, limit: keysLimit }),
    },
    ...[1, 16, 1000].map((n) => ({
      name: `${label} ${n}`,
      elements: n,
      ours: sampling(name, [n], options),
      against: [nativeJax(`jax.random.${name}(key, shape=(${n},), ${asPython(options)})`)],
    })),
  ];
}

const vectorRow = (name, shape, options, python) => ({
  name: `${name} [${shape}] ${JSON.stringify(options).replaceAll('"', '')}`,
  elements: shape.reduce((a, b) => a * b),
  ours: sampling(name, shape, options),
  against: [nativeJax(python, { goal: 2 })],
});

// JAX's stream takes seven hashes for a gamma draw, where the peers take three uniforms.
const gammaLike = { goal: 0.6 };
const counted = { type: Int32Array };

export default [
  row('gamma', LARGE, { a: 2.5 }, [d3((d3) => d3.randomGamma(2.5), LARGE, gammaLike)], {
    headline: true,
  }),
  row('gamma', MEDIUM, { a: 0.3 }, [d3((d3) => d3.randomGamma(0.3), MEDIUM, gammaLike)]),
  row('gamma', MEDIUM, { a: 2.5 }, [], { x64: true }),
  row('loggamma', MEDIUM, { a: 0.3 }),
  row('beta', MEDIUM, { a: 2, b: 3.5 }, [d3((d3) => d3.randomBeta(2, 3.5), MEDIUM, gammaLike)]),
  row('chisquare', MEDIUM, { df: 5 }, [stdlib((base) => base.chisquare.factory(5), MEDIUM, gammaLike)]),
  row('f', MEDIUM, { dfnum: 5, dfden: 7 }, [stdlib((base) => base.f.factory(5, 7), MEDIUM, gammaLike)]),
  row('t', MEDIUM, { df: 5 }, [stdlib((base) => base.t.factory(5), MEDIUM, gammaLike)]),
  vectorRow(
    'generalizedNormal',
    [MEDIUM],
    { p: 1.5 },
    `jax.random.generalized_normal(key, 1.5, (${MEDIUM},))`,
  ),
  vectorRow(
    'dirichlet',
    [2 ** 14],
    { alpha: [0.5, 1, 4] },
    'jax.random.dirichlet(key, jnp.array([0.5, 1, 4]), (2**14,))',
  ),
  vectorRow('ball', [2 ** 14], { d: 3 }, 'jax.random.ball(key, 3, shape=(2**14,))'),

  row('poisson', LARGE, { lam: 20 }, [d3((d3) => d3.randomPoisson(20), LARGE, counted)], { headline: true }),
  row(
    'poisson',
    MEDIUM,
    { lam: 3 },
    [d3((d3) => d3.randomPoisson(3), MEDIUM, counted)],
    arrivals(4, PACKING),
  ),
  row(
    'poisson',
    MEDIUM,
    { lam: 9.5 },
    [d3((d3) => d3.randomPoisson(9.5), MEDIUM, counted)],
    arrivals(10.5, PACKING),
  ),
  row('binomial', MEDIUM, { n: 1000, p: 0.3 }, [d3((d3) => d3.randomBinomial(1000, 0.3), MEDIUM)]),
  row(
    'binomial',
    MEDIUM,
    { n: 20, p: 0.3 },
    [d3((d3) => d3.randomBinomial(20, 0.3), MEDIUM)],
    arrivals(7, `XLA's logarithm of 1.8 ns, ${PACKING}`),
  ),
  row('binomial', MEDIUM, { n: 1000, p: 0.3 }, [], { x64: true }),
  vectorRow(
    'multinomial',
    [2 ** 14, 4],
    { n: 100, p: [0.05, 0.2, 0.3, 0.45] },
    'jax.random.multinomial(key, 100, jnp.array([0.05, 0.2, 0.3, 0.45]), shape=(2**14, 4))',
  ),

  ...interfaces('gamma', { a: 2.5 }),
  ...interfaces('poisson', { lam: 3 }, TILE_CHAINS, OWN_CHAINS),
  ...interfaces('poisson', { lam: 20 }, TILE_ROUNDS),
];
