// The halves of any 64-bit integer, signed or not, as numbers that a Uint32Array stores rightly.

/** @param {number | bigint} value */
export const lowWord = (value) => (typeof value === 'bigint' ? Number(BigInt.asUintN(32, value)) : value);

/** @param {number | bigint} value */
export function highWord(value) {
  if (typeof value === 'bigint') return Number(value >> 32n);
  return value === (value | 0) ? value >> 31 : Math.floor(value / 2 ** 32);
}
