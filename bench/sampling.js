import { random } from '../js/index.js';

/** Sets up one call of a sampler, with `out`. */
export function sampling(name, shape, options, keyOptions) {
  return () => {
    const key = random.key(0, keyOptions);
    const withOut = { ...options, out: random[name](key, shape, options).data };
    return () => random[name](key, shape, withOut);
  };
}

/** A row for the least time of one call in a loop, which is compiled from its own source as a caller's would be.
 * @param {string} call JavaScript that follows `generator.`. */
export const oneDraw = (namespace, makeGenerator, call, limit) => ({
  name: `${namespace} one ${call}`,
  unit: 'ns',
  atMost: 25,
  limit,
  measure() {
    const calls = 100_000;
    const loop = new Function(
      'generator',
      `let sum = 0; for (let i = 0; i < ${calls}; i++) sum += generator.${call}; return sum;`,
    );
    const generator = makeGenerator();
    let least = Infinity;
    for (let round = 0; round < 40; round++) {
      const start = performance.now();
      loop(generator);
      least = Math.min(least, performance.now() - start);
    }
    return (1e6 * least) / calls;
  },
});
