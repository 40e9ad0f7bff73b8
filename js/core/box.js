// Boxes of row-major arrays.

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

  /** @param {number} axis @param {number} fromOffset @param {number} toOffset */
  function visit(axis, fromOffset, toOffset) {
    if (axis === size.length) return copy(fromOffset, toOffset, length);
    const fromFirst = fromOffset * from.size[axis] + (start[axis] - from.start[axis]);
    const toFirst = toOffset * to.size[axis] + (start[axis] - to.start[axis]);
    const steps = axis < inner ? size[axis] : 1;
    for (let step = 0; step < steps; step++) visit(axis + 1, fromFirst + step, toFirst + step);
  }
  visit(0, 0, 0);
}
