import { numpy } from '../../js/index.js';
import { d3, stdlib } from '../peers/random.js';
import { oneDraw } from '../sampling.js';

const n = 2 ** 20;
const MULTIPLIES =
  'a word of PCG64 takes six 64-bit multiplications in WebAssembly, which has no wide product, and three natively';
const SCALAR =
  'each draw waits for the one before it, so both run the same scalar loop, and WebAssembly pays more for each call';
const OPTIONS = 'making the options and listing their names takes 8 ns, and 3 more for each';

/** @param sample Such as `(rng) => rng.random(n)`, where `rng` is its Generator or its legacy functions. */
const numpyTs = (isLegacy, sample, fields) => ({
  name: 'numpy-ts',
  async setup() {
    const { random } = await import('numpy-ts');
    random.seed(0);
    const rng = isLegacy ? random : random.default_rng(0);
    return () => sample(rng).dispose();
  },
  ...fields,
});

/** @param {string} call Python that follows `rng.`. */
const nativeNumPy = (isLegacy, call, fields) => ({
  name: 'native NumPy',
  python: {
    setup: `import numpy as np\nn = ${n}\nrng = np.random.${isLegacy ? 'RandomState' : 'default_rng'}(0)`,
    run: `rng.${call}`,
  },
  ...fields,
});

const seeded = (isLegacy) => (isLegacy ? new numpy.RandomState(0) : numpy.defaultRng(0));

/** Makes rows for one class. A rival is a function of `isLegacy`, or ready made. */
const rowsOf = (isLegacy) => (name, options, against, fields) => ({
  name: `numpy ${isLegacy ? 'legacy ' : ''}${[name, ...Object.values(options)].join(' ')} 2^20`,
  elements: n,
  ours() {
    const rng = seeded(isLegacy);
    const first = name === 'permutation' ? n : [n];
    const withOut = { ...options, out: rng[name](first, options).data };
    return () => rng[name](first, withOut);
  },
  against: against.map((rival) => (typeof rival === 'function' ? rival(isLegacy) : rival)),
  ...fields,
});

const [generator, legacy] = [false, true].map(rowsOf);
const peer = (sample, fields) => (isLegacy) => numpyTs(isLegacy, sample, fields);
const native = (call, fields) => (isLegacy) => nativeNumPy(isLegacy, call, fields);
const twice = { goal: 2 };
const nearNative = { goal: 0.5, limit: SCALAR };

const scalarRow = (isLegacy, call, limit) => oneDraw('numpy', () => seeded(isLegacy), call, limit);

export default [
  generator(
    'standardNormal',
    {},
    [peer((rng) => rng.standard_normal(n), twice), native('standard_normal(n)')],
    { headline: true },
  ),
  generator('random', {}, [
    peer((rng) => rng.random(n), { limit: MULTIPLIES }),
    native('random(n)', { goal: 0.5, limit: MULTIPLIES }),
  ]),
  generator('integers', { high: 1000 }, [
    peer((rng) => rng.integers(0, 1000, n), twice),
    native('integers(1000, size=n)', { goal: 0.5 }),
  ]),
  generator('normal', { loc: 1, scale: 2 }, [
    peer((rng) => rng.normal(1, 2, n), twice),
    native('normal(1, 2, n)'),
  ]),
  generator('exponential', { scale: 2 }, [
    peer((rng) => rng.exponential(2, n)),
    native('exponential(2, n)', { goal: 0.5 }),
  ]),
  generator('permutation', {}, [peer((rng) => rng.permutation(n), twice), native('permutation(n)')]),
  generator('gamma', { shape: 2.5 }, [
    d3((d3) => d3.randomGamma(2.5), n, { type: Float64Array, limit: SCALAR }),
    native('gamma(2.5, size=n)', nearNative),
  ]),
  generator('poisson', { lam: 100 }, [
    stdlib((base) => base.poisson.factory(100), n, { type: Int32Array }),
    native('poisson(100, n)', nearNative),
  ]),
  generator('logistic', {}, [native('logistic(size=n)', { goal: 0.7 })]),
  generator('integers', { high: 100, dtype: 'uint8' }, [native('integers(100, size=n, dtype=np.uint8)')]),
  {
    name: 'numpy normal of 3',
    elements: 3,
    ours() {
      const rng = seeded(false);
      return () => rng.normal([3], { loc: 1, scale: 2 });
    },
    against: [nativeNumPy(false, 'normal(1, 2, 3)')],
  },
  legacy('rand', {}, [peer((rng) => rng.rand(n), twice), native('rand(n)')]),
  legacy('randn', {}, [peer((rng) => rng.randn(n), twice), native('randn(n)')], { headline: true }),
  legacy('randint', { high: 1000 }, [
    peer((rng) => rng.randint(0, 1000, n), twice),
    native('randint(1000, size=n)'),
  ]),
  legacy('gamma', { shape: 2.5 }, [
    peer((rng) => rng.gamma(2.5, 1, n), { limit: SCALAR }),
    native('gamma(2.5, size=n)', nearNative),
  ]),
  legacy('binomial', { n: 1000, p: 0.3 }, [
    peer((rng) => rng.binomial(1000, 0.3, n), { limit: SCALAR }),
    native('binomial(1000, 0.3, n)', nearNative),
  ]),
  scalarRow(false, 'random()'),
  scalarRow(false, 'standardNormal()'),
  scalarRow(false, 'integers({ high: 10 })', OPTIONS),
  scalarRow(false, 'normal({ loc: 1, scale: 2 })', OPTIONS),
  scalarRow(true, 'rand()'),
  scalarRow(
    true,
    'randn()',
    'each pair takes five words of the twister, a logarithm, a division and a root, one after another',
  ),
  {
    name: 'numpy heap while filling 512 MiB',
    unit: 'MiB',
    atMost: 8,
    measure({ heaps }) {
      numpy.defaultRng(0).standardNormal([2 ** 26]);
      return Math.max(...heaps());
    },
  },
];
