// What the measures of agreement share.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {{ cwd: string, encoding: 'utf8' }} */
const IN_REPOSITORY = { cwd: fileURLToPath(new URL('../..', import.meta.url)), encoding: 'utf8' };

/** A function that runs one of tests/vectors' scripts for an oracle, and gives what it prints.
 * @param {string} name @returns {(script: string, ...args: unknown[]) => string} */
export function oracle(name) {
  const python = `${execFileSync('scripts/provision.sh', [name], IN_REPOSITORY).trim()}/bin/python`;
  const options = {
    ...IN_REPOSITORY,
    env: { ...process.env, PYTHONPATH: 'tests/vectors' },
    maxBuffer: 2 ** 28,
  };
  return (script, ...args) =>
    execFileSync(python, [`tests/vectors/${name}/${script}`, ...args.map(String)], options);
}

/** A folder that lasts until the script ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tilerand-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Rounded down, so that only a perfect score reads 100%. @param {number} share */
export const percentage = (share) => `${Math.floor(1e4 * share) / 100}%`;
