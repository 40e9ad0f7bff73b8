export { abs, add, broadcast, conj, convert, div, dynamicSlice, dynamicUpdateSlice, eq, exp, fft, imag, log, lt, max, min, mul, neg, real, reshape, select, sqrt, sub, sum } from './array-ops.js';
export * from './random-ops.js';
