// Every refusal reads "<function>: <argument> must be <what would do>, but got <value>".
import { typedArrayName } from './typed-array.js';

const MOST_ITEMS_SHOWN = 8;
const MOST_CHARACTERS_SHOWN = 40;

/** A short rendering of any value, which calls none of the value's own methods.
 * @param {unknown} value @param {number} [depth] @returns {string} */
export function show(value, depth = 0) {
  if (typeof value === 'string') {
    return `'${value.slice(0, MOST_CHARACTERS_SHOWN)}${value.length > MOST_CHARACTERS_SHOWN ? '...' : ''}'`;
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  const typedName = typedArrayName(value);
  if (typedName) return `${typedName}(${/** @type {Uint8Array} */ (value).length})`;
  if (Array.isArray(value)) {
    if (depth > 1) return '[...]';
    const items = Array.from(value.slice(0, MOST_ITEMS_SHOWN), (item) => show(item, depth + 1));
    return `[${items.join(', ')}${value.length > MOST_ITEMS_SHOWN ? ', ...' : ''}]`;
  }
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return kind === 'Object' ? `{ ${Object.keys(value).slice(0, MOST_ITEMS_SHOWN).join(', ')} }` : kind;
}

/** @param {ErrorConstructor} Kind */
function refusal(Kind) {
  /** @param {string} fn @param {string} name @param {string} expected @param {unknown} value
   * @param {string} [advice] */
  return (fn, name, expected, value, advice) =>
    new Kind(`${fn}: ${name} must be ${expected}, but got ${show(value)}${advice ? `; ${advice}` : ''}`);
}

export const wrongType = refusal(TypeError);
export const wrongValue = refusal(RangeError);
