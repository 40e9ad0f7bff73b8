// What JSON.stringify made of a key, a stream or a generator.
import { isRecord } from './checks.js';
import { wrongType, wrongValue } from './errors.js';

/** Refuses all but the parsed form of this version of a format.
 * @param {string} fn @param {string} name @param {unknown} parsed @param {string} what As 'a key'.
 * @param {number} version @param {string} field The one that holds the version. */
export function checkStored(fn, name, parsed, what, version, field = 'version') {
  if (!isRecord(parsed) || !(field in parsed)) {
    const advice = typeof parsed === 'string' ? 'pass JSON.parse(text)' : undefined;
    throw wrongType(fn, name, `${what}'s JSON, parsed`, parsed, advice);
  }
  if (parsed[field] !== version)
    throw wrongValue(fn, `${name}.${field}`, `${version}`, parsed[field], 'a newer tilerand may read it');
  return parsed;
}

/** JSON has no integers past 2^53, so they are stored as text. Anything else comes back as it is.
 * @param {unknown} value @param {number} [longest] The usual one is enough for 128 bits. */
export const fromDecimal = (value, longest = 40) =>
  typeof value === 'string' && value.length <= longest && /^-?\d+$/.test(value) ? BigInt(value) : value;
