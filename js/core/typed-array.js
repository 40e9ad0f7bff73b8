// Typed arrays as users hold them: from any realm, on any kind of buffer.

/** @typedef {Int8Array | Int16Array | Int32Array | Uint8Array | Uint16Array | Uint32Array | Float32Array |
 *   Float64Array | BigInt64Array | BigUint64Array} TypedArray */

const nameGetter = /** @type {(this: unknown) => string | undefined} */ (
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), Symbol.toStringTag)?.get
);

/** 'Float32Array' and so on, or undefined for anything else. Unlike instanceof it works across realms.
 * @param {unknown} value */
export const typedArrayName = (value) => nameGetter.call(value);

/** @param {unknown} value @returns {value is TypedArray} */
export const isTypedArray = (value) => typedArrayName(value) !== undefined;

/** Refuses an array whose buffer was transferred or shrunk away, which would pass for an empty one.
 * @param {string} fn @param {string} name @param {TypedArray} data */
export function checkAttached(fn, name, data) {
  if (data.length > 0) return;
  try {
    data.at(0);
  } catch {
    throw new TypeError(`${fn}: ${name} has lost its buffer, which was detached or resized`);
  }
}

/** Whether writing one array could change the other. Two SharedArrayBuffer objects may be one memory.
 * @param {TypedArray} a @param {TypedArray} b */
export function mayOverlap(a, b) {
  const isShared = (/** @type {TypedArray} */ { buffer }) => buffer[Symbol.toStringTag] !== 'ArrayBuffer';
  return (
    (a.buffer === b.buffer || (isShared(a) && isShared(b))) &&
    a.byteOffset < b.byteOffset + b.byteLength &&
    b.byteOffset < a.byteOffset + a.byteLength
  );
}
