// Local refs, key refs, cond, whileLoop and maxSteps.
import { random, state } from 'tilerand';
import { valuesOf } from './support.js';

const { ops, cond, fori, newRef, whileLoop, trace, discharge, ref, value, keyRef } = state;
const SCALAR = value([], 'int32');

/** What a program gives, which its discharged form must too. */
function inBothForms(program, ...args) {
  const results = program.run(...args);
  expect(discharge(program).run(...args)).toEqual(results);
  return valuesOf(results);
}

describe('newRef', () => {
  test('starts as a copy, afresh on each trip', () => {
    const program = trace([value([2], 'int32')], (x) => {
      const totals = newRef(x);
      fori(0, 3, (i) => {
        const scratch = newRef(x);
        scratch.addUpdate([0], i);
        totals.addUpdate([], scratch.get([]));
      });
      return [x, totals.get([])];
    });
    expect(inBothForms(program, [10, 1])).toEqual([
      [10, 1],
      [43, 4],
    ]);
  });

  test('two made from one value are apart, and a read keeps its value through a write', () => {
    const program = trace([SCALAR], (x) => {
      const [a, b] = [newRef(x), newRef(x)];
      const before = a.get([]);
      fori(0, 2, () => (a.addUpdate([], before), b.addUpdate([], 1)));
      return [before, a.get([]), b.get([])];
    });
    expect(inBothForms(program, 5)).toEqual([[5], [15], [7]]);
  });

  test('plain numbers are float64, or the dtype given', () => {
    const results = trace([], () =>
      [newRef(1), newRef([1], 'uint8'), newRef(true), newRef(1, null)].map((r) => r.get([])),
    ).run();
    expect(results.map(({ dtype }) => dtype)).toEqual(['float64', 'uint8', 'bool', 'float64']);
  });
});

describe.each([{}, { partitionable: false }, { impl: 'philox2x32' }, { impl: 'rbg' }])(
  'a key ref of %j',
  (kind) => {
    const program = trace([keyRef(kind), keyRef(kind, [2])], (keys, pair) => {
      const [next, sub] = ops.split(keys.get([]));
      keys.set([], next);
      pair.set([1], sub);
      return [ops.normal(sub)];
    });
    const key = random.key(3, kind);

    test('carries on from run to run', () => {
      const [words, pair] = [random.keyData(key), random.keyData(random.split(key))];
      let want = key;
      for (const form of [words, words.data]) {
        const [next, sub] = random.split(want);
        expect(program.run(form, pair)[0].data[0]).toBe(random.normal(sub));
        expect(random.wrapKeyData(pair, kind).at(1).toJSON()).toEqual(sub.toJSON());
        want = next;
      }
      expect(words).toEqual(random.keyData(want));
    });

    test('is a key once discharged', () => {
      const [, next] = discharge(program).run(key, random.split(key));
      expect(next.toJSON()).toEqual(random.split(key).at(0).toJSON());
    });

    test('refuses a key, which could not change, and words of another size', () => {
      const pair = random.keyData(random.split(key));
      expect(() => program.run(key, pair)).toThrow(/argument 0 is a key ref.*random\.keyData\(key\)/);
      expect(() => program.run(new Uint32Array(3), pair)).toThrow('argument 0 must be ref uint32[');
    });
  },
);

describe('cond', () => {
  test('runs one branch, so the other cannot fail', () => {
    const program = trace([SCALAR], (n) => [
      cond(
        ops.eq(n, 0),
        () => -1,
        () => ops.div(12, n),
      ),
    ]);
    expect([0, 4].map((n) => inBothForms(program, n))).toEqual([[[-1]], [[3]]]);
  });

  test("gives lists and keys, and plain numbers take the other branch's dtype or that of what they meet", () => {
    const key = random.key(1);
    const program = trace([value([], 'bool'), value([2], 'int8')], (flag, x) => {
      const [a, b, c, chosen] = cond(
        flag,
        () => [ops.select(flag, 1, 2), x, 3, key],
        () => [x.at(0), [7, 8], 4, ops.foldIn(key, 1)],
      );
      return [a, b, ops.mul(x, c), ops.bits(chosen)];
    });
    expect(inBothForms(program, true, [5, 6])).toEqual([[1], [5, 6], [15, 18], [random.bits(key)]]);
    expect(inBothForms(program, false, [5, 6])).toEqual([
      [5],
      [7, 8],
      [20, 24],
      [random.bits(random.foldIn(key, 1))],
    ]);
  });
});

test("a whileLoop's condition may write refs, and its body may never run", () => {
  const program = trace([SCALAR], (limit) => {
    const [tests, trips] = [newRef(0, 'int32'), newRef(0, 'int32')];
    whileLoop(
      () => (tests.addUpdate([], 1), ops.lt(trips.get([]), limit)),
      () => trips.addUpdate([], 1),
    );
    return [tests.get([]), trips.get([])];
  });
  expect([-1, 5000].map((limit) => inBothForms(program, limit))).toEqual([
    [[1], [0]],
    [[5001], [5000]],
  ]);
});

test('prints regions with what they carry', () => {
  const program = trace([ref([], 'int32')], (n) =>
    whileLoop(
      () => ops.gt(n.get([]), 0),
      () =>
        n.set(
          [],
          cond(
            true,
            () => 0,
            () => n.swap([], 1),
          ),
        ),
    ),
  );
  expect(String(discharge(program)).split('\n')).toEqual([
    'a: int32[] = input',
    'whileLoop {',
    '  b: int32[] = carry a',
    '  c: int32[] = dynamicSlice b',
    '  d: bool[] = gt c 0',
    '  e: int32[] = yield b',
    '} if d {',
    '  f: int32[] = carry e',
    '  cond 1 {',
    '    g: int32[] = carry f',
    '    h: int32[] = yield 0',
    '    i: int32[] = yield g',
    '  } otherwise {',
    '    j: int32[] = carry f',
    '    k: int32[] = dynamicSlice j',
    '    l: int32[] = dynamicUpdateSlice j 1',
    '    h: int32[] = yield k',
    '    i: int32[] = yield l',
    '  }',
    '  m: int32[] = dynamicUpdateSlice i h',
    '  yield m',
    '}',
    'output e',
  ]);
});

describe('maxSteps', () => {
  const counting = trace([ref([], 'int32'), SCALAR], (count, rounds) =>
    fori(0, rounds, (i) =>
      whileLoop(
        () => ops.le(count.get([]), ops.mul(i, 10)),
        () => count.addUpdate([], 1),
      ),
    ),
  );

  test.each([counting, discharge(counting)])(
    'counts the trips of all loops, and leaves refs as they were',
    (program) => {
      const count = Int32Array.of(0);
      expect(() => program.run(count, 3, { maxSteps: 23 })).toThrow(
        'a whileLoop passes maxSteps, 23 trips in all',
      );
      expect(() => program.run(count, 2 ** 31 - 1, { maxSteps: 1e9 })).toThrow('a fori passes maxSteps');
      expect(count[0]).toBe(0);
      for (const maxSteps of [24, Infinity, null]) program.run(count.fill(0), 3, { maxSteps });
    },
  );

  test('by default, ends an endless loop however much a trip does', () => {
    const totals = new Float32Array(2 ** 16);
    const endless = trace([ref([totals.length], 'float32')], (x) =>
      whileLoop(
        () => true,
        () => fori(0, 2 ** 20, () => x.addUpdate([], 1)),
      ),
    );
    expect(() => endless.run(totals)).toThrow(/passes the default maxSteps.*\{ maxSteps: /);
    expect(totals.some(Boolean)).toBe(false);
  });

  test.each([-1, 0.5, NaN, '9'])('cannot be %p', (maxSteps) =>
    expect(() => counting.run(Int32Array.of(0), 1, { maxSteps })).toThrow('maxSteps must be an integer'),
  );
});

function leaked(open) {
  let inner;
  open(() => void (inner = newRef(0)));
  return inner;
}

test.each([
  [(n) => cond(n, () => {}), 'got int32[], but the condition must be one bool'],
  [() => cond([true, false], () => {}), 'the condition must be one bool'],
  [(n) => cond(true, n), 'then must be a function'],
  [(n) => cond(true, () => n), 'otherwise must be a function, since then returns something'],
  [
    (n) =>
      cond(
        true,
        () => n,
        () => [n],
      ),
    'the result of otherwise must be like that of then',
  ],
  [
    (n) =>
      cond(
        true,
        () => n,
        () => ops.convert(n, 'int8'),
      ),
    'got int32[] beside int8[], but both branches must',
  ],
  [
    (n) =>
      cond(
        true,
        () => n,
        () => 0.5,
      ),
    'the result of otherwise must be made of integers',
  ],
  [
    () =>
      cond(
        true,
        () => newRef(0),
        () => 0,
      ),
    'a ref cannot be',
  ],
  [
    (n) =>
      cond(
        true,
        () => n,
        () => n,
        n,
      ),
    'The branches take no operands',
  ],
  [
    (n) =>
      cond(
        true,
        () => void (n = ops.neg(n)),
        () => void ops.neg(n),
      ),
    'escaped the loop or branch',
  ],
  [() => leaked((body) => cond(true, body)).get([]), 'escaped the loop or branch'],
  [() => leaked((body) => whileLoop(() => false, body)).set([], 1), 'escaped the loop or branch'],
  [(n) => whileLoop(ops.lt(n, 0), () => {}), 'condition must be a function'],
  [
    (n) =>
      whileLoop(
        () => n,
        () => {},
      ),
    'the condition must be one bool',
  ],
  [
    () =>
      whileLoop(
        () => {},
        () => {},
      ),
    'the result of condition must be',
  ],
  [
    (n) =>
      whileLoop(
        () => n < 5,
        () => {},
      ),
    'use state.ops',
  ],
  [
    () =>
      whileLoop(
        () => false,
        () => {},
        0,
      ),
    'keep state in a ref',
  ],
  [(n) => newRef(n, 'float32'), 'use ops.convert'],
  [(n) => newRef(newRef(n)), 'a ref cannot be'],
  [() => newRef(random.key(0)).set([], random.key(0, { impl: 'rbg' })), 'keys made with the same options'],
  [() => newRef(random.key(0)).addUpdate([], random.key(0)), 'does not take that dtype'],
  [() => ops.reduceMax(new Float32Array(0)), 'no element to give'],
  [(n) => ops.take([1, 2], ops.lt(n, 0)), 'not a mask'],
  [() => ops.take([1, 2], 0, 1), 'axis'],
])('tracing refuses %s', (body, message) =>
  expect(() => trace([SCALAR], (n) => void body(n))).toThrow(message),
);

test('take follows the rule for positions', () => {
  const taking = (options) => trace([value([2], 'int32')], (i) => [ops.take([1, 2, 3], i)], options);
  expect(() => taking().run([0, -4])).toThrow('take: index -4 is out of range on axis 0 of float64[3]');
  expect(valuesOf(taking({ outOfBounds: 'clamp' }).run([9, -4]))).toEqual([[3, 1]]);
});
