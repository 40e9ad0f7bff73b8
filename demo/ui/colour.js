// Colour ramps, as tables of opaque little-endian RGBA pixels.

const STEPS = 1024;

/** @param {Array<[number, number]>} stops Rising positions from 0 to 1, each with its 0xRRGGBB colour. */
export function ramp(stops) {
  return Uint32Array.from({ length: STEPS }, (_, step) => {
    const at = step / (STEPS - 1);
    const next = Math.max(
      1,
      stops.findIndex(([position]) => position >= at),
    );
    const [[from, first], [to, second]] = [stops[next - 1], stops[next]];
    const share = (at - from) / (to - from);
    const mix = (shift) =>
      Math.round(((first >> shift) & 255) * (1 - share) + ((second >> shift) & 255) * share);
    return 0xff000000 | (mix(0) << 16) | (mix(8) << 8) | mix(16);
  });
}

const evenRamp = (...colours) => ramp(colours.map((colour, i) => [i / (colours.length - 1), colour]));

export const VIRIDIS = evenRamp(0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725);
export const MAGMA = evenRamp(0x000004, 0x51127c, 0xb73779, 0xfc8961, 0xfcfdbf);

/** The colour at a position from 0 to 1; beyond them, the end's. */
export const colourAt = (table, position) => table[(Math.min(1, Math.max(0, position)) * (STEPS - 1)) | 0];

/** Draws row-major values as the canvas's pixels; `range` holds those at the table's ends. NaN stays clear. */
export function paint(canvas, values, shape, table, range) {
  const [rows, columns] = shape;
  const [low, high] = range;
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) {
    if (!Number.isNaN(values[i])) pixels[i] = colourAt(table, (values[i] - low) / (high - low));
  }
  Object.assign(canvas, { width: columns, height: rows }).getContext('2d').putImageData(image, 0, 0);
}
