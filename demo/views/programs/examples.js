// The programs on offer. The page prints each `trace` function's own source, so keep its lines short.
import { random, state } from '../../tilerand.js';

const { ops } = state;

/** `inputs(values)` gives fresh arguments by name; `refs` names those that are refs, and `outputs` the results. */
export const EXAMPLES = {
  cell: {
    label: 'Update one cell',
    refs: ['totals'],
    outputs: ['old'],
    inputs: ({ index }) => ({ totals: Float32Array.of(10, 20, 30, 40), index }),
    trace() {
      const program = state.trace([state.ref([4], 'float32'), state.value([], 'int32')], (totals, index) => {
        const old = totals.get([index]);
        totals.addUpdate([index], ops.mul(old, 2));
        return [old];
      });
      return program;
    },
  },
  walk: {
    label: 'A random walk',
    refs: ['position', 'path'],
    outputs: [],
    inputs: ({ seed }) => ({
      key: random.key(seed),
      position: new Float32Array(1),
      path: new Float32Array(6),
    }),
    trace() {
      const program = state.trace(
        [state.key(), state.ref([1], 'float32'), state.ref([6], 'float32')],
        (key, position, path) => {
          state.fori(0, 6, (i) => {
            position.addUpdate([], ops.normal(ops.foldIn(key, i), [1]));
            path.set([i], position.get([0]));
          });
          return [];
        },
      );
      return program;
    },
  },
  power: {
    label: 'Average a power spectrum',
    refs: ['power'],
    outputs: [],
    inputs: ({ seed }) => ({ key: random.key(seed), power: new Float32Array(5) }),
    trace() {
      const program = state.trace([state.key(), state.ref([5], 'float32')], (key, power) => {
        state.fori(0, 1000, (i) => {
          const noise = ops.normal(ops.foldIn(key, i), [8]);
          const size = ops.abs(ops.fft(noise, 'rfft', [8]));
          power.addUpdate([], ops.div(ops.mul(size, size), 8 * 1000));
        });
        return [];
      });
      return program;
    },
  },
};

/** An example's `trace`, without its wrapping, as a module that a visitor can paste. */
export function sourceOf({ trace }) {
  const body = String(trace).split(/\r?\n/).slice(1, -2);
  const indent = body[0].search(/\S/);
  return [
    "import { state } from 'tilerand';",
    '',
    'const { ops } = state;',
    ...body.map((line) => line.slice(indent)),
    'const pure = state.discharge(program);',
  ].join('\n');
}
