// Typed arrays as users hold them: from any realm, on any kind of buffer.

/** @typedef {Int8Array | Int16Array | Int32Array | Uint8Array | Uint16Array | Uint32Array | Float32Array |
 *   Float64Array | BigInt64Array | BigUint64Array} TypedArray */

const PAGE_BYTES = 4096;
const LONG_COPY_BYTES = 8 * PAGE_BYTES;
/** Up to here a loop is quicker than making a view to copy from. */
const SHORT_COPY = 24;

const nameGetter = /** @type {(this: unknown) => string | undefined} */ (
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag)?.get
);

/** 'Float32Array' and so on, or undefined for anything else. Unlike instanceof it works across realms.
 * @param {unknown} value */
export const typedArrayName = (value) => nameGetter.call(value);

/** @param {unknown} value @returns {value is TypedArray} */
export const isTypedArray = (value) => typedArrayName(value) !== undefined;

/** A JS array or a typed one. @param {unknown} value @returns {value is any[] | TypedArray} */
export const isList = (value) => Array.isArray(value) || isTypedArray(value);

/** Refuses an array whose buffer was transferred or shrunk away, which would pass for an empty one.
 * @param {string} fn @param {string} name @param {TypedArray} data */
export function checkAttached(fn, name, data) {
  // Not its length, which V8's optimised code can keep from before.
  if (data[0] !== undefined) return;
  try {
    // Not at(), which V8 stops checking once it has inlined it.
    data.indexOf(/** @type {never} */ (0));
  } catch {
    throw new TypeError(`${fn}: ${name} has lost its buffer, which was detached or resized`);
  }
}

/** Copies `count` numbers between arrays of one class, which must not overlap.
 * @param {any} source @param {number} from @param {any} target @param {number} to @param {number} count */
export function copyRun(source, from, target, to, count) {
  const bytes = target.BYTES_PER_ELEMENT;
  // Only for the four commonest classes, since V8 runs a loop that has met a fifth twenty times slower.
  if (count <= SHORT_COPY && (bytes === 4 || target instanceof Float64Array)) {
    for (let i = 0; i < count; i++) target[to + i] = source[from + i];
    return;
  }
  // A fresh page costs a quarter less to fault in with a plain store than from inside a bulk copy.
  if (count * bytes >= LONG_COPY_BYTES) {
    for (let i = 0; i < count; i += PAGE_BYTES / bytes) target[to + i] = source[from + i];
  }
  target.set(source.subarray(from, from + count), to);
}

/** @param {TypedArray} data */
export const isShared = ({ buffer }) => buffer[Symbol.toStringTag] !== 'ArrayBuffer';

/** Whether writing one array could change the other. Two SharedArrayBuffer objects may be one memory.
 * @param {TypedArray} a @param {TypedArray} b */
export function mayOverlap(a, b) {
  return (
    (a.buffer === b.buffer || (isShared(a) && isShared(b))) &&
    a.byteOffset < b.byteOffset + b.byteLength &&
    b.byteOffset < a.byteOffset + a.byteLength
  );
}

/** `data`, or a copy if writing `target` could change it. A Buffer's own `slice` would not copy.
 * @template {TypedArray} T @param {T} data @param {TypedArray} target @returns {T} */
export const apartFrom = (data, target) =>
  mayOverlap(data, target) ? /** @type {any} */ (Uint8Array.prototype.slice).call(data) : data;

/** Whether writing one does change the other. Only a write shows that of two SharedArrayBuffers, so `a` must be the caller's to change.
 * @param {TypedArray} a @param {TypedArray} b */
export function overlaps(a, b) {
  if (!mayOverlap(a, b)) return false;
  if (a.buffer === b.buffer) return true;
  const [probed, watched] = [a, b].map(
    ({ buffer }) => new Uint8Array(buffer, Math.max(a.byteOffset, b.byteOffset)),
  );
  const before = watched[0];
  probed[0] ^= 1;
  const isSame = watched[0] !== before;
  probed[0] ^= 1;
  return isSame;
}
