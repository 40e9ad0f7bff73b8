// The types of a program's variables, and how they are written in the module's memory.
import * as abi from '../../wasm/abi.js';
import { spanReader, spanWriter } from '../core/boundary.js';
import { DTYPES, precisionOf } from '../core/dtypes.js';
import { getShape, setShape } from '../core/structs.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Kind } from '../random/key.js' */

/** @typedef {Dtype | 'key'} ElementType */
/** `prng` and `x64` tell kinds of key apart.
 * @template {ElementType} [D=ElementType] @template {boolean} [IsRef=boolean] @template {boolean} [X=boolean]
 * @typedef {{ dtype: D, shape: readonly number[], isRef: IsRef, prng: number, x64: X }} Type */

/** Of an axis. */
export const MAX_LENGTH = 2 ** 32 - 1;

const NAMES_BY_CODE = /** @type {ElementType[]} */ ([...Object.keys(abi.tr_dtype), 'key']);

/** @param {number} code */
export const dtypeOfCode = (code) => NAMES_BY_CODE[code];

/** @param {Pick<Type, 'dtype' | 'shape'> & { isRef?: boolean }} type */
export const showType = ({ dtype, shape, isRef }) => `${isRef ? 'ref ' : ''}${dtype}[${shape}]`;

/** @param {Core} core @param {number} address @param {Partial<Type>} type */
export function writeType(core, address, { dtype = 'bool', shape = [], isRef, prng = 0, x64 }) {
  core.setU32(address + abi.TR_TYPE_AT_DTYPE, NAMES_BY_CODE.indexOf(dtype));
  core.setU32(address + abi.TR_TYPE_AT_PRNG, prng);
  core.setU32(address + abi.TR_TYPE_AT_X64, x64 ? 1 : 0);
  core.setU32(address + abi.TR_TYPE_AT_IS_REF, isRef ? 1 : 0);
  setShape(core, address + abi.TR_TYPE_AT_SHAPE, shape);
}

/** @param {Pick<Core, 'getU32'>} core @param {number} address @returns {Type} */
export const readType = (core, address) => ({
  dtype: NAMES_BY_CODE[core.getU32(address + abi.TR_TYPE_AT_DTYPE)],
  shape: getShape(core, address + abi.TR_TYPE_AT_SHAPE),
  isRef: core.getU32(address + abi.TR_TYPE_AT_IS_REF) > 0,
  prng: core.getU32(address + abi.TR_TYPE_AT_PRNG),
  x64: core.getU32(address + abi.TR_TYPE_AT_X64) > 0,
});

/** A program holds bools and short integers as 32-bit ones.
 * @param {Core} core @param {number} address @param {TypedArray} data */
export function writeValue(core, address, data) {
  if (data.BYTES_PER_ELEMENT >= 4) core.write(address, data);
  else spanWriter(core, address, 'int32', data.length)(data);
}

/** @param {Core} core @param {number} address @param {TypedArray} target */
export function readValue(core, address, target) {
  if (target.BYTES_PER_ELEMENT >= 4) core.read(address, target);
  else spanReader(core, address, 'int32', target.length)(target);
}

/** 'key', 'float' and so on. @param {ElementType} dtype */
export const categoryOf = (dtype) => (dtype === 'key' ? dtype : DTYPES[dtype].kind);

/** A key is stored as its words. @param {ElementType} dtype */
export const storedDtype = (dtype) => (dtype === 'key' ? 'uint32' : dtype);

/** The dtype of a complex number's parts; any other dtype is its own. @param {Dtype} dtype @returns {Dtype} */
export const partDtype = (dtype) => (categoryOf(dtype) === 'complex' ? precisionOf(dtype) : dtype);

/** The kinds of key that programs have met, for making keys of their results. @type {Kind[]} */
const keyKinds = [];

/** @param {Pick<Type, 'prng' | 'x64'>} type */
const kindNumber = ({ prng, x64 }) => 2 * prng + Number(x64);

/** @param {Kind} kind @param {readonly number[]} shape @returns {Type<'key', false>} */
export function keyType(kind, shape) {
  keyKinds[kindNumber(kind)] = kind;
  return { dtype: 'key', shape, isRef: false, prng: kind.prng, x64: kind.x64 };
}

/** @param {Type} type */
export const keyKind = (type) => keyKinds[kindNumber(type)];
