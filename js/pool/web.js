// tilerand/pool on Web Workers.
/* global Worker */
import { openPool } from './pool.js';

/** @typedef {import('./types.js').Pool} Pool */
/** @typedef {import('./types.js').PoolOptions} PoolOptions */

/** @type {import('./pool.js').StartThread} */
function startThread(workerUrl, { onMessage, onDeath }) {
  // Bundlers find the worker only where it is written out like this.
  const worker = workerUrl
    ? new Worker(workerUrl, { type: 'module' })
    : new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onmessageerror = () => onDeath(new Error('its reply could not be read'));
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event);
  };
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    keepAlive() {},
    terminate: () => worker.terminate(),
  };
}

/**
 * Starts a pool of workers, and resolves once all are ready.
 * @param {PoolOptions} [options] @returns {Promise<Pool>}
 */
export function createPool(options) {
  return openPool(startThread, globalThis.navigator?.hardwareConcurrency ?? 1, options);
}
