// The arguments of a run, checked against the program's types.
import { dataAs, readArray } from '../core/array.js';
import { checkInteger, checkOptions, isRecord } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { show, wrongType } from '../core/errors.js';
import { checkTypedArray } from '../core/result.js';
import { sameShape } from '../core/shape.js';
import { isShared, isTypedArray, overlaps, typedArrayName } from '../core/typed-array.js';
import { kindOf, readKey } from '../random/key.js';
import { keyKind, showType, storedDtype } from './types.js';

/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Kind } from '../random/key.js' */
/** @import { Executable, Slot } from './builder.js' */

const NO_OPTIONS = { out: [], maxSteps: undefined };

/** @param {Kind} kind @param {readonly number[]} shape */
const showKeys = ({ impl, partitionable, x64 }, shape) =>
  `key[${shape}] with { impl: '${impl}', partitionable: ${partitionable}, x64: ${x64} }`;

/** @param {string} fn @param {Slot} slot @param {unknown} value */
function readKeyWords(fn, slot, value) {
  const key = readKey(fn, value, slot.name);
  if (kindOf(key) === keyKind(slot) && sameShape(key.shape, slot.shape)) return new Uint32Array(key.words);
  const [expected, got] = [showKeys(keyKind(slot), slot.shape), showKeys(kindOf(key), key.shape)];
  throw new TypeError(`${fn}: ${slot.name} must be ${expected}, but got ${got}`);
}

/** A key never changes, so a key ref is given as the words that do.
 * @param {string} fn @param {Slot} slot @param {unknown} value */
function readKeyRef(fn, slot, value) {
  if (isRecord(value) && 'tilerandKey' in value) {
    throw new TypeError(
      `${fn}: ${slot.name} is a key ref, and a key cannot change; pass const words = random.keyData(key), and ` +
        'read the key afterwards with random.wrapKeyData(words). A discharged program takes and gives keys',
    );
  }
  const { name, length } = slot;
  const shape = [...slot.shape, keyKind(slot).width];
  return readData(fn, { name, dtype: 'uint32', shape, isRef: true, length }, value);
}

/** @param {string} fn @param {Pick<Slot, 'name' | 'dtype' | 'shape' | 'isRef' | 'length'>} slot @param {any} value
 * @returns {TypedArray} */
function readData(fn, slot, value) {
  const { name, shape, isRef } = slot;
  const dtype = storedDtype(slot.dtype);
  const { kind, storageName } = DTYPES[dtype];
  // A bare typed array has no way to say its shape, nor that it holds bools or half-precision floats.
  if (typedArrayName(value) === storageName && value.length === slot.length && kind !== 'complex')
    return value;
  // The program reads any byte but 0 as true, so bools need no tidy copy, which a ref could not be.
  const isBools = dtype === 'bool' && isRecord(value) && value.dtype === 'bool' && isTypedArray(value.data);
  const array = readArray(
    fn,
    name,
    isBools ? { ...value, data: value.data, shape: value.shape ?? value.dims, dtype: undefined } : value,
  );
  if (isRef && array.data.buffer !== (isTypedArray(value) ? value : value.data)?.buffer) {
    throw wrongType(fn, name, `a ${storageName} for the program to change`, value);
  }
  const isUnmarked = array.dtypeFrom !== 'name';
  const isStored = typedArrayName(array.data) === storageName;
  const takesNumbers = isUnmarked && (isStored || array.dtypeFrom === 'values') && kind !== 'complex';
  const shapeFits = isTypedArray(value) ? array.data.length === slot.length : sameShape(array.shape, shape);
  const dtypeFits = array.dtype === dtype || takesNumbers;
  if (shapeFits && dtypeFits) return isStored ? array.data : dataAs(fn, name, array, dtype);
  const advice = kind === 'complex' && isUnmarked ? '; mark it with complex()' : '';
  throw new (dtypeFits ? RangeError : TypeError)(
    `${fn}: ${name} must be ${showType(slot)}, but got ${showType(array)}${advice}`,
  );
}

/** @param {string} fn @param {Slot} slot @param {unknown} value */
function readArgument(fn, slot, value) {
  if (slot.dtype !== 'key') return readData(fn, slot, value);
  return slot.isRef ? readKeyRef(fn, slot, value) : readKeyWords(fn, slot, value);
}

/** @param {string} fn @param {Executable} executable @param {readonly any[]} args
 * @returns {{ out: unknown[], maxSteps?: number }} */
function readOptions(fn, { inputs, outputs }, args) {
  const options = args[inputs.length] ?? {};
  if (args.length !== inputs.length + 1 || !isRecord(options) || 'shape' in options || 'data' in options) {
    throw new TypeError(
      `${fn}: the arguments must be (${inputs.map(showType).join(', ')}), but got ${show(args)}`,
    );
  }
  const { out = [], maxSteps } = checkOptions(fn, options, ['out', 'maxSteps']);
  if (!Array.isArray(out) || out.length > outputs.length)
    throw wrongType(fn, 'out', `an array of up to ${outputs.length} typed arrays`, out);
  return {
    out: outputs.map((_, i) => out[i] ?? undefined),
    maxSteps:
      maxSteps === undefined || maxSteps === Infinity ? maxSteps : checkInteger(fn, 'maxSteps', maxSteps),
  };
}

/** @param {string} fn @param {Slot} slot @param {unknown} out */
function outputData(fn, { name, dtype, length }, out) {
  if (dtype !== 'key')
    return out === undefined
      ? new DTYPES[dtype].Storage(length)
      : checkTypedArray(fn, name, out, dtype, length);
  if (out === undefined) return new Uint32Array(length);
  throw wrongType(fn, name, 'undefined, since that output is a key', out);
}

/** @param {string} fn @param {{ name: string, data: TypedArray }[]} written */
function checkApart(fn, written) {
  /** @type {Map<unknown, typeof written>} */
  const byMemory = new Map();
  for (const array of written) {
    const memory = isShared(array.data) ? 'shared' : array.data.buffer;
    const earlier = byMemory.get(memory) ?? [];
    const clash = earlier.find(({ data }) => overlaps(data, array.data));
    if (clash) {
      throw new TypeError(
        `${fn}: ${clash.name} and ${array.name} share memory, but each ref and out must have its own`,
      );
    }
    earlier.push(array);
    byMemory.set(memory, earlier);
  }
}

/** Each argument's data, and the storage for each output.
 * @param {string} fn @param {Executable} executable @param {readonly any[]} args */
export function readCall(fn, executable, args) {
  const { inputs, outputs } = executable;
  const { out, maxSteps } = args.length === inputs.length ? NO_OPTIONS : readOptions(fn, executable, args);
  const given = inputs.map((slot, i) => readArgument(fn, slot, args[i]));
  // No caller's code runs from here on, so what is found attached stays so.
  /** @type {{ name: string, data: TypedArray }[]} */
  const written = [];
  for (let i = 0; i < inputs.length; i++) {
    const { name, dtype, length, isRef } = inputs[i];
    const mayBeLost = given[i].length !== length || length === 0;
    if (mayBeLost) checkTypedArray(fn, name, given[i], storedDtype(dtype), length);
    if (isRef) written.push({ name, data: given[i] });
  }
  const targets = outputs.map((slot, i) => {
    const data = outputData(fn, slot, out[i]);
    if (out[i]) written.push({ name: slot.name, data });
    return data;
  });
  if (written.length > 1) checkApart(fn, written);
  return { given, targets, maxSteps };
}
