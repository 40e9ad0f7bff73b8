// The power of a square field, measured and expected, averaged over rings of equal frequency.
import { fft } from '../../tilerand.js';

/** Power at frequency f, in cycles a cell, in two dimensions and up to a constant. */
const THEORY = {
  powerLaw: ({ beta, outerScale }, f) => (f ** 2 + outerScale ** -2) ** (-beta / 2),
  gaussian: ({ length }, f) => Math.exp(-2 * (Math.PI * length * f) ** 2),
  matern: ({ nu, length }, f) => ((2 * nu) / length ** 2 + (2 * Math.PI * f) ** 2) ** -(nu + 1),
};

/** The squared size of each Fourier coefficient, with frequency 0 in the middle. White noise averages 1. */
export function powerOf(field) {
  const { data } = fft.fftshift(fft.fft2(field, { norm: 'ortho' }));
  return new Float64Array(data.length / 2).map((_, i) => data[2 * i] ** 2 + data[2 * i + 1] ** 2);
}

/** @returns {Array<{ frequency: number, measured: number, expected: number }>} */
export function ringsOf(power, side, spectrum) {
  const middle = Math.floor(side / 2);
  const sums = Array.from({ length: side }, () => ({ count: 0, measured: 0, expected: 0 }));
  let total = 0;
  for (let i = 0; i < power.length; i++) {
    const radius = Math.sqrt((Math.floor(i / side) - middle) ** 2 + ((i % side) - middle) ** 2);
    const expected = THEORY[spectrum.type](spectrum, radius / side);
    const ring = sums[Math.round(radius)];
    ring.count++;
    ring.measured += power[i];
    ring.expected += expected;
    total += expected;
  }
  // A field has variance 1, so its expected power averages 1 over all frequencies.
  const scale = power.length / total;
  return sums.slice(1, middle + 1).map(({ count, measured, expected }, i) => ({
    frequency: (i + 1) / side,
    measured: measured / count,
    expected: (scale * expected) / count,
  }));
}
