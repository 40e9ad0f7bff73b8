// NaNs, infinities, and numbers near the ends of a float's range.
import fc from 'fast-check';
import { complex, signal } from '../../js/index.js';
import { expectClose, noise, relativeError } from '../support/fft.js';

const { convolve, istft, stft } = signal;
const times = (array, scale) => ({ ...array, data: array.data.map((value) => value * scale) });

describe.each([
  ['float32', 2e-6, [1e-36, 1e-25, 1e-3, 1e20, 1e36]],
  ['float64', 1e-14, [1e-305, 1e-170, 1e170, 1e306]],
])('in %s', (dtype, tolerance, scales) => {
  const x = noise([3000], dtype);
  const hann = (length, scale) =>
    Array.from({ length }, (_, i) => scale * Math.sin((Math.PI * i) / length) ** 2);
  const cases = scales.flatMap((scale) => [400, 1009].map((frameLength) => [scale, frameLength]));

  test.each(cases)(
    'a scale of %p, with frames of %i, passes through stft and istft',
    (scale, frameLength) => {
      const options = { frameLength, hop: 100, center: true };
      const scaled = { ...options, window: hann(frameLength, scale) };
      const spectrum = stft(x, scaled);
      expectClose(times(spectrum, 1 / scale), stft(x, options), tolerance);
      expectClose(istft(spectrum, { ...scaled, length: 3000 }), x, tolerance);
      expectClose(times(istft(spectrum, { ...options, length: 3000 }), 1 / scale), x, tolerance);
      const balanced = stft(times(x, 1 / scale), scaled);
      expectClose(times(istft(balanced, { ...scaled, length: 3000 }), scale), x, tolerance);
    },
  );

  test.each(scales)('a scale of %p passes through magnitudes, hilbert and the window of welch', (scale) => {
    const options = { frameLength: 64, hop: 500, power: 1 };
    expectClose(
      times(signal.spectrogram(times(x, scale), options), 1 / scale),
      signal.spectrogram(x, options),
      tolerance,
    );
    const level = { ...x, data: x.data.map((value) => value + 2) };
    expectClose(times(signal.hilbert(times(level, scale)), 1 / scale), signal.hilbert(level), tolerance);
    expectClose(signal.welch(x, { window: hann(256, scale) }), signal.welch(x), tolerance);
  });

  test.each(scales)('a scale of %p passes through convolve', (scale) => {
    const level = { ...x, data: x.data.map((value) => value + 2) };
    for (const kernel of [noise([5], dtype), noise([300], dtype)]) {
      const want = convolve(level, kernel);
      expectClose(times(convolve(times(level, scale), kernel), 1 / scale), want, tolerance);
      expectClose(convolve(times(level, scale), times(kernel, 1 / scale)), want, tolerance);
    }
  });
});

describe.each([
  ['float32', 2e-6, -126, 127],
  ['float64', 1e-14, -1022, 1023],
])('at the very ends of %s', (dtype, tolerance, least, greatest) => {
  /** `run` of `x` times 2^`exponent` is `run` of `x` times 2^(`degree` * `exponent`). */
  function expectHomogeneous(run, x, exponent, degree = 1, bound = tolerance) {
    const back = 2 ** (-exponent * (degree / 2));
    expectClose(times(times(run(times(x, 2 ** exponent)), back), back), run(x), bound);
  }

  test.each([16, 60, 101])('an impulse passes through frames of %i', (frameLength) => {
    const x = noise([frameLength], dtype);
    x.data.fill(0)[3] = 1.9;
    expectHomogeneous((y) => stft(y, { frameLength, hop: 1, window: null }), x, greatest);
  });

  test('long inverse transforms keep the digits of faint numbers', () => {
    const x = noise([2 ** 16], dtype);
    const options = { frameLength: 2 ** 16, hop: 2 ** 16, window: null };
    expectHomogeneous(signal.hilbert, x, least + 3);
    expectHomogeneous((y) => istft(stft(y, options), options), x, least + 3);
    expectHomogeneous((y) => convolve(y, times(x, 2 ** -8)), x, least + 3);
  });

  test('a power under 1 lifts subnormal magnitudes', () => {
    const options = { frameLength: 16, hop: 8, power: 0.25 };
    expectHomogeneous((y) => signal.spectrogram(y, options), noise([64], dtype), least - 2, 0.25, 1e-4);
  });

  test('welch squares nothing out of range', () => {
    for (const [exponent, sampleRate] of [
      [(greatest + 1) / 2, 2 ** 20],
      [least / 2 - 20, 2 ** -60],
    ])
      expectHomogeneous((y) => signal.welch(y, { sampleRate }), noise([1000], dtype), exponent, 2);
  });

  const streamed = (x, kernel) => {
    const data = x.data.slice();
    signal.convolver(kernel, { dtype }).process(data, data);
    return { ...x, data };
  };

  test('a convolver takes a loud signal or a loud kernel', () => {
    const [x, kernel] = [noise([20000], dtype), times(noise([9000], dtype), 2 ** -10)];
    expectHomogeneous((y) => streamed(y, kernel), x, greatest);
    expectHomogeneous((taps) => streamed(x, taps), kernel, greatest);
    expectHomogeneous((y) => streamed(y, times(kernel, 2 ** 60)), x, greatest - 60);
  });

  test('a convolver is as before once a loud sample has passed', () => {
    const [x, kernel] = [noise([12000], dtype), times(noise([1500], dtype), 0.25)];
    const want = streamed(x, kernel).data.subarray(3000);
    x.data[700] = 2 ** greatest;
    const { data } = streamed(x, kernel);
    expect(
      relativeError(
        data.slice(700, 2200).map((y) => y * 2 ** -greatest),
        kernel.data,
      ),
    ).toBeLessThan(tolerance);
    expect(data.subarray(3100)).toEqual(want.subarray(100));
  });
});

test('an overflow in one row leaves the others their precision', () => {
  const rows = { data: new Float32Array(800).fill(1e37).fill(1e-30, 400), shape: [2, 400] };
  const { data } = convolve(rows, [Array(100).fill(0.01)], { mode: 'valid' });
  expect(relativeError(data.subarray(0, 301), Array(301).fill(1e37))).toBeLessThan(1e-6);
  expect(relativeError(data.subarray(301), Array(301).fill(1e-30))).toBeLessThan(1e-6);
});

test.each([1e-50, 1e50])('weights of %p are refused beside float32', (weight) => {
  const [x, window] = [new Float32Array(4), [weight, weight]];
  const options = { frameLength: 2, hop: 1, window };
  for (const call of [
    () => stft(x, options),
    () => istft(complex(x, [1, 2]), options),
    () => signal.stftStream(options, () => {}),
    () => convolve(x, window),
  ]) {
    expect(call).toThrow('within the range of float32');
  }
});

test('NaNs and infinities reach just the sums that they are terms of', () => {
  const oddities = fc.array(fc.tuple(fc.nat(), fc.constantFrom(NaN, Infinity, -Infinity, 0)), {
    maxLength: 3,
  });
  const operand = (max) => fc.tuple(fc.integer({ min: 1, max }), oddities);
  const dtypes = fc.constantFrom('float32', 'float64');
  const property = fc.property(operand(400), operand(120), dtypes, (first, second, dtype) => {
    const [a, b] = [first, second].map(([length, changes], seed) => {
      const { data } = noise([length], dtype, 1000 * seed);
      for (const [place, value] of changes) data[place % length] = value;
      return data;
    });
    const want = new Float64Array(a.length + b.length - 1);
    a.forEach((x, i) => b.forEach((y, j) => (want[i + j] += x * y)));
    const { data } = convolve(a, b);
    const isWrong = (value, i) => !Object.is(value, data[i]) && !(Math.abs(value - data[i]) < 1e-4);
    expect(want.findIndex(isWrong)).toBe(-1);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each(['float32', 'complex128'])(
  'a NaN in an image of %s spoils only its neighbours, in place too',
  (dtype) => {
    const [image, kernel] = [noise([40, 50], dtype), noise([11, 13], dtype)];
    const parts = image.data.length / 2000;
    const clean = convolve(image, kernel, { mode: 'same' }).data;
    image.data[parts * (20 * 50 + 30)] = NaN;
    const { data } = convolve(image, kernel, { mode: 'same', out: image.data });
    const isWrong = (value, i) => {
      const cell = Math.floor(i / parts);
      const isNear = Math.abs(Math.floor(cell / 50) - 20) <= 5 && Math.abs((cell % 50) - 30) <= 6;
      return isNear ? !Number.isNaN(value) : !(Math.abs(value - clean[i]) < 1e-4);
    };
    expect(data.findIndex(isWrong)).toBe(-1);
  },
);
