import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { FINGERPRINT_WITH_POOL } from './support/expected.js';
import { INSTALLED, node, PROJECT, ROOT, rootTool, run, TARBALL } from './support/project.js';

describe('the size budget, gzipped', () => {
  function expectWithin(what, bytes, budget) {
    const size = gzipSync(bytes, { level: 9 }).length;
    process.stdout.write(`${what}: ${size} bytes gzipped, of ${budget}\n`);
    expect(size).toBeLessThanOrEqual(budget);
  }

  test('the module', () => {
    expectWithin('The module', readFileSync(join(INSTALLED, 'wasm/tilerand.wasm')), 80_000);
  });

  test('a bundle of everything', async () => {
    const stdin = {
      contents: "export * from 'tilerand'; export * from 'tilerand/pool';",
      resolveDir: PROJECT,
    };
    const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: 'esm', write: false });
    expectWithin('A bundle of everything', outputFiles[0].contents, 140_000);
  });
});

test('publint has nothing to say', async () => {
  expect(await run(rootTool('publint'), ['run', TARBALL, '--strict'])).toContain('All good');
});

test.each([
  ['nodenext', 'nodenext', 'consumer.ts'],
  ['nodenext', 'nodenext', 'consumer.cts'],
  ['bundler', 'esnext', 'consumer.ts'],
])('a strict TypeScript consumer, resolving by %s (%s, %s)', async (moduleResolution, module, file) => {
  const folder = join(PROJECT, 'types');
  cpSync(join(folder, 'consumer.ts'), join(folder, 'consumer.cts'));
  const compilerOptions = {
    strict: true,
    declaration: true,
    noEmit: true,
    target: 'es2022',
    types: [],
    module,
    moduleResolution,
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: [file] }));
  expect(await run(rootTool('tsc'), ['--project', folder])).toBe('');
});

test('tilerand/wasm instantiates with no imports, beside its header', async () => {
  const header = readFileSync(join(INSTALLED, 'src/tilerand.h'), 'utf8');
  const declared = [...header.matchAll(/^TR_API [^(]*?(tr_\w+)\(/gm)].map(([, name]) => name);
  expect(declared).toContain('tr_alloc');
  expect((await node(['bare-module.js'])).split(' ')).toEqual(expect.arrayContaining(declared));
});

describe('installed outside the repository, with no toolchain', () => {
  let folder;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'tilerand-'))));
  afterEach(() => rmSync(folder, { recursive: true, force: true }));

  /** A repository of the working tree as it stands, so that uncommitted work is tested too. */
  async function snapshot() {
    const clone = join(folder, 'clone');
    const listed = await run('git', ['ls-files', '--cached', '--others', '--exclude-standard'], {
      cwd: ROOT,
    });
    for (const path of [...listed.split('\n'), 'wasm'].filter((path) => existsSync(join(ROOT, path)))) {
      cpSync(join(ROOT, path), join(clone, path), { recursive: true });
    }
    const git = (...args) =>
      run('git', ['-c', 'user.name=test', '-c', 'user.email=', ...args], { cwd: clone });
    await git('init', '--quiet');
    await git('add', '.');
    await git('commit', '--quiet', '--no-gpg-sign', '--message=Snapshot');
    return clone;
  }

  async function expectInstalled(source, flags, scripts) {
    const cwd = join(folder, 'project');
    const toolchain = join(folder, 'toolchain');
    for (const file of ['catalogue.js', 'fingerprint.js', ...scripts])
      cpSync(join(PROJECT, file), join(cwd, file));
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    await run('npm', ['install', '--prefer-offline', ...flags, source], {
      cwd,
      env: { TILERAND_CACHE: toolchain },
    });
    expect(existsSync(toolchain)).toBe(false);
    for (const script of scripts) expect(await node([script], { cwd })).toBe(FINGERPRINT_WITH_POOL);
  }

  const BOTH = ['import.js', 'require.cjs'];
  test('from the tarball', () => expectInstalled(TARBALL, [], BOTH));
  test('from a git URL', async () => expectInstalled(`git+${pathToFileURL(await snapshot())}`, [], BOTH));
  test('from a fresh clone', async () => expectInstalled(await snapshot(), [], BOTH));
  test('from a git URL with install scripts off, through import', async () =>
    expectInstalled(`git+${pathToFileURL(await snapshot())}`, ['--ignore-scripts'], ['import.js']));
});
