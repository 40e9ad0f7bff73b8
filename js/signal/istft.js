// The inverse of the short-time Fourier transform.
import { TR_FFT_TYPE_IRFFT, TR_STFT_FRAMES_BYTES } from '../../wasm/abi.js';
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { zero } from '../core/boundary.js';
import { checkInteger, refuseExtra } from '../core/checks.js';
import { DTYPES, precisionOf } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { coreFor } from '../core/instances.js';
import { checkedLength, checkWorkingSet, resultData } from '../core/result.js';
import { sizeOf } from '../core/shape.js';
import { inputData, readInput, workingDtype } from '../fft/input.js';
import {
  checkFrameOptions,
  checkFraming,
  checkWindowRange,
  FRAME_OPTIONS,
  withTameWindow,
} from './framing.js';
import { readIfFinite, withoutOverflow } from './range.js';
import { batchSizes, framingBytes, setFrames, withStft } from './transform.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { DataByDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { RealOf } from '../fft/numpy.js' */
/** @import { Frames, Framing } from './framing.js' */
/** @import { Floats } from './range.js' */

const FN = 'signal.istft';
const OPTIONS = [...FRAME_OPTIONS, 'out', 'length'];

/** Gives the address of the samples. Needs a scope.
 * @param {Core} core @param {Framing} framing @param {FloatDtype} dtype @param {Floats} spectra
 * @param {{ rows: number, perRow: number, rowLength: number }} layout */
function overlapAdd(core, framing, dtype, spectra, { rows, perRow, rowLength }) {
  const stored = 2 * framing.bins;
  const total = rows * perRow;
  const { bytes } = DTYPES[dtype];
  const { group, batch } = batchSizes(total, stored * bytes);
  const staged = core.reserve(batch * stored * bytes);
  const frames = core.reserve(TR_STFT_FRAMES_BYTES);
  setFrames(core, frames, framing, rowLength, perRow, -framing.padding);
  // One row more, for the summed weights.
  const samples = core.reserve((rows + 1) * rowLength * bytes);
  zero(core, samples, (rows + 1) * rowLength * bytes);
  withStft(FN, core, TR_FFT_TYPE_IRFFT, dtype, framing, group, (transform) => {
    for (let first = 0; first < total; first += batch) {
      const count = Math.min(batch, total - first);
      core.write(staged, spectra.subarray(stored * first, stored * (first + count)));
      core.c.tr_stft_overlap_add(transform, frames, staged, first, count, samples);
    }
    core.c.tr_stft_normalise(transform, frames, rows, samples + rows * rowLength * bytes, samples);
  });
  return samples;
}

/**
 * The signal whose `stft` is nearest to `spectrum`. Samples that no window weights are 0.
 * @template {ArrayInput} T
 * @param {T} spectrum `[..., frames, bins]`.
 * @param {Frames & { length?: number, out?: DataByDtype[RealOf<T>] }} options Those given to `stft`, and the
 *   `length` to crop or pad the result to.
 * @returns {NDArray<RealOf<T>>}
 */
export function istft(spectrum, options) {
  if (arguments.length > 2) refuseExtra(FN, arguments, 'spectrum, options');
  const given = checkFrameOptions(FN, options, OPTIONS);
  const framing = checkFraming(FN, given);
  const { span, fftLength, hop, bins, padding } = framing;
  const input = readInput(FN, 'spectrum', spectrum, 'half');
  if (input.shape.length < 2 || input.shape.at(-1) !== bins) {
    throw wrongValue(
      FN,
      "spectrum's shape",
      `[..., frames, ${bins}] for an fftLength of ${fftLength}`,
      input.shape,
    );
  }
  const complex = workingDtype(FN, 'spectrum', input.dtype, 'half');
  const dtype = precisionOf(complex);
  checkWindowRange(FN, framing, dtype);

  const leading = input.shape.slice(0, -2);
  const perRow = input.shape[leading.length];
  const covered = perRow && (perRow - 1) * hop + span - 2 * padding;
  const rowLength = given.length === undefined ? covered : checkInteger(FN, 'length', given.length);
  const shape = [...leading, rowLength];
  const length = checkedLength(FN, 'the result', dtype, shape);
  const bytes = (length && length + rowLength) * DTYPES[dtype].bytes + framingBytes(framing);
  checkWorkingSet(FN, 'the result', bytes);
  const spectra = /** @type {Floats} */ (inputData(FN, input, complex));
  const data = resultData(FN, dtype, shape, given.out);
  if (length > 0) {
    const tame = withTameWindow(framing);
    const layout = { rows: sizeOf(leading), perRow, rowLength };
    withoutOverflow(spectra, data, (source) => {
      const samples = coreFor(SIGNAL_MODULE, bytes).scope(FN, (core) =>
        readIfFinite(core, overlapAdd(core, tame.framing, dtype, source, layout), dtype, data),
      );
      if (tame.scale !== 1) for (let i = 0; i < length; i++) samples[i] *= tame.scale;
      return samples;
    });
  }
  return /** @type {any} */ ({ data, shape, dtype });
}
