// The points that `at` is given.
import { dataAs, readArray } from '../core/array.js';
import { wrongType, wrongValue } from '../core/errors.js';

/** Whether a value is one point of the field as a plain list, which needs no reading.
 * @param {unknown} value @param {number[]} reaches @returns {value is number[]} */
export function isPlainPoint(value, reaches) {
  if (!Array.isArray(value) || value.length !== reaches.length) return false;
  for (let axis = 0; axis < reaches.length; axis++) {
    if (typeof value[axis] !== 'number' || !(Math.abs(value[axis]) <= reaches[axis])) return false;
  }
  return true;
}

/** The coordinates of some points, with the shape of the result.
 * @param {string} fn @param {unknown} points @param {number[]} reaches From the origin. */
export function readPoints(fn, points, reaches) {
  const rank = reaches.length;
  const array = readArray(fn, 'points', points);
  if (array.dtype === 'bool') throw wrongType(fn, 'points', 'numbers', points);
  const { shape } = array;
  const isEmptyList = shape.length === 1 && shape[0] === 0;
  if ((shape.at(-1) ?? 1) !== rank && !isEmptyList) {
    const advice = shape.length === 1 ? `give a flat array as { data, shape: [n, ${rank}] }` : undefined;
    throw wrongValue(fn, "points' shape", `[${rank}] for one point, or [n, ${rank}]`, shape, advice);
  }
  const coordinates = dataAs(fn, 'points', array, 'float64');
  for (let i = 0; i < coordinates.length; i++) {
    const reach = reaches[i % rank];
    if (!(Math.abs(coordinates[i]) <= reach))
      throw wrongValue(
        fn,
        'points',
        `at most ${reach} cells from the origin on axis ${i % rank}`,
        coordinates[i],
      );
  }
  return { coordinates, shape: isEmptyList ? shape : shape.slice(0, -1) };
}
