import { fft } from '../../js/index.js';
import { expectClose, noise } from '../support/fft.js';
import { expectIdentical } from '../support/vectors.js';

/** One for each method. */
const LENGTHS = [8, 30, 1000, 1001, 1009, 1024];
const PRECISIONS = [
  { real: 'float32', complex: 'complex64', least: -126, greatest: 127 },
  { real: 'float64', complex: 'complex128', least: -1022, greatest: 1023 },
];

const times = (x, exponent) => ({ ...x, data: x.data.map((value) => value * 2 ** exponent) });
const peakExponent = ({ data }) => Math.ceil(Math.log2(Math.max(...data.map(Math.abs))));

describe.each(PRECISIONS)('in $real', ({ real, complex, least, greatest }) => {
  test.each(['fft', 'ifft', 'rfft', 'irfft', 'hfft', 'ihfft', 'dct', 'idct'])(
    '%s is right wherever its input and result are in range',
    (name) => {
      for (const n of LENGTHS) {
        const varied = noise([n], /^(rfft|ihfft)|dct/.test(name) ? real : complex);
        for (const x of [varied, { ...varied, data: varied.data.map(() => 0.75) }]) {
          const want = fft[name](x, { n });
          const growth = peakExponent(want);
          // At the low end, the result keeps some room for its smaller bins.
          for (const exponent of [greatest - Math.max(growth, 0), least + Math.max(3 - growth, 0)])
            expectClose(times(fft[name](times(x, exponent), { n }), -exponent), want);
        }
      }
    },
  );

  test.each([0, 1])('each line along axis %i is judged by itself, in a plan too', (axis) => {
    const exponents = [0, greatest - 1, least + 30, 0, greatest - 1];
    const shape = axis ? [5, 100] : [100, 5];
    const byLine = (x) => ({
      ...x,
      data: x.data.map((value, i) => value * 2 ** exponents[axis ? Math.floor(i / 200) : (i >> 1) % 5]),
    });
    const x = noise(shape, complex);
    const got = fft.ifft(byLine(x), { axis });
    expectIdentical(got, byLine(fft.ifft(x, { axis })));
    const { run } = fft.plan('ifft', shape, { dtype: complex, axis });
    expect(run(byLine(x).data, x.data)).toEqual(got.data);
  });

  test('large numbers are found among zeros, over two axes', () => {
    const x = noise([40, 30], complex);
    x.data.fill(0, 0, 1300);
    expectIdentical(fft.ifft2(times(x, greatest)), times(fft.ifft2(x), greatest));
  });

  test.each([16, 60, 101, 256])('large numbers are found anywhere among ordinary ones, in %i points', (n) => {
    for (const name of ['fft', 'rfft', 'ihfft', 'idct']) {
      for (const at of [1, 5, n - 1]) {
        const x = noise([n], real);
        x.data[at] = (at === 5 ? -1.9 : 1.9) * 2 ** greatest;
        if (name.startsWith('i')) x.data.fill(x.data[at], 2, 7);
        expectClose(times(fft[name](x), -greatest), fft[name](times(x, -greatest)));
      }
    }
  });

  test('a large number that a transform does not use costs it no digits', () => {
    const faint = times(noise([3, 2, 20], complex), least + 20);
    const mixed = { ...faint, data: faint.data.slice() };
    mixed.data[2 * 39] = 2 ** greatest;
    // It is cropped away, and then it is in the other transform of a batch that lies between the axes.
    for (const options of [{ s: [2, 19] }, { s: [1, 20] }])
      expectIdentical(fft.ifft2(mixed, options), fft.ifft2(faint, options));
    const [got, want] = [mixed, faint].map((x) => fft.ifft2(x, { axes: [0, 2] }).data.subarray(0, 40));
    expect(got).toEqual(want);
  });

  test('a NaN hides no large number in another line', () => {
    const x = times(noise([2, 64], complex), greatest);
    const want = fft.ifft(x).data.subarray(128);
    expect(fft.ifft({ ...x, data: x.data.fill(NaN, 0, 128) }).data.subarray(128)).toEqual(want);
  });

  test('a bin that overflows is infinite, and spoils no other', () => {
    const flat = { data: noise([128], real).data.fill(2 ** greatest), shape: [128] };
    expect([...fft.rfft(flat).data].map(Math.abs)).toEqual([Infinity, ...Array(129).fill(0)]);
  });
});
