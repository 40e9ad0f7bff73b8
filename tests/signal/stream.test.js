import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { sharedCore } from '../../js/core/instances.js';
import { signal } from '../../js/index.js';
import { noise } from '../support/fft.js';
import { sha256 } from '../support/vectors.js';

const { stft, stftStream } = signal;
const small = { frameLength: 8, hop: 4 };

/** A stream that keeps what it is given, and calls `andThen` after each frame. */
function recorder(options, andThen = () => {}, open = stftStream) {
  const values = [];
  const indices = [];
  const stream = open(options, (frame, index) => {
    values.push(...frame.data);
    indices.push(index);
    andThen(frame, index);
  });
  return { stream, values, indices };
}

const MELS = { sampleRate: 8000, mels: 3, fftLength: 41 };

test.each([
  ['stft', {}, 400],
  ['spectrogram', { power: 1 }, 60],
  ['spectrogram', { power: 0.7 }, 30],
  ['melSpectrogram', MELS, 100],
])('any division into pushes gives the frames of %s(%j), bit for bit', (name, more, numRuns) => {
  const framings = fc.record(
    {
      frameLength: fc.integer({ min: 1, max: 40 }),
      hop: fc.oneof(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 900, max: 1500 })),
      fftLength: fc.integer({ min: 40, max: 43 }),
      center: fc.boolean(),
      convention: fc.constantFrom('scipy', 'torch', 'librosa', 'tensorflow'),
      padMode: fc.constantFrom('reflect', 'constant', 'edge'),
    },
    { requiredKeys: ['frameLength', 'hop'] },
  );
  const pushes = fc.array(fc.oneof(fc.nat(5), fc.nat(60), fc.nat(1300)), { maxLength: 6 });
  const dtypes = fc.constantFrom('float32', 'float64');
  const property = fc.property(framings, pushes, dtypes, (framing, lengths, dtype) => {
    const options = { ...framing, ...more };
    const { data } = noise([lengths.reduce((a, b) => a + b, 0)], dtype);
    const { stream, values, indices } = recorder({ ...options, dtype }, undefined, signal[`${name}Stream`]);
    const want = signal[name](data, options);
    // Twice, since end() starts a new signal.
    for (let round = 0; round < 2; round++) {
      lengths.reduce(
        (first, length) => (stream.push(data.subarray(first, first + length)), first + length),
        0,
      );
      stream.end();
      expect(sha256(data.constructor.from(values.splice(0)))).toBe(sha256(want.data));
      expect(indices.splice(0).join()).toBe([...Array(want.shape[0]).keys()].join());
    }
  });
  fc.assert(property, { seed: 1, numRuns });
});

test('a frame comes in the push that completes it', () => {
  const { stream, indices } = recorder(small);
  const counts = [7, 1, 3, 1].map((length) => (stream.push(new Float32Array(length)), indices.length));
  expect(counts).toEqual([0, 1, 1, 2]);
});

test('samples may come in any form', () => {
  const { stream, values } = recorder(small);
  for (const piece of [
    Int16Array.of(1, 2),
    [3, 4],
    5,
    Buffer.from([6]),
    { data: Float64Array.of(7, 8), shape: [2] },
  ]) {
    stream.push(piece);
  }
  expect(values).toEqual([...stft(Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8), small).data]);
});

describe('no frame is lost when onFrame', () => {
  const { data } = noise([3000], 'float32');
  const want = [...stft(data, small).data];

  test('throws', () => {
    const { stream, values } = recorder(small, (_, index) => {
      if (index < 2) throw new Error(`frame ${index}`);
    });
    expect(() => stream.push(data.subarray(0, 2000))).toThrow('frame 0');
    stream.push(data.subarray(2000));
    expect(values).toEqual(want);
  });

  test('pushes to its own stream, which is refused', () => {
    const { stream, values } = recorder(small, () => stream.push(data));
    expect(() => stream.push(data)).toThrow('onFrame must not call push');
    expect(values).toEqual(want);
  });

  test("transfers the frame's buffer", () => {
    const { stream, values } = recorder(small, (frame) =>
      structuredClone(0, { transfer: [frame.data.buffer] }),
    );
    stream.push(data);
    expect(values).toEqual(want);
  });

  test("grows the module's memory", () => {
    const before = sharedCore(SIGNAL_MODULE).heapBytes;
    const { stream, values } = recorder(
      small,
      (_, index) => index === 3 && signal.convolve(new Float32Array(2 ** 21), [1]),
    );
    stream.push(data);
    expect(sharedCore(SIGNAL_MODULE).heapBytes).toBeGreaterThan(before);
    expect(values).toEqual(want);
  });
});

test('samples that lose their buffer during a push are an error', () => {
  const { data } = noise([3000], 'float32');
  const { stream, values } = recorder(
    small,
    (_, index) => index || structuredClone(0, { transfer: [data.buffer] }),
  );
  expect(() => stream.push(data)).toThrow('samples lost its buffer');
  expect(values.some(Number.isNaN)).toBe(false);
  expect(() => stream.push(data)).toThrow('samples has lost its buffer');
});

test('streams made in one loop do not fill the shared instance', () => {
  const before = sharedCore(SIGNAL_MODULE).heapBytes;
  for (let i = 0; i < 1000; i++) stftStream({ frameLength: 8192, hop: 8, window: 'boxcar' }, () => {});
  expect(sharedCore(SIGNAL_MODULE).heapBytes - before).toBeLessThan(48 << 20);
});

test('pushing, and a convolver, allocate nothing', () => {
  // In a process of its own, whose heap holds nothing else. One object a frame would come to megabytes.
  const script = `
    import { signal } from ${JSON.stringify(new URL('../../js/index.js', import.meta.url))};
    let frames = 0;
    const options = { frameLength: 400, hop: 160, center: false };
    const spectra = signal.stftStream(options, () => frames++);
    const bands = signal.melSpectrogramStream({ ...options, sampleRate: 16000 }, () => frames++);
    const reverb = signal.convolver(new Float32Array(600).fill(0.01));
    const [quantum, wet, part] = [128, 128, 50].map((length) => new Float32Array(length).fill(0.5));
    function push(count) {
      while (count--) {
        spectra.push(quantum);
        bands.push(quantum);
        reverb.process(quantum, wet);
        reverb.process(part.fill(0.5), part);
      }
    }
    push(20000);
    const growths = Array.from({ length: 5 }, () => {
      const before = process.memoryUsage().heapUsed;
      push(20000);
      return Math.abs(process.memoryUsage().heapUsed - before);
    });
    console.log(JSON.stringify([frames, growths]));`;
  const flags = ['--min-semi-space-size=64', '--max-semi-space-size=64', '--input-type=module'];
  const [frames, growths] = JSON.parse(execFileSync(process.execPath, [...flags, '-e', script]));
  expect(frames).toBe(2 * 95998);
  // Garbage would show in each of the six rounds, and the compiler's own allocations only in some.
  expect(Math.min(...growths)).toBeLessThan(frames / 6 / 2);
});

test.each([
  [() => stftStream(small), TypeError, 'onFrame must be a function'],
  [() => stftStream({ ...small, dtype: 'int16' }, () => {}), RangeError, 'dtype must be one of'],
  [() => recorder(small).stream.push([[1], [2]]), RangeError, 'a stream for each channel'],
  [() => recorder(small).stream.push(), TypeError, 'samples must be a typed array'],
])('%s is refused', (call, Kind, text) => {
  expect(call).toThrow(Kind);
  expect(call).toThrow(text);
});
