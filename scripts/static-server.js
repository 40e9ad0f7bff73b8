// A static file server on the loopback interface, for the demo, the benchmark and the browser tests.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const CONTENT_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** The path's decoded segments, or undefined if it is malformed, hidden or leads out of the root. */
function segmentsOf(pathname) {
  try {
    const segments = decodeURIComponent(pathname).split(/[/\\]/).filter(Boolean);
    return segments.some((segment) => segment.startsWith('.')) ? undefined : segments;
  } catch {
    return undefined;
  }
}

/**
 * Serves the files under `root`. A path that ends in a slash gives that folder's index.html.
 * @param {string} root
 * @param {object} [options]
 * @param {number} [options.port] A free one by default.
 * @param {Record<string, string>} [options.headers] Sent with every response.
 * @param {string[]} [options.folders] The only top-level folders to serve.
 * @param {string} [options.home] The folder that `/` redirects to.
 * @returns {Promise<{ url: string, close(): Promise<void> }>} `url` has no trailing slash.
 */
export async function serve(root, { port = 0, headers = {}, folders, home } = {}) {
  /** @returns {Promise<[status: number, headers: object, body?: string | Buffer]>} */
  async function respond(pathname) {
    const segments = segmentsOf(pathname);
    if (home && (pathname === '/' || pathname === `/${home}`)) return [302, { location: `/${home}/` }];
    if (segments && (!folders || folders.includes(segments[0]))) {
      const file = join(root, ...segments, pathname.endsWith('/') ? 'index.html' : '');
      const body = await readFile(file).catch(() => undefined);
      if (body) return [200, { 'content-type': CONTENT_TYPES[extname(file)] ?? 'text/plain' }, body];
    }
    return [404, { 'content-type': 'text/plain' }, 'Not found'];
  }

  const server = createServer(async ({ url = '/' }, response) => {
    const [status, ownHeaders, body] = await respond(url.split('?')[0]);
    response.writeHead(status, { 'cache-control': 'no-cache', ...headers, ...ownHeaders }).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
