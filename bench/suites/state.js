// Ref programs, against the same steps through the public functions and against plain loops.
import { blocked, fft, random, state } from '../../js/index.js';
import { bothForms } from '../programs.js';

const { ops, fori } = state;
const TRIPS = 10_000;

function addMagnitudes(totals, spectrum) {
  for (let i = 0; i < spectrum.length / 2; i++) {
    totals[i % totals.length] += Math.sqrt(spectrum[2 * i] ** 2 + spectrum[2 * i + 1] ** 2);
  }
}

const programRows = ({ types, body, args, goal = 1, against, ...fields }) =>
  bothForms({
    make: () => state.trace(types(), body),
    runner(program) {
      const given = args();
      return () => program.run(...given);
    },
    against: against.map((rival) => ({ goal, ...rival })),
    ...fields,
  });

const spectra = (n, trips, extra) =>
  programRows({
    name: `${trips} trips of foldIn, normal [${n}], rfft, abs, addUpdate`,
    types: () => [state.ref([(n >> 1) + 1], 'float32'), state.key()],
    body: (totals, key) =>
      fori(0, trips, (i) =>
        totals.addUpdate([], ops.abs(ops.fft(ops.normal(ops.foldIn(key, i), [n]), 'rfft', [n]))),
      ),
    args: () => [new Float32Array((n >> 1) + 1), random.key(0)],
    elements: trips,
    against: [
      {
        name: 'the public functions',
        setup() {
          const [totals, key] = [new Float32Array((n >> 1) + 1), random.key(0)];
          return () => {
            for (let i = 0; i < trips; i++)
              addMagnitudes(totals, fft.rfft(random.normal(random.foldIn(key, i), [n])).data);
          };
        },
      },
      {
        name: 'the public functions with out and a plan',
        goal: 1,
        setup() {
          const [totals, key] = [new Float32Array((n >> 1) + 1), random.key(0)];
          const [out, spectrum] = [new Float32Array(n), new Float32Array(2 * totals.length)];
          const plan = fft.plan('rfft', [n], { dtype: 'float32' });
          return () => {
            for (let i = 0; i < trips; i++) {
              plan.run(random.normal(random.foldIn(key, i), [n], { out }).data, spectrum);
              addMagnitudes(totals, spectrum);
            }
          };
        },
      },
    ],
    ...extra,
  });

const TILING = [
  [1024, 400],
  [8, 400],
  [4, 100],
];

const blocks = programRows({
  name: 'blocks of 8x400, rfft, abs, sum',
  types: () => [state.ref([201], 'float32'), state.key()],
  body: (totals, key) =>
    fori(0, 128, (i) => {
      const noise = ops.sampleBlock(
        ops.normal,
        ops.blockedFoldIn(key, ...TILING, [i, 0]),
        ...TILING.slice(1),
      );
      totals.addUpdate([], ops.sum(ops.abs(ops.fft(noise, 'rfft', [400])), 0));
    }),
  args: () => [new Float32Array(201), random.key(0)],
  elements: 1024 * 400,
  against: [
    {
      name: 'the public functions',
      setup() {
        const [totals, key] = [new Float32Array(201), random.key(0)];
        return () => {
          for (let i = 0; i < 128; i++) {
            const keys = blocked.blockedFoldIn(key, ...TILING, [i, 0]);
            addMagnitudes(
              totals,
              fft.rfft(blocked.sampleBlock(random.normal, keys, ...TILING.slice(1))).data,
            );
          }
        };
      },
    },
  ],
});

const walk = (n) =>
  programRows({
    name: `1000 steps of a bounded random walk [${n}]`,
    types: () => [state.ref([n], 'float32'), state.key()],
    body: (x, key) =>
      fori(0, 1000, (i) =>
        x.set([], ops.max(ops.add(ops.mul(x.get([]), 0.5), ops.uniform(ops.foldIn(key, i), [n])), 1)),
      ),
    args: () => [new Float32Array(n), random.key(0)],
    elements: 1000,
    against: [
      {
        name: 'the public functions with out',
        setup() {
          const [x, out, key] = [new Float32Array(n), new Float32Array(n), random.key(0)];
          return () => {
            for (let i = 0; i < 1000; i++) {
              random.uniform(random.foldIn(key, i), [n], { out });
              for (let j = 0; j < n; j++) x[j] = Math.max(x[j] * 0.5 + out[j], 1);
            }
          };
        },
      },
    ],
  });

const counts = programRows({
  name: '100000 updates of one element of 1000',
  types: () => [state.ref([1000], 'int32')],
  body: (totals) => fori(0, 100, () => fori(0, 1000, (i) => totals.addUpdate([i], i))),
  args: () => [new Int32Array(1000)],
  elements: 100_000,
  goal: 1 / 20,
  against: [
    {
      name: 'a compiled JavaScript loop',
      setup() {
        const totals = new Int32Array(1000);
        return () => {
          for (let round = 0; round < 100; round++) for (let i = 0; i < 1000; i++) totals[i] += i;
        };
      },
    },
  ],
});

const recurrence = programRows({
  name: '100000 steps of a scalar recurrence',
  types: () => [state.ref([1000], 'float32')],
  body: (x) =>
    fori(0, 100, () => fori(1, 1000, (i) => x.set([i], ops.add(ops.mul(x.get([ops.sub(i, 1)]), 0.5), 1)))),
  args: () => [new Float32Array(1000)],
  elements: 100_000,
  goal: 1 / 20,
  against: [
    {
      name: 'a compiled JavaScript loop',
      setup() {
        const x = new Float32Array(1000);
        return () => {
          for (let round = 0; round < 100; round++) for (let i = 1; i < 1000; i++) x[i] = x[i - 1] * 0.5 + 1;
        };
      },
    },
  ],
});

/** One op a thousand elements wide, repeated so that copying in and out does not count. */
function opRow(name, dtype, op, plain) {
  const n = 1000;
  const inputs = () => [1, 2].map((seed) => random.uniform(random.key(seed), [n], { dtype }).data);
  return {
    name: `program op: ${name} ${dtype} [${n}]`,
    elements: 100 * n,
    ours() {
      const program = state.trace([state.value([n], dtype), state.value([n], dtype)], (x, y) =>
        fori(0, 100, () => op(x, y)),
      );
      const given = inputs();
      return () => program.run(...given);
    },
    against: [
      {
        name: 'a compiled JavaScript loop',
        setup() {
          const [x, y] = inputs();
          const out = x.slice();
          // Compiled afresh, so that rows share no inline caches.
          const loop = new Function('x', 'y', 'out', `for (let i = 0; i < ${n}; i++) ${plain}`);
          return () => {
            for (let round = 0; round < 100; round++) loop(x, y, out);
          };
        },
      },
    ],
  };
}

const rows = (x) => ops.reshape(x, [250, 4]);
const SHUFFLED = Int32Array.from({ length: 1000 }, (_, i) => i ^ 5);
const OPS = [
  ['add', ops.add, 'out[i] = x[i] + y[i]'],
  ['div', ops.div, 'out[i] = x[i] / y[i]'],
  ['exp', (x) => ops.exp(x), 'out[i] = Math.exp(x[i])'],
  ['lt and select', (x, y) => ops.select(ops.lt(x, y), x, 0), 'out[i] = x[i] < y[i] ? x[i] : 0'],
  ['convert to int32', (x) => ops.convert(x, 'int32'), 'out[i] = x[i] | 0'],
  ['convert to uint8', (x) => ops.convert(x, 'uint8'), 'out[i] = Math.min(Math.max(x[i], 0), 255) | 0'],
  ['take', (x) => ops.take(x, SHUFFLED), 'out[i] = x[i ^ 5]'],
  ['sum', (x) => ops.sum(x), 'out[0] += x[i]'],
  ['sum of rows of 4', (x) => ops.sum(rows(x), 1), 'out[i >> 2] += x[i]'],
  ['broadcast of a scalar', (x) => ops.broadcast(x.at(0), x.shape), 'out[i] = x[0]'],
  ['broadcast of a row of 4', (x) => ops.broadcast(rows(x).at(0), [250, 4]), 'out[i] = x[i & 3]'],
  [
    'broadcast of a column',
    (x) => ops.broadcast(ops.dynamicSlice(rows(x), [0, 0], [250, 1]), [250, 4]),
    'out[i] = x[i & ~3]',
  ],
];

const calls = [1, 16, 1000, 2 ** 22].map((n) => ({
  name: `program call: one addUpdate [${n}]`,
  elements: n,
  ours() {
    const program = state.trace([state.ref([n], 'float32'), state.value([n], 'float32')], (totals, x) =>
      totals.addUpdate([], x),
    );
    const [totals, x] = [new Float32Array(n).fill(1), new Float32Array(n).fill(1)];
    return () => program.run(totals, x);
  },
  against: [
    {
      name: 'another call that copies in and out, fft.rfft',
      goal: 1 / 2,
      setup() {
        const [x, out] = [new Float32Array(n).fill(1), new Float32Array(2 * ((n >> 1) + 1))];
        return () => fft.rfft(x, { out });
      },
    },
  ],
}));

export default [
  ...spectra(64, TRIPS, { goal: 2, headline: true }),
  ...spectra(15, TRIPS),
  ...spectra(1000, 200),
  ...blocks,
  ...[1, 16, 1000].flatMap(walk),
  ...counts,
  ...recurrence,
  ...['float32', 'float64'].flatMap((dtype) => OPS.map(([name, ...forms]) => opRow(name, dtype, ...forms))),
  ...calls,
  {
    name: 'shared heap after tracing 100000 equations',
    unit: 'MiB',
    atMost: 8,
    measure({ heaps }) {
      random.uniform(random.key(0), [16]);
      state.trace([state.value([], 'int32')], (x) => {
        for (let i = 0; i < 100_000; i++) ops.neg(x);
      });
      return heaps()[0];
    },
  },
];
