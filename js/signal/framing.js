// The options that say how a signal is cut into frames, and what each Python library makes of them.
import {
  TR_BOUNDARY_MIRROR,
  TR_BOUNDARY_NEAREST,
  TR_BOUNDARY_ZERO,
  TR_TREND_NONE,
  tr_signal_window,
} from '../../wasm/abi.js';
import { checkBoolean, checkInteger, checkOptions } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { sameShape } from '../core/shape.js';
import { checkNameIn } from './checks.js';
import { checkRange, rescaled } from './range.js';
import { readWeights } from './samples.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */

/** @typedef {keyof typeof tr_signal_window} WindowName */
/** @typedef {keyof typeof CONVENTIONS} Convention */
/** @typedef {keyof typeof PAD_MODES} PadMode */
/**
 * @typedef {object} FrameOptions
 * @property {Convention} [convention] The library whose frames to give.
 * @property {number} [frameLength] Samples in a frame: the window's length.
 * @property {number} [hop] Samples from the start of one frame to the start of the next.
 * @property {number} [fftLength] Each frame is padded with zeros to this length. `frameLength` by default.
 * @property {WindowName | Exclude<ArrayInput, number | bigint | boolean> | null} [window] A name, `frameLength`
 *   weights, or null for none. 'hann' by default.
 * @property {boolean} [center] Whether to pad the signal by half a frame at each end.
 * @property {PadMode} [padMode] With what, as in NumPy's `pad`.
 */
/** Where nothing gives the two lengths a default.
 * @typedef {FrameOptions & ({ frameLength: number, hop: number } | { convention: 'torch' | 'librosa' })} Frames */
/** @typedef {ReturnType<typeof checkFraming>} Framing */

export const FRAME_OPTIONS = ['frameLength', 'hop', 'fftLength', 'window', 'center', 'convention', 'padMode'];
export const LIBROSA_FFT_LENGTH = 2048;
const MAX_FRAME_LENGTH = 2 ** 24;
const MAX_HOP = 2 ** 31 - 1;

/** With `spansFft`, a frame takes up `fftLength` samples of the signal, and its window sits in the middle of them. */
const CONVENTIONS = {
  scipy: { center: false, padMode: 'reflect', spansFft: false },
  torch: { center: true, padMode: 'reflect', spansFft: true },
  librosa: { center: true, padMode: 'constant', spansFft: true },
  tensorflow: { center: false, padMode: 'reflect', spansFft: false },
};
const PAD_MODES = { reflect: TR_BOUNDARY_MIRROR, constant: TR_BOUNDARY_ZERO, edge: TR_BOUNDARY_NEAREST };

/** @param {string} fn @param {string} name @param {unknown} value */
export function checkFrameLength(fn, name, value, least = 1) {
  const length = checkInteger(fn, name, value, least);
  if (length > MAX_FRAME_LENGTH) throw wrongValue(fn, name, `at most ${MAX_FRAME_LENGTH}`, value);
  return length;
}

/** @param {string} fn @param {unknown} window @param {number} frameLength */
function checkWindow(fn, window, frameLength) {
  if (typeof window === 'string') return checkNameIn(fn, 'window', window, tr_signal_window);
  return readWeights(fn, 'window', window, (shape) => {
    if (!sameShape(shape, [frameLength]))
      throw wrongValue(fn, "window's shape", `[${frameLength}], the frameLength`, shape);
  });
}

/** `checkOptions`, but for Python's `window=None`, which means no window at all.
 * @template {{ window?: unknown }} T
 * @param {string} fn @param {T | undefined} options @param {readonly string[]} known @returns {Partial<T>} */
export function checkFrameOptions(fn, options, known) {
  const given = checkOptions(fn, options, known);
  return options?.window === null ? { ...given, window: 'boxcar' } : given;
}

/** @param {string} fn @param {Framing} framing @param {FloatDtype} dtype */
export function checkWindowRange(fn, { window }, dtype) {
  if (typeof window !== 'string') checkRange(fn, 'window', window, dtype);
}

/** For where the window is squared, and one far from 1 would overflow or vanish. @param {Framing} framing */
export function withTameWindow(framing) {
  if (typeof framing.window === 'string') return { framing, scale: 1 };
  const { scaled, scale } = rescaled(framing.window, 1 / 256, 256);
  return { framing: { ...framing, window: scaled }, scale };
}

/** @param {string} fn @param {FrameOptions} options @param {Convention} convention */
function checkLengths(fn, options, convention) {
  const { spansFft } = CONVENTIONS[convention];
  const frameLength =
    options.frameLength === undefined && spansFft
      ? checkFrameLength(
          fn,
          'fftLength',
          options.fftLength ?? (convention === 'librosa' ? LIBROSA_FFT_LENGTH : undefined),
        )
      : checkFrameLength(fn, 'frameLength', options.frameLength);
  const padded = convention === 'tensorflow' ? 1 << (32 - Math.clz32(frameLength - 1)) : frameLength;
  const fftLength = checkFrameLength(fn, 'fftLength', options.fftLength ?? padded, frameLength);
  const quarter = (convention === 'torch' ? fftLength : frameLength) >> 2;
  const hop = checkInteger(fn, 'hop', options.hop ?? (spansFft ? quarter : undefined), 1, MAX_HOP);
  return { frameLength, fftLength, hop };
}

/** A frame takes up `span` samples of a signal that has `padding` more at each end, and is windowed from its sample
 * `lead` on.
 * @param {string} fn @param {FrameOptions} options */
export function checkFraming(fn, options) {
  const convention = checkNameIn(fn, 'convention', options.convention ?? 'scipy', CONVENTIONS);
  const usual = CONVENTIONS[convention];
  const { frameLength, fftLength, hop } = checkLengths(fn, options, convention);
  const { window = 'hann', center = usual.center, padMode = usual.padMode } = options;
  const span = usual.spansFft ? fftLength : frameLength;
  return {
    frameLength,
    fftLength,
    hop,
    bins: (fftLength >> 1) + 1,
    span,
    lead: (span - frameLength) >> 1,
    padding: checkBoolean(fn, 'center', center ?? false) ? span >> 1 : 0,
    boundary: PAD_MODES[checkNameIn(fn, 'padMode', padMode, PAD_MODES)],
    trend: /** @type {number} */ (TR_TREND_NONE),
    window: checkWindow(fn, window, frameLength),
    // TensorFlow's "periodic" windows are symmetric at odd lengths.
    isSymmetric: convention === 'tensorflow' && frameLength % 2 === 1,
  };
}
