// `make demo`: serves the page to this machine. PORT picks the port.
import { serveDemo } from './server.js';

try {
  const { PORT } = process.env;
  const { url } = await (PORT ? serveDemo(Number(PORT)) : serveDemo(8080).catch(() => serveDemo()));
  console.log(`The demo is at ${url}/demo/ (Ctrl-C stops it)`);
} catch (error) {
  console.error(`Cannot serve the demo on PORT=${process.env.PORT ?? ''}: ${error}`);
  process.exitCode = 1;
}
