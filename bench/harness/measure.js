// Measures one row, inside the process or page under test.
import { race, stopwatchFor } from './race.js';

/** Records the memory of every WebAssembly instance made from now on. */
function watchHeaps() {
  const memories = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      memories.push(...Object.values(this.exports).filter((item) => item instanceof WebAssembly.Memory));
    }
  };
  return () => memories.map(({ buffer }) => buffer.byteLength / 2 ** 20);
}

async function timeRow(row, { rivals, budget }, context, askPython) {
  const stopwatches = [await stopwatchFor(await row.ours(context))];
  for (const slot of rivals) {
    const { setup, python } = row.against[slot];
    if (python) {
      await askPython({ ...python, slot });
      stopwatches.push((calls) => askPython({ environment: python.environment, slot, calls }));
    } else {
      stopwatches.push(await stopwatchFor(await setup(context)));
    }
  }
  return race(stopwatches, budget);
}

/**
 * @param {{ suiteUrl: string, index: number, gauge: boolean, rivals: number[], budget: number }} job
 * @param {(request: object) => Promise<number>} askPython
 * @returns {Promise<number | number[]>} A gauge's reading, or our time and then each rival's.
 */
export async function measureRow(job, askPython) {
  const cleanups = [];
  const context = { defer: (cleanup) => cleanups.push(cleanup), heaps: job.gauge ? watchHeaps() : undefined };
  const row = (await import(job.suiteUrl)).default[job.index];
  try {
    return await (job.gauge ? row.measure(context) : timeRow(row, job, context, askPython));
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}
