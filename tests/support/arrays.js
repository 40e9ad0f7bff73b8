// Plain models of array operations, to check the library against.
import { sizeOf } from '../../js/core/shape.js';

/** Every index of a shape, row-major. */
export function indicesOf(shape) {
  return shape.reduce(
    (indices, length) => indices.flatMap((index) => Array.from({ length }, (_, i) => [...index, i])),
    [[]],
  );
}

/** A box over the leading axes. */
export function sliceBox({ data, shape, dtype }, start, size) {
  const inner = data.length / sizeOf(shape.slice(0, size.length));
  const values = indicesOf(size).flatMap((index) => {
    const first = inner * index.reduce((flat, i, axis) => flat * shape[axis] + start[axis] + i, 0);
    return [...data.subarray(first, first + inner)];
  });
  return { data: data.constructor.from(values), shape: [...size, ...shape.slice(size.length)], dtype };
}

export function stack(arrays) {
  const [{ data, shape, dtype }] = arrays;
  const values = arrays.flatMap((array) => [...array.data]);
  return { data: data.constructor.from(values), shape: [arrays.length, ...shape], dtype };
}
