// Finds the suites, and runs their rows on a host.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { hasPython } from './python.js';

/** @param {string[]} wanted Names; none means all. @param {'suite' | 'sweep'} kind */
export async function loadSuites(wanted, kind = 'suite') {
  const folder = new URL(`../${kind}s/`, import.meta.url);
  const names = readdirSync(folder).map((file) => basename(file, '.js'));
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no ${kind} "${unknown}"; the ${kind}s are ${names.join(', ')}`);
  const load = async (name) => {
    const url = new URL(`${name}.js`, folder).href;
    return { name, url, rows: (await import(url)).default };
  };
  return Promise.all((wanted.length > 0 ? wanted : names).map(load));
}

async function readGauge(host, suite, index) {
  const { unit, atMost, tries = 1, limit } = suite.rows[index];
  let value = Infinity;
  for (let i = 0; i < tries; i++) {
    const session = await host.open(suite);
    value = Math.min(value, await session.measure({ index, gauge: true }).finally(session.close));
  }
  return [{ value, unit, atMost, limit }];
}

/** For each pass, native times from an earlier host, by rival. They do not depend on the host, and are slow to take. */
const nativeTimesByPass = [];

/** @param {{ budget: number, native: 'all' | 'headline' | 'none', pass: number }} settings */
async function readTimes(session, row, index, { budget, native, pass }) {
  const nativeTimes = (nativeTimesByPass[pass] ??= new Map());
  const isWanted = native === 'all' || (native === 'headline' && row.headline);
  const rivals = row.against.filter(({ python }) => !python || (isWanted && hasPython(python)));
  if (rivals.length === 0) return [];

  const racing = rivals.filter((rival) => row.headline || !nativeTimes.has(rival));
  const slots = racing.map((rival) => row.against.indexOf(rival));
  const [ours, ...times] = await session.measure({ index, rivals: slots, budget });
  return rivals.map((rival) => {
    const { name, goal = 1, group, limit, python } = rival;
    const theirs = times[racing.indexOf(rival)] ?? nativeTimes.get(rival);
    if (python) nativeTimes.set(rival, theirs);
    return { elements: row.elements, ours, rival: name, theirs, goal, group, limit };
  });
}

/**
 * Yields a result for each gauge, for each rival of each timed row, and for each row that fails or is skipped.
 * A suite's timed rows share a process or page, so no suite sees what another taught the compiler.
 */
export async function* runSuite(host, suite, settings) {
  let session;
  for (const [index, row] of suite.rows.entries()) {
    if (!settings.pattern.test(row.name) || row.hosts?.includes(host.kind) === false) continue;
    const identity = { suite: suite.name, name: row.name, headline: row.headline };
    try {
      const skipped = row.skip?.();
      if (skipped) {
        yield { ...identity, skipped };
        continue;
      }
      const results = row.measure
        ? await readGauge(host, suite, index)
        : await readTimes((session ??= await host.open(suite)), row, index, settings);
      yield* results.map((result) => ({ ...identity, ...result }));
    } catch (error) {
      yield { ...identity, error: String(error) };
      await session?.close();
      session = undefined;
    }
  }
  await session?.close();
}
