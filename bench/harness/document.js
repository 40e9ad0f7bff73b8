// Writes the last results into docs/performance.md, between its `<!-- name -->` and `<!-- /name -->` marks.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as prettier from 'prettier';
import { drawChart } from './chart.js';
import { ROOT } from './paths.js';
import {
  formatGoal,
  formatOutcome,
  formatTime,
  isGauge,
  loadRun,
  margin,
  pairingOf,
  speedup,
  withGroupMeans,
} from './results.js';

const PAGE = join(ROOT, 'docs/performance.md');
const IMAGES = join(ROOT, 'docs/images');

// The rivals that are other people's code; the rest are baselines.
const PEER = /^(Math\.random|d3|stdlib|jax-js|tfjs|pffft|kissfft|fft\.js|fourier-transform)/;
const NATIVE = /^native/;

const isLoss = (result) =>
  margin(result) < 1 || ([PEER, NATIVE].some((kind) => kind.test(result.rival)) && speedup(result) < 1);

const isHeadlineRace = (row) => row.headline && !isGauge(row);

/** One row for each pairing of a row and a rival, with its result on every host. */
function joinHosts(runs) {
  const rows = new Map();
  for (const [host, { results }] of runs.entries()) {
    for (const result of withGroupMeans(results)) {
      const id = pairingOf(result);
      if (!rows.has(id)) rows.set(id, { ...result, byHost: runs.map(() => undefined) });
      rows.get(id).byHost[host] = result;
    }
  }
  return [...rows.values()].sort((a, b) => a.suite.localeCompare(b.suite));
}

const worstMargin = ({ byHost }) => Math.min(...byHost.filter(Boolean).map(margin));

function table(header, lines) {
  const line = (cells) => `| ${cells.map((cell) => String(cell).replace(/[|*<]/g, '\\$&')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...lines].map(line).join('\n');
}

function outcomes(row) {
  const cell = (result) => (result ? `${formatOutcome(result)}${margin(result) < 1 ? ' ▽' : ''}` : '');
  return [formatGoal(row), ...row.byHost.map(cell)];
}

function summary({ label, cpu, results }) {
  const share = (list, test) => `${list.filter(test).length} of ${list.length}`;
  const won = (kind) =>
    share(
      results.filter(({ rival }) => kind.test(rival)),
      (result) => speedup(result) >= 1,
    );
  return [
    label,
    cpu,
    share(withGroupMeans(results), (result) => margin(result) >= 1),
    won(PEER),
    won(NATIVE),
  ];
}

/** One suite's losses, folded away under their count. */
function lossesOf(suite, rows, hosts) {
  const lost = rows.filter(({ byHost }) => byHost.some((result) => result && isLoss(result)));
  if (lost.length === 0) return [];
  lost.sort((a, b) => worstMargin(a) - worstMargin(b));
  const limits = [...new Set(lost.map(({ limit }) => limit).filter(Boolean))];
  const line = (row) => [row.name, row.rival ?? '', ...outcomes(row), limits.indexOf(row.limit) + 1 || ''];
  return [
    `<details><summary>${suite}: ${lost.length} of ${rows.length}</summary>`,
    table(['Row', 'Rival', 'Goal', ...hosts, 'Limit'], lost.map(line)),
    limits.map((limit, i) => `${i + 1}. ${limit}`).join('\n'),
    '</details>',
  ];
}

function sections(runs, rows) {
  const hosts = runs.map(({ label }) => label);
  const suites = [...new Set(rows.map(({ suite }) => suite))];
  const title = ({ suite, name }) => (name.startsWith(suite) ? name : `${suite}: ${name}`);
  const headline = (row) => [title(row), row.rival, formatTime(row.byHost[0]?.ours), ...outcomes(row)];
  return {
    hosts: table(
      ['Host', 'Processor', 'Goals met', 'Wins over JavaScript peers', 'Wins over native code'],
      runs.map(summary),
    ),
    headlines: table(
      ['Row', 'Rival', `Time on ${hosts[0]}`, 'Goal', ...hosts],
      rows.filter(isHeadlineRace).map(headline),
    ),
    gauges: table(
      ['Row', 'Goal', ...hosts],
      rows.filter(isGauge).map((row) => [title(row), ...outcomes(row)]),
    ),
    losses: suites
      .flatMap((name) =>
        lossesOf(
          name,
          rows.filter(({ suite }) => suite === name),
          hosts,
        ),
      )
      .join('\n\n'),
  };
}

export async function writeDocument(hostNames) {
  const runs = hostNames.map(loadRun).filter(Boolean);
  if (runs.length === 0) throw new Error('There are no results yet: run the benchmark first');
  const rows = joinHosts(runs);

  let page = readFileSync(PAGE, 'utf8');
  for (const [name, text] of Object.entries(sections(runs, rows))) {
    page = page.replace(
      new RegExp(`(<!-- ${name} -->).*(<!-- /${name} -->)`, 's'),
      (_, open, close) => `${open}\n\n${text}\n\n${close}`,
    );
  }
  writeFileSync(
    PAGE,
    await prettier.format(page, { ...(await prettier.resolveConfig(PAGE)), filepath: PAGE }),
  );

  const charted = rows.filter(isHeadlineRace);
  mkdirSync(IMAGES, { recursive: true });
  writeFileSync(
    join(IMAGES, 'performance.svg'),
    drawChart(
      charted,
      runs.map(({ label }) => label),
    ),
  );
  console.log(`Wrote ${PAGE} and its chart`);
}
