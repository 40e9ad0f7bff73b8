// The library, by path: an import map would not reach the workers.
export * from '../js/index.js';
