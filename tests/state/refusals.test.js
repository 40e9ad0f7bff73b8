import fc from 'fast-check';
import { complex, random, state } from 'tilerand';

const { ops, fori, trace, discharge, ref, value } = state;
const key = random.key(0);
const TILING = [[8], [4], [2]];

/** Traces `body` with one stand-in of each sort. */
const traceWith = (body, options) =>
  trace(
    [ref([4, 2], 'float32'), value([3], 'float32'), value([], 'int32'), state.key()],
    (r, x, i, k) => void body({ r, x, i, k }),
    options,
  );
const runWith = (program, i, totals = new Float32Array(8)) => program.run(totals, [1, 2, 3], i, key);

function expectRefusal(job, Kind, message) {
  expect(job).toThrow(Kind);
  expect(job).toThrow(message);
}

function leakedFromLoop() {
  let leaked;
  fori(0, 2, (j) => (leaked = j));
  return leaked;
}

function leakedFromTrace() {
  let leaked;
  traceWith((traced) => (leaked = traced));
  return leaked;
}

const nest = (depth, body) => (depth === 0 ? body() : fori(0, 1, () => nest(depth - 1, body)));

test.each([
  [
    ({ x, i }) => ops.add(x, i),
    TypeError,
    'state.ops.add: got float32[3], int32[], but the dtypes must be the same',
  ],
  [({ x }) => ops.mul(x, new Float64Array(3)), TypeError, 'dtypes must be the same'],
  [({ x }) => ops.add(x, [1, 2]), RangeError, 'got float32[3], float32[2], but the shapes do not fit'],
  [({ i }) => ops.mul(i, 0.5), RangeError, 'y must be made of integers'],
  [({ i }) => ops.mul(i, ops.select(ops.lt(i, 0), 0.5, 1)), RangeError, 'y must be made of integers'],
  [({ i }) => ops.mul(i, ops.sqrt(2)), TypeError, 'dtypes must be the same'],
  [({ i }) => ops.exp(i), TypeError, 'does not take that dtype'],
  [({ x }) => ops.add(x, x, x), TypeError, 'call it as state.ops.add(x, y)'],
  [({ x }) => ops.select(x, x, x), TypeError, 'does not take that dtype'],
  [({ k }) => ops.add(k, 1), TypeError, 'does not take that dtype'],
  [() => ops.convert(complex([1, 2]), 'float64'), TypeError, 'ops.real'],
  [({ i }) => i + 1, TypeError, 'use state.ops'],
  [({ r }) => ops.neg(r), TypeError, 'a ref cannot be used'],
  [
    ({ r, x }) => r.set([0], x),
    RangeError,
    'ref.set: got ref float32[4,2], float32[3], int64[], but the shapes',
  ],
  [({ r, x }) => r.set([0], x.at(0)), RangeError, 'shapes do not fit'],
  [({ r, i }) => r.addUpdate([0, 0], i), TypeError, 'dtypes must be the same'],
  [({ r, i }) => r.get(i), TypeError, 'index must be an array of positions'],
  [({ r, x }) => r.get([x.at(0)]), TypeError, 'integer scalar'],
  [({ r }) => r.get([[0, 1]]), TypeError, 'integer scalar'],
  [({ r }) => r.get([0.5]), RangeError, 'index[0]'],
  [({ r }) => r.get([0, 0, 0]), RangeError, 'more positions'],
  [({ x }) => ops.reshape(x, [2]), RangeError, 'shapes do not fit'],
  [({ x }) => ops.reshape(x, [2, -1]), RangeError, 'shape must be one of 3 elements'],
  [({ x }) => ops.broadcast(x, [3, 2]), RangeError, 'shapes do not fit'],
  [({ x }) => ops.sum(x, [0, -1]), RangeError, 'axes must be distinct'],
  [({ x }) => ops.dynamicSlice(x, [0], [4]), RangeError, 'shapes do not fit'],
  [({ x }) => ops.dynamicSlice(x, [], [1]), RangeError, "start must be of x's rank"],
  [({ x }) => ops.fft(x, 'rfft', [4]), RangeError, 'shapes do not fit'],
  [() => ops.fft(complex([1, 2]), 'rfft', [1]), TypeError, 'real'],
  [() => ops.fft(new Float32Array(4), 'ifft', [4]), TypeError, 'complex('],
  [({ i }) => ops.normal(i, [2]), TypeError, 'key must be a key'],
  [({ k }) => ops.normal(k, 2), TypeError, 'shape must be an array'],
  [({ k }) => ops.uniform(k, [2], { minVal: 0 }), TypeError, "did you mean 'minval'"],
  [({ k }) => ops.uniform(k, [2], { minval: 2 }), RangeError, 'minval'],
  [({ k }) => ops.foldIn(k, 2 ** 32), RangeError, 'data must be'],
  [({ k, x }) => ops.foldIn(k, x), TypeError, 'state.ops.foldIn'],
  [({ k }) => ops.blockedFoldIn(k, [8], [3], [2], [0]), RangeError, 'multiple of tileSize'],
  [({ k }) => ops.blockedFoldIn(k, ...TILING, [2]), RangeError, 'blockIndex'],
  [({ k }) => ops.sampleBlock(ops.normal, k, [4], [2]), RangeError, "keys' shape"],
  [({ k }) => ops.sampleBlock('gamma', ops.split(k), [4], [2]), TypeError, 'sampler must be'],
  [({ x }) => fori(0, x, () => {}), TypeError, 'state.fori'],
  [() => fori(0, 2 ** 31, () => {}), RangeError, 'upper'],
  [() => fori(0, 1, () => {}, 0), TypeError, 'keep state in a ref'],
  [() => fori(0, 1, async () => {}), TypeError, 'cannot wait'],
  [() => ops.neg(leakedFromLoop()), TypeError, 'escaped the loop'],
  [({ r }) => ((j) => fori(0, 1, () => r.get([j])))(leakedFromLoop()), TypeError, 'escaped the loop'],
  [({ x }) => ops.add(x, leakedFromTrace().x), TypeError, 'escaped the state.trace'],
  [({ x }) => trace([], () => [x]), TypeError, 'escaped the state.trace'],
  [() => nest(65, () => {}), RangeError, '64 deep at most'],
  [({ k }) => ops.normal(k, [2 ** 29 + 1]), RangeError, 'limit'],
  [({ x }) => ops.broadcast(x, [2 ** 32, 3]), RangeError, 'limit'],
  [({ k }) => ops.normal(ops.split(k), Array(16).fill(1)), RangeError, 'limit'],
  [({ k }) => ops.add(ops.normal(k, [2 ** 28 + 1]), ops.uniform(k, [2 ** 28 + 1])), RangeError, 'limit'],
])('tracing refuses %s', (body, Kind, message) => expectRefusal(() => traceWith(body), Kind, message));

test.each([
  [() => trace([ref([], 'int32')], (r) => [r]), TypeError, 'output 0: got ref int32[], but a ref cannot be'],
  [() => trace([], () => [leakedFromLoop()]), TypeError, 'escaped the loop'],
  [() => trace([value([], 'int32')], (x) => x), TypeError, 'an array of outputs'],
  [() => trace([], async () => []), TypeError, 'cannot wait'],
  [() => trace([new Float32Array(4)], () => []), TypeError, 'args[0]'],
  [() => trace([], () => [], { outOfBounds: 'wrap' }), RangeError, 'outOfBounds'],
  [() => ref([2], 'float'), RangeError, 'dtype'],
  [() => ops.add(1, 2), TypeError, 'no trace is in progress'],
  [() => leakedFromTrace().r.get([]), TypeError, 'must not escape'],
  [() => discharge({}), TypeError, 'program must be'],
])('%s is refused', expectRefusal);

test('a program may reach the limits on loops and equations, and still be discharged', () => {
  const updates = (count) =>
    trace([ref([], 'int32')], (r) => {
      const one = ops.convert(1, 'int32');
      nest(64, () =>
        Array.from({ length: count - 65 }, (_, i) => (i < 10 ? r.addUpdate([], one) : r.get([]))),
      );
    });
  expect([...discharge(updates(100_000)).run(0)[0].data]).toEqual([10]);
  expect(() => updates(100_001)).toThrow('100000 equations at most');
});

test('an error that a loop threw fails the trace even if it is caught', () => {
  const error = new Error('from the body');
  const swallow = () => {
    try {
      fori(0, 1, () => {
        throw error;
      });
    } catch {
      // Half a loop has been recorded.
    }
  };
  expect(() => traceWith(swallow)).toThrow(error);
});

test.each([
  [({ r, i }) => r.get([i]), 4, 'index 4 is out of range on axis 0 of'],
  [({ r, i }) => r.set([0, i], 1), -3, 'index -3 is out of range on axis 1 of'],
  [({ r }) => r.addUpdate([2n ** 40n], 1), 0, 'index 1099511627776 is out of range'],
  [({ x, i }) => ops.dynamicSlice(x, [i], [2]), -1, 'index -1 is out of range on axis 0 of float32[3]'],
  [({ k, i }) => ops.split(k).at(i), 2, 'index 2 is out of range'],
  [({ k, i }) => ops.blockedFoldIn(k, ...TILING, [i]), -1, 'blockedFoldIn: index -1 is out of range'],
  [({ k, i }) => ops.blockedFoldIn(k, [2 ** 32], [3], [1], [i]), 1431655765, 'out of range'],
  [({ k, i }) => ops.foldIn(k, ops.mul(ops.convert(i, 'int64'), 2 ** 31)), 2, 'data must be from -2^31'],
  [
    ({ k, i }) => ops.uniform(k, { minval: ops.convert(i, 'float32') }),
    2,
    'ops.uniform: maxval must be at least minval, 2, but got 1',
  ],
  [({ i }) => ops.div(1, i), 0, 'divided by zero'],
])('running %s with %i fails, and leaves the ref as it was', (body, i, message) => {
  const program = traceWith((traced) => {
    traced.r.set([], 7);
    body(traced);
  });
  for (const form of [program, discharge(program)]) {
    const totals = new Float32Array(8);
    expectRefusal(() => runWith(form, i, totals), RangeError, message);
    expect(totals).toEqual(new Float32Array(8));
  }
});

describe('run', () => {
  const program = trace(
    [ref([2], 'float32'), ref([2], 'float32'), value([], 'int32'), state.key()],
    (a, b) => [a.swap([], b.get([]))],
  );
  const floats = (length = 2) => new Float32Array(length);
  const one = floats(3);
  const detaching = (victim) => ({
    shape: [],
    get data() {
      if (victim.length > 0) structuredClone(victim, { transfer: [victim.buffer] });
      return Int32Array.of(0);
    },
  });

  test.each([
    [() => [floats(), floats(), 0], 'the arguments must be (ref float32[2], ref float32[2], int32[], key[])'],
    [() => [floats(), floats(), 0, key, key], 'the arguments must be'],
    [() => [floats(3), floats(), 0, key], 'argument 0 must be ref float32[2], but got float32[3]'],
    [() => [floats(), new Float64Array(2), 0, key], 'argument 1 must be ref float32[2], but got float64[2]'],
    [() => [{ data: floats(), shape: [1, 2] }, floats(), 0, key], 'but got float32[1,2]'],
    [() => [[1, 2], floats(), 0, key], 'for the program to change'],
    [() => [floats(), floats(), 0.5, key], 'argument 2'],
    [() => [floats(), floats(), 0, 42], 'argument 3 must be a key'],
    [() => [floats(), floats(), 0, random.key(0, { x64: true })], 'x64: true'],
    [() => [floats(), floats(), 0, random.split(key)], 'but got key[2]'],
    [() => [one.subarray(1), one.subarray(0, 2), 0, key], 'argument 0 and argument 1 share memory'],
    [
      () => [floats(), one.subarray(1), 0, key, { out: [one.subarray(1)] }],
      'argument 1 and out[0] share memory',
    ],
    [() => [floats(), floats(), 0, key, { out: [floats(3)] }], 'out[0]'],
    [() => ((a) => [a, floats(), detaching(a), key])(floats()), 'lost its buffer'],
  ])('refuses %s', (args, message) => expect(() => program.run(...args())).toThrow(message));
});

describe('given anything at all', () => {
  const oddities = fc.constantFrom(
    NaN,
    -0,
    -1,
    0.5,
    2 ** 32,
    2 ** 53,
    2n ** 64n,
    'fft',
    'int32',
    key,
    [],
    [0],
    [1],
    [3],
    [2, 2],
    [2 ** 31],
    [[1], []],
    new Float32Array(3),
    { dtype: 'uint8' },
    ops.normal,
    () => 1,
  );
  const anything = fc.oneof(
    oddities,
    oddities,
    fc.anything({ maxDepth: 2, withBigInt: true, withTypedArray: true }),
  );

  function expectResultOrRefusal(job) {
    try {
      job();
    } catch (error) {
      expect(`${error.name}: ${error.message}`).toMatch(/^(Type|Range)Error: (state|ref|value|program)[.:]/);
    }
  }

  test('every op, ref method and loop gives a program that runs, or an error of its own', () => {
    const name = fc.constantFrom(...Object.keys(ops), 'get', 'swap', 'set', 'addUpdate', 'at', 'fori');
    const standIn = fc.constantFrom('r', 'x', 'i', 'k').map((which) => ({ standIn: which }));
    const call = (op, given) => (traced) => {
      const args = given.map((arg) => (arg?.standIn ? traced[arg.standIn] : arg));
      const owner = [ops, traced.r, traced.x, state].find((candidate) => op in candidate);
      owner[op](...args);
    };
    const property = fc.property(name, fc.array(fc.oneof(standIn, anything), { maxLength: 4 }), (op, given) =>
      expectResultOrRefusal(() => runWith(discharge(traceWith(call(op, given))), 1)),
    );
    fc.assert(property, { seed: 8, numRuns: 2500 });
  });

  test('the other functions do likewise, and the next call is right', () => {
    const program = trace([ref([3], 'float32'), value([], 'int32')], (r, i) => [r.get([i])]);
    const target = fc.constantFrom(ref, value, state.key, trace, discharge, (...args) =>
      program.run(...args),
    );
    const property = fc.property(target, fc.array(anything, { maxLength: 3 }), (fn, args) => {
      expectResultOrRefusal(() => fn(...args));
      expect(program.run(Float32Array.of(1, 2, 3), -1)[0].data[0]).toBe(3);
    });
    fc.assert(property, { seed: 8, numRuns: 600 });
  });
});

test('two SharedArrayBuffers are refused as refs only if they are one memory', () => {
  const program = trace([ref([], 'int32'), ref([], 'int32')], (a, b) => {
    a.addUpdate([], 1);
    b.addUpdate([], 2);
  });
  const [first, second] = [0, 1].map(() => new Int32Array(new SharedArrayBuffer(4)));
  program.run(first, second);
  const alias = new Int32Array(structuredClone(first.buffer));
  expect(() => program.run(first, alias)).toThrow('share memory');
  expect([...first, ...second]).toEqual([1, 2]);
});
