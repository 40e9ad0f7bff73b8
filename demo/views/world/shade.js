// Turns heights into a relief map.
import { colourAt, ramp } from '../../ui/colour.js';

/** The heights, in standard deviations, at the ends of the ramp. */
const [LOWEST, HIGHEST] = [-2.4, 2.6];
const SHORE = 0.42;

const TERRAIN = ramp([
  [0, 0x0d2b4d],
  [0.28, 0x1b5587],
  [0.39, 0x3b8db5],
  [SHORE, 0x86cbd4],
  [SHORE + 0.002, 0xe6dbab],
  [0.445, 0x9dbb6e],
  [0.56, 0x558b4e],
  [0.68, 0x7f8f58],
  [0.78, 0x9a8468],
  [0.86, 0xa9a19a],
  [0.9, 0xeef0f2],
  [1, 0xffffff],
]);

const LAND_RELIEF = 7;
const SEA_RELIEF = 0.8;

/**
 * Lights a square of terrain from the north-west.
 * @param heights With one more row and column than the square, to give the slope at its far edges.
 */
export function shade(heights, side) {
  const pixels = new Uint32Array(side * side);
  const stride = side + 1;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const at = row * stride + column;
      const level = (heights[at] - LOWEST) / (HIGHEST - LOWEST);
      const slope = (heights[at + stride + 1] - heights[at]) * (level > SHORE ? LAND_RELIEF : SEA_RELIEF);
      const light = 1 + (0.45 * slope) / (1 + Math.abs(slope));
      const colour = colourAt(TERRAIN, level);
      const lit = (shift) => Math.min(255, ((colour >> shift) & 255) * light) << shift;
      pixels[row * side + column] = 0xff000000 | lit(0) | lit(8) | lit(16);
    }
  }
  return pixels;
}
