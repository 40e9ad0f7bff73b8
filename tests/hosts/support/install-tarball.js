// Packs tilerand and installs it in a fresh copy of consumer/.
import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HOSTS, PROJECT, ROOT, run, TARBALL } from './project.js';

export default async function installTarball() {
  rmSync(PROJECT, { recursive: true, force: true });
  cpSync(join(HOSTS, 'consumer'), PROJECT, { recursive: true });
  for (const file of ['catalogue.js', 'fingerprint.js'])
    cpSync(join(ROOT, 'tests/support', file), join(PROJECT, file));
  const printed = await run('npm', ['pack', '--silent', '--pack-destination', PROJECT], { cwd: ROOT });
  renameSync(join(PROJECT, printed.split('\n').pop()), TARBALL);
  await run('npm', ['install', '--offline', TARBALL]);
}
