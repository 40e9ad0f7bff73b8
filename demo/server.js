import { fileURLToPath } from 'node:url';
import { serve } from '../scripts/static-server.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Serves the page and the library that it imports, and nothing else of the repository. Port 0 is any free one. */
export const serveDemo = (port = 0) => serve(ROOT, { port, folders: ['demo', 'js', 'wasm'], home: 'demo' });
