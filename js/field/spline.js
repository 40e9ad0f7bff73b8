// The B-spline of degree 7 that carries a level's sum down to the next. src/field/lattice.h refines it.
import { TR_FIELD_REFINE_REACH } from '../../wasm/abi.js';

/** @import { Box } from '../core/box.js' */
/** @import { Band } from './bands.js' */

const SPLINE_MASK = [1, 8, 28, 56, 70, 56, 28, 8, 1];
const SPLINE_RADIUS = 3;

/** The filter that gives a spline's values at its own knots, had it been refined `shift` times.
 * @param {number} rank @param {number} shift @returns {Band} */
export function splineFilter(rank, shift) {
  let line = [1, 0, 0, 0];
  for (let i = 0; i < shift; i++) {
    const finer = line;
    line = finer.map((_, n) =>
      SPLINE_MASK.reduce((sum, weight, m) => sum + (weight / 128) * (finer[Math.abs(2 * n + 4 - m)] ?? 0), 0),
    );
  }
  let kernel = line;
  for (let axis = 1; axis < rank; axis++)
    kernel = kernel.flatMap((outer) => line.map((inner) => outer * inner));
  return { radius: SPLINE_RADIUS, kernel: Float64Array.from(kernel) };
}

/** The points of a lattice twice as coarse on some axes that refining needs.
 * @param {Box} box @param {boolean[]} isRefined @returns {Box} */
export function coarser(box, isRefined) {
  const [start, size] = [box.start.slice(), box.size.slice()];
  for (let axis = 0; axis < size.length; axis++) {
    if (!isRefined[axis]) continue;
    const last = Math.floor((start[axis] + size[axis] - 1) / 2) + TR_FIELD_REFINE_REACH;
    start[axis] = Math.ceil(start[axis] / 2) - TR_FIELD_REFINE_REACH;
    size[axis] = last - start[axis] + 1;
  }
  return { start, size };
}
