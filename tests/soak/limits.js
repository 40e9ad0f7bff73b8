// Passes each limit, then runs out of memory within them, and prints the errors. Run under a memory cap.
import * as tilerand from '../../js/index.js';
import { fingerprint } from '../support/fingerprint.js';

const { blocked, complex, fft, field, random, signal, state, tf } = tilerand;
const key = random.key(0);
const seed = [1, 2];
const short = new Float32Array(8);
const spectrum = { type: 'gaussian', length: 2 };
const nest = (depth, body) => (depth === 0 ? body() : state.fori(0, 1, () => nest(depth - 1, body)));
const traceOnScalar = (body) => state.trace([state.ref([], 'float32')], (ref) => (body(ref), []));

const PAST_LIMITS = [
  () => random.normal(key, Array(17).fill(1)),
  () => random.normal(random.split(key, [1, 1]), Array(15).fill(1)),
  () => fft.fft({ data: new Float32Array(1), shape: Array(17).fill(1) }),
  () => tf.statelessUniform(Array(17).fill(1), { seed }),
  () => state.ref(Array(17).fill(1), 'float32'),

  () => random.bits(key, [2 ** 32], { dtype: 'uint8' }),
  () => random.uniform(key, [2 ** 15, 2 ** 15]),
  () => random.normal(random.split(key, 1024), [2 ** 20]),
  () => random.split(key, 2 ** 29),
  () => random.gamma(key, [2 ** 30], { a: 2 }),
  () => random.poisson(key, [2 ** 30], { lam: 20 }),
  () => random.dirichlet(key, [2 ** 29], { alpha: [1, 1] }),
  () => random.categorical(key, [2 ** 30], { logits: [1, 2] }),
  () => random.orthogonal(key, [], { n: 2 ** 15 }),
  () => blocked.sampleRegion(random.normal, key, { tileSize: [8], start: [0], size: [2 ** 30] }),
  () => blocked.blockedFoldIn(key, [2 ** 30], [2 ** 30], [1], [0]),
  () => tf.statelessNormal([2 ** 30], { seed }),
  () => tf.split(seed, 2 ** 30),
  () => tf.Generator.fromSeed(1).split(2 ** 30),
  () => tf.Generator.fromSeed(1).uniform([2 ** 30]),
  () => fft.fftfreq(2 ** 30),
  () => field.open(key, { tileSize: [8], spectrum }).region([0], [2 ** 30]),

  () => fft.fft(short, { n: 2 ** 28 }),
  () => fft.fft(short, { n: 134217689 }),
  () => fft.irfft(complex(short), { n: 2 ** 29 }),
  () => fft.fft2([[1]], { s: [2 ** 14, 2 ** 13 + 1] }),
  () => fft.plan('fft', [2 ** 28], { dtype: 'complex64' }),
  () => signal.stft(short, { frameLength: 8, hop: 8, fftLength: 2 ** 29 }),
  () => signal.stftStream({ frameLength: 2 ** 29, hop: 8 }, () => {}),
  () => signal.convolve({ data: new Float32Array(2 ** 14), shape: [2 ** 14, 1] }, [Array(2 ** 15).fill(1)]),
  () => field.periodic(key, [2 ** 15, 2 ** 14], { spectrum }),
  () => random.permutation(key, 2 ** 29),
  () => random.choice(key, [2], { a: 2 ** 29, replace: false }),
  () =>
    state.trace([state.key()], (traced) => [state.ops.sum(state.ops.normal(traced, [2 ** 29 + 1]))]).run(key),

  () => traceOnScalar((ref) => Array.from({ length: 100_001 }, () => ref.get([]))),
  () => traceOnScalar((ref) => nest(65, () => ref.addUpdate([], 1))),
];

const PAST_CAP = [
  () => random.uniform(key, [2 ** 28]),
  () => random.split(key, 2 ** 27),
  () => random.permutation(key, 2 ** 26),
  () => tf.statelessNormal([2 ** 28], { seed }),
  () => fft.fft(short, { n: 2 ** 25 }),
  () => field.periodic(key, [2 ** 13, 2 ** 13], { spectrum }),
  () => state.trace([state.key()], (traced) => [state.ops.sum(state.ops.normal(traced, [2 ** 28]))]).run(key),
];

function errorOf(job) {
  globalThis.gc();
  try {
    job();
    return 'no error';
  } catch (error) {
    return String(error);
  }
}

const errorsOf = (jobs) => Object.fromEntries(jobs.map((job) => [String(job), errorOf(job)]));
const before = fingerprint(tilerand);
const pastLimits = errorsOf(PAST_LIMITS);
const pastCap = errorsOf(PAST_CAP);
globalThis.gc();
console.log(JSON.stringify({ before, pastLimits, pastCap, after: fingerprint(tilerand) }));
