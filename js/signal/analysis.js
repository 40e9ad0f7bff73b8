// Takes a whole signal through the module a piece at a time, so that frames are finished while they are in the cache.
import { TR_FFT_TYPE_RFFT, TR_STFT_FRAMES_BYTES } from '../../wasm/abi.js';
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { dataAs } from '../core/array.js';
import { spanWriter } from '../core/boundary.js';
import { DTYPES } from '../core/dtypes.js';
import { coreFor } from '../core/instances.js';
import { resultData } from '../core/result.js';
import { sizeOf } from '../core/shape.js';
import { apartFrom, typedArrayName } from '../core/typed-array.js';
import { checkWindowRange } from './framing.js';
import { batchSizes, framingBytes, setFrames, withStft } from './transform.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Framing } from './framing.js' */
/** @import { Signal } from './samples.js' */

/**
 * What becomes of each frame's spectrum. Whole signals and streams share it, and so their bits.
 * @typedef {object} Feature
 * @property {Dtype} dtype
 * @property {number} width Elements a frame, which take no more room than its spectrum.
 * @property {Uint32Array} [table] Goes into the module, for `reduce`.
 * @property {(core: Core, spectra: number, count: number, table: number, spare: number) => void} [reduce] Replaces
 *   `count` spectra with their features. `spare` is as large as they are.
 */
/** @typedef {ReturnType<typeof frameSignal>} Framed */

const PIECE_SAMPLES = 1 << 15;

/** @param {string} fn @param {Signal} signal @param {Framing} framing */
export function frameSignal(fn, signal, framing) {
  const { shape, precision } = signal;
  checkWindowRange(fn, framing, precision);
  const leading = shape.slice(0, -1);
  const rowLength = shape[leading.length];
  const { span, hop, padding } = framing;
  const perRow = rowLength && Math.max(Math.floor((rowLength + 2 * padding - span) / hop) + 1, 0);
  // Other numbers are converted as they are copied in.
  const isBig = typedArrayName(signal.data)?.startsWith('Big');
  /** @type {TypedArray} */
  const samples = isBig ? dataAs(fn, 'x', signal, precision) : signal.data;
  return { fn, framing, precision, samples, leading, rows: sizeOf(leading), rowLength, perRow };
}

/** The storage of a result, which leaves the samples as they are until they have been read.
 * @template {Dtype} D @param {Framed} framed @param {D} dtype @param {number[]} shape @param {unknown} out */
export function resultBeside(framed, dtype, shape, out) {
  const data = resultData(framed.fn, dtype, shape, out);
  if (out !== undefined) framed.samples = apartFrom(framed.samples, data);
  return data;
}

/** Runs `job` in a scope of the instance that suits the frames.
 * @template T @param {Framed} framed @param {(core: Core) => T} job */
export const inModule = ({ fn, framing }, job, moreBytes = 0) =>
  coreFor(SIGNAL_MODULE, framingBytes(framing) + moreBytes).scope(fn, job);

/** Calls `visit` on each piece: several whole rows, or the samples of `most` frames of a long one.
 * @param {Framed} framed @param {number} room In samples. @param {number} most
 * @param {(from: number, rows: number, rowLength: number, perRow: number, start: number) => void} visit */
function forEachPiece({ framing: { span, hop, padding }, rows, rowLength, perRow }, room, most, visit) {
  const together = Math.floor(room / rowLength);
  for (let row = 0; row < rows; row += Math.max(together, 1)) {
    if (together > 0) visit(row * rowLength, Math.min(together, rows - row), rowLength, perRow, -padding);
    for (let first = 0; together === 0 && first < perRow; first += most) {
      const count = Math.min(most, perRow - first);
      const start = first * hop - padding;
      // A frame's reflection reaches one sample past the frame.
      const from = Math.max(start - 1, 0);
      const to = Math.min(start + (count - 1) * hop + span + 1, rowLength);
      visit(row * rowLength + from, 1, to - from, count, start - from);
    }
  }
}

/** Calls `visit` with the features of each batch of frames, which are numbered on through the rows.
 * @param {Core} core @param {Framed} framed @param {Omit<Feature, 'dtype' | 'width'>} feature
 * @param {(address: number, first: number, count: number) => void} visit Must reserve nothing. */
export function forEachBatch(core, framed, { table, reduce }, visit) {
  const { fn, framing, precision, samples, rows, perRow } = framed;
  if (rows * perRow === 0) return;
  const { bytes } = DTYPES[precision];
  const frameBytes = 2 * framing.bins * bytes;
  const fitting = Math.floor(PIECE_SAMPLES / framing.hop) + 1;
  const { group, batch } = batchSizes(Math.min(rows * perRow, fitting), frameBytes);
  const most = fitting - (fitting % group);
  const room = Math.min(PIECE_SAMPLES + framing.span + 2, samples.length);
  core.scope(fn, () => {
    const input = core.reserve(room * bytes);
    const frames = core.reserve(TR_STFT_FRAMES_BYTES);
    const spectra = core.reserve(batch * frameBytes + 32);
    const spare = reduce ? core.reserve(batch * frameBytes) : 0;
    const tableAt = table ? core.put(table) : 0;
    const isConverted = typedArrayName(samples) !== DTYPES[precision].storageName;
    const write = isConverted ? spanWriter(core, input, precision, room) : core.write.bind(core, input);
    let first = 0;
    withStft(fn, core, TR_FFT_TYPE_RFFT, precision, framing, group, (transform) =>
      forEachPiece(framed, room, most, (from, pieceRows, rowLength, framesInRow, start) => {
        const length = pieceRows * rowLength;
        write(length === samples.length ? samples : samples.subarray(from, from + length));
        setFrames(core, frames, framing, rowLength, framesInRow, start);
        for (let done = 0, total = pieceRows * framesInRow; done < total; done += batch) {
          const count = Math.min(batch, total - done);
          core.c.tr_stft_analyse(transform, frames, input, done, count, spectra);
          reduce?.(core, spectra, count, tableAt, spare);
          visit(spectra, first, count);
          first += count;
        }
      }),
    );
  });
}

/** Every frame's feature, as `[..., frames, width]`.
 * @param {Framed} framed @param {Feature} feature @param {unknown} out @returns {NDArray<any>} */
export function collect(framed, feature, out) {
  const { dtype, width } = feature;
  const shape = [...framed.leading, framed.perRow, width];
  const data = resultBeside(framed, dtype, shape, out);
  const stored = width * DTYPES[dtype].parts;
  inModule(framed, (core) =>
    forEachBatch(core, framed, feature, (address, first, count) =>
      core.read(address, data, first * stored, count * stored),
    ),
  );
  return { data, shape, dtype };
}

/** Calls `visit` on each row's part of a run of items, in rows of `perRow`.
 * @param {number} first @param {number} count @param {number} perRow
 * @param {(row: number, skipped: number, length: number) => void} visit */
export function forEachRowIn(first, count, perRow, visit) {
  for (let skipped = 0, row = Math.floor(first / perRow); skipped < count; row++) {
    const length = Math.min((row + 1) * perRow - first, count) - skipped;
    visit(row, skipped, length);
    skipped += length;
  }
}
