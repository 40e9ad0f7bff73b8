// The demo, driven in Chromium from Node.
const DRAGS = 6;

/** The longest task, in milliseconds, on the thread that draws. The Long Tasks API gives no figure under 50 ms. */
function longestTask({ traceEvents }) {
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid,
  );
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
}

export default [
  {
    name: 'longest main-thread task while dragging the world (Chromium)',
    hosts: ['node'],
    unit: 'ms',
    atMost: 50,
    async measure({ defer }) {
      const { launchBrowser } = await import('../../scripts/browser.js');
      const { serveDemo } = await import('../../demo/server.js');
      const [browser, server] = await Promise.all([launchBrowser('chromium'), serveDemo()]);
      defer(() => Promise.all([browser.close(), server.close()]));

      const page = await browser.newPage();
      await page.setViewport({ width: 1280, height: 900 });
      await page.goto(`${server.url}/demo/#world`);
      await page.waitForSelector('.map[aria-busy=false]');
      await page.tracing.start({
        categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
      });
      for (let drag = 0; drag < DRAGS; drag++) {
        await page.mouse.move(1100, 700);
        await page.mouse.down();
        await page.mouse.move(200, 400, { steps: 15 });
        await page.mouse.up();
      }
      await page.waitForSelector('.map[aria-busy=false]');
      return longestTask(JSON.parse(new TextDecoder().decode(await page.tracing.stop())));
    },
  },
];
