// The transforms and their helpers, beside scipy.fft and NumPy.
import { fft } from '../../js/index.js';
import { arrayOf, noiseInPython, shapeFor } from '../peers/fft.js';
import { atEachSize } from '../sizes.js';

const LINES = [1, 16, 1000, 100_003, 2 ** 21];
const BATCHES = [4000, 500_000];

/** A null in `shape` is the axis that grows with the size. */
function call(
  name,
  dtype,
  shape,
  options = {},
  { isFresh, sizes = shape.length > 1 ? BATCHES : LINES } = {},
) {
  const given = Object.entries(options).map(([key, value]) => `, ${key}=${JSON.stringify(value)}`);
  const library = name === 'abs' || name === 'angle' ? 'np' : 'fft';
  return {
    name: `${name} ${dtype} ${shape.map((length) => length ?? 'n').join('x')}${given.join('')}${isFresh ? ', fresh' : ''}`,
    sizes,
    ours(n) {
      const x = arrayOf(shapeFor(shape, n), dtype);
      const all = isFresh ? options : { ...options, out: fft[name](x, options).data };
      return () => fft[name](x, all);
    },
    python: { setup: noiseInPython(shape, dtype), run: `${library}.${name}(x${given.join('')})` },
  };
}

const PRECISIONS = [
  ['float32', 'complex64'],
  ['float64', 'complex128'],
];

export default atEachSize([
  ...PRECISIONS.flatMap(([real, complex]) => [
    call('ifft', complex, [null]),
    call('rfft', real, [null], {}, { isFresh: true }),
    ...[8, 100, 1009].map((width) => call('ifft', complex, [null, width])),
    ...[40, 441, 512].map((width) => call('rfft', real, [null, width])),
    ...[3, 500].map((width) => call('ifft', complex, [null, width], { axis: 0 })),
    call('dct', real, [null]),
    call('dct', real, [null], {}, { isFresh: true }),
    ...[1, 3, 4].map((type) => call('dct', real, [null], { type }, { sizes: [16, 1000, 100_003] })),
    ...[3, 8, 13, 40, 64, 127, 441, 512].map((width) => call('dct', real, [null, width])),
    ...[1, 3, 4].flatMap((type) => [40, 441].map((width) => call('dct', real, [null, width], { type }))),
    ...[3, 500].map((width) => call('dct', real, [null, width], { axis: 0 })),
    call('dctn', real, [null, 8, 8], { axes: [1, 2] }),
    call('idctn', real, [null, 512]),
    call('dct', complex, [null, 100]),
    call('abs', complex, [null]),
    call('abs', complex, [null], {}, { isFresh: true }),
    call('angle', complex, [null]),
  ]),
  call('dct', 'int16', [null]),
  call('abs', 'float32', [null]),
  call('fftshift', 'complex64', [null, 512]),
  call('fftshift', 'float32', [null, 8]),
  {
    name: 'dct of a list',
    sizes: LINES.slice(0, -1),
    ours(n) {
      const x = [...arrayOf([n], 'float64').data];
      return () => fft.dct(x);
    },
    python: { setup: `${noiseInPython([null], 'float64')}.tolist()`, run: 'fft.dct(x)' },
  },
  {
    name: 'fftfreq',
    ours: (n) => () => fft.fftfreq(n),
    python: { setup: 'import numpy as np', run: 'np.fft.fftfreq(n)' },
  },
]);
