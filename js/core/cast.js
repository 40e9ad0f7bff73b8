// Numbers from one dtype's storage to another's, with nothing lost but the rounding of floats.
import { DTYPES, integerRange } from './dtypes.js';
import { wrongValue } from './errors.js';
import { typedArrayName } from './typed-array.js';
import { highWord, lowWord } from './wide.js';

/** @import { Dtype } from './dtypes.js' */

/** Writes `values` into `data`, refusing any that an integer dtype could not hold exactly.
 * @param {string} fn @param {string} name @param {ArrayLike<any>} values @param {Dtype} dtype
 * @param {any} data @param {number} offset */
export function storeExactly(fn, name, values, dtype, data, offset) {
  const { kind, bytes, storageName } = DTYPES[dtype];
  const source = typedArrayName(values);
  const isFloat = kind === 'float' || kind === 'complex';
  if (isFloat ? source && !source.startsWith('Big') : source === storageName && kind !== 'bool') {
    data.set(values, offset);
  } else if (isFloat) {
    for (let i = 0; i < values.length; i++) data[offset + i] = Number(values[i]);
  } else {
    const [min, max] = integerRange(dtype);
    // Making a bigint of a number is slow, and so is comparing the two.
    const words = bytes === 8 && new Uint32Array(data.buffer, data.byteOffset + 8 * offset);
    const [low, high] = [Number(min), Number(max)];
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      const fits =
        typeof value === 'number'
          ? Number.isSafeInteger(value) && value >= low && value <= high
          : !(value < min || value > max);
      if (!fits) {
        throw wrongValue(fn, name, `made of integers from ${min} to ${max} (bigints from 2^53 on)`, value);
      }
      if (words && typeof value === 'number') {
        words[2 * i] = lowWord(value);
        words[2 * i + 1] = highWord(value);
      } else data[offset + i] = words ? BigInt(value) : Number(value);
    }
  }
}
