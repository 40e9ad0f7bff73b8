// Rivals for the samplers. Each takes the rival's own fields, such as `goal`, last, and loads its library late.

let loops = 0;

/**
 * A function that fills `out` from `draw`. Each one is compiled from its own source: a shared loop would
 * see many callees, inline none, and slow the peers down.
 */
function filler(out, draw) {
  const body = `for (let i = 0; i < out.length; i++) out[i] = draw(); return out; // ${loops++}`;
  const fill = new Function('out', 'draw', body);
  return () => fill(out, draw);
}

/** A rival that fills `n` elements, one call each, from the function that `loadDraw` gives. */
export const scalarPeer = (name, loadDraw, n, { type = Float32Array, ...fields } = {}) => ({
  name,
  setup: async () => filler(new type(n), await loadDraw()),
  ...fields,
});

const HASH = {
  limit:
    'each draw takes a hash of 12 to 60 vector instructions; Math.random takes one xorshift step, which Firefox inlines',
};

export const mathRandom = (n, fields) =>
  scalarPeer('Math.random', () => Math.random, n, { ...HASH, ...fields });

/** @param pick Such as `(d3) => d3.randomGamma(2.5)`. */
export const d3 = (pick, n, fields) =>
  scalarPeer('d3-random', async () => pick(await import('d3-random')), n, { ...HASH, ...fields });

/** @param pick Such as `(base) => base.gamma.factory(2.5, 1)`, where `base` is `@stdlib/random/base`. */
export const stdlib = (pick, n, fields) =>
  scalarPeer(
    'stdlib',
    async () => pick((await import('@stdlib/random/base/lib/index.js')).default),
    n,
    fields,
  );

async function loadJaxJs(defer) {
  // Where it sees Worker, jax-js spreads a kernel over every core; the rows compare one thread with one.
  const { Worker } = globalThis;
  globalThis.Worker = undefined;
  defer(() => (globalThis.Worker = Worker));
  const jax = await import('@jax-js/jax');
  await jax.init('wasm');
  jax.defaultDevice('wasm');
  return jax;
}

/** @param sample Such as `(jax, key) => jax.random.uniform(key, [n])`. It runs under jit, on the wasm back end. */
export const jaxJs = (sample, fields) => ({
  name: 'jax-js',
  async setup({ defer }) {
    const jax = await loadJaxJs(defer);
    const key = jax.random.key(0);
    const compiled = jax.jit((traced) => sample(jax, traced));
    defer(() => [key, compiled].forEach((held) => held.dispose()));
    return () => compiled(key.ref).dataSync();
  },
  ...fields,
});

/** @param sample Such as `(tf) => tf.randomNormal([n])`. */
export const tfjs = (sample, fields) => ({
  name: 'tfjs',
  async setup() {
    const tf = await import('@tensorflow/tfjs-core');
    await import('@tensorflow/tfjs-backend-cpu');
    tf.enableProdMode();
    await tf.setBackend('cpu');
    return () => tf.tidy(() => sample(tf).dataSync());
  },
  ...fields,
});

/** @param {string} expression Python that uses `key`, `jax` and `jnp`. It runs under jit, on one core. */
export const nativeJax = (expression, { x64 = false, impl = 'threefry2x32', ...fields } = {}) => ({
  name: 'native JAX',
  python: {
    setup: [
      'import jax, jax.numpy as jnp',
      `jax.config.update('jax_enable_x64', ${x64 ? 'True' : 'False'})`,
      `key = jax.random.key(0, impl='${impl}')`,
      `compiled = jax.jit(lambda key: ${expression})`,
    ].join('\n'),
    run: 'jax.block_until_ready(compiled(key))',
  },
  ...fields,
});
