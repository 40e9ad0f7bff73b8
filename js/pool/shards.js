// Cuts checked calls into shards. Every cut is one that cannot change a bit of the result.
import { TR_ORDER_ANY } from '../../wasm/abi.js';
import FFT_MODULE from '../../wasm/modules/fft.js';
import FIELD_MODULE from '../../wasm/modules/field.js';
import KEYS_MODULE from '../../wasm/modules/keys.js';
import { cellsTouching, copyOverlap, intersect } from '../core/box.js';
import { DTYPES } from '../core/dtypes.js';
import { sizeOf } from '../core/shape.js';
import { copyRun } from '../core/typed-array.js';
import { admit, resultShape } from '../engine/job.js';
import { rowCount, withRows } from '../fft/recipe.js';
import { groupSide, patchSide } from '../field/filter.js';
import { cube } from '../field/boxes.js';
import { copyWords, kindOf, makeKeys } from '../random/key.js';
import { ownCopy, postable } from './posted-call.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Box } from '../core/box.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { Recipe } from '../fft/recipe.js' */
/** @import { Call } from '../engine/call.js' */
/** @import { Box as DrawnBox } from '../engine/job.js' */
/** @import { PostedCall } from './posted-call.js' */
/** @import { FieldInput, TASKS } from './tasks.js' */

/** A part of a job, which owns all that it refers to, since the caller may change the arguments while it waits.
 * @typedef {object} Shard
 * @property {keyof typeof TASKS} task
 * @property {import('../core/module.js').Module[]} modules Those that the task calls.
 * @property {object} input
 * @property {ArrayBuffer[]} [transfer]
 * @property {number} size The elements of the result that it gives.
 * @property {(part: any, whole: any) => void} place Copies them into the result's data. */
/** @typedef {{ shape: number[], dtype: Dtype, cut(workers: number): Shard[] }} Work */

/** Less than this is not worth a message; more would leave the cache before the main thread has copied it. */
const [LEAST_SHARD_BYTES, MOST_SHARD_BYTES] = [32 << 10, 1 << 20];
/** Several shards each even out workers that run at different speeds. */
const SHARDS_A_WORKER = 4;

/** Cuts `count` units into ranges, as [first, count].
 * @param {number} count @param {number} unitBytes @param {number} workers
 * @param {number} [postedBytes] What is sent with every shard, which should not outweigh its result. */
function ranges(count, unitBytes, workers, postedBytes = 0) {
  const share = (count * unitBytes) / workers;
  const wanted = Math.min(Math.max(share / SHARDS_A_WORKER, LEAST_SHARD_BYTES), MOST_SHARD_BYTES);
  const step = Math.ceil(Math.max(wanted, Math.min(postedBytes, share)) / unitBytes);
  return Array.from({ length: Math.ceil(count / step) }, (_, i) => [
    i * step,
    Math.min(step, count - i * step),
  ]);
}

/** The `size` and `place` of a shard that gives consecutive elements.
 * @param {Dtype} dtype @param {number} first @param {number} size @returns {Pick<Shard, 'size' | 'place'>} */
const run = (dtype, first, size) => ({
  size,
  place: (part, whole) => copyRun(part, 0, whole, first * DTYPES[dtype].parts, part.length),
});

/** @param {Call<any>} checked @param {DrawnBox} box @returns {Work} */
export function drawWork(checked, box) {
  const { dtype, source: key } = checked;
  const { order, wordsEach } = admit(checked, box);
  const isWhole = order !== TR_ORDER_ANY;
  const width = sizeOf(checked.drawShape);
  // A draw that takes many random words, such as a categorical's, weighs as much as they do.
  const drawBytes = Math.max(width * DTYPES[dtype].bytes, 4 * wordsEach);
  const keyCount = sizeOf(key.shape);
  const perKey = sizeOf(box.size);

  /** @param {number} workers */
  function cut(workers) {
    const call = postable(checked);
    const posted = call.parameters.reduce(
      (sum, p) => sum + (typeof p.data === 'object' ? p.data.byteLength : 0),
      0,
    );
    /** @param {number} before Draws of the result. @param {{ call?: PostedCall, box?: DrawnBox, first?: number }} changes
     * @param {number} count @returns {Shard} */
    const shard = (before, count, changes) => ({
      task: 'draw',
      modules: [checked.sampler.library.module],
      input: { call, box, first: 0, count, ...changes },
      ...run(dtype, before * width, count * width),
    });

    // A batch of small or indivisible arrays: each shard takes some of the keys.
    if (keyCount > 1 && (isWhole || perKey * drawBytes <= LEAST_SHARD_BYTES)) {
      const kind = kindOf(key);
      return ranges(keyCount, perKey * drawBytes, workers, posted).map(([first, count]) => {
        const keys = makeKeys(kind, [count], copyWords(key.words, first * kind.width, count * kind.width));
        return shard(first * perKey, count * perKey, { call: { ...call, source: keys } });
      });
    }
    if (!isWhole) {
      return ranges(keyCount * perKey, drawBytes, workers, posted).map(([first, count]) =>
        shard(first, count, { first }),
      );
    }
    if (!box.tiling || box.size.length === 0) return [shard(0, perKey, {})];

    // Tiles that can only be drawn whole: each shard takes some rows of them.
    const { start, size } = /** @type {Box} */ (box);
    const height = Number(call.shape[0]);
    const perRow = perKey / size[0];
    const [[, tileRows]] = ranges(Math.ceil(size[0] / height), height * perRow * drawBytes, workers, posted);
    return cellsTouching({ start: [start[0]], size: [size[0]] }, [tileRows * height]).map((cell) => {
      const rows = intersect(cell, { start, size });
      const slab = {
        ...box,
        start: [...rows.start, ...start.slice(1)],
        size: [...rows.size, ...size.slice(1)],
      };
      return shard((rows.start[0] - start[0]) * perRow, rows.size[0] * perRow, { box: slab });
    });
  }
  return { shape: resultShape(checked, box), dtype, cut };
}

/** Shards are whole patches where they can be, so that no patch is computed twice.
 * @param {FieldInput} field @param {Box & { shift: number }} region @returns {Work} */
export function fieldWork(field, region) {
  const rank = region.size.length;
  const given = field.design && 'radius' in field.design ? field.design.radius : field.radius;
  const radius = typeof given === 'number' ? given : 0;
  /** @param {number} workers @returns {Shard[]} */
  function cut(workers) {
    let side = groupSide(rank, radius);
    while (
      side > patchSide(rank, radius) &&
      cellsTouching(region, cube(rank, side)).length < SHARDS_A_WORKER * workers
    )
      side /= 2;
    return cellsTouching(region, cube(rank, side)).map((cell) => {
      const box = intersect(cell, region);
      return {
        task: 'field',
        modules: [FIELD_MODULE, KEYS_MODULE],
        input: { field, box, shift: region.shift },
        size: sizeOf(box.size),
        place: (part, whole) => copyOverlap(box, part, region, whole),
      };
    });
  }
  return { shape: region.size, dtype: field.noise.dtype, cut };
}

/** @param {string} fn @param {Recipe} recipe @param {NDArray} x @returns {Work} */
export function fftWork(fn, { spec, outputShape, outputDtype }, x) {
  const rows = rowCount(spec);
  const inputEach = x.data.length / rows;
  const outputEach = sizeOf(outputShape) / rows;
  /** @param {number} workers @returns {Shard[]} */
  const cut = (workers) =>
    ranges(rows, outputEach * DTYPES[outputDtype].bytes, workers).map(([first, count]) => {
      const part = withRows(spec, count);
      const data = ownCopy(x.data.subarray(first * inputEach, (first + count) * inputEach));
      return {
        task: 'fft',
        modules: [FFT_MODULE],
        input: { fn, spec: part, x: { data, shape: part.shape, dtype: x.dtype } },
        transfer: [/** @type {ArrayBuffer} */ (data.buffer)],
        ...run(outputDtype, first * outputEach, count * outputEach),
      };
    });
  return { shape: outputShape.slice(), dtype: outputDtype, cut };
}
