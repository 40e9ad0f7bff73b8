// Interpolation between cells, by the quintic that has the value of the cell on either side, and there the slope and
// curvature that five cells give.
import { TR_FIELD_MAX_RANK } from '../../wasm/abi.js';

/** @import { Floats } from './noise.js' */

/** A point is interpolated from this many cells on each axis, of which `BEFORE` precede its own. */
export const STENCIL = 6;
export const BEFORE = 2;

const weights = /* @__PURE__ */ new Float64Array(TR_FIELD_MAX_RANK * STENCIL);

/** Sets the weights of a point's own cell and the two before it, or, from the other side, of the three after.
 * @param {number} first @param {number} step @param {number} t */
function setHalf(first, step, t) {
  weights[first] = (t * (2 + t * (-1 + t * (-9 + t * (13 - 5 * t))))) / 24;
  weights[first + step] = (t * (-16 + t * (16 + t * (39 + t * (-64 + 25 * t))))) / 24;
  weights[first + 2 * step] = (24 + t * t * (-30 + t * (-70 + t * (126 - 50 * t)))) / 24;
}

/** @param {number} axis @param {number} t How far the point is past its own cell. */
export function setWeights(axis, t) {
  setHalf(axis * STENCIL, 1, t);
  setHalf((axis + 1) * STENCIL - 1, -1, 1 - t);
}

/** The weighted sum of the stencil whose first cell is at `offset`, in a cube of cells. The last axis is written
 * out, which keeps its weights in registers.
 * @param {number} rank @param {Floats} cells @param {number} offset @param {number} side Of the cube. */
export function weigh(rank, cells, offset, side) {
  const last = (rank - 1) * STENCIL;
  const [a, b, c] = [weights[last], weights[last + 1], weights[last + 2]];
  const [d, e, f] = [weights[last + 3], weights[last + 4], weights[last + 5]];
  const [planes, rows] = [rank > 2 ? STENCIL : 1, rank > 1 ? STENCIL : 1];
  let sum = 0;
  for (let plane = 0; plane < planes; plane++) {
    const planeWeight = rank > 2 ? weights[plane] : 1;
    for (let row = 0, i = offset + plane * side * side; row < rows; row++, i += side) {
      const weight = rank > 1 ? planeWeight * weights[last - STENCIL + row] : 1;
      sum +=
        weight *
        (a * cells[i] +
          b * cells[i + 1] +
          c * cells[i + 2] +
          d * cells[i + 3] +
          e * cells[i + 4] +
          f * cells[i + 5]);
    }
  }
  return sum;
}
