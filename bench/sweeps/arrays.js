// What it costs to take an array in each form that users hold, through a call that does little else.
import { fft } from '../../js/index.js';
import { atEachSize } from '../sizes.js';

const numbers = (n) => Array.from({ length: n }, (_, i) => (i % 251) - 100.5);
const rowsOf = (width, makeRow) => (n) => Array.from({ length: Math.ceil(n / width) }, () => makeRow(width));

const FORMS = {
  Float32Array: (n) => Float32Array.from(numbers(n)),
  Int16Array: (n) => Int16Array.from(numbers(n)),
  list: numbers,
  'lists of 3': rowsOf(3, numbers),
  'Float32Arrays of 16': rowsOf(16, (n) => Float32Array.from(numbers(n))),
  '{ data, shape }': (n) => ({ data: Float32Array.from(numbers(n)), shape: [n, 1] }),
  '{ data, dims }': (n) => ({ data: Float32Array.from(numbers(n)), dims: [1, n] }),
};

export default atEachSize(
  Object.entries(FORMS).map(([form, make]) => ({
    name: `fftshift of ${form}`,
    ours(n) {
      const x = make(n);
      return () => fft.fftshift(x);
    },
  })),
);
