// The page's one pool, started on first use. Idle workers cost nothing, so it is never closed.
import { createPool } from '../../js/pool/web.js';

export const WORKERS = Math.max(2, Math.min(4, (navigator.hardwareConcurrency ?? 2) - 1));

let pool;

export const sharedPool = () => (pool ??= createPool({ workers: WORKERS }));
