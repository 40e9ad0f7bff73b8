// Element types, under NumPy's names.
import { tr_dtype } from '../../wasm/abi.js';

/** @typedef {{ bool: Uint8Array, int8: Int8Array, int16: Int16Array, int32: Int32Array, int64: BigInt64Array,
 *   uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array, uint64: BigUint64Array, float16: Float32Array,
 *   bfloat16: Float32Array, float32: Float32Array, float64: Float64Array, complex64: Float32Array,
 *   complex128: Float64Array }} DataByDtype */
/** @typedef {keyof DataByDtype} Dtype */
/** @typedef {'float32' | 'float64'} FloatDtype */
/** @typedef {'complex64' | 'complex128'} ComplexDtype */
/** @typedef {`${'int' | 'uint'}${8 | 16 | 32 | 64}`} IntegerDtype */

/**
 * @typedef {object} DtypeInfo
 * @property {number} code The C enum's value.
 * @property {'bool' | 'int' | 'uint' | 'float' | 'complex'} kind
 * @property {{ new (source: any, offset?: number, length?: number): any }} Storage
 * @property {string} storageName
 * @property {number} parts Stored numbers an element.
 * @property {number} bytes Stored bytes an element.
 */

const STORAGE = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  float32: Float32Array,
  float64: Float64Array,
  bool: Uint8Array,
  float16: Float32Array,
  bfloat16: Float32Array,
  complex64: Float32Array,
  complex128: Float64Array,
};

export const DTYPE_NAMES = /** @type {Dtype[]} */ (Object.keys(STORAGE));

/** @type {Record<Dtype, DtypeInfo>} */
export const DTYPES = /** @type {any} */ (
  Object.fromEntries(
    DTYPE_NAMES.map((name) => {
      const kind = name === 'bfloat16' ? 'float' : name.replace(/\d+/, '');
      const parts = kind === 'complex' ? 2 : 1;
      const Storage = STORAGE[name];
      const bytes = parts * Storage.BYTES_PER_ELEMENT;
      return [name, { code: tr_dtype[name], kind, Storage, storageName: Storage.name, parts, bytes }];
    }),
  )
);

/** What a typed array holds when nothing says otherwise, by the array's class name.
 * @type {Record<string, Dtype>} */
export const PLAIN_DTYPES = { Uint8ClampedArray: 'uint8', Float16Array: 'float16' };
for (const name of DTYPE_NAMES) PLAIN_DTYPES[STORAGE[name].name] ??= name;

/** The floats that a float or complex dtype is stored as. @param {Dtype} dtype @returns {FloatDtype} */
export const precisionOf = (dtype) => (DTYPES[dtype].Storage === Float32Array ? 'float32' : 'float64');

/** The complex dtype of the same precision. @param {Dtype} dtype @returns {ComplexDtype} */
export const complexOf = (dtype) => (precisionOf(dtype) === 'float32' ? 'complex64' : 'complex128');

/** The least and greatest value of an integer dtype. @param {Dtype} dtype */
export function integerRange(dtype) {
  const { kind, bytes } = DTYPES[dtype];
  const span = kind === 'bool' ? 2n : 1n << BigInt(8 * bytes);
  const min = kind === 'int' ? -span / 2n : 0n;
  return [min, min + span - 1n];
}
