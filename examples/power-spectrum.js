// The averaged power spectrum of a tiled noise array, computed block by block inside one program. The noise does
// not depend on the block size, so neither does the spectrum, beyond the rounding of its sums.
import { random, state } from 'tilerand';

const { ops } = state;
const [ROWS, COLUMNS] = [4096, 256];
const BINS = COLUMNS / 2 + 1;
const TILE = [8, 128];

/** @param {number} blockRows A multiple of the tile's rows that divides the array's. */
export function spectrumProgram(blockRows) {
  const block = [blockRows, COLUMNS];
  return state.trace([state.ref([BINS], 'float32'), state.key()], (power, key) => {
    state.fori(0, ROWS / blockRows, (i) => {
      const keys = ops.blockedFoldIn(key, [ROWS, COLUMNS], block, TILE, [i, 0]);
      const noise = ops.sampleBlock(ops.normal, keys, block, TILE);
      const magnitude = ops.abs(ops.fft(noise, 'rfft', [COLUMNS]));
      power.addUpdate([], ops.div(ops.sum(ops.mul(magnitude, magnitude), 0), ROWS * COLUMNS));
    });
  });
}

console.log(`${spectrumProgram(8)}\n`);

// White noise of variance 1 has a power of 1 in every bin.
for (const blockRows of [8, 64, 1024]) {
  const [power] = state.discharge(spectrumProgram(blockRows)).run(new Float32Array(BINS), random.key(42));
  const shown = Array.from(power.data.subarray(0, 6), (value) => value.toFixed(4));
  console.log(`blocks of ${String(blockRows).padStart(4)} rows: ${shown.join(' ')} ...`);
}
