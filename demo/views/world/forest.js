// A named world's trees: the points of an endless Poisson-disc pattern that fall in a wood, on low ground.
import { field, random } from '../../tilerand.js';
import { lit } from './shade.js';

/** In cells. */
export const CROWN_RADIUS = 13;
const SPACING = 26;
/** The woods' own field has a cell for this many of the ground's. */
const WOOD_SCALE = 64;
/** In those cells: further than a clearing is wide. */
const WALK = 8;

/** Trees grow between these heights, in standard deviations. */
export const TREE_LINE = { low: -0.27, high: 1 };
/** At a longer step a tree is about a pixel wide. */
const LONGEST_STEP = 8;
const LEAVES = 0xff35682c;

/** Paints a round crown, lit from the north-west. Positions and the radius are in pixels. */
function paintCrown(pixels, side, y, x, radius) {
  const span = (middle) => [
    Math.max(0, Math.floor(middle - radius)),
    Math.min(side - 1, Math.ceil(middle + radius)),
  ];
  const [[top, bottom], [left, right]] = [span(y), span(x)];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const [down, across] = [(row - y) / radius, (column - x) / radius];
      const outward = down * down + across * across;
      if (outward < 1)
        pixels[row * side + column] = lit(LEAVES, 1.15 - 0.3 * (down + across) - 0.35 * outward);
    }
  }
}

export class Forest {
  #treeKey;
  #woodKey;
  #woods;

  constructor(key) {
    this.#treeKey = random.foldInText(key, 'trees');
    this.#woodKey = random.foldInText(key, 'woods');
  }

  get #woodField() {
    return (this.#woods ??= field.open(this.#woodKey, { spectrum: { type: 'gaussian', length: 3 } }));
  }

  /** Where the wood is thickest, within a short walk of a cell. */
  thickestNear({ x, y }) {
    const [top, left] = [y, x].map((cell) => Math.round(cell / WOOD_SCALE) - WALK);
    const side = 2 * WALK + 1;
    const { data } = this.#woodField.region([top, left], [side, side]);
    const best = data.indexOf(Math.max(...data));
    return { x: (left + (best % side)) * WOOD_SCALE, y: (top + Math.floor(best / side)) * WOOD_SCALE };
  }

  /** Paints the trees that reach into a chunk. @param {import('./terrain.js').Chunk} chunk */
  paint(pixels, chunk) {
    const { top, left, side, step, heights, stride, origin } = chunk;
    if (step > LONGEST_STEP) return;
    const { data: points, shape } = field.scatter(this.#treeKey, {
      minDistance: SPACING,
      start: [top, left].map((sample) => sample * step - CROWN_RADIUS),
      size: [side, side].map((samples) => samples * step + 2 * CROWN_RADIUS),
    });
    const vigours = this.#woodField.at({ data: points.map((cell) => cell / WOOD_SCALE), shape }).data;

    vigours.forEach((vigour, tree) => {
      const [y, x] = [points[2 * tree] / step - top, points[2 * tree + 1] / step - left];
      const height = heights[origin + Math.floor(y) * stride + Math.floor(x)];
      if (vigour < -0.4 || height < TREE_LINE.low || height > TREE_LINE.high) return;
      // Crowns never overlap, so the order of the points does not matter.
      paintCrown(pixels, side, y, x, (CROWN_RADIUS / step) * Math.min(1, 0.7 + vigour / 2));
    });
  }
}
