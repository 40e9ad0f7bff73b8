export { complex } from './core/complex.js';
export * as fft from './fft/index.js';
