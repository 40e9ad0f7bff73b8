// The ops of `blocked`.
import { tr_op } from '../../wasm/abi.js';
import { blockBox, blockTiles } from '../blocked/geometry.js';
import { readTiledCall } from '../blocked/tiled-call.js';
import { checkFunction, refuseExtra } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { checkShape, sameShape, showShape, sizeOf } from '../core/shape.js';
import { lift, liftKey, liftPositions, zeros } from './operands.js';
import { definitionOfOp, sample } from './sampler-ops.js';
import { emit } from './tracer.js';
import { MAX_LENGTH } from './types.js';
import { asValue } from './value.js';

/** @import { DtypeOf } from '../blocked/index.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { Describe } from './sampler-ops.js' */
/** @import { Variable } from './tracer.js' */
/** @import { KeyOperand, Position, Value } from './value.js' */

/**
 * @template {boolean} X
 * @param {KeyOperand<X>} key @param {ShapeLike} totalSize @param {ShapeLike} blockSize @param {ShapeLike} tileSize
 * @param {readonly Position[]} blockIndex @returns {Value<'key', X>}
 */
export function blockedFoldIn(key, totalSize, blockSize, tileSize, blockIndex) {
  const fn = 'state.ops.blockedFoldIn';
  refuseExtra(fn, arguments, 'key, totalSize, blockSize, tileSize, blockIndex');
  const parent = liftKey(fn, key);
  const positions = liftPositions(fn, 'blockIndex', blockIndex);
  // Traced positions are checked when the program runs.
  const known = Array.from(blockIndex, (position) => (typeof position === 'object' ? 0 : position));
  const { size, tiles } = blockTiles(fn, totalSize, blockSize, tileSize, known);
  return asValue(emit(fn, tr_op.blockedFoldIn, [parent, ...positions], { shape: size, sizes: tiles }));
}

/** Traces a user's sampler once for each tile, and pastes the tiles together.
 * @param {string} fn @param {Function} sampler @param {Variable} keys @param {number[]} size @param {number[]} tileSize
 * @param {unknown} options */
function traceEachTile(fn, sampler, keys, size, tileSize, options) {
  let block;
  for (let nth = 0; nth < sizeOf(keys.shape); nth++) {
    const index = keys.shape.map(
      (length, axis) => Math.floor(nth / sizeOf(keys.shape.slice(axis + 1))) % length,
    );
    const key = emit(fn, tr_op.dynamicSlice, [keys, ...liftPositions(fn, 'tile', index)]);
    const tile = lift(fn, "the sampler's result", sampler(asValue(key), [...tileSize], options ?? {}));
    if (!sameShape(tile.shape, tileSize))
      throw wrongValue(fn, "the sampler's result", `of shape ${showShape(tileSize)}`, asValue(tile));
    block ??= zeros(fn, tile.dtype, size);
    const start = index.map((position, axis) => position * tileSize[axis]);
    block = emit(fn, tr_op.dynamicUpdateSlice, [block, tile, ...liftPositions(fn, 'tile', start)]);
  }
  return asValue(/** @type {Variable} */ (block));
}

/**
 * @template {Function} S @template {boolean} X @template {Dtype} [D=DtypeOf<S, X>]
 * @param {S} sampler A sampler, from here or from `random`, or a function made of ops.
 * @param {KeyOperand<X>} keys @param {ShapeLike} blockSize @param {ShapeLike} tileSize
 * @param {{ dtype?: D, [name: string]: unknown }} [options] @returns {Value<NoInfer<D>>}
 */
export function sampleBlock(sampler, keys, blockSize, tileSize, options) {
  const fn = 'state.ops.sampleBlock';
  refuseExtra(fn, arguments, 'sampler, keys, blockSize, tileSize, options');
  checkFunction(fn, 'sampler', sampler);
  const definition = definitionOfOp(sampler);
  const tileKeys = liftKey(fn, keys, 'keys');
  const box = blockBox(fn, /** @type {any} */ (tileKeys), blockSize, tileSize);
  const tile = checkShape(fn, 'tileSize', box.tileSize, 1, MAX_LENGTH);
  if (!definition) return traceEachTile(fn, sampler, tileKeys, box.size, tile, options);
  /** @type {Describe} */
  const describe = (key, given) => readTiledCall(fn, definition, key, box, given).call;
  return sample({ fn, definition, keys: tileKeys, describe, isTiled: true }, options);
}
