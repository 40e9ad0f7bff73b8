import { TR_SAMPLER_PERMUTATION } from '../../wasm/abi.js';
import { checkBoolean, checkOptions } from '../core/checks.js';
import { sizeOf } from '../core/shape.js';
import { checkTake, readItems, take } from './items.js';
import { readKey } from './key.js';
import { draw } from './request.js';
import { present } from './sampler.js';

/** @import { Box, Call } from './request.js' */
/** @import { Draft } from './sampler.js' */
/** @import { Permutation } from './pick-types.js' */

/** Two key-value pairs for each element of a line. */
export const SORT_BYTES = 16;

/** Checks the arguments without drawing anything. The call draws indices, and its `finish` takes the items.
 * @param {string} fn @param {unknown} key @param {unknown} x @param {any} options
 * @returns {{ call: Call & Pick<Draft, 'options' | 'finish'>, box: Box }} */
export function readPermutation(fn, key, x, options) {
  const keys = readKey(fn, key);
  const { axis, independent = false, out } = checkOptions(fn, options, ['axis', 'independent', 'out']);
  const items = readItems(fn, 'x', x, axis, checkBoolean(fn, 'independent', independent));
  const length = items.shape[items.axis];
  const isRange = !items.array && !items.list;
  const size = independent ? items.shape : [length];
  const resultShape = [...keys.shape, ...items.shape];
  if (!isRange) checkTake(fn, items, resultShape, sizeOf(keys.shape) * sizeOf(size), out);
  // Independent shuffles come as indices into the flattened array.
  const source = independent ? { ...items, shape: [sizeOf(size)], axis: 0 } : items;
  return {
    call: {
      fn,
      sampler: TR_SAMPLER_PERMUTATION,
      key: keys,
      dtype: isRange && keys.x64 ? 'int64' : 'int32',
      shape: size,
      drawShape: [],
      parameters: [],
      settings: [length, independent ? sizeOf(size.slice(items.axis + 1)) : 1],
      whole: 'it is sorted as a whole',
      workingBytes: length * SORT_BYTES,
      options: { out: isRange ? out : undefined },
      finish: isRange ? undefined : (indices) => take(fn, source, indices, keys.shape.length, out),
    },
    box: { size },
  };
}

/** Shuffles an array along an axis, or the integers below a number. @type {Permutation} */
export const permutation = (/** @type {any} */ key, /** @type {unknown} */ x, /** @type {any} */ options) => {
  const { call, box } = readPermutation('random.permutation', key, x, options);
  return present(call, draw(call, box, call.options.out));
};
