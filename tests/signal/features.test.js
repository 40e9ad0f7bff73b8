import { sharedCore } from '../../js/core/instances.js';
import { fft, signal } from '../../js/index.js';
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { expectClose, noise } from '../support/fft.js';
import { expectIdentical } from '../support/vectors.js';

const { hilbert, melFilters, melSpectrogram, mfcc, powerToDb, spectrogram, welch } = signal;
const speech = { sampleRate: 16000, frameLength: 400, hop: 160, mels: 40 };
const rowOf = ({ data, shape, dtype }, row) => {
  const length = data.length / shape[0];
  return { data: data.subarray(row * length, (row + 1) * length), shape: shape.slice(1), dtype };
};

test.each(['scipy', 'torch', 'librosa', 'tensorflow'])(
  'mel bands are the filters times the powers, in %s frames',
  (convention) => {
    const x = noise([3000], 'float64');
    const { sampleRate, mels, ...framing } = { ...speech, convention, frameLength: 301 };
    const powers = spectrogram(x, framing);
    const [frames, bins] = powers.shape;
    const filters = melFilters({ sampleRate, mels, fftLength: convention === 'tensorflow' ? 512 : 301 });
    const data = Array.from({ length: frames * mels }, (_, i) => {
      const frame = rowOf(powers, Math.floor(i / mels)).data;
      return frame.reduce((sum, power, bin) => sum + power * filters.data[(i % mels) * bins + bin], 0);
    });
    expectClose(melSpectrogram(x, { ...framing, sampleRate, mels }), { data, shape: [frames, mels] });
  },
);

test.each([
  ['melSpectrogram', speech],
  ['mfcc', speech],
  ['welch', { frameLength: 100 }],
  ['hilbert', {}],
])('%s gives a row the same numbers in any batch', (name, options) => {
  for (const length of [1100, 40000]) {
    const x = noise([3, length], 'float32');
    x.data.forEach((value, i) => i < length && (x.data[i] = 1e6 * value));
    const whole = signal[name](x, options);
    for (let row = 0; row < 3; row++)
      expectClose(rowOf(whole, row), signal[name](rowOf(x, row), options), 1e-7);
  }
});

test('mfcc gives the same bits where its bands are too many to keep', () => {
  const options = { sampleRate: 1000, frameLength: 256, hop: 4 };
  const x = noise([2, 20000], 'float64');
  x.data.fill(0, 0, 3000);
  const whole = mfcc(x, options);
  for (const row of [0, 1]) expectIdentical(rowOf(whole, row), mfcc(rowOf(x, row), options));
});

test('a long signal leaves the module no larger', () => {
  const x = new Int16Array(2 ** 22);
  const before = sharedCore(SIGNAL_MODULE).heapBytes;
  powerToDb(melSpectrogram(x, speech));
  mfcc(x, speech);
  welch(x);
  expect(sharedCore(SIGNAL_MODULE).heapBytes).toBe(before);
});

test('a NaN stays in the frames, and the decibels, that hold it', () => {
  const x = noise([4000], 'float32');
  x.data[0] = NaN;
  const { data } = mfcc(x, speech);
  expect([data.findLastIndex(Number.isNaN), data.slice(0, 40).every(Number.isNaN)]).toEqual([39, true]);
  for (const Kind of [Float32Array, Float64Array]) {
    const decibels = powerToDb(Kind.of(NaN, 4, Infinity, 0, -1), { ref: 'max' });
    expect([...decibels.data]).toEqual([NaN, 0, Infinity, -80, -80]);
  }
});

test.each([
  ['float32', 1e-37, 3e-7],
  ['float64', 1e-307, 1e-15],
])('%s decibels are right over the whole range', (dtype, amin, tolerance) => {
  const { data } = noise([20001], dtype);
  const powers = data.map((value, i) => (i % 2 ? amin ** value : 2 ** value));
  const got = powerToDb(powers, { amin, topDb: null }).data;
  const isWrong = (power, i) => !(Math.abs(got[i] / (10 * Math.log10(power)) - 1) <= tolerance);
  expect(powers.findIndex(isWrong)).toBe(-1);
});

test('powerToDb takes a number, and an out that overlaps its input', () => {
  expectClose(powerToDb(100), { data: [20], shape: [] });
  const { data } = noise([30001], 'float32');
  const want = powerToDb(data.subarray(0, 30000));
  expectIdentical(powerToDb(data.subarray(0, 30000), { out: data.subarray(1) }), want);
});

test("welch's density sums to the variance, and its spectrum shows a tone's power", () => {
  const density = welch(noise([2 ** 17], 'float32'), { sampleRate: 500, detrend: null }).data;
  expect((density.reduce((a, b) => a + b) * 500) / 256).toBeCloseTo(1 / 3, 2);
  const tone = Float64Array.from({ length: 2048 }, (_, i) => 3 * Math.cos((2 * Math.PI * 32 * i) / 256));
  expect(welch(tone, { scaling: 'spectrum' }).data[32]).toBeCloseTo(4.5, 12);
});

test('an analytic signal has no negative frequencies', () => {
  const { data } = fft.fft(hilbert(noise([1001], 'float64')));
  expect(Math.max(...data.subarray(1002).map(Math.abs))).toBeLessThan(1e-12);
});

test('no samples give no frames', () => {
  expect(mfcc(new Float32Array(0), speech).shape).toEqual([0, 20]);
  expect(melSpectrogram(new Float32Array(399), { ...speech, center: false }).shape).toEqual([0, 40]);
  expect(welch(noise([2, 0], 'float32')).shape).toEqual([2, 0]);
  expect(powerToDb(noise([2, 0, 3], 'float32')).shape).toEqual([2, 0, 3]);
});

const x = new Float32Array(800);

test.each([
  [() => melSpectrogram(x), TypeError, 'sampleRate must be given'],
  [() => mfcc(x, { sampleRate: 0 }), RangeError, 'sampleRate must be positive'],
  [() => melFilters({ sampleRate: 16000, fmax: 8001 }), RangeError, 'at most 8000, half the sampleRate'],
  [() => melFilters({ sampleRate: 16000, fmin: 8000 }), RangeError, 'fmin must be from 0 up to fmax'],
  [
    () => melFilters({ sampleRate: 16000, fftLength: 64 }),
    RangeError,
    'mel band 0, from 0.000 to 46.77 Hz, holds no bin',
  ],
  [() => melFilters({ sampleRate: 16000, norm: 'ortho' }), RangeError, "norm must be 'slaney'"],
  [
    () => mfcc(x, { ...speech, coefficients: 41 }),
    RangeError,
    'coefficients must be an integer from 1 to 40',
  ],
  [() => mfcc(Buffer.alloc(800), speech), TypeError, 'new Int16Array(x.buffer, x.byteOffset, x.length / 2)'],
  [
    () => signal.melSpectrogramStream(speech, () => {}).push(Buffer.alloc(8)),
    TypeError,
    'samples is a Buffer',
  ],
  [() => melSpectrogram({ data: x, shape: [400, 2] }, speech), RangeError, 'time goes on the last axis'],
  [() => spectrogram(x, { frameLength: 8, hop: 4, power: 0 }), RangeError, 'power must be positive'],
  [() => powerToDb(fft.fft(x)), TypeError, "x's dtype must be real"],
  [() => powerToDb(x, { ref: Math.max }), TypeError, "'max' for np.max"],
  [() => powerToDb(x, { amin: 1e-50 }), RangeError, 'amin must be within the range of float32'],
  [() => powerToDb(x, { topDb: -1 }), RangeError, 'topDb must be 0 or more'],
  [() => welch([1, 2], { window: [1, 2, 1] }), RangeError, 'at least 3 long'],
  [() => welch(x, { window: [1, -1], scaling: 'spectrum' }), RangeError, 'window sums to 0'],
  [() => welch(x, { detrend: true }), TypeError, "detrend must be one of 'constant', 'linear'"],
  [() => hilbert(fft.fft(x)), TypeError, "x's dtype must be real"],
  [() => hilbert([]), RangeError, '1 or more on axis 0'],
  [() => hilbert(x, { n: 2 ** 28 }), RangeError, 'past the limit'],
])('%s is refused', (call, Kind, text) => {
  expect(call).toThrow(Kind);
  expect(call).toThrow(text);
});
