// tf.random.experimental.stateless_shuffle.
import TF_MODULE from '../../wasm/modules/tf.js';
import { readArray } from '../core/array.js';
import { checkOptions, refuseExtra } from '../core/checks.js';
import { wrongValue } from '../core/errors.js';
import { coreFor } from '../core/instances.js';
import { checkWorkingSet, resultData } from '../core/result.js';
import { isList } from '../core/typed-array.js';
import { readBias } from '../engine/call.js';
import { biasError } from '../engine/faults.js';
import { checkEager, checkMode } from './algorithm.js';
import { checkSeed, putSeeded, seededStream } from './stream.js';

/** @import { ArrayInput, NDArray, Scalar } from '../core/array.js' */
/** @import { DataByDtype, Dtype, FloatDtype, IntegerDtype } from '../core/dtypes.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Bias } from '../random/types.js' */
/** @import { Stream } from './stream.js' */
/** @import { SeededEager } from './types.js' */

/** @typedef {SeededEager & { bias?: Bias }} ShuffleOptions */
/** @template A
 * @typedef {{ [D in FloatDtype | IntegerDtype]: A extends DataByDtype[D] ? D : never }[FloatDtype | IntegerDtype]} DtypeHeldBy */
/** @typedef {Scalar | TypedArray | readonly (Scalar | TypedArray | readonly unknown[])[]} NumericRow */

const fn = 'tf.statelessShuffle';

/** Whether a row is a number, or starts with one. @param {unknown} row */
function isNumeric(row) {
  let item = row;
  // The bound stops at a list that holds itself.
  for (let depth = 0; Array.isArray(item) && item.length > 0 && depth < 32; depth++) item = item[0];
  const type = typeof item;
  return type === 'number' || type === 'bigint' || type === 'boolean' || isList(item);
}

/** @param {NDArray} array @param {Stream} stream @param {number} bias @param {unknown} [out] @returns {NDArray} */
function shuffleRows({ data: rows, shape, dtype }, stream, bias, out) {
  checkWorkingSet(fn, 'x', rows.byteLength);
  const data = resultData(fn, dtype, shape, out);
  const count = rows.length > 0 ? (shape[0] ?? 1) : 0;
  coreFor(TF_MODULE, rows.byteLength).scope(fn, (core) => {
    const address = core.put(rows);
    const refused = core.c.tr_tf_shuffle(
      putSeeded(core, stream),
      address,
      count,
      rows.byteLength / count,
      bias,
    );
    if (refused > 0) throw biasError(fn, 'many rows', refused);
    core.read(address, data);
  });
  return { data, shape, dtype };
}

/** Shuffles along the first axis.
 * @template {Dtype} D
 * @overload
 * @param {NDArray<D>} x @param {ShuffleOptions & { out?: NDArray<D>['data'] }} options @returns {NDArray<D>}
 */
/** @template {TypedArray} A
 * @overload
 * @param {A} x @param {ShuffleOptions & { out?: TypedArray }} options @returns {NDArray<DtypeHeldBy<A>>}
 */
/** @overload
 * @param {Exclude<ArrayInput, readonly unknown[]> | readonly NumericRow[]} x
 * @param {ShuffleOptions & { out?: TypedArray }} options @returns {NDArray}
 */
/** A list of other things than numbers comes back as a list.
 * @template T
 * @overload
 * @param {readonly T[]} x @param {ShuffleOptions} options @returns {T[]}
 */
/** @param {unknown} x @param {ShuffleOptions & { out?: TypedArray }} options @returns {NDArray | unknown[]} */
export function statelessShuffle(x, options) {
  if (arguments.length > 2) refuseExtra(fn, arguments, 'x, options');
  const given = checkOptions(fn, options, ['seed', 'bias', 'out', 'alg', 'jit']);
  const { seed, out } = given;
  const bias = readBias(fn, given.bias);
  const stream = seededStream(checkSeed(fn, seed), checkEager(fn, checkMode(fn, given)));
  if (Array.isArray(x)) checkWorkingSet(fn, 'x', 16 * x.length);
  if (!Array.isArray(x) || x.every(isNumeric)) return shuffleRows(readArray(fn, 'x', x), stream, bias, out);
  if (out !== undefined) throw wrongValue(fn, 'out', 'left out when x is not made of numbers', out);
  // `from` would take ten times as long as these two loops.
  const positions = new Uint32Array(x.length);
  for (let i = 0; i < x.length; i++) positions[i] = i;
  shuffleRows({ data: positions, shape: [x.length], dtype: 'uint32' }, stream, bias, positions);
  const shuffled = new Array(x.length);
  for (let i = 0; i < x.length; i++) shuffled[i] = x[positions[i]];
  return shuffled;
}
