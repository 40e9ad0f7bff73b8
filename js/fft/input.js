// Which inputs each kind of transform takes, and in which precision.
import { dataAs, readArray } from '../core/array.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType } from '../core/errors.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Dtype } from '../core/dtypes.js' */

/** What a transform starts from: any signal, a real one, a whole spectrum, or the first half of a Hermitian one.
 * @typedef {'signal' | 'real' | 'spectrum' | 'half'} Takes */

/** @type {Takes[]} By `tr_fft_type`. */
export const TAKES = ['signal', 'spectrum', 'real', 'half', 'half', 'real'];

/** The longest axis that the module can describe. */
export const MAX_LENGTH = 2 ** 32 - 1;

/** @param {string} fn @param {string} name @param {unknown} value @param {Takes} takes */
export function readInput(fn, name, value, takes) {
  const input = readArray(fn, name, value);
  if (input.dtypeFrom === 'class' && (takes === 'spectrum' || takes === 'half')) {
    const advice = `mark interleaved re, im with complex(${name}), or real numbers with { data, shape, dtype }`;
    throw wrongType(fn, name, 'a spectrum with a dtype', value, advice);
  }
  return input;
}

/** The dtype in which the module reads an input: double for 64-bit numbers, and single for all others.
 * @param {string} fn @param {string} name @param {Dtype} dtype @param {Takes} takes @returns {Dtype} */
export function workingDtype(fn, name, dtype, takes) {
  const { kind, bytes } = DTYPES[dtype];
  if (kind === 'complex') {
    if (takes === 'real') throw wrongType(fn, `${name}'s dtype`, 'real', dtype);
    return dtype;
  }
  if (takes === 'half') return bytes === 8 ? 'complex128' : 'complex64';
  return bytes === 8 ? 'float64' : 'float32';
}

/** An array's numbers as the float or complex dtype that a transform reads.
 * @param {string} fn @param {NDArray} input @param {Dtype} dtype */
export function inputData(fn, input, dtype) {
  if (input.dtype === dtype) return input.data;
  const data = dataAs(fn, 'x', input, dtype);
  if (DTYPES[dtype].parts === DTYPES[input.dtype].parts) return data;
  const pairs = new DTYPES[dtype].Storage(2 * data.length);
  for (let i = 0; i < data.length; i++) pairs[2 * i] = data[i];
  return pairs;
}
