// Prints the spectrogram of a rising tone in noise, with the frames that speech models use: 25 ms, every 10 ms.
import assert from 'node:assert/strict';
import { random, signal } from 'tilerand';

const RATE = 16000;
const SECONDS = 0.8;
const [LOW_HZ, HIGH_HZ] = [400, 7600];
const framing = { frameLength: 400, hop: 160, center: true };

const samples = random.normal(random.key(0), [RATE * SECONDS]).data.map((noise, i) => {
  const t = i / RATE;
  const cycles = LOW_HZ * t + ((HIGH_HZ - LOW_HZ) * t * t) / (2 * SECONDS);
  return Math.sin(2 * Math.PI * cycles) + 0.1 * noise;
});

const spectrum = signal.stft(samples, framing);
const [frames, bins] = spectrum.shape;

const BINS_A_ROW = 10;
const SHADES = ' .:+#@';

function shade(frame, firstBin) {
  const first = 2 * (frame * bins + firstBin);
  const parts = spectrum.data.subarray(first, first + 2 * BINS_A_ROW);
  const decibels = 20 * Math.log10(Math.hypot(...parts));
  return SHADES[Math.min(Math.max(Math.floor((decibels - 8) / 6), 0), SHADES.length - 1)];
}

for (let bin = bins - 1 - BINS_A_ROW; bin >= 0; bin -= BINS_A_ROW) {
  const hertz = String((bin * RATE) / framing.frameLength).padStart(4);
  console.log(`${hertz} Hz |${Array.from({ length: frames }, (_, frame) => shade(frame, bin)).join('')}|`);
}

const restored = signal.istft(spectrum, { ...framing, length: samples.length }).data;
assert(restored.every((value, i) => Math.abs(value - samples[i]) < 1e-5));
