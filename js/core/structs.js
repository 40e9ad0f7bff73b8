// The fields of C structs that take more than one word.
import { TR_SHAPE_AT_DIMS, TR_SHAPE_BYTES } from '../../wasm/abi.js';
import { setWords } from './boundary.js';
import { highWord, lowWord } from './wide.js';

/** @import { Core } from './boundary.js' */

/** @param {Core} core @param {number} address @param {number | bigint} value Signed or not. */
export function setU64(core, address, value) {
  core.setU32(address, lowWord(value));
  core.setU32(address + 4, highWord(value));
}

/** @param {Pick<Core, 'getU32'>} memory @param {number} address Of a `tr_shape`. */
export function getShape(memory, address) {
  const shape = [];
  for (let axis = 0, rank = memory.getU32(address); axis < rank; axis++)
    shape.push(memory.getU32(address + TR_SHAPE_AT_DIMS + 4 * axis));
  return shape;
}

/** @param {Core} core @param {number} address Of a `tr_shape`. @param {readonly number[]} shape */
export function setShape(core, address, shape) {
  core.setU32(address, shape.length);
  setWords(core, address + TR_SHAPE_AT_DIMS, shape);
}

/** Scratch holding a `tr_shape`. @param {Core} core @param {readonly number[]} shape */
export function putShape(core, shape) {
  const address = core.reserve(TR_SHAPE_BYTES);
  setShape(core, address, shape);
  return address;
}
