import STATE_MODULE from '../../wasm/modules/state.js';
import { jest } from '@jest/globals';
import vm from 'node:vm';
// The copy of the library whose memory sharedCore sees.
import { sharedCore } from '../../js/core/instances.js';
import * as source from '../../js/state/index.js';
import { blocked, complex, fft, random, state } from 'tilerand';
import { expectClose, noise } from '../support/fft.js';
import { expectIdentical } from '../support/vectors.js';
import { valuesOf } from './support.js';

const { ops, fori, trace, discharge, ref, value } = state;
const evaluate = (body) => trace([], body).run();

const tripling = trace([ref([4], 'float32'), value([], 'int32')], (totals, i) => {
  const old = totals.get([i]);
  totals.addUpdate([i], ops.mul(old, 2));
  return [old];
});

describe('printing', () => {
  const program = trace([ref([4], 'float32'), value([2], 'float32')], (totals, x) => {
    fori(0, 4, (i) => totals.addUpdate([i], ops.mul(ops.sum(x), 0.5)));
    return [totals.swap([-1], 0)];
  });

  test('gives a typed equation a line', () => {
    expect(String(program).split('\n')).toEqual([
      'a: ref float32[4] = input',
      'b: float32[2] = input',
      'c: int32[] = fori 0 4 {',
      '  d: float32[] = sum b axes=[0]',
      '  e: float32[] = mul d 0.5',
      '  addUpdate a e c',
      '}',
      'f: float32[] = swap a 0 -1',
      'output f',
    ]);
  });

  test('shows discharge to be a rewrite into slices, updates and carried values', () => {
    expect(String(discharge(program)).split('\n')).toEqual([
      'a: float32[4] = input',
      'b: float32[2] = input',
      'c: int32[] = fori 0 4 {',
      '  d: float32[4] = carry a',
      '  e: float32[] = sum b axes=[0]',
      '  f: float32[] = mul e 0.5',
      '  g: float32[] = dynamicSlice d c',
      '  h: float32[] = add g f',
      '  i: float32[4] = dynamicUpdateSlice d h c',
      '  j: float32[4] = yield i',
      '}',
      'k: float32[] = dynamicSlice j -1',
      'l: float32[4] = dynamicUpdateSlice j 0 -1',
      'output k',
      'output l',
    ]);
  });

  test('shows the parameters of draws and transforms', () => {
    const tiled = trace([state.key()], (key) => {
      const keys = ops.blockedFoldIn(key, [8, 8], [4, 8], [2, 4], [1, 0]);
      return [ops.fft(ops.sampleBlock(ops.normal, keys, [4, 8], [2, 4]), 'rfft', [8])];
    });
    expect(String(tiled).split('\n')).toEqual([
      'a: key[] = input',
      'b: key[2,2] = blockedFoldIn a 1 0 tiles=[4,2]',
      'c: float32[4,8] = sampleBlock normal b tileSize=[2,4]',
      'd: complex64[4,5] = fft c RFFT lengths=[8]',
      'output d',
    ]);
  });

  test('numbers its variables once the letters run out', () => {
    const long = trace([value([], 'int32')], (x) => [
      Array(27)
        .fill(1)
        .reduce((a, b) => ops.add(a, b), x),
    ]);
    expect(String(long)).toContain('a1: int32[] = add z 1\nb1: int32[] = add a1 1\noutput b1');
  });

  test('a pure program discharges to itself', () => {
    expect(String(discharge(discharge(program)))).toBe(String(discharge(program)));
    expect(valuesOf(discharge(discharge(program)).run([1, 2, 3, 4], [2, 4]))).toEqual([[7], [4, 5, 6, 0]]);
  });
});

describe('arguments', () => {
  test.each([
    ['a subarray', () => new Float32Array(9).subarray(3, 7)],
    ['a shared array', () => new Float32Array(new SharedArrayBuffer(16))],
    ['an array of another realm', () => vm.runInNewContext('new Float32Array(4)')],
  ])('%s serves as a ref, bare or shaped', (_, make) => {
    const totals = make().fill(1);
    tripling.run(totals, 2);
    expect(tripling.run({ data: totals, shape: [4] }, 2n)).toEqual([
      { data: Float32Array.of(3), shape: [], dtype: 'float32' },
    ]);
    expect([...totals]).toEqual([1, 1, 9, 1]);
  });

  test('refs may be neighbours in one buffer, and a value is read before any ref changes', () => {
    const program = trace([ref([2], 'uint8'), ref([2], 'uint8'), value([2], 'uint8')], (a, b, x) => {
      a.addUpdate([], x);
      b.addUpdate([], x);
    });
    const memory = Buffer.from([200, 2, 3, 4]);
    expect(program.run(memory.subarray(0, 2), memory.subarray(2), memory.subarray(0, 2))).toEqual([]);
    expect([...memory]).toEqual([144, 4, 203, 6]);
  });

  test('bools and half-precision floats are read as such', () => {
    const program = trace([value([3], 'bool'), value([], 'bfloat16')], (flags, x) => [
      ops.sum(flags),
      ops.eq(x, 1.001),
    ]);
    expect(valuesOf(program.run(Uint8Array.of(0, 7, 255), 1.002))).toEqual([[2], [1]]);
  });

  test('`out` becomes the data, and may be the argument that a discharged program read', () => {
    const totals = Float32Array.of(1, 2, 3, 4);
    const [, updated] = discharge(tripling).run(totals, 0, { out: [undefined, totals] });
    expect(updated.data).toBe(totals);
    expect([...totals]).toEqual([3, 2, 3, 4]);
  });

  test('results own their memory', () => {
    const program = trace([value([1], 'int32')], (x) => [x, x]);
    const [first, second] = program.run([1]);
    first.data[0] = 5;
    first.shape.push(9);
    expect([second, ...program.run([1])]).toEqual(
      Array(3).fill({ data: Int32Array.of(1), shape: [1], dtype: 'int32' }),
    );
  });

  test('empty arrays pass through', () => {
    const program = trace([ref([2, 0], 'float32')], (x) => [ops.sum(ops.exp(x.get([])), 1), x.swap([1], [])]);
    expect(valuesOf(discharge(program).run(new Float32Array(0)))).toEqual([[0, 0], [], []]);
  });
});

describe('constants', () => {
  test('are copied when traced, and survive a run that works in their buffer', () => {
    const table = Int32Array.of(1, 2, 3);
    const program = trace([], () => [ops.sum(table), ops.dynamicUpdateSlice(table, [9], [0])]);
    table.fill(0);
    for (let run = 0; run < 2; run++) expect(valuesOf(program.run())).toEqual([[6], [9, 2, 3]]);
  });

  test('are copied even from a Buffer', () => {
    const table = Buffer.from([1, 2]);
    const program = trace([], () => [ops.neg(table)]);
    table.fill(0);
    expect(valuesOf(program.run())).toEqual([[255, 254]]);
  });

  test('plain numbers, and values made only of them, take the dtype that they meet', () => {
    const program = trace(
      [ref([2], 'int64'), ref([], 'float32'), value([2], 'complex64')],
      (counts, scale, z) => {
        counts.addUpdate([], ops.select([true, false], 5, -1));
        counts.addUpdate([], 2n ** 60n);
        scale.set([], ops.sqrt(2));
        return [ops.mul(z, [2, -0]), ops.add(0.1, 0.2)];
      },
    );
    expect(valuesOf(discharge(program).run([0, 0], 0, complex(Float32Array.of(1, 2, 3, 4))))).toEqual([
      [2, 4, -0, 0],
      [0.1 + 0.2],
      [2n ** 60n + 5n, 2n ** 60n - 1n],
      [Math.fround(Math.SQRT2)],
    ]);
  });
});

describe.each([
  {},
  { partitionable: false },
  { x64: true },
  { impl: 'philox2x32' },
  { impl: 'threefry4x32' },
  { impl: 'unsafe_rbg' },
])('with keys of %j', (kind) => {
  const key = random.key(7, kind);
  const tiling = [
    [10, 12],
    [4, 6],
    [2, 3],
  ];
  const shifted = (api) => (tileKey, shape, options) => api.uniform(api.foldIn(tileKey, 1), shape, options);

  test.each([
    (api, k) => api.foldIn(k, -1),
    (api, k) => api.foldIn(api.split(k, 3), [[1, 2 ** 32 - 1]]),
    (api, k) => api.split(api.split(k), [2, 3]).at(-1),
    (api, k) => api.bits([...api.split(k)][1], [7]),
    (api, k) => api.bits(api.split(k), [19], { dtype: 'uint8' }),
    (api, k) => api.uniform(k, { minval: [[-1], [0.1]], maxval: [1, 2, 7.3] }),
    (api, k) => api.uniform(k, [9], { dtype: 'bfloat16', minval: -0.3, maxval: 7.1 }),
    (api, k) => api.normal(k, [600]),
    (api, k) => api.normal(k, [5], { dtype: 'complex64' }),
    (api, k) => api.blockedFoldIn(k, ...tiling, [2, 1]),
    (api, k) => api.sampleBlock(api.uniform, api.split(k, [2, 2]), ...tiling.slice(1), { maxval: [1, 2, 3] }),
    (api, k) => api.sampleBlock(shifted(api), api.split(k, [2, 2]), ...tiling.slice(1), { minval: -2 }),
  ])('a program draws what the public functions do (%#)', (draw) => {
    const want = draw({ ...random, ...blocked }, key);
    const [fromArgument, fromConstant] = trace([state.key(kind)], (k) => [draw(ops, k), draw(ops, key)]).run(
      structuredClone(key),
    );
    for (const got of [fromArgument, fromConstant]) {
      if (want.data) expectIdentical(got, want);
      else expect(got.toJSON()).toEqual(want.toJSON());
    }
  });
});

test.each([
  ['float32', 'fft', [7]],
  ['float64', 'rfft', [3, 7]],
  ['complex64', 'irfft', [12]],
  ['complex128', 'irfft', [3, 13]],
  ['complex64', 'ifft', []],
  ['float32', 'fft', []],
])('ops.fft of %s, %s over %j, is fft.transform', (dtype, type, lengths) => {
  const x = noise([3, 7], dtype);
  expectIdentical(evaluate(() => [ops.fft(x, type, lengths)])[0], fft.transform(x, type, lengths));
});

test.each([3e38, 1e-44])('ops.fft keeps numbers near %p in range, and leaves its operand alone', (size) => {
  const x = complex(noise([200], 'complex64').data.map((part) => Math.sign(part) * size));
  const program = trace([value([200], 'complex64')], (z) => {
    const last = state.newRef(z);
    fori(0, 2, () => last.set([], ops.fft(z, 'ifft', [200])));
    return [ops.fft(z, 'ifft', [200]), last.get([]), z];
  });
  const want = fft.transform(x, 'ifft', [200]);
  expect(want.data.every(Number.isFinite)).toBe(true);
  expect(valuesOf(program.run(x))).toEqual(valuesOf([want, want, x]));
});

test.each([
  ['int8', -128, -125],
  ['uint32', 2 ** 32 - 4, 2 ** 32 - 1],
  ['int64', -(2n ** 63n), 3n - 2n ** 63n],
  ['uint64', 2n ** 63n - 1n, 2n ** 63n + 2n],
])('a loop counts in %s from %s to %s', (dtype, lower, upper) => {
  const counting = trace([ref([3], dtype), value([], dtype), value([], dtype)], (seen, from, to) =>
    fori(from, to, (i) => seen.set([ops.sub(i, from)], i)),
  );
  const seen = (from, to) => Array.from(discharge(counting).run([0, 0, 0], from, to)[0].data, BigInt);
  expect(seen(lower, upper)).toEqual([0n, 1n, 2n].map((trip) => BigInt(lower) + trip));
  expect(seen(upper, lower)).toEqual([0n, 0n, 0n]);
});

test.each(['int8', 'uint32', 'int64'])('take looks at each of its %s positions', (dtype) => {
  for (let count = 1; count < 10; count++) {
    const program = trace([value([count], dtype)], (at) => [ops.take(Int32Array.of(7, 8, 9), at)]);
    for (let odd = 0; odd < count; odd++) {
      const positions = (position) => Array(count).fill(1).with(odd, position);
      const last = dtype === 'uint32' ? 2 : -1;
      expect(valuesOf(program.run(positions(last)))).toEqual([Array(count).fill(8).with(odd, 9)]);
      expect(() => program.run(positions(dtype === 'int64' ? 2 ** 32 : 3))).toThrow('out of range');
    }
  }
});

test('complex magnitudes neither overflow nor vanish, and keep a NaN as in JAX', () => {
  const z = complex(Float64Array.of(3 * 2 ** 900, 4 * 2 ** 900, 3 * 2 ** -900, 4 * 2 ** -900, Infinity, NaN));
  expect(valuesOf(evaluate(() => [ops.abs(z)]))).toEqual([[5 * 2 ** 900, 5 * 2 ** -900, NaN]]);
});

test.each(['int32', 'float64', 'complex128'])(
  'a spent %s array is divided in place by its own element',
  (dtype) => {
    const [quotients] = evaluate(() => {
      const x = ops.convert([2, 4, 6, 8, 10], dtype);
      return [ops.real(ops.div(x, x.at(0)))];
    });
    expect([...quotients.data]).toEqual([1, 2, 3, 4, 5]);
  },
);

test('a chain of elementwise ops needs no more memory than its operand', () => {
  const chain = (x) => [ops.exp(ops.add(ops.mul(x, 2), 1))];
  expect(() => trace([value([2 ** 28 + 1], 'float32')], chain)).not.toThrow();
});

test('take counts many positions from the end, along an inner axis', () => {
  const x = { data: Int32Array.of(0, 1, 2, 10, 11, 12), shape: [2, 3] };
  const back = Array.from({ length: 700 }, (_, i) => -1 - ((i * i) % 3));
  const want = [0, 10].flatMap((first) => back.map((position) => first + 3 + position));
  expect(valuesOf(evaluate(() => [ops.take(x, back, 1)]))).toEqual([want]);
});

test('a long float32 sum keeps its accuracy', () => {
  const [sum] = evaluate(() => [ops.sum(ops.broadcast(Float32Array.of(0.1), [3_000_000]))]);
  expect(sum.data[0] / 300_000).toBeCloseTo(1, 6);
});

test.each([2, 3, 5, 13, 64, 4099])('many rows of %i sum exactly', (length) => {
  const rows = Math.ceil(20_000 / length);
  for (const Storage of [Float32Array, Float64Array, Int32Array]) {
    const data = Storage.from({ length: rows * length }, (_, i) => (i * i) % 101);
    const [sums] = evaluate(() => [ops.sum({ data, shape: [rows, length] }, 1)]);
    const rowSum = (_, row) => data.subarray(row * length, (row + 1) * length).reduce((a, b) => a + b);
    expect(sums.data).toEqual(Storage.from({ length: rows }, rowSum));
  }
});

test.each([
  ['int8', Int8Array, Number],
  ['uint32', Uint32Array, Number],
  ['int64', BigInt64Array, BigInt],
  ['float32', Float32Array, Number],
  ['float64', Float64Array, Number],
])('a long loop reads, writes and adds to single %s numbers', (dtype, Storage, toNumber) => {
  const rows = 2500;
  const program = trace([ref([rows, 3], dtype)], (table) =>
    fori(0, rows, (i) => {
      table.set([i, 1], ops.convert(i, dtype));
      table.addUpdate([i, 2], table.get([ops.sub(i, 1), 1]));
    }),
  );
  const want = new Storage(3 * rows).fill(toNumber(1));
  const got = want.slice();
  for (let i = 0; i < rows; i++) {
    want[3 * i + 1] = toNumber(i);
    want[3 * i + 2] += want.at(3 * i - 2);
  }
  expect(discharge(program).run(got)[0].data).toEqual(want);
  program.run(got);
  expect(got).toEqual(want);
});

test('a trace may run and trace other programs', () => {
  const [result] = evaluate(() => [
    ops.add(evaluate(() => [ops.neg(1)])[0], tripling.run(Float32Array.of(5, 0, 0, 0), 0)[0].data[0]),
  ]);
  expect([...result.data]).toEqual([4]);
});

test('a discharged loop updates a large array in place, and nothing stays in the module', () => {
  const { ops, fori, trace, discharge, ref } = source;
  const length = 2 ** 20;
  const program = discharge(
    trace([ref([length], 'int32')], (x) =>
      fori(0, length, (i) => x.set([i], ops.sub(x.get([ops.sub(i, 1)]), 1))),
    ),
  );
  expect(program.run(new Int32Array(length))[0].data.at(-1)).toBe(-length);
  const { heapBytes } = sharedCore(STATE_MODULE);
  for (let i = 0; i < 1500; i++)
    discharge(trace([ref([4], 'float32')], (x) => x.set([], i))).run([0, 0, 0, 0]);
  expect(sharedCore(STATE_MODULE).heapBytes).toBe(heapBytes);
});

test('tracing a long program does not grow the shared memory', () => {
  const { ops, trace, value } = source;
  const { heapBytes } = sharedCore(STATE_MODULE);
  trace([value([], 'int32')], (x) => {
    for (let i = 0; i < heapBytes / 256 && i < 100_000; i++) ops.neg(x);
  });
  expect(sharedCore(STATE_MODULE).heapBytes).toBe(heapBytes);
});

test("the example's spectrum is that of the whole array, for any block size", async () => {
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  const { spectrumProgram } = await import('../../examples/power-spectrum.js');
  log.mockRestore();
  const [key, size] = [random.key(1), [4096, 256]];
  const { data } = fft.rfft(
    blocked.sampleRegion(random.normal, key, { totalSize: size, tileSize: [8, 128], start: [0, 0], size }),
  );
  const want = { data: new Float64Array(129), shape: [129] };
  data.forEach((part, i) => (want.data[(i >> 1) % 129] += (part * part) / 2 ** 20));
  for (const rows of [8, 32, 4096])
    expectClose(discharge(spectrumProgram(rows)).run(new Float32Array(129), key)[0], want, 1e-6);
});
