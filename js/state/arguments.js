// The arguments of a run, checked against the program's types.
import { dataAs, readArray } from '../core/array.js';
import { checkOptions, isRecord } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { show, wrongType } from '../core/errors.js';
import { checkTypedArray, resultData } from '../core/result.js';
import { sameShape, sizeOf } from '../core/shape.js';
import { isTypedArray, mayOverlap, typedArrayName } from '../core/typed-array.js';
import { kindOf, readKey } from '../random/key.js';
import { keyKind, showType } from './types.js';

/** @import { Dtype } from '../core/dtypes.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Kind } from '../random/key.js' */
/** @import { Image } from './builder.js' */
/** @import { Type } from './types.js' */

/** @param {Kind} kind @param {readonly number[]} shape */
const showKeys = ({ impl, partitionable, x64 }, shape) =>
  `key[${shape}] with { impl: '${impl}', partitionable: ${partitionable}, x64: ${x64} }`;

/** @param {string} fn @param {string} name @param {Type} type @param {unknown} value */
function readKeyWords(fn, name, type, value) {
  const key = readKey(fn, value, name);
  if (kindOf(key) === keyKind(type) && sameShape(key.shape, type.shape)) return new Uint32Array(key.words);
  throw new TypeError(
    `${fn}: ${name} must be ${showKeys(keyKind(type), type.shape)}, but got ${showKeys(kindOf(key), key.shape)}`,
  );
}

/** @param {string} fn @param {string} name @param {Type} type @param {any} value @returns {TypedArray} */
function readArgument(fn, name, type, value) {
  const { dtype, shape, isRef } = type;
  if (dtype === 'key') return readKeyWords(fn, name, type, value);
  const array = readArray(fn, name, value);
  const { kind, storageName } = DTYPES[dtype];
  const isBare = isTypedArray(value);
  if (isRef && array.data.buffer !== (isBare ? value : value.data)?.buffer) {
    throw wrongType(fn, name, `a ${storageName} for the program to change`, value);
  }
  const isUnmarked = array.dtypeFrom !== 'name';
  const takesNumbers = array.dtypeFrom === 'values' || typedArrayName(array.data) === storageName;
  const dtypeFits = array.dtype === dtype || (isUnmarked && takesNumbers && kind !== 'complex');
  // A bare typed array has no way to say its shape.
  const shapeFits = isBare ? array.data.length === sizeOf(shape) : sameShape(array.shape, shape);
  if (!dtypeFits || !shapeFits) {
    const advice = kind === 'complex' && isUnmarked ? '; mark it with complex()' : '';
    throw new TypeError(`${fn}: ${name} must be ${showType(type)}, but got ${showType(array)}${advice}`);
  }
  return dtype === 'bool' && isRef ? array.data : dataAs(fn, name, array, dtype);
}

/** @param {Type} type */
const storedLength = ({ dtype, shape }) => sizeOf(shape) * DTYPES[/** @type {Dtype} */ (dtype)].parts;

/** Each argument's data, and the storage for each output.
 * @param {string} fn @param {Image} image @param {readonly any[]} args */
export function readCall(fn, { inputs, outputs }, args) {
  const options = args[inputs.length];
  const hasOptions = args.length === inputs.length + 1 && isRecord(options) && !('shape' in options);
  if (args.length !== inputs.length && !hasOptions) {
    throw new TypeError(
      `${fn}: the arguments must be (${inputs.map(showType).join(', ')}), but got ${show(args)}`,
    );
  }
  const { out = [] } = checkOptions(fn, /** @type {{ out?: unknown }} */ (options), ['out']);
  if (!Array.isArray(out) || out.length > outputs.length)
    throw wrongType(fn, 'out', `an array of up to ${outputs.length} typed arrays`, out);
  const storage = [...out];
  const given = inputs.map((type, i) => readArgument(fn, `argument ${i}`, type, args[i]));

  // No caller's code runs from here on, so what is found attached stays so.
  /** @type {[string, TypedArray][]} */
  const written = [];
  /** @param {string} name @param {TypedArray} data */
  const claim = (name, data) => {
    const clash = written.find(([, other]) => other.buffer === data.buffer && mayOverlap(other, data));
    if (clash)
      throw new TypeError(
        `${fn}: ${clash[0]} and ${name} share memory, but each ref and out must have its own`,
      );
    written.push([name, data]);
    return data;
  };
  inputs.forEach((type, i) => {
    if (type.dtype === 'key') return;
    checkTypedArray(fn, `argument ${i}`, given[i], type.dtype, storedLength(type));
    if (type.isRef) claim(`argument ${i}`, given[i]);
  });
  const targets = outputs.map((type, i) => {
    const { dtype, shape } = type;
    const name = `out[${i}]`;
    if (dtype === 'key') {
      if (storage[i] !== undefined)
        throw wrongType(fn, name, 'undefined, since that output is a key', storage[i]);
      return new Uint32Array(sizeOf(shape) * keyKind(type).width);
    }
    if (storage[i] === undefined) return resultData(fn, dtype, shape);
    return claim(name, checkTypedArray(fn, name, storage[i], dtype, storedLength(type)));
  });
  return { given, targets };
}
