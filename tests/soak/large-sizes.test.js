// Every feature at ten times the size that the benchmark times, checked against a second route to the same answer.
import RANDOM_MODULE from '../../wasm/modules/random.js';
import { sharedCore } from '../../js/core/instances.js';
import { blocked, fft, field, random, signal, state, tf, torch } from '../../js/index.js';
import { createPool } from '../../js/pool/node.js';
import { sha256 } from '../support/vectors.js';

const N = 10 * 2 ** 20;
const key = random.key(10);
const seed = [1, 2];

function moments({ data }) {
  let [sum, squares] = [0, 0];
  for (let i = 0; i < data.length; i++) {
    sum += data[i];
    squares += data[i] * data[i];
  }
  const mean = sum / data.length;
  return { mean, variance: squares / data.length - mean * mean };
}

function expectMoments(array, mean, variance) {
  const got = moments(array);
  expect(Math.abs(got.mean - mean)).toBeLessThan(5 * Math.sqrt(variance / array.data.length));
  expect(got.variance / variance).toBeCloseTo(1, 2);
}

function relativeError(got, want) {
  let [error, norm] = [0, 0];
  for (let i = 0; i < want.length; i++) {
    error += (got[i] - want[i]) ** 2;
    norm += want[i] ** 2;
  }
  return Math.sqrt(error / norm);
}

function isPermutation({ data }) {
  const seen = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) seen[data[i]] = 1;
  return !seen.includes(0);
}

afterEach(() => expect(sharedCore(RANDOM_MODULE).heapBytes).toBeLessThan(256 * 2 ** 20));

test.each([
  ['uniform', {}, 1 / 2, 1 / 12],
  ['normal', { dtype: 'float64' }, 0, 1],
  ['exponential', {}, 1, 1],
  ['bernoulli', { p: 0.25 }, 0.25, 0.1875],
  ['randint', { minval: 0, maxval: 7 }, 3, 4],
  ['gamma', { a: 2.5 }, 2.5, 2.5],
  ['poisson', { lam: 20 }, 20, 20],
  ['binomial', { n: 100, p: 0.3 }, 30, 21],
  ['categorical', { logits: [0, 0, 0] }, 1, 2 / 3],
  ['choice', { a: 3, p: [1, 2, 1] }, 1, 1 / 2],
])('random.%s', (name, options, mean, variance) => {
  expectMoments(random[name](key, [N], options), mean, variance);
});

test('a window, and a key batch, agree with the far end of the whole', () => {
  const window = { start: [N - 999], size: [999] };
  expect(random.normal(key, [N], { window }).data).toEqual(random.normal(key, [N]).data.slice(-999));
  const last = random.uniform(random.foldIn(key, N - 1));
  expect(random.uniform(random.split(key, N), []).data[N - 1]).toBe(last);
});

test('permutations', () => {
  const shuffled = random.permutation(key, N);
  expect(isPermutation(shuffled)).toBe(true);
  expect(isPermutation(tf.statelessShuffle(shuffled, { seed }))).toBe(true);
});

test("with bias: 'remove', each swap of TensorFlow's shuffle scales a 64-bit fraction", () => {
  const [count, swaps] = [86_000_000, 3000];
  const rows = new Uint32Array(count);
  for (let i = 0; i < count; i++) rows[i] = i;
  expect(isPermutation(tf.statelessShuffle(rows, { seed, bias: 'remove', out: rows }))).toBe(true);

  const moved = new Map();
  const want = Array.from(tf.statelessUniform([swaps], { seed, dtype: 'uint64' }).data, (fraction, i) => {
    const other = i + Number((fraction * BigInt(count - i)) >> 64n);
    const row = moved.get(other) ?? other;
    moved.set(other, moved.get(i) ?? i);
    return row;
  });
  expect([...rows.subarray(0, swaps)]).toEqual(want);
});

test.each([
  ['statelessUniform', { alg: 'threefry' }, 1 / 2, 1 / 12],
  ['statelessNormal', {}, 0, 1],
  ['statelessGamma', { alpha: 2.5 }, 2.5, 2.5],
  ['statelessPoisson', { lam: 20 }, 20, 20],
])('tf.%s', (name, options, mean, variance) => {
  expectMoments(tf[name]([N], { seed, ...options }), mean, variance);
});

test('a region of tiles, alone and in the pool', async () => {
  const region = { tileSize: [8, 128], start: [-5, -5], size: [10240, 1024] };
  const whole = blocked.sampleRegion(random.normal, key, region);
  const lastRow = blocked.sampleRegion(random.normal, key, {
    ...region,
    start: [10234, -5],
    size: [1, 1024],
  });
  expect(whole.data.slice(-1024)).toEqual(lastRow.data);
  const pool = await createPool({ workers: 2 });
  const pooled = await pool.sampleRegion('normal', key, region).finally(() => pool.close());
  expect(sha256(pooled.data)).toBe(sha256(whole.data));
});

test.each([[[N]], [[2 ** 24]], [[1_000_003]], [[3200, 3300]], [[220, 216, 224]], [[10_000, 400]]])(
  'a real FFT of shape %j has the sum in its first bin, and inverts',
  (shape) => {
    const x = random.normal(key, shape);
    const spectrum = fft.rfftn(x, { norm: 'ortho' });
    expect(spectrum.data[0]).toBeCloseTo(moments(x).mean * Math.sqrt(x.data.length), 4);
    expect(relativeError(fft.irfftn(spectrum, { s: shape, norm: 'ortho' }).data, x.data)).toBeLessThan(1e-6);
  },
);

test('a spectrogram of ten minutes, and a convolution as long', () => {
  const x = random.normal(key, [16_000 * 600]);
  const framing = { frameLength: 400, hop: 160, center: true };
  const back = signal.istft(signal.stft(x, framing), { ...framing, length: x.data.length });
  expect(relativeError(back.data, x.data)).toBeLessThan(1e-6);
  const delay = Object.assign(new Float32Array(1000), { 999: 1 });
  expect(relativeError(signal.convolve(x, delay).data.subarray(999), x.data)).toBeLessThan(1e-6);
});

test('fields', () => {
  const spectrum = { type: 'gaussian', length: 2 };
  expect(moments(field.periodic(key, [3200, 3200], { spectrum })).variance).toBeCloseTo(1, 1);
  const world = field.open(key, { tileSize: [64, 64], spectrum });
  const whole = world.region([-1600, -1600], [3200, 3200]);
  expect(moments(whole).variance).toBeCloseTo(1, 1);
  expect(whole.data.slice(-3200)).toEqual(world.region([1599, -1600], [1, 3200]).data);
});

test('a program of 100,000 trips, traced and discharged', () => {
  const { ops } = state;
  const trips = 100_000;
  const program = state.trace([state.ref([trips], 'float32'), state.key()], (draws, traced) => {
    state.fori(0, trips, (i) => draws.set([i], ops.normal(ops.foldIn(traced, i), [])));
    return [];
  });
  const draws = new Float32Array(trips);
  const [pure] = state.discharge(program).run(draws, key);
  program.run(draws, key);
  const expected = sha256(random.normal(random.split(key, trips), []).data);
  expect([sha256(draws), sha256(pure.data)]).toEqual([expected, expected]);
});

test("torch's randperm takes two words for each item where it removes its bias", () => {
  const n = 9e7;
  const [shuffler, counter] = [new torch.Generator(1), new torch.Generator(1)];
  const order = shuffler.randperm(n, { bias: 'remove' });
  expect(isPermutation(order)).toBe(true);
  // Inside out, the last item goes to its two words' remainder by n. randint takes two for a span this long.
  const options = { high: n * 2 ** 8, dtype: 'int64', out: new BigInt64Array(n / 100) };
  for (let part = 0; part < 100; part++) counter.randint([n / 100], options);
  expect(order.data[Number(options.out.at(-1)) % n]).toBe(n - 1);
  expect(shuffler.getState()).toEqual(counter.getState());
}, 120_000);
