// Installs what a run needs and does not yet have.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';

function installPackages(folder) {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(join(folder, 'node_modules', name)))) return;
  execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
}

/** The project's tools, then the peers. */
export function installDependencies() {
  installPackages(ROOT);
  installPackages(join(ROOT, 'bench'));
}

/** The folder of a pinned tool, such as `jax`. Throws if it can neither be found nor installed. */
export const provision = (tool) =>
  execFileSync(join(ROOT, 'scripts/provision.sh'), [tool], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 2],
  }).trim();
