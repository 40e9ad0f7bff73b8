import * as tilerand from 'tilerand';
import { createPool } from 'tilerand/pool';
import { fingerprintWithPool } from './fingerprint.js';

fingerprintWithPool(tilerand, createPool).then(console.log);
