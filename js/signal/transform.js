// What the short-time transforms keep in the module.
import {
  TR_STFT_FRAMES_AT_BOUNDARY,
  TR_STFT_FRAMES_AT_HOP,
  TR_STFT_FRAMES_AT_PER_ROW,
  TR_STFT_FRAMES_AT_ROW_LENGTH,
  TR_STFT_FRAMES_AT_START,
  TR_STFT_FRAMES_AT_TREND,
  tr_signal_window,
} from '../../wasm/abi.js';
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { checkStatus } from '../core/boundary.js';
import { DTYPES } from '../core/dtypes.js';
import { sharedCore } from '../core/instances.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { FloatDtype } from '../core/dtypes.js' */
/** @import { Framing } from './framing.js' */

const MOST_KEPT = 8;
const LONGEST_KEPT = 8192;
/** Spectra are worked on in batches that stay in the cache. */
const BATCH_BYTES = 1 << 16;
const MOST_IN_GROUP = 16;

/** @type {{ type: number, dtype: FloatDtype, framing: Framing, group: number, transform: number }[]}
 * `tr_stft`s in the shared instance, newest first. */
const kept = [];

/** A bound on what the window, frame, spectrum and plan take inside the module. @param {Framing} framing */
export const framingBytes = ({ fftLength }) => 64 * fftLength;

/** How many frames to transform at once, and how many make a batch. Groups are powers of two, so that signals
 * of any length share a few plans.
 * @param {number} total @param {number} frameBytes */
export function batchSizes(total, frameBytes) {
  const fitting = Math.ceil(BATCH_BYTES / frameBytes);
  let group = MOST_IN_GROUP;
  while (group > 1 && group > Math.min(fitting, total)) group /= 2;
  return { group, batch: fitting - (fitting % group) };
}

/** Scratch holding the window's weights as doubles. @param {Core} core @param {Framing} framing */
export function putWindow(core, { window, frameLength, isSymmetric }) {
  if (typeof window !== 'string') return core.put(window);
  const weights = core.reserve(Float64Array.BYTES_PER_ELEMENT * frameLength);
  core.c.tr_signal_window_fill(tr_signal_window[window], frameLength, Number(isSymmetric), weights);
  return weights;
}

/** Makes a `tr_stft` for the caller to release. Needs a scope.
 * @param {string} fn @param {Core} core @param {number} type @param {FloatDtype} dtype @param {Framing} framing */
export function createStft(fn, core, type, dtype, framing, group = 1) {
  const { frameLength, lead, fftLength } = framing;
  const weights = putWindow(core, framing);
  const handle = core.reserve(Uint32Array.BYTES_PER_ELEMENT);
  const { code } = DTYPES[dtype];
  checkStatus(fn, core.c.tr_stft_create(type, code, weights, frameLength, lead, fftLength, group, handle));
  return core.getU32(handle);
}

/** @param {Framing} a @param {Framing} b */
const sameFrame = (a, b) =>
  a.frameLength === b.frameLength &&
  a.fftLength === b.fftLength &&
  a.lead === b.lead &&
  a.window === b.window &&
  a.isSymmetric === b.isSymmetric;

/** Runs `job` with a `tr_stft`. A named window costs as much as five frames, so short ones are kept. Needs a scope.
 * @param {string} fn @param {Core} core @param {number} type @param {FloatDtype} dtype @param {Framing} framing
 * @param {number} group @param {(transform: number) => void} job */
export function withStft(fn, core, type, dtype, framing, group, job) {
  const isKept =
    typeof framing.window === 'string' &&
    framing.fftLength <= LONGEST_KEPT &&
    core === sharedCore(SIGNAL_MODULE);
  const found = kept.find(
    (old) =>
      old.type === type && old.dtype === dtype && old.group === group && sameFrame(old.framing, framing),
  );
  if (isKept && found) return job(found.transform);
  const transform = createStft(fn, core, type, dtype, framing, group);
  job(transform);
  if (!isKept) return core.c.tr_stft_release(transform);
  kept.unshift({ type, dtype, framing, group, transform });
  for (const stale of kept.splice(MOST_KEPT)) core.c.tr_stft_release(stale.transform);
}

/** Fills in a `tr_stft_frames`.
 * @param {Core} core @param {number} address @param {Framing} framing @param {number} rowLength
 * @param {number} perRow @param {number} start Of the first frame's span. */
export function setFrames(core, address, framing, rowLength, perRow, start) {
  core.setU32(address + TR_STFT_FRAMES_AT_ROW_LENGTH, rowLength);
  core.setU32(address + TR_STFT_FRAMES_AT_PER_ROW, perRow);
  core.setU32(address + TR_STFT_FRAMES_AT_START, start + framing.lead);
  core.setU32(address + TR_STFT_FRAMES_AT_HOP, framing.hop);
  core.setU32(address + TR_STFT_FRAMES_AT_BOUNDARY, framing.boundary);
  core.setU32(address + TR_STFT_FRAMES_AT_TREND, framing.trend);
}
