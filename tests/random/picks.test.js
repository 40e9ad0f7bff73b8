import fc from 'fast-check';
import { random } from 'tilerand';

const key = random.key(42);
const counting = (n) => Array.from({ length: n }, (_, i) => i);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 25 });

describe('plain JS arrays', () => {
  const words = [...'abcdefgh'];

  test('are shuffled as their indices are, and left untouched', () => {
    const things = [{}, null, undefined, 'a', [1, 2], [3], 7n, NaN];
    const shuffled = random.permutation(key, Object.freeze(things));
    expect(shuffled).toHaveLength(8);
    random.permutation(key, 8).data.forEach((index, i) => expect(shuffled[i]).toBe(things[index]));
    expect(random.permutation(key, [])).toEqual([]);
  });

  test.each([{}, { axis: 1 }, { axis: -1, independent: true }, { independent: true }])(
    'nest like arrays: %j',
    (options) => {
      const nested = counting(3).map((i) => counting(4).map((j) => [8 * i + 2 * j, 8 * i + 2 * j + 1]));
      const array = { data: Int32Array.from(counting(24)), shape: [3, 4, 2] };
      for (const keys of [key, random.split(key, 2)]) {
        expect(random.permutation(keys, nested, options).flat(3)).toEqual([
          ...random.permutation(keys, array, options).data,
        ]);
        const { axis } = options;
        expect(random.choice(keys, [5], { a: nested, axis }).flat(3)).toEqual([
          ...random.choice(keys, [5], { a: array, axis }).data,
        ]);
      }
    },
  );

  test.each([{}, { replace: false }, { p: counting(8) }, { p: counting(8), replace: false }])(
    'are picked from: %j',
    (options) => {
      for (const one of [key, random.key(1, { x64: true })]) {
        const [a, b, c, d] = Array.from(
          random.choice(one, [2, 2], { a: 8, ...options }).data,
          (i) => words[i],
        );
        expect(random.choice(one, [2, 2], { a: words, ...options })).toEqual([
          [a, b],
          [c, d],
        ]);
        expect(random.choice(one, { a: words, ...options })).toBe(
          words[random.choice(one, { a: 8, ...options })],
        );
      }
    },
  );
});

test('a lone pick from a typed array is a bare value', () => {
  const a = Float32Array.of(0.5, 1.5, 2.5);
  expect(random.choice(key, { a })).toBe(a[random.choice(key, { a: 3 })]);
});

test('a lone pick from a list is the same once it is repeated, and follows the list', () => {
  const [a, p] = [[...'abc'], [1, 2, 3]];
  for (let i = 0; i < 40; i++) {
    const one = random.key(i, { x64: i % 2 === 0 });
    for (const options of [{ a }, { a, p }])
      expect(random.choice(one, options)).toBe(random.choice(one, [1], options)[0]);
    a.reverse();
    if (i % 8 > 0) continue;
    a.push(i);
    p.push(i);
  }
});

test('an array can be shuffled in place', () => {
  const x = Uint16Array.from(counting(300));
  expect(random.permutation(key, x, { out: x }).data).toBe(x);
  expect([...x]).toEqual([...random.permutation(key, 300).data]);
});

test('a shuffle is a stable sort on random words', () => {
  check(fc.nat(), fc.integer({ min: 2, max: 1625 }), (seed, n) => {
    const { data } = random.bits(random.split(random.key(seed)).at(1), [n]);
    expect([...random.permutation(random.key(seed), n).data]).toEqual(
      counting(n).sort((i, j) => data[i] - data[j]),
    );
  });
});

test('picks without replacement are the best scores, however those cluster', () => {
  const logit = fc.oneof(
    fc.constantFrom(-Infinity, 0, 2 ** 60, -(2 ** 60), 2 ** 22),
    fc.integer({ min: -9, max: 9 }),
  );
  check(fc.array(logit, { maxLength: 3000, size: 'max' }), fc.boolean(), fc.nat(), (rest, x64, pick) => {
    const logits = [0, ...rest];
    const one = random.key(pick, { x64 });
    const scores = random.gumbel(one, [logits.length]).data.map((noise, i) => noise + logits[i]);
    const ranked = counting(logits.length)
      .filter((i) => logits[i] > -Infinity)
      .sort((i, j) => scores[j] - scores[i]);
    const count = 1 + (pick % ranked.length);
    expect([...random.categorical(one, [count], { logits, replace: false, bias: 'keep' }).data]).toEqual(
      ranked.slice(0, count),
    );
    expect(Number(random.categorical(one, { logits, bias: 'keep' }))).toBe(ranked[0]);
  });
});
