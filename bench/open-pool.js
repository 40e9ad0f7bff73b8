/** A pool for this host, which `defer` is handed to close. */
export async function openPool(workers, defer) {
  const { createPool } = await (globalThis.process
    ? import('../js/pool/node.js')
    : import('../js/pool/web.js'));
  const pool = await createPool({ workers });
  defer(() => pool.close());
  return pool;
}
