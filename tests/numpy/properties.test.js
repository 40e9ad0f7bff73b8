import fc from 'fast-check';
import { numpy } from 'tilerand';
import { sharedCore } from '../../js/core/instances.js';
import { numpy as source } from '../../js/index.js';
import { NUMPY } from '../../js/numpy/library.js';

const CLASSES = [numpy.Generator, numpy.RandomState];
const EULER = 0.5772156649015329;

/** Each sampler's options, and its true mean and variance. */
const LAWS = [
  ['random', {}, 1 / 2, 1 / 12],
  ['uniform', { low: -1, high: 5 }, 2, 3],
  ['standardNormal', {}, 0, 1],
  ['normal', { loc: 2, scale: 3 }, 2, 9],
  ['lognormal', { sigma: 0.5 }, Math.exp(1 / 8), Math.expm1(1 / 4) * Math.exp(1 / 4)],
  ['standardExponential', {}, 1, 1],
  ['exponential', { scale: 2 }, 2, 4],
  ['standardGamma', { shape: 0.4 }, 0.4, 0.4],
  ['gamma', { shape: 3, scale: 2 }, 6, 12],
  ['beta', { a: 0.5, b: 0.5 }, 1 / 2, 1 / 8],
  ['chisquare', { df: 5 }, 5, 10],
  ['standardT', { df: 10 }, 0, 1.25],
  ['laplace', { loc: 1, scale: 2 }, 1, 8],
  ['logistic', { loc: 1 }, 1, Math.PI ** 2 / 3],
  ['gumbel', { scale: 2 }, 2 * EULER, (2 * Math.PI ** 2) / 3],
  ['poisson', { lam: 4 }, 4, 4],
  ['poisson', { lam: 400 }, 400, 400],
  ['binomial', { n: 20, p: 0.9 }, 18, 1.8],
  ['binomial', { n: 1000, p: 0.4 }, 400, 240],
  ['geometric', { p: 0.1 }, 10, 90],
  ['choice', { a: 3, p: [0.25, 0.5, 0.25] }, 1, 1 / 2],
];

describe.each(CLASSES)('%p', (Class) => {
  test.each(LAWS)('%s %j has its true moments', (name, options, mean, variance) => {
    const { data } = new Class(1)[name]([50_000], options);
    const average = (f) => data.reduce((sum, x) => sum + f(x), 0) / data.length;
    expect(Math.abs(average((x) => x - mean))).toBeLessThan(4 * Math.sqrt(variance / data.length));
    expect(Math.abs(average((x) => (x - mean) ** 2) / variance - 1)).toBeLessThan(0.07);
  });

  test('an array is the same drawn in any pieces, or a number at a time', () => {
    const lengths = fc.array(fc.oneof(fc.constant(undefined), fc.nat(5), fc.nat(1100)), { maxLength: 6 });
    const property = fc.property(
      fc.nat(),
      fc.constantFrom(...LAWS),
      lengths,
      (seed, [name, options], pieces) => {
        const [whole, parts] = [new Class(seed), new Class(seed)];
        const got = pieces.flatMap((n) =>
          n === undefined ? parts[name](options) : [...parts[name]([n], options).data],
        );
        expect(got.join()).toBe(whole[name]([got.length], options).data.join());
        expect(JSON.stringify(parts)).toBe(JSON.stringify(whole));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('one integer is the first of an array', () => {
    const name = Class === numpy.Generator ? 'integers' : 'randint';
    const property = fc.property(fc.nat(), fc.integer(), fc.integer(), (seed, a, b) => {
      const bounds = { low: Math.min(a, b), high: Math.max(a, b) + Number(a === b) };
      expect(new Class(seed)[name](bounds)).toBe(new Class(seed)[name]([2], bounds).data[0]);
    });
    fc.assert(property, { seed: 1 });
  });

  test('a repeated small call gives what the long way does, whatever its numbers', () => {
    const integers = Class === numpy.Generator ? 'integers' : 'randint';
    const calls = [
      ['normal', (x) => ({ loc: x, scale: 2 })],
      ['uniform', (x) => ({ low: 2, high: x })],
      ['poisson', (x) => ({ lam: x, dtype: 'int64' })],
      ['choice', (x) => ({ a: x })],
      ['choice', (x) => ({ a: 2, p: [x / 8, 1 - x / 8] })],
      [integers, (x) => ({ low: x })],
      [integers, (x) => ({ low: x, endpoint: true })],
      [integers, (x) => ({ low: 1, high: x, dtype: 'uint8' })],
      [integers, (x) => ({ low: x, high: 2n ** 64n, dtype: 'uint64' })],
    ];
    function outcome(rng, name, shape, options) {
      try {
        return rng[name](shape, options);
      } catch (error) {
        return error.message;
      }
    }
    const [repeated, plain] = [new Class(4), new Class(4)];
    for (const x of [5, 7, 7, 0, -1, 2.5, 300, 1e15, 2 ** 53, 3]) {
      for (const [name, optionsFor] of calls) {
        // Options that inherit nothing always go the long way.
        const bare = Object.assign(Object.create(null), optionsFor(x));
        for (const shape of [[3], [0], undefined])
          expect(outcome(repeated, name, shape, optionsFor(x))).toEqual(outcome(plain, name, shape, bare));
      }
    }
    expect(JSON.stringify(repeated)).toBe(JSON.stringify(plain));
  });

  test('one pick is the first of an array', () => {
    for (const a of [1, 2, 1000])
      expect(new Class(4).choice({ a })).toBe(new Class(4).choice([2], { a }).data[0]);
  });

  test('many generators, taken in turn, each keep their own stream', () => {
    const crowd = Array.from({ length: 50 }, (_, seed) => new Class(seed));
    const rounds = Array.from({ length: 5 }, () => crowd.map((rng) => rng.standardNormal()));
    crowd.forEach((_, seed) =>
      expect(rounds.map((round) => round[seed])).toEqual([...new Class(seed).standardNormal([5]).data]),
    );
  });

  test('lists of any values are picked from and shuffled as their indices are', () => {
    const names = ['a', { b: 1 }, null, ['d'], 5];
    const named = ({ data }) => Array.from(data, (i) => names[i]);
    const order = named(new Class(3).permutation(5));
    expect(new Class(3).permutation(names)).toEqual(order);
    const shuffled = [...names];
    expect(new Class(3).shuffle(shuffled)).toBeUndefined();
    expect(shuffled).toEqual(order);
    for (const replace of [true, false]) {
      const picks = named(new Class(3).choice([4], { a: 5, replace }));
      expect(new Class(3).choice([4], { a: names, replace })).toEqual(picks);
      expect(new Class(3).choice({ a: names, replace })).toBe(names[new Class(3).choice({ a: 5, replace })]);
    }
  });

  test('shuffle writes to an array however it is held', () => {
    const order = [...new Class(3).permutation(4).data];
    const held = [
      Uint8ClampedArray.of(0, 1, 2, 3),
      { data: [0, 1, 2, 3], shape: [4] },
      Float32Array.of(9, 0, 1, 2, 3).subarray(1),
    ];
    for (const x of held) {
      new Class(3).shuffle(x);
      expect([...(x.data ?? x)]).toEqual(order);
    }
  });

  test('shuffle moves values as they are, within the lists that hold them', () => {
    const order = new Class(3).permutation(4).data;
    const moved = (values) => Array.from(order, (i) => values[i]);
    for (const [values, dtype] of [[[0.1, 0.2, 0.3, 0.4], 'float32'], [[true, false, 2, 3n]]]) {
      const data = [...values];
      new Class(3).shuffle({ data, shape: [4], dtype });
      expect(data).toEqual(moved(values));
    }
    const rows = [Int8Array.of(1, 2, 3, 4), ['a', 'b', 'c', 'd']];
    new Class(3).shuffle([...rows], { axis: 1 });
    expect(rows).toEqual([Int8Array.from(moved([1, 2, 3, 4])), moved('abcd')]);
  });

  test.each([0, 1, 2])('shuffle of a plain list along axis %i is that of a typed array', (axis) => {
    for (const dtype of ['float64', 'complex128']) {
      const data = Array.from({ length: dtype === 'float64' ? 60 : 120 }, (_, i) => i);
      const want = new Class(3).permutation(
        { data: Float64Array.from(data), shape: [3, 4, 5], dtype },
        { axis },
      );
      new Class(3).shuffle({ data, shape: [3, 4, 5], dtype }, { axis });
      expect(data).toEqual([...want.data]);
    }
  });

  test('results go to `out`', () => {
    const calls = [
      (rng, out) => rng.normal([3], { out }),
      (rng, out) => rng.poisson([3], { dtype: 'int64', out }),
      (rng, out) => rng.permutation(Float32Array.of(1, 2, 3), { out }),
      (rng, out) => rng.choice([3], { a: 9, replace: false, dtype: 'int64', out }),
      (rng, out) => rng.choice([3], { a: Int8Array.of(4, 5, 6), replace: false, out }),
      (rng, out) => rng.bytes([3], { out }),
    ];
    for (const call of calls) {
      const { data } = call(new Class(2));
      const out = new data.constructor(3);
      expect(call(new Class(2), out).data).toBe(out);
      expect(out).toEqual(data);
    }
  });

  test('a seed is the same however it is held, and fresh if left out', () => {
    const forms = [
      [1, 2],
      [1n, 2n],
      Uint32Array.of(1, 2),
      BigInt64Array.of(1n, 2n),
      { data: Int32Array.of(1, 2), shape: [2] },
    ];
    expect(new Set(forms.map((seed) => new Class(seed).random())).size).toBe(1);
    expect(new Class(7n).random()).toBe(new Class(7).random());
    expect(new Class().random()).not.toBe(new Class(null).random());
  });

  test('`state` is a copy', () => {
    const rng = new Class(1);
    const { state } = rng;
    const first = rng.random([700]);
    rng.state = state;
    state.state.key?.fill(1);
    expect(rng.random([700])).toEqual(first);
  });
});

test("one class's repeated call does not admit the other's", () => {
  const reversed = { low: 2, high: 1 };
  for (let i = 0; i < 2; i++) new numpy.RandomState(1).uniform([2], reversed);
  expect(() => numpy.defaultRng(1).uniform([2], reversed)).toThrow(/high must be at least low/);
});

test('a Generator shows its name', () => expect(numpy.Generator.name).toBe('Generator'));

test('advance skips words, and goes back', () => {
  const { data } = numpy.defaultRng(1).random([1001]);
  const rng = numpy.defaultRng(1).advance(1000);
  expect(rng.random()).toBe(data[1000]);
  expect(rng.advance(-1001n).random()).toBe(data[0]);
});

test('seed starts a RandomState again, with no spare normal', () => {
  const rng = new numpy.RandomState(5);
  const first = rng.randn();
  rng.seed(5);
  expect(rng.randn()).toBe(first);
});

test('neither many generators nor a long draw grow the module', () => {
  source.defaultRng(0).normal([10_000]);
  const before = sharedCore(NUMPY.module).heapBytes;
  const crowd = Array.from({ length: 3000 }, (_, seed) => new source.RandomState(seed));
  crowd[0].randn([2 ** 22]);
  expect(sharedCore(NUMPY.module).heapBytes).toBe(before);
});

test('a generator carries on after a job that needed an instance of its own', () => {
  const [huge, small] = [numpy.defaultRng(1), numpy.defaultRng(1)];
  const p = new Float64Array(9e6);
  p[5] = 1;
  expect([huge.choice({ a: p.length, p }), small.choice({ a: 1, p: [1] })]).toEqual([5, 0]);
  expect(huge.random()).toBe(small.random());
});
