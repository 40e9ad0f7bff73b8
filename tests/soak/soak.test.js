// Each script runs in a process of its own, so that its memory can be capped and measured.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MIB = 2 ** 20;

function report(script, { capMib } = {}) {
  // The cap is on writable memory: an engine reserves gigabytes of address space for any WebAssembly instance.
  const shell = `ulimit -d ${capMib ? capMib * 1024 : 'unlimited'} && exec "$@"`;
  const command = [process.execPath, '--expose-gc', fileURLToPath(new URL(script, import.meta.url))];
  return JSON.parse(
    execFileSync('sh', ['-c', shell, 'sh', ...command], { encoding: 'utf8', timeout: 600_000 }),
  );
}

test('a million mixed calls stay right, with flat memory, though the event loop never turns', () => {
  const { calls, wrong, early, late } = report('million-calls.js');
  process.stdout.write(`Half-way, and after ${calls} calls: ${JSON.stringify([early, late])}\n`);
  expect(calls).toBeGreaterThanOrEqual(1e6);
  expect(wrong).toEqual([]);
  expect(late.module).toBe(early.module);
  expect(late.js - early.js).toBeLessThan(4 * MIB);
  expect(late.resident - early.resident).toBeLessThan(32 * MIB);
});

describe('under a cap of 512 MiB', () => {
  let outcome;
  beforeAll(() => (outcome = report('limits.js', { capMib: 512 })));

  test('each limit is refused by name, before anything is allocated', () => {
    const isRefusal = ([, error]) => /^RangeError: [\w.]+: .*(limit|at most|from \S+ to)/.test(error);
    expect(Object.entries(outcome.pastLimits).filter((entry) => !isRefusal(entry))).toEqual([]);
  });

  test('a job within the limits that finds no memory gets a RangeError that says so', () => {
    const isRefusal = ([, error]) =>
      /^RangeError: ([\w.]+: out of memory|Array buffer allocation failed)/.test(error);
    expect(Object.entries(outcome.pastCap).filter((entry) => !isRefusal(entry))).toEqual([]);
  });

  test('every function is right afterwards', () => {
    expect(outcome.after).toBe(outcome.before);
  });
});
