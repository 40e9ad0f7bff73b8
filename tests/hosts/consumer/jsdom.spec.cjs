/** @jest-environment jsdom */
const tilerand = require('tilerand');
const { createPool } = require('tilerand/pool');
const { fingerprintWithPool } = require('./fingerprint.cjs');

test('the fingerprint', async () => {
  expect(document.body).toBeDefined();
  expect(await fingerprintWithPool(tilerand, createPool)).toBe(process.env.EXPECTED);
}, 60_000);
