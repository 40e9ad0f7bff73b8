// The benchmark's command line. README.md explains the rows.
import { parseArgs } from 'node:util';
import { runCommand } from './harness/command.js';
import { HOSTS, readHostNames } from './harness/hosts.js';
import { installDependencies } from './harness/install.js';
import { extractRelease } from './harness/release.js';
import { bestOf, saveRun } from './harness/results.js';
import { loadSuites, runSuite } from './harness/suites.js';
import { formatTable } from './harness/table.js';

const USAGE = `Usage: node bench/run.js [suite...] [options]

  -r, --row PATTERN  only the rows whose names match this regular expression
  --host NAMES       node (the default), newest-node, chromium or firefox; several with commas; or all
  --quick            spend 12 ms on each contender, not 60; without --row, run Python for headline rows alone
  --budget MS        spend this long on each contender
  --passes N         go through the suites so many times, and keep each contender's best time
  --no-native        leave out the rivals that run in Python
  --list             name the rows, and measure nothing
  --write            draw docs/performance.md from the last results, and measure nothing`;

const OPTIONS = {
  row: { type: 'string', short: 'r', default: '' },
  host: { type: 'string', default: 'node' },
  budget: { type: 'string' },
  passes: { type: 'string', default: '1' },
  ...Object.fromEntries(
    ['quick', 'no-native', 'list', 'write', 'help'].map((name) => [name, { type: 'boolean' }]),
  ),
};

async function runOnHost(hostName, suites, settings) {
  const host = await HOSTS[hostName]();
  const readings = [];
  try {
    for (let turn = 0; turn < settings.passes * suites.length; turn++) {
      const suite = suites[turn % suites.length];
      const pass = Math.floor(turn / suites.length);
      const start = performance.now();
      for await (const result of runSuite(host, suite, { ...settings, pass })) {
        if (result.error) {
          console.error(`FAILED ${suite.name}: ${result.name}: ${result.error}`);
          process.exitCode = 1;
        } else if (result.skipped) console.error(`SKIPPED ${suite.name}: ${result.name}: ${result.skipped}`);
        else readings.push(result);
      }
      console.error(`${host.label}: ${suite.name} took ${((performance.now() - start) / 1000).toFixed(1)} s`);
    }
  } finally {
    await host.close();
  }
  const results = bestOf(readings);
  const wasAskedFor = ({ suite, name }) =>
    suites.some((asked) => asked.name === suite) && settings.pattern.test(name);
  saveRun(hostName, host.label, results, (earlier) => !wasAskedFor(earlier));
  console.log(`\n${host.label}\n${formatTable(results)}`);
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(USAGE);

  const hostNames = readHostNames(values.host);
  const budget = Number(values.budget ?? (values.quick ? 12 : 60));
  if (!(budget > 0 && budget < Infinity))
    throw new Error(`--budget takes milliseconds, not "${values.budget}"`);
  const passes = Number(values.passes);
  if (!(Number.isInteger(passes) && passes > 0))
    throw new Error(`--passes takes a count, not "${values.passes}"`);
  const native = values['no-native'] ? 'none' : values.quick && !values.row ? 'headline' : 'all';
  const pattern = new RegExp(values.row, 'i');

  installDependencies();
  if (values.write) return (await import('./harness/document.js')).writeDocument(Object.keys(HOSTS));

  const matching = ({ rows }) => rows.filter(({ name }) => pattern.test(name));
  const hasRelease = extractRelease();
  if (!hasRelease)
    console.error('This checkout lacks the released commit, so the suite `released` is left out.');
  const suites = (await loadSuites(positionals)).filter(
    (suite) => matching(suite).length > 0 && (hasRelease || suite.name !== 'released'),
  );
  if (suites.length === 0) throw new Error(`No row matches ${pattern}; --list names them`);
  if (values.list) {
    return suites.forEach((suite) =>
      matching(suite).forEach(({ name }) => console.log(`${suite.name}: ${name}`)),
    );
  }
  for (const name of hostNames) await runOnHost(name, suites, { pattern, budget, passes, native });
}

await runCommand(main);
