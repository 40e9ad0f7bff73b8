// Rivals for the FFT. Each goes from one typed array to another, so a module's copies in and out are counted.
import { DTYPES } from '../../js/core/dtypes.js';
import { sizeOf } from '../../js/core/shape.js';

/** Numbers in [-1, 1) to transform. */
const signalOf = (length, Type = Float32Array) => new Type(length).map(() => 2 * Math.random() - 1);

export const arrayOf = (shape, dtype) => ({
  data: signalOf(sizeOf(shape) * DTYPES[dtype].parts, DTYPES[dtype].Storage),
  shape,
  dtype,
});

const fixedSize = (shape) => sizeOf(shape.map((length) => length ?? 1));

/** `shape` with its null replaced, so that it holds about `n` values. */
export const shapeFor = (shape, n) => shape.map((length) => length ?? Math.ceil(n / fixedSize(shape)));

/** Python that makes noise, `x`, of such a shape, and imports `np` and `scipy.fft`. */
export const noiseInPython = (shape, dtype) =>
  [
    'import numpy as np',
    'from scipy import fft',
    `re, im = np.random.default_rng(0).normal(size=[2, ${shape.map((length) => length ?? `-(-n // ${fixedSize(shape)})`)}])`,
    `x = (${dtype.startsWith('complex') ? 're + 1j * im' : 're'}).astype('${dtype}')`,
  ].join('\n');

/** @param {'fft' | 'ifft' | 'rfft' | 'irfft'} name */
export const pffft = (name, n, { rows = 1, ...fields } = {}) => ({
  name: 'pffft-wasm SIMD',
  async setup({ defer }) {
    const module = await (await import('@echogarden/pffft-wasm/simd')).default();
    const isComplex = !name.includes('r');
    const direction = Number(name.startsWith('i'));
    const length = isComplex ? 2 * n : n;
    const setup = module._pffft_new_setup(n, Number(isComplex));
    defer(() => module._pffft_destroy_setup(setup));
    // In place is its quickest way.
    const [data, work] = [0, 1].map(() => module._pffft_aligned_malloc(4 * length));
    const heap = module.HEAPF32.subarray(data / 4, data / 4 + length);
    const transform = module._pffft_transform_ordered;
    const inputs = Array.from({ length: rows }, () => signalOf(length));
    const output = new Float32Array(rows * length);
    return () => {
      for (let row = 0; row < rows; row++) {
        heap.set(inputs[row]);
        transform(setup, data, data, work, direction);
        output.set(heap, row * length);
      }
      return output;
    };
  },
  ...fields,
});

/** @param {'fft' | 'rfft'} name */
export const kissfftJs = (name, n, fields) => ({
  name: 'kissfft-js',
  async setup({ defer }) {
    const { FFT, FFTR } = (await import('kissfft-js')).default;
    const plan = name === 'fft' ? new FFT(n) : new FFTR(n);
    defer(() => plan.dispose());
    const input = signalOf(name === 'fft' ? 2 * n : n);
    const output = new Float32Array(name === 'fft' ? 2 * n : n + 2);
    return () => output.set(plan.forward(input));
  },
  ...fields,
});

/** In double precision, its only one. @param {'fft' | 'rfft'} name */
export const fftJs = (name, n, { rows = 1, ...fields } = {}) => ({
  name: 'fft.js',
  async setup() {
    const plan = new (await import('fft.js')).default(n);
    const inputs = Array.from({ length: rows }, () => signalOf(name === 'fft' ? 2 * n : n, Float64Array));
    const outputs = inputs.map(() => new Float64Array(2 * n));
    const transform = (name === 'fft' ? plan.transform : plan.realTransform).bind(plan);
    return () => {
      for (let row = 0; row < rows; row++) transform(outputs[row], inputs[row]);
      return outputs;
    };
  },
  ...fields,
});

/** Native code, on one thread. @param {string} call Python that uses `x` and `fft`, which is `scipy.fft`. */
export const scipy = (call, shape, dtype, fields) => ({
  name: 'native scipy.fft',
  python: { setup: noiseInPython(shape, dtype), run: call },
  ...fields,
});
