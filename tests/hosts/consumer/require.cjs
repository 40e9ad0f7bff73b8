const tilerand = require('tilerand');
const { createPool } = require('tilerand/pool');

import('./fingerprint.js')
  .then(({ fingerprintWithPool }) => fingerprintWithPool(tilerand, createPool))
  .then(console.log);
