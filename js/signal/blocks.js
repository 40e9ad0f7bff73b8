// Cuts a convolution into blocks that stay in the cache. See `tr_convolution` for what a step and a block are.
import * as abi from '../../wasm/abi.js';
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { checkStatus } from '../core/boundary.js';
import { DTYPES } from '../core/dtypes.js';
import { coreFor, sharedCore } from '../core/instances.js';
import { checkWorkingSet } from '../core/result.js';
import { sizeOf } from '../core/shape.js';
import { setShape } from '../core/structs.js';
import { readIfFinite } from './range.js';

/** @import { Box } from '../core/box.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Floats } from './range.js' */

/** The part of a full convolution along `axes` that is wanted. @typedef {Box & { axes: number[], boundary: number }} Wanted */

/** The FFT is quickest along one axis, so there it takes over sooner. */
const MOST_DIRECT_TAPS_IN_LINE = 48;
/** The FFT works in three blocks at once, and direct sums in one. */
const BLOCK_BYTES = 80 << 10;
/** A direct step is this many times its overlap with the next, at least. */
const REACHES_A_STEP = 8;
/** Rows are cut at multiples of this, which fill vectors and cache lines. */
const ROW_UNIT = 16;

/** The relative time that `count` blocks and their kernel take along one axis; a factor of 3 or 5 slows the FFT.
 * @param {number} length @param {number} count */
const fftCost = (length, count) =>
  (2 * count + 1) * (length + 32) * (36 - Math.clz32(length)) * (length & (length - 1) ? 5 : 4);

/** The cheapest length of a block along one axis: one that is `enough` for the whole, or a power of two.
 * @param {number} size Of the result. @param {number} reach @param {number} enough */
function fftLength(size, reach, enough) {
  let best = sharedCore(SIGNAL_MODULE).c.tr_convolve_length(enough);
  let least = fftCost(best, 1);
  for (let length = ROW_UNIT; length < 2 * enough; length *= 2) {
    const cost = fftCost(length, length < enough ? Math.ceil(size / Math.max(length - reach, 0)) : 1);
    if (cost < least) [best, least] = [length, cost];
  }
  return best;
}

/** @param {Dtype} dtype @param {number[]} signal @param {number[]} kernel Their shapes.
 * @param {Wanted} box */
function chooseBlocks(dtype, signal, kernel, { axes, boundary, start, size }) {
  const { kind, bytes } = DTYPES[dtype];
  const last = size.length - 1;
  const isDirect =
    kind === 'float' &&
    kernel.every((length, axis) => length === 1 || axes.includes(axis)) &&
    sizeOf(kernel) <= (axes.length === 1 ? MOST_DIRECT_TAPS_IN_LINE : abi.TR_MOST_DIRECT_TAPS);

  const step = size.map(() => 1);
  const block = step.slice();
  for (const axis of axes) {
    const reach = kernel[axis] - 1;
    // Among zeros, what wraps round may land anywhere outside the box, so less than the full length will do.
    const enough =
      boundary === abi.TR_BOUNDARY_ZERO
        ? Math.max(start[axis] + size[axis], signal[axis] + reach - start[axis])
        : size[axis] + reach;
    const length = isDirect
      ? Math.min(size[axis], REACHES_A_STEP * reach) + reach
      : fftLength(size[axis], reach, enough);
    block[axis] = length;
    step[axis] = isDirect || length < enough ? length - reach : size[axis];
  }

  // The axes that no FFT has fixed take up what room is left, the innermost first, in even steps.
  const cells = ((isDirect ? 3 : 1) * BLOCK_BYTES) / bytes;
  for (let axis = last; axis >= 0; axis--) {
    if (!isDirect && axes.includes(axis)) continue;
    const reach = block[axis] - step[axis];
    const most = Math.max(step[axis], (block[axis] * cells) / sizeOf(block) - reach);
    const unit = axis === last ? ROW_UNIT : 1;
    step[axis] = Math.min(size[axis], unit * Math.ceil(size[axis] / Math.ceil(size[axis] / most) / unit));
    block[axis] = step[axis] + reach;
  }
  return { isDirect, step, block };
}

/** Refuses a job past the limit.
 * @param {string} fn @param {Dtype} dtype @param {number[]} signal @param {number[]} kernel Their shapes.
 * @param {Wanted} box */
export function planBlocks(fn, dtype, signal, kernel, box) {
  const itemBytes = DTYPES[dtype].bytes;
  const arrayBytes = (sizeOf(signal) + sizeOf(kernel) + sizeOf(box.size)) * itemBytes;
  checkWorkingSet(fn, 'convolving a and b', arrayBytes);
  const { isDirect, step, block } = chooseBlocks(dtype, signal, kernel, box);
  const bytes = arrayBytes + 3 * sizeOf(block) * itemBytes;
  checkWorkingSet(fn, 'convolving a and b', bytes);
  return { dtype, signal, kernel, box, isDirect, step, block, bytes };
}

/** Gives the sums as `readIfFinite` does.
 * @param {string} fn @param {ReturnType<typeof planBlocks>} plan @param {Floats} signal @param {Floats} kernel
 * @param {Floats} target */
export function runBlocks(fn, plan, signal, kernel, target) {
  const { axes, boundary, start, size } = plan.box;
  return coreFor(SIGNAL_MODULE, plan.bytes).scope(fn, (core) => {
    const job = core.reserve(abi.TR_CONVOLUTION_BYTES);
    core.setU32(job + abi.TR_CONVOLUTION_AT_DTYPE, DTYPES[plan.dtype].code);
    core.setU32(
      job + abi.TR_CONVOLUTION_AT_AXES,
      axes.reduce((bits, axis) => bits | (1 << axis), 0),
    );
    core.setU32(job + abi.TR_CONVOLUTION_AT_IS_DIRECT, Number(plan.isDirect));
    core.setU32(job + abi.TR_CONVOLUTION_AT_BOUNDARY, boundary);
    setShape(core, job + abi.TR_CONVOLUTION_AT_SIGNAL, plan.signal);
    setShape(core, job + abi.TR_CONVOLUTION_AT_KERNEL, plan.kernel);
    setShape(core, job + abi.TR_CONVOLUTION_AT_START, start);
    setShape(core, job + abi.TR_CONVOLUTION_AT_SIZE, size);
    setShape(core, job + abi.TR_CONVOLUTION_AT_STEP, plan.step);
    setShape(core, job + abi.TR_CONVOLUTION_AT_BLOCK, plan.block);
    const result = core.reserve(target.byteLength);
    const areFinite = core.reserve(4);
    checkStatus(fn, core.c.tr_convolve(job, core.put(signal), core.put(kernel), result, areFinite));
    return readIfFinite(core, result, plan.dtype, target, core.getU32(areFinite));
  });
}
