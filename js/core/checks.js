// Checks of scalar arguments and option objects. Each returns the clean value or throws.
import { show, wrongType, wrongValue } from './errors.js';
import { isList } from './typed-array.js';

const NO_OPTIONS = Object.freeze({});
/** Edits for each letter of a name, up to which it passes for a misspelling. */
const MOST_SLIPS = 0.4;
/** Options for which Python's None does not ask for the default. Their readers see the null, to follow or refuse. */
const NONE_IS_A_VALUE = ['axis', 'center', 'detrend', 'norm', 'partitionable', 'replace', 'topDb'];

/** @param {unknown} value @returns {value is number} */
export const isInt32 = (value) => typeof value === 'number' && (value | 0) === value;

/** @param {string} a @param {string} b */
function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(row[j] + Number(a[i] !== b[j]), row[j + 1] + 1, next[j] + 1));
    }
    row = next;
  }
  return row[b.length];
}

/** The known name that `name` is likeliest to be a slip for, if any is near.
 * @param {string} name @param {readonly string[]} known */
function nearName(name, known) {
  const plain = (/** @type {string} */ text) => text.slice(0, 40).toLowerCase().replaceAll('_', '');
  const given = plain(name);
  const slips = known.map(plain).map((candidate) => {
    const shorter = Math.min(given.length, candidate.length);
    const isCutShort = shorter > 2 && given.slice(0, shorter) === candidate.slice(0, shorter);
    return isCutShort && given !== candidate ? MOST_SLIPS : editDistance(given, candidate) / given.length;
  });
  const least = Math.min(...slips);
  return least <= MOST_SLIPS ? known[slips.indexOf(least)] : undefined;
}

/** Whether a value is an object that could hold named fields: not a list or a typed array.
 * @param {unknown} value @returns {value is Record<string, unknown>} */
export const isRecord = (value) => typeof value === 'object' && value !== null && !isList(value);

/** @param {string} fn @param {string} name @param {string} given @param {readonly string[]} known */
function unknownOption(fn, name, given, known) {
  const near = nearName(given, known);
  const advice = `${near ? `did you mean '${near}'? It` : 'it'} takes ${known.join(', ') || 'none'}`;
  return new TypeError(`${fn}: unknown option ${show(given)} in ${name}; ${advice}`);
}

/** @param {Record<string, unknown>} options @param {readonly string[]} known @returns {any} */
function withoutNulls(options, known) {
  const entries = known.map((name) => [name, options[name]]);
  const isGiven = (/** @type {any} */ [name, value]) =>
    value === null ? NONE_IS_A_VALUE.includes(name) : value !== undefined;
  return Object.fromEntries(entries.filter(isGiven));
}

/** Refuses unknown names. A null, like Python's None, stands for an option left out.
 * @template {object} T
 * @param {string} fn @param {T | null | undefined} options @param {readonly string[]} known
 * @param {string} [name] @returns {Partial<T>} */
export function checkOptions(fn, options, known, name = 'options') {
  if (options === undefined || options === null) return NO_OPTIONS;
  // A Map or a promise has no fields of its own, and would pass for an empty set of options.
  if (!isRecord(options) || Symbol.toStringTag in options) throw wrongType(fn, name, 'an object', options);
  let hasNull = false;
  for (const given in options) {
    if (!known.includes(given)) throw unknownOption(fn, name, given, known);
    hasNull ||= options[given] === null;
  }
  return hasNull ? withoutNulls(options, known) : options;
}

/** Refuses arguments past the last one in `usage`. Hot paths call it only `if (arguments.length > n)`.
 * @param {string} fn @param {ArrayLike<unknown>} given @param {string} usage As 'key, data'. @param {string} [advice] */
export function refuseExtra(fn, given, usage, advice) {
  const extra = Array.from(given)
    .slice(usage ? usage.split(',').length : 0)
    .find((value) => value !== undefined);
  if (extra === undefined) return;
  throw new TypeError(
    `${fn}: too many arguments, from ${show(extra)} on; call it as ${fn}(${usage})${advice ? `. ${advice}` : ''}`,
  );
}

/** Takes a number or a bigint, and gives a number that is never -0.
 * @param {string} fn @param {string} name @param {unknown} value */
export function checkInteger(fn, name, value, min = 0, max = Number.MAX_SAFE_INTEGER) {
  if (typeof value !== 'number' && typeof value !== 'bigint') throw wrongType(fn, name, 'an integer', value);
  const number = Number(value);
  if (Number.isInteger(number) && number >= min && number <= max) return number + 0;
  throw wrongValue(fn, name, `an integer from ${min} to ${max}`, value);
}

/** Takes a bigint, or a number small enough not to have been rounded.
 * @param {string} fn @param {string} name @param {unknown} value @param {bigint} min @param {bigint} max */
export function checkBigInteger(fn, name, value, min, max) {
  if (typeof value !== 'number' && typeof value !== 'bigint') throw wrongType(fn, name, 'an integer', value);
  if (typeof value === 'number' && !Number.isSafeInteger(value)) {
    throw wrongValue(fn, name, 'an integer, written as a bigint from 2^53 on', value);
  }
  if (value >= min && value <= max) return BigInt(value);
  throw wrongValue(fn, name, `an integer from ${min} to ${max}`, value);
}

/** @param {string} fn @param {string} name @param {unknown} value */
export function checkFinite(fn, name, value) {
  if (typeof value !== 'number') throw wrongType(fn, name, 'a number', value);
  if (!Number.isFinite(value)) throw wrongValue(fn, name, 'finite', value);
  return value;
}

/** @param {string} fn @param {string} name @param {unknown} value */
export function checkBoolean(fn, name, value) {
  if (typeof value !== 'boolean') throw wrongType(fn, name, 'true or false', value);
  return value;
}

/** @param {string} fn @param {string} name @param {unknown} value */
export function checkFunction(fn, name, value) {
  if (typeof value !== 'function') throw wrongType(fn, name, 'a function', value);
}

/** @template {string} T
 * @param {string} fn @param {string} name @param {unknown} value @param {readonly T[]} choices
 * @returns {T} */
export function checkChoice(fn, name, value, choices) {
  const choice = /** @type {T} */ (value);
  if (choices.includes(choice)) return choice;
  const refuse = typeof value === 'string' ? wrongValue : wrongType;
  throw refuse(fn, name, `one of '${choices.join("', '")}'`, value);
}
