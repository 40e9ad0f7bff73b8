import { fft } from '../../js/index.js';
import { sizeOf } from '../../js/core/shape.js';
import { arrayOf, fftJs, kissfftJs, pffft, scipy } from '../peers/fft.js';

const POWERS_OF_TWO = Array.from({ length: 13 }, (_, i) => 2 ** (8 + i));
const LIMIT =
  "at 1024 points, 6,656 vector additions at two a cycle, and the two copies, take 44% of pffft's time; 1,536 shuffles compete for the same ports, and the scan for extreme numbers adds 6%";
const REAL_LIMIT =
  "at 1024 points, 3,050 vector additions at two a cycle, and the two copies, take half of pffft's time; 640 shuffles compete for the same ports, and the scan for extreme numbers adds 6%";
const DOUBLE_LIMIT =
  "at 1024 points, 14,000 two-lane additions at two a cycle, and the two copies, take over a quarter of fft.js's time on new V8";
const DCT_LIMIT = "the FFT inside it, with the two copies, takes about as long as SciPy's whole transform";
const FIXED_COST = {
  limit: 'two checks, two copies and a call into the module outweigh the 38 vector additions',
};

const label = (n) => (n > 4096 && Number.isInteger(Math.log2(n)) ? `2^${Math.log2(n)}` : n);

const planned = (name, shape, dtype, options) => () => {
  const { run, outputShape, outputDtype } = fft.plan(name, shape, { dtype, ...options });
  const input = arrayOf(shape, dtype).data;
  const output = arrayOf(outputShape, outputDtype).data;
  return () => run(input, output);
};

const called = (name, shape, dtype, options) => () => {
  const x = arrayOf(shape, dtype);
  const withOut = { ...options, out: fft[name](x, options).data };
  return () => fft[name](x, withOut);
};

const line = (name, dtype, n, against, fields) => ({
  name: `${name} ${dtype} ${label(n)}, plan`,
  elements: n,
  ours: name === 'irfft' ? planned(name, [Math.floor(n / 2) + 1], dtype, { n }) : planned(name, [n], dtype),
  against,
  ...fields,
});

/** A call with `out` beside the same one in SciPy. */
function grid(name, dtype, shape, { options = {}, against = [], limit, ...fields } = {}) {
  const along = Object.entries(options)
    .map(([key, value]) => `, ${key}=${JSON.stringify(value)}`)
    .join('');
  return {
    name: `${name} ${dtype} ${shape.map(label).join('x')}${along}`,
    elements: sizeOf(shape),
    ours: called(name, shape, dtype, options),
    against: [scipy(`fft.${name}(x${along})`, shape, dtype, { limit }), ...against],
    ...fields,
  };
}

const polar = (name, dtype, shape, fields) => ({
  ...grid(name, dtype, shape),
  against: [scipy(`np.${name}(x)`, shape, dtype, { name: 'native NumPy', ...fields })],
});

function powersOfTwo(name, dtype, least, limit) {
  const group = { name: `${name} ${dtype}, powers of two from 256 to 2^20`, goal: 2, limit };
  return POWERS_OF_TWO.map((n) => line(name, dtype, n, [pffft(name, n, { goal: least, group, limit })]));
}

function laxRow(name) {
  const shape = [64, 1024];
  return {
    name: `${name} of IRFFT, 64x1024`,
    ours() {
      const x = name === 'transform' ? arrayOf([64, 513], 'complex64') : arrayOf(shape, 'float32');
      const out = fft[name](x, 'irfft', [1024]).data;
      return () => fft[name](x, 'irfft', [1024], { out });
    },
    against: [pffft(name === 'transform' ? 'irfft' : 'rfft', 1024, { rows: 64, limit: REAL_LIMIT })],
  };
}

const heapRow = (name, dtype, shape, atMost) => ({
  name: `heap over the larger array: ${name} ${dtype} ${shape.map(label).join('x')}`,
  unit: 'x',
  atMost,
  measure({ heaps }) {
    const x = arrayOf(shape, dtype);
    const larger = Math.max(x.data.byteLength, fft[name](x).data.byteLength);
    return (Math.max(...heaps()) * 2 ** 20) / larger;
  },
});

export default [
  ...powersOfTwo('fft', 'complex64', 1.4, LIMIT),
  ...powersOfTwo('rfft', 'float32', 1, REAL_LIMIT),
  ...powersOfTwo('irfft', 'complex64', 1, REAL_LIMIT),
  line('ifft', 'complex64', 1024, [pffft('ifft', 1024, { goal: 1.4 })]),
  line('fft', 'complex64', 16, [pffft('fft', 16, FIXED_COST), fftJs('fft', 16, FIXED_COST)]),
  ...[480, 1920, 48000].flatMap((n) => [
    line('fft', 'complex64', n, [pffft('fft', n), kissfftJs('fft', n, { goal: 4 })], {
      headline: n === 1920,
    }),
    line('rfft', 'float32', n, [pffft('rfft', n), kissfftJs('rfft', n)]),
  ]),
  ...[1000, 1001, 44100].map((n) => line('fft', 'complex64', n, [kissfftJs('fft', n, { goal: 2 })])),
  ...[256, 1024, 4096, 2 ** 16, 2 ** 20].map((n) =>
    line('fft', 'complex128', n, [
      fftJs('fft', n, {
        goal: 3,
        limit: DOUBLE_LIMIT,
        group: { name: 'fft complex128, powers of two', goal: 3, limit: DOUBLE_LIMIT },
      }),
    ]),
  ),
  line('rfft', 'float64', 1024, [fftJs('rfft', 1024, { goal: 2 })]),
  line('fft', 'complex64', 1009, [
    { name: 'tilerand at 1024', goal: 1 / 6, setup: planned('fft', [1024], 'complex64') },
  ]),

  {
    name: 'fft complex64 1024, call with out',
    ours: called('fft', [1024], 'complex64'),
    against: [{ name: 'its plan', goal: 0.8, setup: planned('fft', [1024], 'complex64') }],
  },
  ...[1, 16, 1000].map((n) => grid('fft', 'complex64', [n])),
  grid('fft', 'float32', [1000]),
  grid('hfft', 'complex64', [501]),
  grid('ihfft', 'float32', [1000]),
  grid('rfft', 'float32', [3 ** 11]),
  grid('fft', 'complex64', [100003]),
  grid('fft', 'complex64', [2 ** 22]),

  grid('fft2', 'complex64', [1024, 1024], { headline: true }),
  grid('rfft2', 'float32', [480, 640]),
  grid('irfft2', 'complex64', [480, 321]),
  grid('ifft2', 'complex128', [257, 300]),
  grid('fftn', 'complex64', [128, 128, 128]),
  grid('rfftn', 'float64', [30, 31, 32]),
  grid('fft2', 'complex64', [4096, 8, 8]),
  grid('fft', 'complex64', [1000, 400], { against: [pffft('fft', 400, { rows: 1000 })] }),
  grid('rfft', 'float32', [1000, 400]),
  grid('rfft', 'float32', [20000, 1024], { against: [pffft('rfft', 1024, { rows: 20000 })] }),
  grid('fft', 'complex64', [10000, 8], { against: [fftJs('fft', 8, { rows: 10000 })] }),
  grid('rfft', 'float32', [10000, 16], { against: [fftJs('rfft', 16, { rows: 10000 })] }),
  grid('rfft', 'float32', [2000, 64], { against: [pffft('rfft', 64, { rows: 2000 })] }),
  grid('fft', 'complex64', [2000, 31]),
  grid('fft', 'complex64', [256, 1000], { options: { axis: 0 } }),
  grid('rfft', 'float32', [1024, 512], { options: { axis: 0 } }),
  grid('rfft', 'float32', [48000, 2], { options: { axis: 0 } }),
  laxRow('transform'),
  laxRow('transpose'),
  grid('fftshift', 'float32', [64, 64, 64], { limit: 'each of 4,096 rows takes a view and a call' }),
  grid('fftshift', 'complex64', [512, 512], {
    limit: 'half of each row is copied twice, and takes a view and a call',
  }),
  {
    name: 'fftfreq 1000',
    ours: () => () => fft.fftfreq(1000, { d: 0.1 }),
    against: [
      scipy('fft.fftfreq(1000, 0.1)', [1], 'float64', {
        limit: 'a browser takes up to 17 µs to supply the fresh 8 KB result',
      }),
    ],
  },

  ...[1, 2, 3, 4].map((type) =>
    grid('dct', 'float32', [1000, type === 1 ? 513 : 512], { options: { type } }),
  ),
  grid('dct', 'float32', [1000, 441], { options: { type: 4 }, limit: DCT_LIMIT }),
  grid('dct', 'float32', [1024]),
  grid('dct', 'float64', [2 ** 20]),
  grid('dct', 'float64', [3000, 40], { limit: DCT_LIMIT }),
  grid('dct', 'float64', [10000, 13]),
  grid('idct', 'float64', [1009, 100], { options: { axis: 0 } }),
  grid('dctn', 'float32', [480, 640]),
  grid('idctn', 'float64', [512, 512], { limit: DCT_LIMIT }),
  grid('dctn', 'float32', [4096, 8, 8], { options: { axes: [1, 2] } }),
  polar('abs', 'complex64', [1000, 201], { limit: 'it also copies the spectrum in and the result out' }),
  polar('angle', 'complex64', [1000, 201]),

  heapRow('fft', 'complex64', [2 ** 22], 3),
  heapRow('rfft', 'float64', [2 ** 23], 3),
  heapRow('rfft', 'float32', [3 ** 15], 3),
  heapRow('fft', 'complex128', [4 * 5 ** 9], 3),
  heapRow('irfft2', 'complex64', [4096, 2049], 3),
  heapRow('fft', 'complex64', [2097169], 10),
  heapRow('fft', 'complex128', [1572869], 10),
  heapRow('rfft', 'float32', [2097169], 10),
];
