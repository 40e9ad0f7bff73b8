export * as ops from './ops.js';
export { discharge } from './program.js';
export { fori, key, ref, trace, value } from './trace.js';
