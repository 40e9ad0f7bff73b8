// Starts an installed browser, headless, for the benchmark and the browser tests.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

/** @import { LaunchOptions } from 'puppeteer-core' */

/** @type {Record<string, { variable: string, commands: string[], options: LaunchOptions }>} */
const BROWSERS = {
  chromium: {
    variable: 'CHROMIUM',
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    options: {
      browser: 'chrome',
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-component-update',
        // Chromium refuses to start as root with its sandbox on.
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
    },
  },
  firefox: { variable: 'FIREFOX', commands: ['firefox', 'firefox-esr'], options: { browser: 'firefox' } },
};

/**
 * @param {'chromium' | 'firefox'} name
 * @param {LaunchOptions} [options] `args` are added to the usual ones.
 */
export function launchBrowser(name, { args = [], ...options } = {}) {
  const { variable, commands, options: usual } = BROWSERS[name];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath =
    process.env[variable] ??
    commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
  if (!executablePath) {
    throw new Error(`${name} is not on the PATH: install it, or set ${variable} to its executable`);
  }
  return puppeteer.launch({ ...usual, executablePath, args: [...(usual.args ?? []), ...args], ...options });
}
