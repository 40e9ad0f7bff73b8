// Times contenders side by side. Runs on every host.

/** A slice must dwarf the clock's step, which is 20 microseconds in Firefox. */
const SLICE_MS = 2;
const MIN_ROUNDS = 3;
const BUDGET_FOR_A_ROUND = 10;
const VERY_SLOW_MS = 400;
/** A gain of more than this means that a compiler is still at work. */
const SETTLED = 0.97;

/** Results land here, so that no compiler can drop the calls that made them. */
export const sink = { value: undefined };

/** @typedef {(calls: number) => number | Promise<number>} Stopwatch The milliseconds that so many calls take. */

/** @returns {Promise<Stopwatch>} */
export async function stopwatchFor(work) {
  const first = work();
  if (first instanceof Promise) {
    await first;
    return async (calls) => {
      const start = performance.now();
      for (let i = 0; i < calls; i++) sink.value = await work();
      return performance.now() - start;
    };
  }
  return (calls) => {
    const start = performance.now();
    for (let i = 0; i < calls; i++) sink.value = work();
    return performance.now() - start;
  };
}

class Contender {
  best = Infinity;
  calls = 1;
  rounds = 0;
  spent = 0;
  steadyRounds = 0;

  constructor(stopwatch) {
    this.stopwatch = stopwatch;
  }

  /** Times one slice, raising the number of calls until the slice is long enough to trust. */
  async runSlice() {
    let elapsed;
    while ((elapsed = await this.stopwatch(this.calls)) < SLICE_MS / 2) {
      this.calls = Math.ceil(this.calls * Math.min(16, SLICE_MS / elapsed));
    }
    const each = elapsed / this.calls;
    this.steadyRounds = each < this.best * SETTLED ? 0 : this.steadyRounds + 1;
    this.best = Math.min(this.best, each);
    // Time lost to other processes does not use up the budget.
    this.spent += this.best * this.calls;
    this.rounds++;
  }

  wantsMore(budget) {
    // Very slow calls are steady, and the untimed first call has warmed them up.
    if (this.best > VERY_SLOW_MS) return false;
    // A slow call spends its budget at once, and a busy spell on the machine can outlast two or three of them.
    const leastRounds = Math.max(MIN_ROUNDS, budget / BUDGET_FOR_A_ROUND);
    if (this.rounds < (this.best > 4 * budget ? MIN_ROUNDS - 1 : leastRounds)) return true;
    if (this.spent < budget || this.steadyRounds === 0) return true;
    return this.steadyRounds < MIN_ROUNDS && this.spent < 3 * budget;
  }
}

/**
 * Gives the contenders short slices in turn, so that a drift in the machine's speed hits them all alike.
 * @param {Stopwatch[]} stopwatches
 * @param {number} budget The milliseconds to spend on each, stretched while its time still falls.
 * @returns {Promise<number[]>} Each one's best time for a call, in nanoseconds.
 */
export async function race(stopwatches, budget) {
  const contenders = stopwatches.map((stopwatch) => new Contender(stopwatch));
  for (let running = contenders; running.length > 0; running = running.filter((c) => c.wantsMore(budget))) {
    for (const contender of running) await contender.runSlice();
  }
  return contenders.map(({ best }) => best * 1e6);
}
