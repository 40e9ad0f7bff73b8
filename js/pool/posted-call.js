// A call on its way to a worker: plain data, with arrays of its own.
import { typedArrayName } from '../core/typed-array.js';
import { JAX } from '../random/full-library.js';
import { BASIC_JAX } from '../random/library.js';
import { BASIC_TENSORFLOW, TENSORFLOW } from '../tf/stream.js';

/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Call } from '../engine/call.js' */

/** @typedef {Omit<Call<any>, 'sampler'> & { library: number, symbol: string }} PostedCall */

const LIBRARIES = [BASIC_JAX, JAX, BASIC_TENSORFLOW, TENSORFLOW];

/** A Buffer's own slice() would not copy. @template {TypedArray} T @param {T} data @returns {T} */
export const ownCopy = (data) => new /** @type {any} */ (globalThis)[typedArrayName(data) ?? ''](data);

/** @param {Call<any>} call @returns {PostedCall} */
export function postable({ sampler: { library, symbol }, parameters, ...rest }) {
  const copies = parameters.map(({ name, dtype, shape, data }) => ({
    name,
    dtype,
    shape,
    data: typeof data === 'object' ? ownCopy(data) : data,
  }));
  const plain = { ...rest, parameters: copies, options: {}, explain: undefined, finish: undefined };
  return { ...plain, library: LIBRARIES.indexOf(library), symbol };
}

/** @param {PostedCall} posted @returns {Call<any>} */
export const revive = ({ library, symbol, ...rest }) => ({
  ...rest,
  sampler: { library: LIBRARIES[library], symbol, address: 0 },
});
