// The words of walk.wgsl's Job.
import { TR_MAX_RANK, TR_TILES_OPEN, TR_UNTILED } from '../../wasm/abi.js';
import { sizeOf } from '../core/shape.js';
import { highWord, lowWord } from '../core/wide.js';

/** @import { Box } from '../engine/job.js' */
/** @import { Call } from '../random/sampler.js' */

const [HEAD_WORDS, AXIS_WORDS] = [16, 12];
export const [AT_FIRST, AT_COUNT, AT_PENDING] = [4, 5, 6];
const AT_PARAMETERS = 8;
export const JOB_BYTES = 4 * (HEAD_WORDS + TR_MAX_RANK * AXIS_WORDS);

/** @param {bigint} value */
const wide = (value) => [highWord(value), lowWord(value)];

/** @param {Call['shape']} shape Of the array, or of a tile. @param {Box} box @param {Uint32Array} words */
function setAxes(shape, { start, size, tiles, tiling }, words) {
  let [cells, stride, tileStride] = [1, 1n, tiling === TR_TILES_OPEN ? 0 : 1];
  for (let axis = size.length - 1; axis >= 0; axis--) {
    const [first, length] = [BigInt(start?.[axis] ?? 0), BigInt(shape[axis])];
    const within = ((first % length) + length) % length;
    const [head, clipped] = [length - within, length].map((count) => Math.min(Number(count), size[axis]));
    const tile = Number((first - within) / length);
    words.set(
      [cells, size[axis], head, clipped, ...wide(stride), ...wide(within * stride), tile, tileStride],
      HEAD_WORDS + axis * AXIS_WORDS,
    );
    cells *= size[axis];
    stride *= length;
    tileStride *= tiles?.[axis] ?? 1;
  }
}

/** For a box that is not empty. The words end with its last axis.
 * @param {Call} call @param {Box} box @param {ArrayLike<number>} parameters */
export function jobWords({ source, shape }, box, parameters) {
  // A whole array is quicker to walk as one row.
  const row = box.start ? undefined : [sizeOf(box.size)];
  const rank = (row ?? shape).length;
  const words = new Uint32Array(HEAD_WORDS + rank * AXIS_WORDS);
  words.set([source.words[0], source.words[1], box.tiling ?? TR_UNTILED, rank]);
  words[AT_PENDING] = 1;
  words.set(parameters, AT_PARAMETERS);
  setAxes(row ?? shape, row ? { size: row } : box, words);
  return words;
}
