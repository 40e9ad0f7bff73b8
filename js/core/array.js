// Every form in which an array may be passed, read into one.
import { storeExactly } from './cast.js';
import { checkChoice, checkInteger, isRecord } from './checks.js';
import { DTYPE_NAMES, DTYPES, PLAIN_DTYPES } from './dtypes.js';
import { wrongType, wrongValue } from './errors.js';
import { readNested } from './nested.js';
import { checkedLength } from './result.js';
import { checkShape, showShape } from './shape.js';
import { checkAttached, isList, isTypedArray, typedArrayName } from './typed-array.js';

/** @import { DataByDtype, Dtype } from './dtypes.js' */
/** @import { TypedArray } from './typed-array.js' */

/** What every function returns: row-major data, with complex numbers interleaved.
 * @template {Dtype} [D=Dtype]
 * @typedef {{ data: DataByDtype[D], shape: number[], dtype: D }} NDArray */

/** @typedef {number | bigint | boolean} Scalar */
/** @typedef {readonly (Scalar | TypedArray | { readonly length: number })[]} Nested */
/** @typedef {{ data: TypedArray | Uint8ClampedArray | readonly Scalar[], shape: readonly number[],
 *   dtype?: Dtype }} Shaped */
/** @typedef {{ data: Shaped['data'] | readonly string[], dims: readonly number[], type?: string }} OnnxTensor */
/** @typedef {{ data: TypedArray | Uint8ClampedArray, width: number, height: number, channels?: number }} Image */
/** What every function takes.
 * @typedef {Scalar | TypedArray | Uint8ClampedArray | Nested | Shaped | OnnxTensor | Image} ArrayInput */

/** An argument once read. `data` may be the caller's own memory. `dtypeFrom` says who chose the dtype: the
 * caller by name, a typed array's class, or the type of plain JS values, which yield to any other.
 * @typedef {NDArray & { dtypeFrom: 'name' | 'class' | 'values' }} Argument */

/** @param {string} fn @param {string} name @param {TypedArray} value @returns {Argument} */
function readTyped(fn, name, value) {
  checkAttached(fn, name, value);
  const className = typedArrayName(value) ?? '';
  const dtype = PLAIN_DTYPES[className];
  let data = value;
  if (dtype === 'float16') data = new Float32Array(/** @type {any} */ (value));
  else if (className === 'Uint8ClampedArray')
    data = new Uint8Array(value.buffer, value.byteOffset, value.length);
  return { data, shape: [data.length], dtype, dtypeFrom: 'class' };
}

/** Refuses the views of other array libraries unless they are plain row-major.
 * @param {string} fn @param {string} name @param {Record<string, any>} value @param {number[]} shape */
function checkRowMajor(fn, name, value, shape) {
  const strides = value.stride ?? value.strides;
  const isColumnMajor =
    value.fortranOrder || value.fortran_order || value.order === 'F' || value.order === 'column-major';
  let isPlain = !value.offset && (strides !== undefined || !isColumnMajor || shape.length < 2);
  for (let axis = shape.length - 1, step = 1; strides && axis >= 0; step *= shape[axis--]) {
    if (shape[axis] > 1 && step > 0 && strides[axis] !== step) isPlain = false;
  }
  if (!isPlain) {
    throw new RangeError(
      `${fn}: ${name} has strides or an offset that are not plain row-major; pass a copy that is`,
    );
  }
}

/** As in NumPy, any byte but 0 is true. @param {Uint8Array} bytes */
function zerosAndOnes(bytes) {
  let bits = 0;
  for (let i = 0; i < bytes.length; i++) bits |= bytes[i];
  return bits > 1 ? Uint8Array.from(bytes, (byte) => Number(byte > 0)) : bytes;
}

/** @param {string} fn @param {string} name @param {Record<string, any>} value @returns {Argument} */
function readShaped(fn, name, value) {
  const shape = checkShape(fn, `${name}.shape`, value.shape);
  checkRowMajor(fn, name, value, shape);
  const source = value.data;
  const named = value.dtype;
  const isClean =
    typeof named === 'string' &&
    named !== 'bool' &&
    isTypedArray(source) &&
    DTYPES[/** @type {Dtype} */ (named)]?.storageName === typedArrayName(source);
  // An array in the form that we give them out needs none of the conversions below. Its first item shows that it is
  // attached; V8's optimised code can keep a length from before.
  if (
    isClean &&
    source[0] !== undefined &&
    source.length === checkedLength(fn, name, /** @type {Dtype} */ (named), shape)
  )
    return { data: source, shape, dtype: /** @type {Dtype} */ (named), dtypeFrom: 'name' };
  if (!isList(source)) throw wrongType(fn, `${name}.data`, 'a typed array', source);
  const flat = readArray(fn, name, source);
  let { data, dtype, dtypeFrom } = flat;
  if (named !== undefined) {
    dtype = checkChoice(fn, `${name}.dtype`, named, DTYPE_NAMES);
    dtypeFrom = 'name';
    const expected = DTYPES[dtype].storageName;
    if (flat.dtypeFrom === 'values') data = dataAs(fn, name, flat, dtype);
    else if (typedArrayName(data) !== expected)
      throw wrongType(fn, `${name}.data`, `a ${expected} for ${dtype}`, data);
  }
  const length = checkedLength(fn, name, dtype, shape);
  if (data.length !== length) {
    throw wrongValue(
      fn,
      `${name}.data`,
      `of length ${length} for ${dtype} of shape ${showShape(shape)}`,
      data,
    );
  }
  return {
    data: dtype === 'bool' ? zerosAndOnes(/** @type {Uint8Array} */ (data)) : data,
    shape,
    dtype,
    dtypeFrom,
  };
}

/** @param {string} fn @param {string} name @param {Record<string, any>} tensor */
function readOnnx(fn, name, { data, dims, type }) {
  const dtype = type === undefined ? type : checkChoice(fn, `${name}.type`, type, DTYPE_NAMES);
  if (dtype === 'float16' && typedArrayName(data) === 'Uint16Array')
    throw wrongType(
      fn,
      `${name}.data`,
      'numbers',
      data,
      'it holds float16 bit patterns, so convert the tensor to float32',
    );
  return readShaped(fn, name, { data, shape: checkShape(fn, `${name}.dims`, dims), dtype });
}

/** @param {string} fn @param {string} name @param {Record<string, any>} image */
function readImage(fn, name, { data, height, width, channels = 4 }) {
  const shape = Object.entries({ height, width, channels }).map(([side, length]) =>
    checkInteger(fn, `${name}.${side}`, length),
  );
  return readShaped(fn, name, { data, shape });
}

/** @param {string} fn @param {string} name @param {unknown} value @returns {Argument} */
export function readArray(fn, name, value) {
  if (isTypedArray(value)) return readTyped(fn, name, value);
  if (typeof value === 'number') {
    const data = new Float64Array(1);
    data[0] = value;
    return { data, shape: [], dtype: 'float64', dtypeFrom: 'values' };
  }
  if (typeof value === 'bigint' || typeof value === 'boolean')
    return { ...readArray(fn, name, [value]), shape: [] };
  if (Array.isArray(value)) {
    const { data, shape, dtype, isTyped } = readNested(fn, name, value);
    return { data, shape, dtype, dtypeFrom: isTyped ? 'class' : 'values' };
  }
  if (isRecord(value) && 'data' in value) {
    if ('shape' in value) return readShaped(fn, name, value);
    if ('dims' in value) return readOnnx(fn, name, value);
    if ('width' in value && 'height' in value) return readImage(fn, name, value);
  }
  throw wrongType(fn, name, 'a typed array, { data, shape }, a nested array or a number', value);
}

/** An array's stored numbers in another dtype's storage, copied only if that differs. Floats round; an integer
 * dtype refuses what it cannot hold. Nothing is interleaved: a real array does not become complex.
 * @template {Dtype} D
 * @param {string} fn @param {string} name @param {NDArray} array @param {D} dtype @returns {DataByDtype[D]} */
export function dataAs(fn, name, array, dtype) {
  const { Storage, kind } = DTYPES[dtype];
  const from = DTYPES[array.dtype];
  if (from.kind === 'complex' && kind !== 'complex') {
    throw new TypeError(`${fn}: ${name} must be real, but got ${array.dtype}`);
  }
  if (from.Storage === Storage && (kind !== 'bool' || from.kind === 'bool'))
    return /** @type {any} */ (array.data);
  const data = new Storage(array.data.length);
  storeExactly(fn, name, array.data, dtype, data, 0);
  return data;
}
