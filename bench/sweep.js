// Times calls from one value to millions, on each host and in Python, to show where the gaps are.
import { parseArgs } from 'node:util';
import { runCommand } from './harness/command.js';
import { HOSTS, readHostNames } from './harness/hosts.js';
import { askPython, hasPython } from './harness/python.js';
import { race } from './harness/race.js';
import { formatTime } from './harness/results.js';
import { loadSuites } from './harness/suites.js';

const USAGE = `Usage: node bench/sweep.js [sweep...] [options]

  -r, --row PATTERN  only the cases whose names match this regular expression
  --host NAMES       node (the default), newest-node, chromium or firefox; several with commas; or all
  --no-native        leave out Python`;

const OPTIONS = {
  row: { type: 'string', short: 'r', default: '' },
  host: { type: 'string', default: 'node' },
  'no-native': { type: 'boolean' },
  help: { type: 'boolean' },
};

/** From this size up, the table gives the time for each value. */
const MANY = 100;

/** In milliseconds. A small call is mostly JavaScript, which the engine takes a while to compile. */
const budgetFor = (size) => (size < MANY ? 30 : 10);

const formatCell = (size, time) => formatTime(size < MANY ? time : time / size).padStart(9);

/** Prints a line for each case. `time` gives the nanoseconds that a row's call takes. */
async function printTable(title, rows, time) {
  if (rows.length === 0) return;
  console.log(`\n${title}: time a call below size ${MANY}, and a value from there up`);
  const width = Math.max(...rows.map(({ name }) => name.length));
  for (const name of new Set(rows.map((row) => row.name))) {
    const sized = rows.filter((row) => row.name === name);
    const cells = [];
    for (const row of sized) {
      try {
        cells.push(formatCell(row.size, await time(row)));
      } catch (error) {
        console.error(`FAILED ${name} at ${row.size}: ${error.message}`);
        process.exitCode = 1;
        cells.push('failed'.padStart(9));
      }
    }
    console.log(`${name.padEnd(width)}${cells.join('')}   at ${sized.map(({ size }) => size).join(' ')}`);
  }
}

async function sweepHost(hostName, sweeps) {
  const host = await HOSTS[hostName]();
  try {
    for (const sweep of sweeps) {
      const session = await host.open(sweep);
      const time = async ({ index, size }) =>
        (await session.measure({ index, rivals: [], budget: budgetFor(size) }))[0];
      const rows = sweep.rows.filter(({ hosts }) => hosts?.includes(host.kind) !== false);
      await printTable(`${sweep.name} on ${host.label}`, rows, time).finally(session.close);
    }
  } finally {
    await host.close();
  }
}

async function timeInPython({ size, python: { environment, setup = '', run } }) {
  await askPython({ environment, setup: `n = ${size}\n${setup}`, run, slot: 0 });
  return (await race([(calls) => askPython({ environment, slot: 0, calls })], budgetFor(size)))[0];
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const hostNames = readHostNames(values.host);
  const pattern = new RegExp(values.row, 'i');
  const sweeps = (await loadSuites(positionals, 'sweep'))
    .map(({ rows, ...sweep }) => ({
      ...sweep,
      rows: rows.map((row, index) => ({ ...row, index })).filter(({ name }) => pattern.test(name)),
    }))
    .filter(({ rows }) => rows.length > 0);
  if (sweeps.length === 0) throw new Error(`No case matches ${pattern}`);

  for (const name of hostNames) await sweepHost(name, sweeps);
  for (const { name, rows } of values['no-native'] ? [] : sweeps) {
    const native = rows.filter(({ python }) => python && hasPython(python));
    await printTable(`${name} in Python`, native, timeInPython);
  }
}

await runCommand(main);
