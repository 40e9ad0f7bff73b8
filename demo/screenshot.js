// Retakes the README's picture of the demo: node demo/screenshot.js
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../scripts/browser.js';
import { serveDemo } from './server.js';

const [browser, server] = await Promise.all([launchBrowser('chromium'), serveDemo()]);
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 800, deviceScaleFactor: 1.5 });
  await page.goto(`${server.url}/demo/`);
  await page.waitForSelector('.stage');
  const height = await page.$eval('main', (main) => main.getBoundingClientRect().bottom);
  await page.screenshot({
    path: fileURLToPath(new URL('../docs/images/demo.png', import.meta.url)),
    clip: { x: 0, y: 0, width: 1200, height },
  });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
