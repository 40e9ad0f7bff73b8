// Loads an endless terrain in chunks, on workers and in any order, and prints a map of it. No seam shows, because
// every chunk is a box of one field.
import assert from 'node:assert/strict';
import { field, random } from 'tilerand';
import { createPool } from 'tilerand/pool';

const key = random.key(11);
/** @satisfies {Parameters<typeof field.open>[1]} */
const terrain = { tileSize: [64, 64], spectrum: { type: 'powerLaw', beta: 4, outerScale: 60 } };

const CHUNK = 16;
const [TOP, LEFT, HEIGHT, WIDTH] = [-32, 1_000_000, 48, 96];
const LAND = '≈≈~~.,:▴▲▲';

const pool = await createPool({ workers: 2 });
const heights = new Float32Array(HEIGHT * WIDTH);

async function loadChunk(y, x) {
  const { data } = await pool.fieldRegion(key, terrain, [TOP + y, LEFT + x], [CHUNK, CHUNK]);
  for (let row = 0; row < CHUNK; row++) {
    heights.set(data.subarray(row * CHUNK, (row + 1) * CHUNK), (y + row) * WIDTH + x);
  }
}

const chunks = [];
for (let y = 0; y < HEIGHT; y += CHUNK) {
  for (let x = 0; x < WIDTH; x += CHUNK) chunks.push(loadChunk(y, x));
}
await Promise.all(chunks);
await pool.close();

// Heights have variance 1. Characters are twice as tall as they are wide, so every other row is shown.
const symbol = (height) => LAND[Math.min(Math.max(Math.floor(2.5 * height + 5), 0), LAND.length - 1)];
for (let y = 0; y < HEIGHT; y += 2) {
  console.log(Array.from(heights.subarray(y * WIDTH, (y + 1) * WIDTH), symbol).join(''));
}

assert.deepEqual(heights, field.open(key, terrain).region([TOP, LEFT], [HEIGHT, WIDTH]).data);
