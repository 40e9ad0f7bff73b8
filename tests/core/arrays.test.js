// The array conventions, seen through functions that give their input back.
import { runInNewContext } from 'node:vm';
import { complex, fft, random } from 'tilerand';

/** Shifting no axes copies. */
const echo = (x) => fft.fftshift(x, { axes: [] });
const array = (data, shape, dtype) => ({ data, shape, dtype });
const floats = Float32Array.of(1, 2, 3, 4);

function shared(values) {
  const data = new Float32Array(new SharedArrayBuffer(4 * values.length));
  data.set(values);
  return data;
}

function detached() {
  const data = new Float32Array(4);
  structuredClone(data.buffer, { transfer: [data.buffer] });
  return data;
}

test.each([
  ['a typed array', floats, array(floats, [4], 'float32')],
  ['a subarray', Float32Array.of(0, 1, 2, 3, 4, 0).subarray(1, 5), array(floats, [4], 'float32')],
  ['a shared buffer', shared(floats), array(floats, [4], 'float32')],
  ['another realm', runInNewContext('Float32Array.of(1, 2, 3, 4)'), array(floats, [4], 'float32')],
  ['a Buffer', Buffer.from([1, 2]), array(Uint8Array.of(1, 2), [2], 'uint8')],
  ['image data', Uint8ClampedArray.of(1, 2), array(Uint8Array.of(1, 2), [2], 'uint8')],
  [
    'an ImageData',
    { data: Uint8ClampedArray.of(1, 2, 3, 4, 5, 6, 7, 8), width: 2, height: 1 },
    array(Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8), [1, 2, 4], 'uint8'),
  ],
  [
    'an image with channels',
    { data: floats, width: 1, height: 4, channels: 1 },
    array(floats, [4, 1, 1], 'float32'),
  ],
  [
    'an ONNX tensor',
    { data: floats, dims: [1, 4], type: 'float32', size: 4 },
    array(floats, [1, 4], 'float32'),
  ],
  [
    'an ONNX mask',
    { data: Uint8Array.of(1, 0), dims: [2], type: 'bool' },
    array(Uint8Array.of(1, 0), [2], 'bool'),
  ],
  ['data and dims', { data: floats, dims: [2, 2] }, array(floats, [2, 2], 'float32')],
  ['data and shape', { data: floats, shape: [2, 2] }, array(floats, [2, 2], 'float32')],
  [
    'plain strides',
    { data: floats, shape: [2, 2], stride: [2, 1], offset: 0 },
    array(floats, [2, 2], 'float32'),
  ],
  [
    'a list with a dtype',
    { data: [1, 2, 3, 4], shape: [4], dtype: 'float32' },
    array(floats, [4], 'float32'),
  ],
  ['nested lists', [[1], [2]], array(Float64Array.of(1, 2), [2, 1], 'float64')],
  ['a list of rows', [floats.subarray(0, 2), floats.subarray(2)], array(floats, [2, 2], 'float32')],
  ['numbers before a bigint', [[1], [2n]], array(BigInt64Array.of(1n, 2n), [2, 1], 'int64')],
  [
    'a list before a typed row',
    [[1, 2], floats.subarray(2)],
    array(Float64Array.from(floats), [2, 2], 'float64'),
  ],
  ['bigints', [1n, -2n], array(BigInt64Array.of(1n, -2n), [2], 'int64')],
  ['booleans', [true, false], array(Uint8Array.of(1, 0), [2], 'bool')],
  ['a number', 2.5, array(Float64Array.of(2.5), [], 'float64')],
])('%s is read', (_, given, expected) => {
  expect(echo(given)).toEqual(expected);
});

const cyclic = [];
cyclic.push(cyclic);
const wide = Array(2 ** 11).fill(Array(2 ** 11).fill(Array(2 ** 11).fill(0)));

test.each([
  ['a transposed view', { data: floats, shape: [2, 2], stride: [1, 2] }, RangeError, /row-major/],
  ['an offset view', { data: floats, shape: [2], strides: [1], offset: 2 }, RangeError, /row-major/],
  ['Fortran order', { data: floats, shape: [2, 2], fortranOrder: true }, RangeError, /row-major/],
  ['too few pixels', { data: new Uint8ClampedArray(6), width: 2, height: 1 }, RangeError, /length 8/],
  ['float16 as bits', { data: new Uint16Array(1), dims: [1], type: 'float16' }, TypeError, /bit patterns/],
  ['packed integers', { data: new Uint8Array(1), dims: [1], type: 'uint4' }, RangeError, /x\.type/],
  ['too little data', { data: floats, shape: [5] }, RangeError, /length 5/],
  ['the wrong storage', { data: floats, shape: [4], dtype: 'float64' }, TypeError, /Float64Array/],
  ['an unknown dtype', { data: floats, shape: [4], dtype: '<f4' }, RangeError, /dtype/],
  ['a fraction in integers', { data: [0.5], shape: [1], dtype: 'int32' }, RangeError, /0\.5/],
  ['a short row', [[1, 2], [3]], RangeError, /ragged/],
  ['a list among numbers', [1, [2]], RangeError, /ragged/],
  ['a hole', new Array(2), TypeError, /undefined/],
  ['text', ['1'], TypeError, /'1'/],
  ['a list that holds itself', cyclic, RangeError, /rank 16/],
  ['a small list of a huge shape', wide, RangeError, /limit/],
  ['a detached buffer', detached(), TypeError, /detached/],
  ['a bare buffer', floats.buffer, TypeError, /ArrayBuffer/],
  ['null', null, TypeError, /null/],
])('%s is refused', (_, given, Kind, message) => {
  expect(() => echo(given)).toThrow(Kind);
  expect(() => echo(given)).toThrow(message);
});

test('a Uint8ClampedArray is an out for uint8, and for nothing else', () => {
  const out = new Uint8ClampedArray(40);
  expect(random.bits(random.key(1), [40], { dtype: 'uint8', out }).data).toBe(out);
  expect([...out]).toEqual([...random.bits(random.key(1), [40], { dtype: 'uint8' }).data]);
  expect([...fft.fftshift(Uint8Array.of(1, 255), { out: out.subarray(0, 2) }).data]).toEqual([255, 1]);
  expect(() => random.bernoulli(random.key(1), [40], { out })).toThrow(/Uint8Array\(40\) for bool/);
});

describe('complex', () => {
  test.each([
    [[floats], array(floats, [2], 'complex64')],
    [[floats, [2, 1]], array(floats, [2, 1], 'complex64')],
    [[{ re: Float32Array.of(1, 3), im: Float32Array.of(2, 4) }], array(floats, [2], 'complex64')],
    [[{ re: [1, 3], im: Float32Array.of(2, 4) }], array(Float64Array.from(floats), [2], 'complex128')],
    [
      [
        [
          [1, 2],
          [3, 4],
        ],
      ],
      array(Float64Array.from(floats), [2], 'complex128'),
    ],
    [[array(floats, [2], 'complex64')], array(floats, [2], 'complex64')],
  ])('marks %j', (parameters, expected) => {
    expect(complex(...parameters)).toEqual(expected);
  });

  test('refuses what does not pair up', () => {
    expect(() => complex([1, 2, 3])).toThrow(/even/);
    expect(() => complex(floats, [4])).toThrow(/2 complex elements/);
    expect(() => complex({ re: [1, 2], im: [1] })).toThrow(/im's shape/);
    expect(() => complex({ re: [1] })).toThrow(/im/);
  });
});

test('a result is not changed by later calls, nor by the heap growing', () => {
  const key = random.key(1);
  const first = random.bits(key, [100]);
  const copy = first.data.slice();
  fft.rfft(new Float32Array(2 ** 21));
  expect(first.data).toEqual(copy);
  expect(first.data.buffer.byteLength).toBe(400);
  expect(random.bits(key, [100]).data).toEqual(copy);
});
