// Powers of a signal's frames, by bin or by mel band.
import { refuseExtra } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { collect, frameSignal } from './analysis.js';
import { checkPositive, checkPrecision } from './checks.js';
import {
  checkFrameLength,
  checkFrameOptions,
  checkFraming,
  FRAME_OPTIONS,
  LIBROSA_FFT_LENGTH,
} from './framing.js';
import { checkBands, MEL_OPTIONS, melTable } from './mel.js';
import { readAudio } from './samples.js';
import { openStream } from './stream.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { DataByDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { RealOf } from '../fft/numpy.js' */
/** @import { Feature } from './analysis.js' */
/** @import { FrameOptions, Frames, Framing } from './framing.js' */
/** @import { MelOptions } from './mel.js' */
/** @import { StftStream } from './stream.js' */

/** @typedef {{ power?: number }} Power The exponent of each magnitude: 2 by default, and 1 for the magnitudes. */
/** @typedef {FrameOptions & MelOptions & Power} MelSpectrogramOptions */

const POWER_OPTIONS = [...FRAME_OPTIONS, 'power'];
export const MEL_SPECTROGRAM_OPTIONS = [...POWER_OPTIONS, ...MEL_OPTIONS];
const LIBROSA_HOP = 512;

/** @param {string} fn @param {Power} options @param {Framing} framing @param {FloatDtype} dtype @returns {Feature} */
function powerFeature(fn, { power = 2 }, { bins }, dtype) {
  checkPositive(fn, 'power', power);
  const { code } = DTYPES[dtype];
  return {
    dtype,
    width: bins,
    reduce: (core, spectra, count) => core.c.tr_signal_powers(code, spectra, count * bins, power, spectra),
  };
}

/** @param {string} fn @param {Partial<MelSpectrogramOptions>} options @param {Framing} framing
 * @param {FloatDtype} dtype @returns {Feature} */
export function melFeature(fn, options, { fftLength, bins }, dtype) {
  const power = checkPositive(fn, 'power', options.power ?? 2);
  const bands = checkBands(fn, options, fftLength);
  const { mels } = bands;
  const weightsOffset = (mels + 2) * Uint32Array.BYTES_PER_ELEMENT;
  const { code } = DTYPES[dtype];
  return {
    dtype,
    width: mels,
    table: melTable(fn, bands),
    reduce(core, spectra, count, edgesAt, powers) {
      core.c.tr_signal_powers(code, spectra, count * bins, power, powers);
      core.c.tr_mel_bands(code, edgesAt, edgesAt + weightsOffset, bins, mels, powers, count, spectra);
    },
  };
}

/** Frames with the defaults of librosa's features. @param {string} fn @param {FrameOptions} options */
export function checkMelFraming(fn, options) {
  const { convention = 'librosa', hop = LIBROSA_HOP, fftLength, window, center, padMode } = options;
  const frameLength =
    options.frameLength ?? checkFrameLength(fn, 'fftLength', fftLength ?? LIBROSA_FFT_LENGTH);
  return checkFraming(fn, { convention, frameLength, hop, fftLength, window, center, padMode });
}

/**
 * `abs(stft(x)) ** power`, as `[..., frames, bins]`.
 * @template {ArrayInput} T
 * @param {T} x Real, with time on the last axis.
 * @param {Frames & Power & { out?: DataByDtype[RealOf<T>] }} options
 * @returns {NDArray<RealOf<T>>}
 */
export function spectrogram(x, options) {
  const fn = 'signal.spectrogram';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'x, options');
  const given = checkFrameOptions(fn, options, [...POWER_OPTIONS, 'out']);
  const framing = checkFraming(fn, given);
  const framed = frameSignal(fn, readAudio(fn, x, framing.frameLength), framing);
  return collect(framed, powerFeature(fn, given, framing, framed.precision), given.out);
}

/**
 * librosa.feature.melspectrogram, as `[..., frames, mels]`.
 * @template {ArrayInput} T
 * @param {T} x Real, with time on the last axis.
 * @param {MelSpectrogramOptions & { out?: DataByDtype[RealOf<T>] }} options
 * @returns {NDArray<RealOf<T>>}
 */
export function melSpectrogram(x, options) {
  const fn = 'signal.melSpectrogram';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'x, options');
  const given = checkFrameOptions(fn, options, [...MEL_SPECTROGRAM_OPTIONS, 'out']);
  const framing = checkMelFraming(fn, given);
  const framed = frameSignal(fn, readAudio(fn, x, framing.frameLength), framing);
  return collect(framed, melFeature(fn, given, framing, framed.precision), given.out);
}

/**
 * Gives `spectrogram`'s frames, bit for bit, as samples arrive. Pushing a Float32Array allocates nothing.
 * @template {FloatDtype} [D='float32']
 * @param {Frames & Power & { dtype?: D }} options
 * @param {(frame: NDArray<D>, index: number) => void} onFrame The next frame overwrites `frame.data`.
 * @returns {StftStream}
 */
export function spectrogramStream(options, onFrame) {
  const fn = 'signal.spectrogramStream';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'options, onFrame');
  const given = checkFrameOptions(fn, options, [...POWER_OPTIONS, 'dtype']);
  const framing = checkFraming(fn, given);
  const dtype = checkPrecision(fn, given.dtype);
  return openStream(fn, framing, dtype, powerFeature(fn, given, framing, dtype), onFrame);
}

/**
 * Gives `melSpectrogram`'s frames, bit for bit, as samples arrive. Pushing a Float32Array allocates nothing.
 * @template {FloatDtype} [D='float32']
 * @param {MelSpectrogramOptions & { dtype?: D }} options
 * @param {(frame: NDArray<D>, index: number) => void} onFrame The next frame overwrites `frame.data`.
 * @returns {StftStream}
 */
export function melSpectrogramStream(options, onFrame) {
  const fn = 'signal.melSpectrogramStream';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'options, onFrame');
  const given = checkFrameOptions(fn, options, [...MEL_SPECTROGRAM_OPTIONS, 'dtype']);
  const framing = checkMelFraming(fn, given);
  const dtype = checkPrecision(fn, given.dtype);
  return openStream(fn, framing, dtype, melFeature(fn, given, framing, dtype), onFrame);
}
