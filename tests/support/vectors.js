// Reads what tests/vectors/vector_file.py writes.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { DTYPES } from '../../js/core/dtypes.js';

function revive(_, value) {
  if (value?.bigint !== undefined) return BigInt(value.bigint);
  if (value?.base64 === undefined) return value;
  const { buffer } = Uint8Array.from(Buffer.from(value.base64, 'base64'));
  return { data: new DTYPES[value.dtype].Storage(buffer), shape: value.shape, dtype: value.dtype };
}

export const parseVectors = (text) => JSON.parse(text, revive);

export function loadVectors(name) {
  return parseVectors(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), 'utf8'));
}

export function sha256(data) {
  return createHash('sha256').update(data).digest('hex');
}

/** Compares an array with another, or with a digest of one, bit for bit. */
export function expectIdentical(got, want) {
  expect([got.dtype, got.shape]).toEqual([want.dtype, want.shape]);
  expect(got.data[Symbol.toStringTag]).toBe(DTYPES[want.dtype].storageName);
  const [gotHash, wantHash] = [sha256(got.data), want.sha256 ?? sha256(want.data)];
  // The values make the more readable failure.
  if (gotHash !== wantHash && want.data)
    expect([...got.data].map(String)).toEqual([...want.data].map(String));
  expect(gotHash).toBe(wantHash);
}
