// Spectrograms, features and convolution, beside SciPy and librosa.
import { signal } from '../../js/index.js';
import { arrayOf, noiseInPython, shapeFor } from '../peers/fft.js';
import { atEachSize } from '../sizes.js';

const SIGNALS = [1, 16, 1000, 1_000_003];
const BATCHES = [4000, 500_000];
const speech = { frameLength: 400, hop: 160, center: true };
const mels = { ...speech, sampleRate: 16000, mels: 80 };

const scipy = (run, setup = '') => ({ setup: `from scipy import signal, ndimage\n${setup}`, run });
const librosa = (run, setup = '') => ({ environment: 'librosa', setup: `import librosa\n${setup}`, run });
const LIBROSA_FRAMES = 'n_fft=400, hop_length=160';

/** `prepare` gives the call on `x`. A null in `shape` is the axis that grows with the size. */
const on = (name, prepare, python, { dtype = 'float32', shape = [null], sizes } = {}) => ({
  name: `${name}, ${dtype} ${shape.map((length) => length ?? 'n').join('x')}`,
  sizes: sizes ?? (shape.length > 1 ? BATCHES : SIGNALS),
  ours: (n) => prepare(arrayOf(shapeFor(shape, n), dtype)),
  python: python && {
    ...python,
    setup: `import warnings; warnings.simplefilter('ignore')\n${noiseInPython(shape, dtype)}\n${python.setup}`,
  },
});

const fresh = (name, options) => (x) => () => signal[name](x, options);
const intoOut = (name, options) => (x) => fresh(name, { ...options, out: signal[name](x, options).data })(x);

function inverse(x) {
  const options = { ...speech, length: x.shape.at(-1) };
  return intoOut('istft', options)(signal.stft(x, speech));
}

const pushed = (name, options) => (x) => {
  const stream = signal[name](options, () => {});
  return () => stream.push(x.data);
};

const streamed = (taps) => (x) => {
  const { process } = signal.convolver(arrayOf([taps], 'float32'));
  const output = x.data.slice();
  return () => process(x.data, output);
};

function convolution(kernel, form, boundary) {
  const prepare = (x) => {
    const y = arrayOf(kernel, x.dtype);
    const options = boundary && { mode: 'same', boundary };
    const withOut = { ...options, out: signal.convolve(x, y, options).data };
    return () => signal.convolve(x, y, withOut);
  };
  const run = boundary ? `ndimage.convolve(x, y, mode='${boundary}')` : 'signal.convolve(x, y)';
  const name = `convolve by ${kernel.join('x')}${boundary ? `, ${boundary}` : ''}`;
  return on(name, prepare, scipy(run, `y = np.ones([${kernel}], x.dtype)`), form);
}

const FORMS = [{}, { dtype: 'float64' }, { dtype: 'int16' }, { shape: [null, 500] }];
const onForms = (name, prepare, python) =>
  FORMS.map((form) => on(name, prepare, form.dtype === 'int16' ? undefined : python, form));

export default atEachSize([
  ...onForms('stft', intoOut('stft', speech), librosa(`librosa.stft(x, ${LIBROSA_FRAMES})`)),
  on('stft, fresh', fresh('stft', speech)),
  on('stft 16/8', intoOut('stft', { frameLength: 16, hop: 8, center: true })),
  on('stft with weights', intoOut('stft', { ...speech, window: arrayOf([400], 'float32') })),
  on('istft', inverse, librosa('librosa.istft(z, hop_length=160)', `z = librosa.stft(x, ${LIBROSA_FRAMES})`)),
  on('istft', inverse, undefined, { shape: [null, 500] }),
  ...[1, 1.5, 2].map((power) =>
    on(
      `spectrogram, power ${power}`,
      intoOut('spectrogram', { ...speech, power }),
      librosa(`abs(librosa.stft(x, ${LIBROSA_FRAMES})) ** ${power}`),
    ),
  ),
  ...onForms(
    'melSpectrogram',
    intoOut('melSpectrogram', mels),
    librosa(`librosa.feature.melspectrogram(y=x, sr=16000, n_mels=80, ${LIBROSA_FRAMES})`),
  ),
  ...onForms(
    'mfcc',
    fresh('mfcc', mels),
    librosa(`librosa.feature.mfcc(y=x, sr=16000, n_mels=80, ${LIBROSA_FRAMES})`),
  ),
  {
    name: 'melFilters',
    sizes: [1000, 100_000],
    ours: (n) => () => signal.melFilters({ sampleRate: 16000, mels: 10, fftLength: n / 5 }),
    python: librosa('librosa.filters.mel(sr=16000, n_mels=10, n_fft=n // 5)'),
  },
  ...[{}, { dtype: 'float64' }, { shape: [null, 2, 3] }].map((form) =>
    on('powerToDb', intoOut('powerToDb'), librosa('librosa.power_to_db(x)'), form),
  ),
  ...onForms('welch', fresh('welch'), scipy('signal.welch(x)')),
  on('welch', fresh('welch'), scipy('signal.welch(x)'), { shape: [null, 20] }),
  ...[{}, { dtype: 'float64' }].map((form) =>
    on('hilbert', intoOut('hilbert'), scipy('signal.hilbert(x)'), { ...form, sizes: [1, 16, 1000, 100_003] }),
  ),
  ...[10, 500].map((width) =>
    on('hilbert', intoOut('hilbert'), scipy('signal.hilbert(x)'), { shape: [null, width] }),
  ),
  on('stftStream', pushed('stftStream', speech)),
  on('melSpectrogramStream', pushed('melSpectrogramStream', mels)),
  ...[3, 48000].map((taps) =>
    on(`convolver of ${taps}`, streamed(taps), undefined, { sizes: [1, 16, 128, 1000, 100_003] }),
  ),
  ...[[3], [48], [255]].map((kernel) => convolution(kernel)),
  convolution([3], { dtype: 'float64' }),
  convolution([3], { dtype: 'complex64' }),
  convolution([3], {}, 'reflect'),
  convolution([255], { sizes: [1000, 100_003] }, 'reflect'),
  convolution([1, 3], { shape: [null, 10] }, 'mirror'),
  convolution([3, 3], { shape: [null, 500] }, 'nearest'),
  convolution([1, 3, 3], { shape: [null, 8, 8] }, 'wrap'),
  convolution([5, 5, 1], { shape: [null, 200, 4] }, 'reflect'),
]);
