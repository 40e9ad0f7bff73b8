// The entry of tilerand/pool for TypeScript, on any host.
export { createPool } from './web.js';
export type { Pool, PoolOptions } from './types.js';
