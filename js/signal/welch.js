// Welch's estimate of a power spectrum, as scipy.signal.welch gives it.
import { TR_TREND_CONSTANT, TR_TREND_LINEAR, TR_TREND_NONE } from '../../wasm/abi.js';
import { readArray } from '../core/array.js';
import { checkChoice, refuseExtra } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { forEachBatch, frameSignal, inModule, resultBeside } from './analysis.js';
import { checkNameIn, checkSampleRate } from './checks.js';
import {
  checkFrameLength,
  checkFrameOptions,
  checkFraming,
  FRAME_OPTIONS,
  withTameWindow,
} from './framing.js';
import { readAudio } from './samples.js';
import { putWindow } from './transform.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { DataByDtype } from '../core/dtypes.js' */
/** @import { Framed } from './analysis.js' */
/** @import { FrameOptions, Framing } from './framing.js' */
/** @import { Floats } from './range.js' */

/** @typedef {Float32Array | Int8Array | Int16Array | Uint8Array | Uint16Array | Uint8ClampedArray} NarrowData */
/** @template T
 * @typedef {T extends NarrowData | { data: NarrowData } | readonly NarrowData[] ? 'float32' : 'float64'} Estimated */

const FN = 'signal.welch';
const OPTIONS = [...FRAME_OPTIONS, 'sampleRate', 'detrend', 'scaling', 'out'];
const TRENDS = { constant: TR_TREND_CONSTANT, linear: TR_TREND_LINEAR };
const SCIPY_FRAME_LENGTH = 256;

/** The frame's length, before a short signal has its say. @param {FrameOptions} options */
function askedLength({ frameLength, window = 'hann' }) {
  if (frameLength !== undefined) return checkFrameLength(FN, 'frameLength', frameLength);
  if (typeof window === 'string') return SCIPY_FRAME_LENGTH;
  return checkFrameLength(FN, "window's length", readArray(FN, 'window', window).data.length);
}

/** As in SciPy, a named window shrinks to fit a signal that is shorter than a frame.
 * @param {FrameOptions & { detrend?: unknown }} options @param {number} asked @param {number} length The signal's. */
function checkWelchFraming(options, asked, length) {
  const { window = 'hann', detrend = 'constant' } = options;
  const frameLength = typeof window === 'string' && length > 0 ? Math.min(asked, length) : asked;
  const framing = checkFraming(FN, {
    ...options,
    frameLength,
    hop: options.hop ?? frameLength - (frameLength >> 1),
  });
  framing.trend =
    detrend === false || detrend === null
      ? TR_TREND_NONE
      : TRENDS[checkNameIn(FN, 'detrend', detrend, TRENDS)];
  return framing;
}

/** What the window multiplies magnitudes by, in the units that `scaling` asks for.
 * @param {Core} core @param {Framing} framing @param {string} scaling @param {number} sampleRate */
function windowGain(core, framing, scaling, sampleRate) {
  const weights = new Float64Array(framing.frameLength);
  core.read(putWindow(core, framing), weights);
  let sum = 0;
  for (let i = 0; i < weights.length; i++)
    sum += scaling === 'density' ? weights[i] * weights[i] : weights[i];
  if (sum === 0) throw new RangeError(`${FN}: window sums to 0, so scaling '${scaling}' would divide by 0`);
  return scaling === 'density' ? Math.sqrt(sum) * Math.sqrt(sampleRate) : sum;
}

/** @param {Core} core @param {Framed} framed @param {number} gain @param {Floats} data */
function fillMeans(core, framed, gain, data) {
  const { code } = DTYPES[framed.precision];
  const { perRow } = framed;
  const { bins, fftLength } = framed.framing;
  const sums = core.put(new Float64Array(bins));
  const scale = 1 / gain / Math.sqrt(perRow);
  forEachBatch(core, framed, {}, (spectra, first, count) => {
    core.c.tr_signal_sum_powers(code, spectra, first, count, perRow, fftLength, scale, sums);
    const [row, unfinished] = [Math.floor(first / perRow), Math.floor((first + count) / perRow)];
    core.read(spectra, data, row * bins, (unfinished - row) * bins);
  });
}

/**
 * The mean power of a signal's frames, as `[..., bins]`. Bin k lies at `k * sampleRate / fftLength`.
 * @template {ArrayInput} T
 * @param {T} x Real, with time on the last axis.
 * @param {FrameOptions & { sampleRate?: number, detrend?: 'constant' | 'linear' | false | null,
 *   scaling?: 'density' | 'spectrum', out?: DataByDtype[Estimated<T>] }} [options] By default, frames of 256 overlap by
 *   half and lose their mean, the `sampleRate` is 1, and the result is power for each Hz.
 * @returns {NDArray<Estimated<T>>}
 */
export function welch(x, options) {
  if (arguments.length > 2) refuseExtra(FN, arguments, 'x, options');
  const given = checkFrameOptions(FN, options, OPTIONS);
  const sampleRate = checkSampleRate(FN, given.sampleRate ?? 1);
  const scaling = checkChoice(FN, 'scaling', given.scaling ?? 'density', ['density', 'spectrum']);
  const asked = askedLength(given);
  const signal = readAudio(FN, x, asked);
  // As in SciPy, integers that float32 would round are kept whole.
  if (signal.dtype === 'int32' || signal.dtype === 'uint32') signal.precision = 'float64';
  const dtype = signal.precision;
  const length = signal.shape[signal.shape.length - 1];
  const { framing } = withTameWindow(checkWelchFraming(given, asked, length));
  const framed = frameSignal(FN, signal, framing);
  if (length > 0 && framed.perRow === 0)
    throw wrongValue(FN, "x's last axis", `at least ${framing.span} long, to fill one window`, length);
  const shape = [...framed.leading, length && framing.bins];
  const data = resultBeside(framed, dtype, shape, given.out);
  inModule(framed, (core) => fillMeans(core, framed, windowGain(core, framing, scaling, sampleRate), data));
  return /** @type {any} */ ({ data, shape, dtype });
}
