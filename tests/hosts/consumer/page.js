// The page that each bundler builds.
import * as tilerand from 'tilerand';
import { createPool } from 'tilerand/pool';
import { fingerprintWithPool } from './fingerprint.js';

const workerUrl = new URLSearchParams(location.search).get('workerUrl') ?? undefined;
fingerprintWithPool(tilerand, createPool, { workerUrl })
  .catch(String)
  .then((text) => (document.querySelector('output').textContent = text));
