// Flies the camera between the continent and its trees.
import { TREE_LINE } from './forest.js';

const MS_PER_DOUBLING = 300;
/** In standard deviations. The detail that a coarse sample leaves out must not take a landing out of the woods. */
const HEIGHT_TO_SPARE = 0.35;

/** A wood near the middle of a box and well inside the tree line, if any such ground has arrived.
 * @returns {{ x: number, y: number } | undefined} */
export function woodedPlace(terrain, box) {
  let place;
  let nearest = Infinity;
  terrain.heightsIn(box).forEach((height, i) => {
    if (!(height > TREE_LINE.low + HEIGHT_TO_SPARE && height < TREE_LINE.high - HEIGHT_TO_SPARE)) return;
    const [row, column] = [Math.floor(i / box.columns), i % box.columns];
    const distance = (row - box.rows / 2) ** 2 + (column - box.columns / 2) ** 2;
    if (distance >= nearest) return;
    nearest = distance;
    place = { x: (box.left + column) * terrain.step, y: (box.top + row) * terrain.step };
  });
  return place && terrain.world.forest.thickestNear(place);
}

/** Calls `move` with a camera on each frame, and gives the function that stops it. */
export function fly(from, to, move) {
  const doublings = Math.log2(to.zoom / from.zoom);
  const isInstant = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const start = performance.now();
  let frame = requestAnimationFrame(function advance() {
    const share = isInstant
      ? 1
      : Math.min(1, (performance.now() - start) / (MS_PER_DOUBLING * Math.abs(doublings)));
    const zoom = from.zoom * 2 ** (share * doublings);
    // On screen, the goal slides to the middle at an even pace.
    const remaining = ((1 - share) * from.zoom) / zoom;
    move({ x: to.x + (from.x - to.x) * remaining, y: to.y + (from.y - to.y) * remaining, zoom });
    if (share < 1) frame = requestAnimationFrame(advance);
  });
  return () => cancelAnimationFrame(frame);
}
