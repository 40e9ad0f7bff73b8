import { blocked, fft, field, random } from '../../js/index.js';
import { freshPages } from '../limits.js';
import { openPool } from '../open-pool.js';

/** @param prepare Takes a pool, and gives the function to time. */
const onWorkers =
  (workers, prepare) =>
  async ({ defer }) =>
    prepare(await openPool(workers, defer));

const n = 2 ** 24;

function normalsRow(name, makeOptions, fields) {
  const prepare = (pool) => {
    const [key, options] = [random.key(0), makeOptions()];
    return () => pool.sample('normal', key, [n], options);
  };
  return {
    name: `pool of 2, normal 2^24${name}`,
    elements: n,
    ours: onWorkers(2, prepare),
    against: [{ name: 'pool of 1', goal: 1.7, setup: onWorkers(1, prepare), ...fields }],
  };
}

/** @param prepare Gives the pooled and the synchronous form of one call. */
const againstDirect = (name, goal, prepare, fields) => ({
  name: `pool of 2, ${name}`,
  ours: onWorkers(2, (pool) => prepare(pool)[0]),
  against: [{ name: 'the synchronous call', goal, setup: () => prepare()[1], ...fields }],
});

export default [
  { ...normalsRow(', into out', () => ({ out: new Float32Array(n) })), headline: true },
  normalsRow('', () => ({}), {
    limit:
      'A fresh result is 16,384 page faults (24 ms) and a full collection (12 ms) beside 132 ms of drawing and copying: one worker leaves a second core free for them, but two workers on two cores need 84 ms against 127.',
  }),
  againstDirect('normal 2^22', 1.4, (pool) => {
    const key = random.key(0);
    return [() => pool.sample('normal', key, [2 ** 22]), () => random.normal(key, [2 ** 22])];
  }),
  againstDirect('normal region 2048x2048', 1.4, (pool) => {
    const key = random.key(0);
    const region = { tileSize: [64, 64], start: [-7, 9], size: [2048, 2048] };
    return [
      () => pool.sampleRegion('normal', key, region),
      () => blocked.sampleRegion(random.normal, key, region),
    ];
  }),
  againstDirect('open field 2048x2048', 1.4, (pool) => {
    const key = random.key(0);
    const options = { tileSize: [64, 64], spectrum: { type: 'gaussian', length: 8 } };
    const world = field.open(key, options);
    return [
      () => pool.fieldRegion(key, options, [0, 0], [2048, 2048]),
      () => world.region([0, 0], [2048, 2048]),
    ];
  }),
  againstDirect(
    'rfft of 2048 rows of 1009',
    1,
    (pool) => {
      const x = random.normal(random.key(0), [2048, 1009]);
      return [() => pool.fft('rfft', x), () => fft.rfft(x)];
    },
    freshPages(8, "copying the shards' input"),
  ),
  {
    name: 'pool round trip for 16 normals',
    unit: 'ms',
    atMost: 0.25,
    async measure() {
      const pool = await openPool(2, () => {});
      const key = random.key(0);
      const calls = 1000;
      const started = performance.now();
      for (let i = 0; i < calls; i++) await pool.sample('normal', key, [16]);
      const elapsed = performance.now() - started;
      await pool.close();
      return elapsed / calls;
    },
  },
];
