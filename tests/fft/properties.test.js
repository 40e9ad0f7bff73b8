import fc from 'fast-check';
import FFT_MODULE from '../../wasm/modules/fft.js';
import { sharedCore } from '../../js/core/instances.js';
import { complex, fft } from '../../js/index.js';
import { expectClose, noise, toleranceOf } from '../support/fft.js';
import { expectIdentical } from '../support/vectors.js';

const check = (property) => fc.assert(property, { seed: 1, numRuns: 150 });
const LINE_NAMES = ['fft', 'ifft', 'rfft', 'irfft', 'hfft', 'ihfft'];
/** One for each algorithm. */
const LENGTHS = [1, 6, 15, 16, 37, 64, 74, 135, 250, 400, 512];

const shapes = fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constantFrom(16, 37, 40)), {
  minLength: 1,
  maxLength: 3,
});
const precisions = fc.constantFrom(['float32', 'complex64'], ['float64', 'complex128']);
const inputDtype = (name, [real, complexDtype]) =>
  name === 'rfft' || name === 'ihfft' ? real : complexDtype;

test('the inverses undo the transforms over any axes, with any norm', () => {
  const cases = shapes.chain((shape) =>
    fc.tuple(fc.constant(shape), fc.shuffledSubarray([...shape.keys()], { minLength: 1 })),
  );
  const norms = fc.constantFrom('backward', 'ortho', 'forward');
  check(
    fc.property(cases, precisions, norms, ([shape, axes], [real, complexDtype], norm) => {
      const options = { axes, norm, s: axes.map((axis) => shape[axis]) };
      const [x, z] = [noise(shape, real), noise(shape, complexDtype)];
      expectClose(fft.irfftn(fft.rfftn(x, options), options), x, 2 * toleranceOf(x));
      expectClose(fft.ifftn(fft.fftn(z, options), options), z, 2 * toleranceOf(z));
      expectIdentical(fft.ifftshift(fft.fftshift(z, { axes }), { axes }), z);
    }),
  );
});

test('<Ax, t> = <x, A^T t>', () => {
  // The real part of the sum of plain products, as in JAX.
  const inner = (a, b) =>
    a.data.reduce(
      (sum, value, i) => sum + (a.dtype === 'complex128' && i % 2 ? -1 : 1) * value * b.data[i],
      0,
    );
  check(
    fc.property(fc.constantFrom('fft', 'ifft', 'rfft', 'irfft'), shapes, (type, lengths) => {
      const stored = type === 'irfft' ? lengths.with(-1, (lengths.at(-1) >> 1) + 1) : lengths;
      const x = noise([2, ...stored], type === 'rfft' ? 'float64' : 'complex128');
      const y = fft.transform(x, type, lengths);
      const t = noise(y.shape, y.dtype, 1e6);
      const scale = Math.sqrt(y.data.reduce((sum, value) => sum + value ** 2, 0));
      expect(Math.abs(inner(y, t) - inner(x, fft.transpose(t, type, lengths))) / scale).toBeLessThan(1e-13);
    }),
  );
});

/** Column `index` of a matrix, or row `index` if `axis` is 1, as stored numbers. */
function lineOf({ data, shape }, axis, index) {
  const parts = data.length / (shape[0] * shape[1]);
  const lineAt = (i) => (axis ? Math.floor(i / parts / shape[1]) : Math.floor(i / parts) % shape[1]);
  return [...data.keys()].filter((i) => lineAt(i) === index);
}

const batches = fc.record({
  name: fc.constantFrom(...LINE_NAMES),
  n: fc.constantFrom(...LENGTHS),
  count: fc.integer({ min: 2, max: 11 }),
  dtypes: precisions,
});

test('a row has the same bits alone and in any batch', () => {
  check(
    fc.property(batches, fc.nat(), ({ name, n, count, dtypes }, pick) => {
      const x = noise([count, n], inputDtype(name, dtypes));
      const take = (array) =>
        array.data.constructor.from(lineOf(array, 1, pick % count), (i) => array.data[i]);
      expect(fft[name]({ ...x, data: take(x), shape: [n] }, { n }).data).toEqual(take(fft[name](x, { n })));
    }),
  );
});

test.each([
  ['rfft', [70001, 16], 'float32'],
  ['irfft', [1031, 257], 'complex128'],
  ['fft2', [3, 7, 200, 130], 'complex64'],
  ['fft', [3, 2 ** 18], 'complex64'],
])('%s of %j, which goes a window at a time, has the bits of its plan', (name, shape, dtype) => {
  const x = noise(shape, dtype);
  const { data } = fft[name](x);
  const whole = fft.plan(name, shape, { dtype }).run(x.data, new data.constructor(data.length));
  expect(data.findIndex((value, i) => !Object.is(value, whole[i]))).toBe(-1);

  // A result that starts within its input must not overwrite rows that are yet to be read.
  const shared = new data.constructor(Math.max(x.data.length, data.length) + 5000);
  shared.set(x.data);
  const out = shared.subarray(5000, 5000 + data.length);
  fft[name]({ ...x, data: shared.subarray(0, x.data.length) }, { out });
  expect(out.findIndex((value, i) => !Object.is(value, whole[i]))).toBe(-1);
});

test('NaN and Infinity reach every bin of their own line, and no other line or later call', () => {
  const poisons = fc.constantFrom(NaN, Infinity, -Infinity);
  check(
    fc.property(batches, fc.nat(1), fc.nat(), poisons, ({ name, n, count, dtypes }, axis, pick, poison) => {
      const x = noise(axis ? [count, n] : [n, count], inputDtype(name, dtypes));
      const options = { n, axis };
      const clean = fft[name](x, options);
      const poisoned = { ...x, data: x.data.slice() };
      const parts = x.dtype.startsWith('complex') ? 2 : 1;
      poisoned.data[lineOf(x, axis, pick % count)[parts * (pick % ((n >> 1) + 1))]] = poison;
      const got = fft[name](poisoned, options);

      const places = lineOf(got, axis, pick % count);
      const width = places.length / got.shape[axis];
      const finite = places.filter(
        (i) => i % width === 0 && got.data.subarray(i, i + width).every(Number.isFinite),
      );
      // A real output need not depend on a bin where that bin's cosine is 0.
      expect(finite.length).toBeLessThanOrEqual(width === 1 ? n / 2 : 0);
      for (const i of places) got.data[i] = clean.data[i];
      expectIdentical(got, clean);
      expectIdentical(fft[name](x, options), clean);
    }),
  );
});

test.each(LENGTHS)('irfft of %i points ignores the imaginary parts that a real signal cannot have', (n) => {
  const x = noise([(n >> 1) + 1], 'complex64');
  const want = fft.irfft(x, { n });
  x.data[1] = x.data[n % 2 ? 1 : n + 1] = NaN;
  expectIdentical(fft.irfft(x, { n }), want);
});

test.each(LENGTHS)("rfft of %i points gives a real bin 0 and, if there is one, Nyquist's", (n) => {
  const { data } = fft.rfft(noise([n], 'float32'));
  expect([data[1], data[n % 2 ? 1 : n + 1]]).toEqual([0, 0]);
});

test('out may overlap the input, and a plan may run in place', () => {
  const x = noise([3, 40], 'complex64');
  const want = fft.fft2(x).data;
  const memory = new Float32Array(x.data.length + 6);
  memory.set(x.data);
  expect(fft.fft2(complex(memory.subarray(0, -6), x.shape), { out: memory.subarray(6) }).data).toEqual(want);
  expect(fft.plan('fft2', x.shape).run(x.data, x.data)).toEqual(want);
});

test('a plan outlasts the cache and the growth of memory', () => {
  const x = noise([400], 'float32');
  const { run } = fft.plan('rfft', [400]);
  const want = run(x.data, new Float32Array(402));
  for (let n = 1; n <= 100; n++) fft.fft(x, { n });
  fft.fft(x, { n: 2 ** 20 });
  expect(run(x.data, new Float32Array(402))).toEqual(want);
});

test('the heap stays bounded through many lengths, many plans and a huge transform', () => {
  for (let n = 50000; n < 50100; n++) fft.fft([1], { n });
  for (let i = 0; i < 500; i++) fft.plan('fft', [2 ** 16]);
  const { heapBytes } = sharedCore(FFT_MODULE);
  expect(heapBytes).toBeLessThan(160 * 2 ** 20);
  expect(fft.fft(Float32Array.of(1), { n: 2 ** 23 }).data.at(-2)).toBeCloseTo(1);
  expect(sharedCore(FFT_MODULE).heapBytes).toBe(heapBytes);
});

test('a call gives the same bits however often it is repeated', () => {
  const first = fft.irfft(noise([3, 21], 'complex64'));
  for (let i = 0; i < 50; i++) expectIdentical(fft.irfft(noise([3, 21], 'complex64')), first);
});

test('a shift may write over its input', () => {
  const x = noise([3, 50], 'complex64');
  const want = fft.fftshift(x);
  expectIdentical(fft.fftshift(x, { out: x.data }), want);
});

test.each(['irfft', 'hfft'])('%s pads a spectrum of no bins with zeros', (name) => {
  const empty = { data: new Float32Array(0), shape: [0], dtype: 'complex64' };
  expect(fft[name](empty, { n: 3, out: Float32Array.of(1, 2, 3) }).data).toEqual(new Float32Array(3));
});
