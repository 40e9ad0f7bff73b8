// What is derived from results, how they are worded, and where they are kept between runs.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './paths.js';

export const isGauge = (result) => 'atMost' in result;

/** How many times as fast as its rival tilerand ran. */
export const speedup = (result) => result.mean ?? result.theirs / result.ours;

/** Above 1, the goal is met. */
export const margin = (result) =>
  isGauge(result) ? result.atMost / result.value : speedup(result) / result.goal;

/** Names a result's pairing of a row and a rival, the same in every pass and on every host. */
export const pairingOf = (result) => JSON.stringify([result.suite, result.name, result.rival]);

/** Merges the results of several passes: each contender's best time counts, and each gauge's lowest reading. */
export function bestOf(results) {
  const best = new Map();
  for (const result of results) {
    const name = pairingOf(result);
    const earlier = best.get(name) ?? result;
    const fields = isGauge(result) ? ['value'] : ['ours', 'theirs'];
    const least = fields.map((field) => [field, Math.min(earlier[field], result[field])]);
    best.set(name, { ...result, ...Object.fromEntries(least) });
  }
  return [...best.values()];
}

/** Adds the geometric mean of each group of rivals. */
export function withGroupMeans(results) {
  const names = new Set(results.filter(({ group }) => group).map(({ group }) => group.name));
  const means = [...names].map((name) => {
    const members = results.filter(({ group }) => group?.name === name);
    const { suite, rival, group } = members[0];
    const mean = Math.exp(
      members.reduce((sum, member) => sum + Math.log(speedup(member)), 0) / members.length,
    );
    return {
      suite,
      name: `${name} (geometric mean)`,
      headline: true,
      rival,
      mean,
      goal: group.goal,
      limit: group.limit,
    };
  });
  return [...results, ...means];
}

const rounded = (number, digits = 3) => Number(number.toPrecision(digits));

const formatRatio = (ratio) => `${rounded(ratio, ratio < 1 ? 2 : 3)}x`;

export function formatTime(nanoseconds) {
  if (nanoseconds === undefined) return '';
  const step = Math.min(3, Math.max(0, Math.floor(Math.log10(rounded(nanoseconds)) / 3)));
  return `${rounded(nanoseconds / 1000 ** step)} ${['ns', 'µs', 'ms', 's'][step]}`;
}

export const formatOutcome = (result) =>
  isGauge(result) ? `${rounded(result.value)} ${result.unit}` : formatRatio(speedup(result));

export const formatGoal = (result) =>
  isGauge(result) ? `≤ ${rounded(result.atMost)} ${result.unit}` : formatRatio(result.goal);

const FOLDER = join(ROOT, 'build/bench');
const fileOf = (hostName) => join(FOLDER, `${hostName}.json`);

/** @returns {{ label: string, cpu: string, results: object[] } | undefined} The last results from a host. */
export const loadRun = (hostName) =>
  existsSync(fileOf(hostName)) ? JSON.parse(readFileSync(fileOf(hostName), 'utf8')) : undefined;

/** Stores results, beside the earlier ones that `keep` accepts. */
export function saveRun(hostName, label, results, keep) {
  const kept = loadRun(hostName)?.results.filter(keep) ?? [];
  const cpu = `${cpus()[0].model.trim()}, ${cpus().length} cores`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(fileOf(hostName), JSON.stringify({ label, cpu, results: [...kept, ...results] }));
}
