// The engines that rows run on.
import { provision } from './install.js';
import { nodeHost } from './node-host.js';
import { askPython } from './python.js';

const startNode = (path) => ({ kind: 'node', ...nodeHost(path, askPython) });
const startBrowser = async (kind) => {
  const { browserHost } = await import('./browser-host.js');
  return { kind, ...(await browserHost(kind, askPython)) };
};

/** For each host, the function that starts it. */
export const HOSTS = {
  node: () => startNode(process.execPath),
  'newest-node': () => startNode(`${provision('node')}/bin/node`),
  chromium: () => startBrowser('chromium'),
  firefox: () => startBrowser('firefox'),
};

/** @param {string} option Names with commas between them, or `all`. */
export function readHostNames(option) {
  const known = Object.keys(HOSTS);
  const names = option === 'all' ? known : option.split(',');
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`There is no host "${unknown}"; the hosts are ${known.join(', ')}`);
  return names;
}
