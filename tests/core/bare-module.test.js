// The module as a host without the wrapper sees it, with struct layouts read off src/tilerand.h.
import { readFileSync } from 'node:fs';
import * as abi from '../../wasm/abi.js';
import { expectIdentical, loadVectors } from '../support/vectors.js';

const module = new WebAssembly.Module(readFileSync(new URL('../../wasm/tilerand.wasm', import.meta.url)));
const c = new WebAssembly.Instance(module).exports;
c._initialize();

const THREEFRY = abi.TR_IMPL_THREEFRY2X32;
const read = (Type, address, length) => new Type(c.memory.buffer, address, length).slice();

function put(data) {
  const address = c.tr_alloc(data.byteLength);
  new data.constructor(c.memory.buffer, address, data.length).set(data);
  return address;
}

/** A zeroed struct with 32-bit `fields`, given as pairs of offset and value. */
function struct(bytes, fields) {
  const words = new Uint32Array(bytes / 4);
  for (const [offset, value] of fields) words[offset / 4] = value;
  return put(words);
}

function keyFromSeed(seed) {
  const key = c.tr_alloc(8);
  expect(c.tr_key(THREEFRY, 0, seed, key)).toBe(abi.TR_OK);
  return key;
}

function request(key, sampler, dtype, tiling, axes) {
  return struct(abi.TR_REQUEST_BYTES, [
    [abi.TR_REQUEST_AT_SAMPLER, sampler],
    [abi.TR_REQUEST_AT_DTYPE, dtype],
    [abi.TR_REQUEST_AT_WIDTH, 1],
    [abi.TR_REQUEST_AT_KEYS, key],
    [abi.TR_REQUEST_AT_KEY_COUNT, 1],
    [abi.TR_REQUEST_AT_TILING, tiling],
    [abi.TR_REQUEST_AT_RANK, axes.length],
    ...axes.flatMap(({ length, start = 0, size, tiles = 1 }, axis) => {
      const at = abi.TR_REQUEST_AT_AXES + axis * abi.TR_AXIS_BYTES;
      return [
        [at + abi.TR_AXIS_AT_LENGTH, length],
        [at + abi.TR_AXIS_AT_START, start],
        [at + abi.TR_AXIS_AT_SIZE, size],
        [at + abi.TR_AXIS_AT_TILES, tiles],
      ];
    }),
  ]);
}

const keyVectors = loadVectors('keys').filter(
  ({ options, key }) => options?.partitionable && `${key}` === '0,7',
);
const jaxResult = (call, argument, dtype = 'uint32') =>
  keyVectors.find(
    (vector) =>
      vector.options.impl === 'threefry2x32' &&
      vector.call === call &&
      `${vector.argument}` === `${argument}` &&
      vector.expected.dtype === dtype,
  ).expected;

function expectResult(Type, address, expected) {
  const { shape, dtype } = expected;
  const length = shape.reduce((a, b) => a * b);
  expectIdentical({ data: read(Type, address, length), shape, dtype }, expected);
}

test('it imports nothing, and exports all that the header declares', () => {
  const header = readFileSync(new URL('../../src/tilerand.h', import.meta.url), 'utf8');
  const declared = [...header.matchAll(/^TR_API .*?(tr_\w+)\(/gm)].map(([, name]) => name);
  expect(WebAssembly.Module.imports(module)).toEqual([]);
  expect(declared).toContain('tr_sample');
  expect(Object.keys(c)).toEqual(expect.arrayContaining(declared));
});

test('keys split and fold in as in JAX', () => {
  const key = keyFromSeed(7);
  const out = c.tr_alloc(515 * 8);
  for (const count of [2, 515]) {
    expect(c.tr_split(THREEFRY, key, count, out)).toBe(abi.TR_OK);
    expectResult(Uint32Array, out, jaxResult('split', count));
  }
  expect(c.tr_fold_in(THREEFRY, key, 1, key)).toBe(abi.TR_OK);
  expectResult(Uint32Array, key, jaxResult('foldIn', 1));
});

test('bits can be drawn in pieces', () => {
  const bits = request(keyFromSeed(7), abi.TR_SAMPLER_BITS, abi.TR_UINT32, abi.TR_UNTILED, [
    { length: 513, size: 513 },
  ]);
  const out = c.tr_alloc(513 * 4);
  expect(c.tr_sample(bits, 100, 413, out + 400)).toBe(abi.TR_OK);
  expect(c.tr_sample(bits, 0, 100, out)).toBe(abi.TR_OK);
  expectResult(Uint32Array, out, jaxResult('bits', 513));
  expect(c.tr_sample(bits, 1, 513, out)).toBe(abi.TR_INVALID_ARGUMENT);
});

test("a block of normals is JAX's", () => {
  const { expected } = loadVectors('blocked').find(
    ({ name, block }) => name === 'normal' && block[0][1] === 512,
  );
  const block = request(keyFromSeed(42), abi.TR_SAMPLER_NORMAL, abi.TR_FLOAT32, abi.TR_TILES_NUMBERED, [
    { length: 8, size: 16, tiles: 2 },
    { length: 128, start: 256, size: 256, tiles: 4 },
  ]);
  const out = c.tr_alloc(4096 * 4);
  expect(c.tr_sample(block, 0, 4096, out)).toBe(abi.TR_OK);
  expectResult(Float32Array, out, expected);
});

function pickByWeights(key, weights, axis) {
  const picks = request(key, abi.TR_SAMPLER_CHOICE, abi.TR_INT32, abi.TR_UNTILED, [axis]);
  const count = axis.size;
  const [sums, out] = [put(weights), c.tr_alloc(4 * count)];
  c.tr_cumulative_weights(abi.TR_FLOAT32, sums, weights.length);
  const fields = new Uint32Array(c.memory.buffer, picks);
  fields.set([abi.TR_FLOAT32, weights.length], abi.TR_REQUEST_AT_SETTINGS / 4);
  fields[(abi.TR_REQUEST_AT_PARAMETERS + abi.TR_PARAMETER_AT_DATA) / 4] = sums;
  const status = c.tr_sample(picks, 0, count, out);
  return { status, sums: read(Float32Array, sums, weights.length), picks: read(Int32Array, out, count) };
}

test('a weighted choice never picks an item of weight 0, and refuses a negative weight', () => {
  const [{ seed, shape, options, expected, places, mended }] = loadVectors('impossible');
  const weights = new Float32Array(options.a).map((_, i) => (i % 4 === 0 ? 0 : 1 / (1 + (i % 7))));
  const want = expected.data.slice();
  places.forEach((place, i) => (want[place] = mended.data[i]));
  const axis = { length: shape[0], start: options.window.start[0], size: want.length };
  expect(pickByWeights(keyFromSeed(seed), weights, axis).picks).toEqual(want);

  const pickOne = (...few) => pickByWeights(keyFromSeed(1), Float32Array.from(few), { length: 1, size: 1 });
  expect(pickOne(0, 2, 0, 3).sums).toEqual(Float32Array.of(0, 2, 2, 5));
  expect(pickOne(2, -1, 3).status).toBe(abi.TR_INVALID_ARGUMENT);
});

test('an FFT of length 6 is the DFT', () => {
  const signal = Float64Array.of(3, 1, 4, 1, 5, 9);
  const spec = struct(abi.TR_FFT_SPEC_BYTES, [
    [abi.TR_FFT_SPEC_AT_TYPE, abi.TR_FFT_TYPE_RFFT],
    [abi.TR_FFT_SPEC_AT_DTYPE, abi.TR_FLOAT64],
    [abi.TR_FFT_SPEC_AT_SHAPE + abi.TR_SHAPE_AT_RANK, 1],
    [abi.TR_FFT_SPEC_AT_SHAPE + abi.TR_SHAPE_AT_DIMS, 6],
    [abi.TR_FFT_SPEC_AT_AXIS_COUNT, 1],
    [abi.TR_FFT_SPEC_AT_LENGTHS, 6],
  ]);
  const out = c.tr_alloc(8 * 8);
  expect(c.tr_fft(spec, put(signal), out)).toBe(abi.TR_OK);
  read(Float64Array, out, 8).forEach((part, i) => {
    const wave = i % 2 ? Math.sin : Math.cos;
    const sum = signal.reduce((total, x, t) => total + x * wave((-Math.PI * (i >> 1) * t) / 3), 0);
    expect(part).toBeCloseTo(sum, 12);
  });
});

test('bad requests get a status, not a trap', () => {
  const key = keyFromSeed(0);
  const out = c.tr_alloc(64);
  const axes = [{ length: 4, size: 4 }];
  const statuses = [
    c.tr_key(99, 0, 0, key),
    c.tr_sample(request(key, 999, abi.TR_UINT32, abi.TR_UNTILED, axes), 0, 4, out),
    c.tr_sample(request(key, abi.TR_SAMPLER_BITS, abi.TR_FLOAT32, abi.TR_UNTILED, axes), 0, 4, out),
    c.tr_sample(
      request(key, abi.TR_SAMPLER_BITS, abi.TR_UINT32, abi.TR_UNTILED, [{ length: 3, size: 4 }]),
      0,
      4,
      out,
    ),
    c.tr_sample(
      request(key, abi.TR_SAMPLER_BITS, abi.TR_UINT32, abi.TR_TILES_OPEN, [{ length: 0, size: 4 }]),
      0,
      4,
      out,
    ),
  ];
  expect(statuses).toEqual(statuses.map(() => abi.TR_INVALID_ARGUMENT));
  expect(c.tr_alloc(-1)).toBe(0);
});

test('it refuses what the wrapper does: a legacy draw that is too long, and a parameter outside its domain', () => {
  const out = c.tr_alloc(64);
  const set = (address, value) => (new Uint32Array(c.memory.buffer)[address / 4] = value);
  const legacy = request(keyFromSeed(0), abi.TR_SAMPLER_BITS, abi.TR_UINT32, abi.TR_UNTILED, [
    { length: 2 ** 32 - 1, size: 4 },
  ]);
  set(legacy + abi.TR_REQUEST_AT_PRNG, THREEFRY + abi.TR_LEGACY_LAYOUT);
  expect(c.tr_sample(legacy, 0, 4, out)).toBe(abi.TR_TOO_LARGE);

  const gamma = request(keyFromSeed(0), abi.TR_SAMPLER_GAMMA, abi.TR_FLOAT32, abi.TR_UNTILED, []);
  const statuses = [2, -2].map((a) => {
    set(gamma + abi.TR_REQUEST_AT_PARAMETERS + abi.TR_PARAMETER_AT_DATA, put(Float32Array.of(a)));
    return c.tr_sample(gamma, 0, 1, out);
  });
  expect(statuses).toEqual([abi.TR_OK, abi.TR_INVALID_ARGUMENT]);
});
