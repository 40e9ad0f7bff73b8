// Exits with 0 if wasm/ was built from the sources as they stand.
import { existsSync, readFileSync } from 'node:fs';
import { DIGEST_FILE, digestSources } from './digest.js';

if (!existsSync(DIGEST_FILE) || readFileSync(DIGEST_FILE, 'utf8') !== digestSources()) {
  console.error('wasm/ was not built from the current sources.');
  process.exitCode = 1;
}
