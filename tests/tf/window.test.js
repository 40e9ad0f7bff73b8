import fc from 'fast-check';
import { tf } from 'tilerand';
import { indicesOf } from '../support/arrays.js';

const seed = [4, -9];
const STREAMS = [{}, { jit: true }, { alg: 'threefry' }];

const axis = fc
  .tuple(fc.nat(5), fc.nat(6), fc.nat(3))
  .map(([start, size, rest]) => ({ start, size, length: start + size + rest }));
const boxes = fc.array(axis, { minLength: 1, maxLength: 3 }).map((axes) => ({
  shape: axes.map(({ length }) => length),
  window: { start: axes.map(({ start }) => start), size: axes.map(({ size }) => size) },
}));

function sliceOf({ data, shape }, { start, size }) {
  return indicesOf(size).map(
    (index) => data[index.reduce((flat, i, a) => flat * shape[a] + start[a] + i, 0)],
  );
}

const along = (shape, first) => Array.from({ length: shape.at(-1) }, (_, i) => first + 3 * i);

test.each([
  ['Uniform', STREAMS, ['float32', 'float64', 'float16', 'uint32', 'uint64'], () => ({})],
  ['Uniform', STREAMS, ['int32', 'int64'], () => ({ maxval: 1000 })],
  ['Normal', STREAMS, ['float32', 'float64', 'bfloat16'], (shape) => ({ mean: along(shape, 1) })],
  ['TruncatedNormal', STREAMS, ['float32', 'float64'], () => ({ stddev: 2 })],
  ['Gamma', [{}], ['float32'], (shape) => ({ alpha: along(shape, 0.5) })],
  ['Poisson', [{}], ['int32'], (shape) => ({ lam: along(shape, 2) })],
  ['Binomial', [{}], ['int64'], (shape) => ({ counts: along(shape, 20), probs: 0.4 })],
])('a window of stateless%s is a slice of the whole', (name, streams, dtypes, parameters) => {
  const sample = tf[`stateless${name}`];
  const property = fc.property(
    boxes,
    fc.constantFrom(...streams),
    fc.constantFrom(...dtypes),
    ({ shape, window }, stream, dtype) => {
      const options = { seed, dtype, ...stream, ...parameters(shape) };
      expect([...sample(shape, { ...options, window }).data]).toEqual(
        sliceOf(sample(shape, options), window),
      );
    },
  );
  // Many short runs, of which some are cut between two batches.
  const tall = { shape: [300, 7], window: { start: [1, 1], size: [299, 5] } };
  const examples = dtypes.map((dtype) => [tall, {}, dtype]);
  fc.assert(property, { seed: 1, numRuns: 150, examples });
});

test.each([false, true])('a window of statelessCategorical is a slice of the whole, with jit %s', (jit) => {
  const logits = [
    [0, 1, 2],
    [2, 0, 0],
    [1, 1, 0],
  ];
  const [options, window] = [
    { seed, jit, numSamples: 50 },
    { start: [1, 7], size: [2, 30] },
  ];
  const whole = tf.statelessCategorical(logits, options);
  expect([...tf.statelessCategorical(logits, { ...options, window }).data]).toEqual(sliceOf(whole, window));
});

test.each(['uniform', 'normal'])(
  'a %s window past 2^32 is what a generator draws once it has skipped there',
  (method) => {
    const [far, skipped] = [tf.Generator.fromSeed(3), tf.Generator.fromSeed(3)];
    const { data } = far[method]([2 ** 25, 2 ** 25], { window: { start: [2 ** 20, 1], size: [1, 6] } });
    // Skipping an element sets aside 256 blocks, of four values each.
    skipped.skip(2 ** 45 / 1024);
    expect(data).toEqual(skipped[method]([7]).data.slice(1));
    expect(far.state[0]).toBe(3n + 2n ** 58n);
  },
);

test('what cannot be drawn in part is refused', () => {
  const window = { start: [1], size: [2] };
  expect(() => tf.statelessParameterizedTruncatedNormal([9], { seed, window })).toThrow(
    /window cannot be used/,
  );
  expect(() => tf.statelessNormal([2], { seed, window })).toThrow(/inside shape/);
  expect(() => tf.statelessNormal([2 ** 27, 2 ** 27], { seed, window })).toThrow(/2\^53/);
});
