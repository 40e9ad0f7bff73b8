// Native rivals: one Python process for each of the environments that `make vectors` installs.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { provision } from './install.js';
import { ROOT } from './paths.js';

const interpreters = new Map();
const running = new Map();

function interpreter(environment = 'jax') {
  if (!interpreters.has(environment)) {
    try {
      interpreters.set(environment, join(provision(environment), 'bin/python'));
    } catch {
      console.error(`Leaving out the rivals that need the ${environment} environment`);
      interpreters.set(environment, undefined);
    }
  }
  return interpreters.get(environment);
}

export const hasPython = ({ environment }) => interpreter(environment) !== undefined;

/** Sends stopwatch.py one request, and gives the milliseconds that it answers. */
export async function askPython({ environment, ...request }) {
  const path = interpreter(environment);
  if (!running.has(path)) {
    const child = spawn(path, [join(ROOT, 'bench/harness/stopwatch.py')], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    running.set(path, { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() });
  }
  const { child, lines } = running.get(path);
  child.stdin.write(`${JSON.stringify(request)}\n`);
  const { value = '{"error": "exited"}' } = await lines.next();
  const { answer, error } = JSON.parse(value);
  if (error) throw new Error(`Python: ${error}`);
  return answer;
}

export function closePython() {
  for (const { child } of running.values()) child.kill();
}
