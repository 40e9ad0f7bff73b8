export { foldIn, key, keyData, keyFromJSON, randomKey, split, threefry2x32, wrapKeyData } from './keys.js';
export * from './direct.js';
