// Boxes of row-major arrays.
import { sizeOf } from './shape.js';
import { copyRun } from './typed-array.js';

/** @import { TypedArray } from './typed-array.js' */
/** @typedef {{ start: number[], size: number[] }} Box */

/** The box that two boxes share; its size is 0 where they do not meet. @param {Box} a @param {Box} b */
export function intersect(a, b) {
  const [start, size] = [a.start.slice(), a.size.slice()];
  for (let axis = 0; axis < size.length; axis++) {
    const end = Math.min(start[axis] + size[axis], b.start[axis] + b.size[axis]);
    start[axis] = Math.max(start[axis], b.start[axis]);
    size[axis] = Math.max(end - start[axis], 0);
  }
  return { start, size };
}

/** The cells of a lattice through the origin that a box touches, whole and in row-major order.
 * @param {Box} box Not empty. @param {number[]} size Of a cell. @returns {Box[]} */
export function cellsTouching(box, size) {
  const first = size.map((side, axis) => Math.floor(box.start[axis] / side) * side);
  const cells = [];
  for (let start = first, axis = 0; axis >= 0;) {
    cells.push({ start, size });
    start = start.slice();
    for (axis = size.length - 1; axis >= 0; axis--) {
      start[axis] += size[axis];
      if (start[axis] < box.start[axis] + box.size[axis]) break;
      start[axis] = first[axis];
    }
  }
  return cells;
}

/** Where an index lies in the array that holds a box. @param {Box} box @param {number[]} index */
const offsetIn = ({ start, size }, index) =>
  size.reduce((offset, length, axis) => offset * length + (index[axis] - start[axis]), 0);

/**
 * Calls `copy` with the element offsets and length of each contiguous run of `box`, given the boxes that the
 * source and the target array hold.
 * @param {Box} box @param {Box} from @param {Box} to
 * @param {(fromOffset: number, toOffset: number, length: number) => void} copy
 */
export function forEachRun({ start, size }, from, to, copy) {
  let inner = size.length - 1;
  let length = size[inner] ?? 1;
  while (inner > 0 && size[inner] === from.size[inner] && size[inner] === to.size[inner])
    length *= size[--inner];

  /** The strides are those of the axis before.
   * @param {number} axis @param {number} fromAt @param {number} toAt @param {number} fromStride
   * @param {number} toStride */
  function visit(axis, fromAt, toAt, fromStride, toStride) {
    fromStride /= from.size[axis];
    toStride /= to.size[axis];
    for (let step = 0; step < size[axis]; step++, fromAt += fromStride, toAt += toStride) {
      if (axis + 1 < inner) visit(axis + 1, fromAt, toAt, fromStride, toStride);
      else copy(fromAt, toAt, length);
    }
  }
  const [fromAt, toAt] = [offsetIn(from, start), offsetIn(to, start)];
  if (inner > 0) visit(0, fromAt, toAt, sizeOf(from.size), sizeOf(to.size));
  else copy(fromAt, toAt, length);
}

/** Copies what two boxes share, from the array that holds one to the array that holds the other.
 * @param {Box} from @param {TypedArray} source @param {Box} to @param {TypedArray} target */
export function copyOverlap(from, source, to, target) {
  forEachRun(intersect(from, to), from, to, (fromOffset, toOffset, length) =>
    copyRun(source, fromOffset, target, toOffset, length),
  );
}
