// What would give a wrong result in silence if it were not refused.
import { random, state } from '../../js/index.js';
import { valuesOf } from './support.js';

const { ops, cond, fori, newRef, whileLoop, trace, discharge, ref, value } = state;
const { foldIn, split, normal } = ops;
const key = random.key(0);

/** Traces `body` with one stand-in of each sort. */
const traceWith = (body) =>
  trace(
    [ref([4], 'float32'), ref([], 'int32'), value([], 'int32'), state.key()],
    (r, count, n, k) => void body({ r, count, n, k }),
  );

describe('a draw in a loop', () => {
  const reassigning = ({ k }) =>
    fori(0, 4, () => {
      let sub;
      [k, sub] = split(k);
      normal(sub);
    });
  const counting = (count, k) => {
    normal(foldIn(k, count.get([])));
    count.addUpdate([], 1);
  };

  const next = (keys) => {
    const [following, sub] = split(keys.get([]));
    keys.set([], following);
    return sub;
  };
  const withRef = (key, use) => use(newRef(key));
  const countUp = (count, body) =>
    whileLoop(
      () => ops.lt(count.get([]), 4),
      () => (count.addUpdate([], 1), body()),
    );

  test.each([
    reassigning,
    ({ k, count }) => countUp(count, () => normal(k)),
    ({ k }) =>
      whileLoop(
        () => ops.lt(normal(k), 0),
        () => {},
      ),
    ({ k, n }) => fori(0, 4, (i) => cond(ops.lt(i, n), () => void ops.gamma(k, { a: 2 }))),
    ({ k }) => withRef(k, (keys) => fori(0, 4, () => normal(split(keys.get([])).at(1)))),
    ({ k }) => withRef(k, (keys) => fori(0, 4, () => (normal(keys.get([])), keys.set([], split(k).at(0))))),
    ({ k }) => withRef(k, (keys) => fori(0, 4, () => (normal(keys.get([])), keys.set([], keys.get([]))))),
    ({ k }) => fori(0, 4, () => withRef(k, (keys) => fori(0, 4, () => normal(next(keys))))),
    ({ k }) => fori(0, 4, (i) => withRef(k, (keys) => fori(0, i, () => normal(next(keys))))),
    ({ k }) =>
      withRef(k, (keys) => fori(0, 4, () => (keys.set([], k), fori(0, 4, () => normal(next(keys)))))),
    ({ k, n }) => fori(0, n, () => ops.bits(k)),
    () => fori(0, 2, () => normal(key)),
    ({ k }) => fori(0, 4, (i) => ops.uniform(k, { maxval: ops.convert(i, 'float32') })),
    ({ k }) => fori(0, 4, () => fori(0, 4, (j) => normal(foldIn(k, j)))),
    ({ k }) => fori(0, 4, (i) => fori(0, 4, () => normal(foldIn(k, i)))),
    ({ k }) => fori(0, 4, (i) => fori(0, i, (j) => normal(foldIn(k, j)))),
    ({ k }) => fori(0, 4, () => ops.sampleBlock(normal, ops.blockedFoldIn(k, [8], [4], [2], [1]), [4], [2])),
    ({ k, count }) => fori(0, 4, () => normal(foldIn(k, count.get([])))),
    ({ k, count }) => fori(0, 4, () => normal(foldIn(k, count.swap([], 7)))),
    ({ k, count }) => fori(0, 4, () => (count.set([], 0), fori(0, 4, () => counting(count, k)))),
    ({ k }) => ((copy) => fori(0, 4, () => normal(copy)))(ops.clone(k)),
  ])('is refused if its key cannot change: %s', (body) =>
    expect(() => traceWith(body)).toThrow(
      /^state\.ops\.\w+: its key is the same .* state\.newRef\(key\).* ops\.clone\(key\)/,
    ),
  );

  test.each([
    ({ k }) => fori(0, 4, (i) => normal(split(k, 4).at(i))),
    ({ k, count }) => withRef(k, (keys) => countUp(count, () => normal(next(keys)))),
    ({ k }) =>
      withRef(k, (keys) =>
        whileLoop(
          () => ops.lt(normal(next(keys)), 0),
          () => {},
        ),
      ),
    ({ k, n }) => withRef(k, (keys) => fori(0, 4, () => cond(ops.lt(n, 0), () => void normal(next(keys))))),
    ({ k, count }) => withRef(k, (keys) => fori(0, 4, () => countUp(count, () => normal(next(keys))))),
    ({ k }) => fori(0, 4, (i) => withRef(foldIn(k, i), (keys) => fori(0, 4, () => normal(next(keys))))),
    ({ k }) =>
      fori(0, 2, (i) =>
        normal(
          cond(
            ops.eq(i, 0),
            () => k,
            () => foldIn(k, 1),
          ),
        ),
      ),
    ({ k }) => fori(3, 4, () => normal(k)),
    ({ k }) => fori(0, 4, (i) => fori(0, 4, (j) => normal(foldIn(foldIn(k, i), j)))),
    ({ k }) => fori(0, 4, (i) => fori(ops.mul(i, 4), ops.mul(ops.add(i, 1), 4), (j) => normal(foldIn(k, j)))),
    ({ k, count }) => fori(0, 4, () => counting(count, k)),
    ({ k, count }) => fori(0, 4, () => fori(0, 4, () => counting(count, k))),
    ({ k, count }) => fori(0, 4, (i) => normal(foldIn(k, count.swap([], i)))),
    ({ k, count }) =>
      fori(0, 4, (i) => (count.set([], 0), fori(0, i, () => count.addUpdate([], 1)), counting(count, k))),
  ])('is taken if its key can: %s', (body) => expect(() => traceWith(body)).not.toThrow());

  test('repeats its numbers from a clone', () => {
    const program = traceWith(({ r, k }) => fori(0, 4, (i) => r.set([i], normal(ops.clone(k)))));
    const [draws] = discharge(program).run([0, 0, 0, 0], 0, 0, key);
    expect([...draws.data]).toEqual(Array(4).fill(random.normal(key)));
  });
});

test.each([
  [({ n }) => (ops.lt(n, 0) ? 1 : 2), 'state.ops.lt'],
  [({ n }) => ops.select(ops.eq(n, 0) && ops.lt(n, 5), 1, 2), 'state.ops.eq'],
  [({ r }) => fori(0, 4, () => ops.lt(r.get([]), 0) || r.set([], 0)), 'state.ops.lt'],
  [({ r }) => (ops.lt(r.get([]), 0).at(1) ? 1 : 2), 'value.at'],
  [({ n }) => (ops.not(ops.ge(n, 0)) ? 1 : 2), 'state.ops.not'],
  [({ k }) => (ops.bernoulli(k) ? 1 : 2), 'state.ops.bernoulli'],
  [
    ({ n }) =>
      cond(
        ops.gt(n, 0),
        () => true,
        () => false,
      )
        ? 1
        : 2,
    'state.cond',
  ],
  [({ n }) => (ops.convert(n, 'bool') ? 1 : 2), 'state.ops.convert'],
  [() => trace([ref([2], 'bool')], (flags) => (flags.get([0]) ? [1] : [2])), 'ref.get'],
  [() => trace([value([], 'bool')], (flag) => (flag ? [1] : [2])), 'state.trace'],
])('a traced bool that only JavaScript tests is refused: %s', (body, fn) =>
  expect(() => traceWith(body)).toThrow(
    new RegExp(`^${fn}: nothing uses .* state\\.cond\\(.* ops\\.select\\(`),
  ),
);

test('bools may be written, swapped, skipped in destructuring and returned', () => {
  const program = trace([ref([], 'bool'), value([2], 'int32')], (flag, x) => {
    const [, second] = ops.lt(x, 0);
    flag.set([], false);
    flag.swap([], second);
    return [ops.eq(x, 1)];
  });
  expect(valuesOf(discharge(program).run(false, [1, -1]))).toEqual([[1, 0], [1]]);
});

describe.each([
  ['bare', (data) => data],
  ['shaped', (data) => ({ data, shape: [3] })],
  ['marked', (data) => ({ data, shape: [3], dtype: 'bool' })],
])('any byte but 0 is true in %s bools', (form, wrap) => {
  const uses = (x) => [ops.sum(x), ops.eq(x, true), ops.select(x, 5, 6), ops.convert(x, 'float32'), x];
  const WANT = [[2], [0, 1, 1], [6, 5, 5], [0, 1, 1], [0, 1, 1]];
  const bytes = () => Uint8Array.of(0, 2, 255);

  test('as a value', () =>
    expect(valuesOf(trace([value([3], 'bool')], uses).run(wrap(bytes())))).toEqual(WANT));

  test('as a ref', () => {
    const flags = bytes();
    const program = trace([ref([3], 'bool')], (x) => uses(x.swap([], [true, false, true])));
    expect(valuesOf(program.run(wrap(flags)))).toEqual(WANT);
    expect([...flags]).toEqual([1, 0, 1]);
  });

  if (form === 'marked')
    test('as a constant', () => expect(valuesOf(trace([], () => uses(wrap(bytes()))).run())).toEqual(WANT));
});

test('every function, op and method refuses an extra argument', () => {
  const extra = [...Array(5), 'extra'];
  traceWith(({ r, n }) => {
    const methods = ['get', 'set', 'swap', 'addUpdate'].map((name) => r[name].bind(r));
    const functions = [...Object.values(state), ...Object.values(ops), ...methods, n.at.bind(n)];
    for (const call of functions.filter((member) => typeof member === 'function'))
      expect(() => call(...extra)).toThrow("too many arguments, from 'extra' on; call it as");
  });
});

test("null stands for what is left out, as Python's None does", () => {
  const using = (none) => {
    const body = (k) => [
      ops.sum(ops.uniform(k, [3], { minval: none, dtype: none }), none),
      normal(k, none, { dtype: 'float64' }),
      normal(k, { dtype: 'float64' }, none),
      split(k, none),
    ];
    const program = trace([state.key(none, none)], body, none);
    return [none, { out: none }, { out: [none] }].map((options) => program.run(key, options));
  };
  expect(using(null)).toEqual(using(undefined));
});
