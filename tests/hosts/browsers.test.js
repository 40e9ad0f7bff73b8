import { launchBrowser } from '../../scripts/browser.js';
import { FINGERPRINT, FINGERPRINT_WITH_POOL } from './support/expected.js';
import { outputOfFile, STRICT_POLICY } from './support/pages.js';
import { PROJECT } from './support/project.js';

describe.each(['chromium', 'firefox'])('%s, from a plain <script type="module">', (name) => {
  let browser;
  beforeAll(async () => (browser = await launchBrowser(name)));
  afterAll(() => browser?.close());
  const runIn = (place, headers) => outputOfFile(browser, PROJECT, `plain/?${place}`, headers);

  test('on the page', async () => {
    expect(await runIn('page')).toBe(FINGERPRINT_WITH_POOL);
  });

  test('in a Worker', async () => {
    expect(await runIn('worker')).toBe(FINGERPRINT_WITH_POOL);
  });

  test('in an AudioWorklet', async () => {
    expect(await runIn('worklet')).toBe(FINGERPRINT);
  });

  test("under a policy of only 'self' and 'wasm-unsafe-eval'", async () => {
    expect(await runIn('page', STRICT_POLICY)).toBe(FINGERPRINT_WITH_POOL);
  });

  test('under a policy that forbids WebAssembly, the error names the cure', async () => {
    const text = await runIn('page', { 'content-security-policy': "default-src 'self'" });
    expect(text).toContain("a Content-Security-Policy must allow 'wasm-unsafe-eval'");
  });
});
