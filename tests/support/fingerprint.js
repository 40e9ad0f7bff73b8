// The script that every host runs: a hash of the bits that each namespace gives. Portable, as the catalogue is.
import { catalogue, invoke } from './catalogue.js';

/** FNV-1a, since an AudioWorklet has no crypto. */
function mix(hash, bytes) {
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash;
}

function absorb(hash, value) {
  // A detached array has no length, and no bytes to view.
  if (ArrayBuffer.isView(value) && !value.length) return hash;
  if (ArrayBuffer.isView(value))
    return mix(hash, new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
  if (typeof value === 'function') return hash;
  if (typeof value !== 'object' || value === null) {
    return mix(
      hash,
      [...`${String(value)},`].map((character) => character.charCodeAt(0)),
    );
  }
  // A generator keeps its state behind a getter.
  return Object.values(value.toJSON?.() ?? value.state ?? value).reduce(absorb, hash);
}

/** Eight hex digits that depend on every bit of a result. */
export const hashOf = (value) => (absorb(0x811c9dc5, value) >>> 0).toString(16).padStart(8, '0');

/** As `random:1a2b3c4d fft:...`, so that a mismatch names its namespace. */
export function fingerprint(library) {
  const results = {};
  for (const call of catalogue(library)) (results[call.name.split('.')[0]] ??= []).push(invoke(call));
  return Object.entries(results)
    .map(([namespace, values]) => `${namespace}:${hashOf(values)}`)
    .join(' ');
}

/** The library's fingerprint, then that of one job of each kind on a pool of two workers. */
export async function fingerprintWithPool(library, createPool, poolOptions = {}) {
  const { random } = library;
  const key = random.key(5);
  const region = { tileSize: [8, 128], start: [-100, 3], size: [600, 500] };
  const world = { tileSize: [32, 32], spectrum: { type: 'gaussian', length: 2 } };
  const pool = await createPool({ workers: 2, ...poolOptions });
  try {
    const results = await Promise.all([
      pool.sample('normal', key, [600, 500]),
      pool.sampleRegion('uniform', key, region),
      pool.fieldRegion(key, world, [-20, 0], [40, 40]),
      pool.fft('rfft', random.normal(key, [600, 400])),
    ]);
    return `${fingerprint(library)} pool:${hashOf(results)}`;
  } finally {
    await pool.close();
  }
}
