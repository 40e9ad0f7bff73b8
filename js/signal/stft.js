// The short-time Fourier transform, of whole signals and of streams.
import { refuseExtra } from '../core/checks.js';
import { complexOf } from '../core/dtypes.js';
import { collect, frameSignal } from './analysis.js';
import { checkPrecision } from './checks.js';
import { checkFrameOptions, checkFraming, FRAME_OPTIONS } from './framing.js';
import { readSignal } from './samples.js';
import { openStream } from './stream.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { ComplexOf } from '../core/complex.js' */
/** @import { DataByDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { Feature } from './analysis.js' */
/** @import { Frames, Framing } from './framing.js' */
/** @import { StftStream } from './stream.js' */

const OPTIONS = [...FRAME_OPTIONS, 'out'];
const STREAM_OPTIONS = [...FRAME_OPTIONS, 'dtype'];

/** @param {Framing} framing @param {FloatDtype} precision @returns {Feature} */
const spectrumFeature = ({ bins }, precision) => ({ dtype: complexOf(precision), width: bins });

/**
 * The spectra of a signal's overlapping frames, unscaled, as `[..., frames, bins]`.
 * @template {ArrayInput} T
 * @param {T} x Real, with time on the last axis.
 * @param {Frames & { out?: DataByDtype[ComplexOf<T>] }} options
 * @returns {NDArray<ComplexOf<T>>}
 */
export function stft(x, options) {
  const fn = 'signal.stft';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'x, options');
  const given = checkFrameOptions(fn, options, OPTIONS);
  const framing = checkFraming(fn, given);
  const framed = frameSignal(fn, readSignal(fn, x), framing);
  return collect(framed, spectrumFeature(framing, framed.precision), given.out);
}

/**
 * Gives `stft`'s frames, bit for bit, as samples arrive. Pushing a Float32Array allocates nothing.
 * @template {FloatDtype} [D='float32']
 * @param {Frames & { dtype?: D }} options
 * @param {(frame: NDArray<D extends 'float32' ? 'complex64' : 'complex128'>, index: number) => void} onFrame
 *   The next frame overwrites `frame.data`: copy what must last.
 * @returns {StftStream}
 */
export function stftStream(options, onFrame) {
  const fn = 'signal.stftStream';
  if (arguments.length > 2) refuseExtra(fn, arguments, 'options, onFrame');
  const given = checkFrameOptions(fn, options, STREAM_OPTIONS);
  const framing = checkFraming(fn, given);
  const precision = checkPrecision(fn, given.dtype);
  return openStream(fn, framing, precision, spectrumFeature(framing, precision), onFrame);
}
