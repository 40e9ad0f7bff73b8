// The boxes that fields are computed in.
import { cellsTouching, intersect } from '../core/box.js';
import { sizeOf } from '../core/shape.js';

/** @import { Box } from '../core/box.js' */

/** @param {number} rank @param {number} side @returns {number[]} */
export const cube = (rank, side) => new Array(rank).fill(side);

/** A box with its halo. @param {Box} box @param {number} margin @returns {Box} */
export const grown = ({ start, size }, margin) => ({
  start: start.map((first) => first - margin),
  size: size.map((length) => length + 2 * margin),
});

/** Even parts of a box, with no side past that of `most`. @param {Box} box @param {number[]} most @returns {Box[]} */
export function piecesOf({ start, size }, most) {
  const whole = { start: cube(size.length, 0), size };
  const sides = size.map((length, axis) => Math.ceil(length / Math.ceil(length / most[axis])));
  return cellsTouching(whole, sides).map((cell) => ({
    start: cell.start.map((first, axis) => first + start[axis]),
    size: intersect(cell, whole).size,
  }));
}

/** The least box that holds all of some boxes of one size. @param {Box[]} boxes @returns {Box} */
export function bounds(boxes) {
  const [start, last] = [boxes[0].start.slice(), boxes[0].start.slice()];
  for (const box of boxes) {
    box.start.forEach((first, axis) => {
      start[axis] = Math.min(start[axis], first);
      last[axis] = Math.max(last[axis], first);
    });
  }
  return { start, size: boxes[0].size.map((length, axis) => last[axis] - start[axis] + length) };
}

/**
 * Halves a list of different cubes of one size until the bounds of each part have at most `cellsEach` cells for each of its
 * boxes, and `mostCells` in all. Parts that lie together come together.
 * @template {Box} B @param {B[]} boxes @param {number} cellsEach @param {number} mostCells @returns {B[][]}
 */
export function clustersOf(boxes, cellsEach, mostCells) {
  if (boxes.length <= 1) return boxes.map((box) => [box]);
  const { start, size } = bounds(boxes);
  if (sizeOf(size) <= Math.min(boxes.length * cellsEach, mostCells)) return [boxes];
  const axis = size.indexOf(Math.max(...size));
  const middle = start[axis] + Math.floor((size[axis] - boxes[0].size[axis]) / 2);
  const halves = [
    boxes.filter((box) => box.start[axis] <= middle),
    boxes.filter((box) => box.start[axis] > middle),
  ];
  return halves.flatMap((half) => clustersOf(half, cellsEach, mostCells));
}
