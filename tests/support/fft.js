// Inputs and measures for the FFT suites.
import { DTYPES } from '../../js/core/dtypes.js';
import { sizeOf } from '../../js/core/shape.js';

/** The promised relative L2 error, by the storage of a result. */
export const toleranceOf = ({ data }) => (data.BYTES_PER_ELEMENT === 4 ? 5e-7 : 2e-15);

/** Seeded numbers in [-1, 1) that float32 holds exactly. tests/vectors/jax/_fft_noise.py makes the same ones. */
export function noise(shape, dtype, seed = 1) {
  const { imul } = Math;
  const { Storage, parts } = DTYPES[dtype];
  const data = new Storage(sizeOf(shape) * parts);
  for (let i = 0; i < data.length; i++) {
    let word = imul(i + seed, 0x9e3779b1);
    word = imul(word ^ (word >>> 15), 0x85ebca6b);
    word = imul(word ^ (word >>> 13), 0xc2b2ae35);
    data[i] = (word >> 8) / 2 ** 23;
  }
  return { data, shape, dtype };
}

export function relativeError(got, want) {
  let error = 0;
  let total = 0;
  for (let i = 0; i < want.length; i++) {
    error += (got[i] - want[i]) ** 2;
    total += want[i] ** 2;
  }
  return error && Math.sqrt(error / total);
}

export function expectClose(got, want, tolerance = toleranceOf(got)) {
  expect([got.shape, got.data.length]).toEqual([want.shape, want.data.length]);
  expect(relativeError(got.data, want.data)).toBeLessThanOrEqual(tolerance);
}
