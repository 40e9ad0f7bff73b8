export { complex } from './core/complex.js';
