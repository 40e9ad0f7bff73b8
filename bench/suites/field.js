import { sizeOf } from '../../js/core/shape.js';
import { blocked, field, random } from '../../js/index.js';
import { alea, poissonDisks, simplexOctaves } from '../peers/field.js';
import { scalarPeer } from '../peers/random.js';

const terrain = { type: 'powerLaw', beta: 3, outerScale: 64 };

/** Each call moves on along the first axis, so that none finds a patch in the cache. */
function regionRow(name, start, size, options, goal) {
  const stride = 8192 * Math.ceil(size[0] / 8192 + 1);
  const walk = (draw) => {
    const out = new (options.dtype === 'float64' ? Float64Array : Float32Array)(sizeOf(size));
    let step = 0;
    return () => draw([start[0] + stride * step++, ...start.slice(1)], out);
  };
  const { tileSize, dtype } = options;
  return {
    name: `open field ${size.join('x')}, ${name}`,
    elements: sizeOf(size),
    ours() {
      const world = field.open(random.key(0), options);
      return walk((corner, out) => world.region(corner, size, { out }));
    },
    against: [
      {
        name: 'its white noise',
        goal,
        setup() {
          const key = random.key(0);
          return walk((corner, out) =>
            blocked.sampleRegion(random.normal, key, { tileSize, start: corner, size }, { dtype, out }),
          );
        },
      },
    ],
  };
}

const plane = { tileSize: [64, 64], spectrum: terrain, radius: 32 };

/** The same field in NumPy, with its own faster normals. */
const numpyPeriodic = (shape) => ({
  name: 'native NumPy and SciPy',
  python: {
    setup: [
      'import numpy as np, scipy.fft as fft',
      `shape, rng = [${shape}], np.random.default_rng(0)`,
      'axes = [fft.fftfreq(n) for n in shape[:-1]] + [fft.rfftfreq(shape[-1])]',
      "squares = lambda: sum(f.astype('float32') ** 2 for f in np.meshgrid(*axes, indexing='ij', sparse=True))",
    ].join('\n'),
    run: "fft.irfftn(fft.rfftn(rng.standard_normal(shape, 'float32')) * (squares() + 64**-2) ** -0.75, shape)",
  },
});

const periodicRow = (shape) => ({
  name: `periodic field ${shape.join('x')}`,
  elements: sizeOf(shape),
  ours() {
    const key = random.key(0);
    return () => field.periodic(key, shape, { spectrum: terrain });
  },
  against: [numpyPeriodic(shape)],
});

const worldOf = (outerScale) => field.open(random.key(0), { spectrum: { ...terrain, outerScale } });

/** Each call lands far from the last, so that it finds only coarse levels cached. */
function freshRegions(outerScale, side, step = 1, corner = 64) {
  const world = worldOf(outerScale);
  const out = new Float32Array(side * side);
  let calls = 0;
  return () => world.region([(++calls % 4001) * 2 ** 13 * step, corner * step], [side, side], { step, out });
}

const scaleRow = (name, outerScale, step) => ({
  name: `open field 512x512, ${name}`,
  elements: 512 * 512,
  ours: () => freshRegions(outerScale, 512, step),
  against: [{ name: 'outerScale 1024', goal: 1 / 1.5, setup: () => freshRegions(1024, 512) }],
});

/** The goal is a cost for each cell within 3 times the neighbour's. */
const neighbourRow = (side, corner, otherSide, otherCorner) => ({
  name: `open field ${side}x${side} at ${corner}`,
  elements: side * side,
  ours: () => freshRegions(1024, side, 1, corner),
  against: [
    {
      name: `${otherSide}x${otherSide} at ${otherCorner}`,
      goal: (otherSide / side) ** 2 / 3,
      setup: () => freshRegions(1024, otherSide, 1, otherCorner),
    },
  ],
});

const scatterRow = (side) => ({
  name: `scatter, ${side}x${side} times minDistance`,
  ours() {
    const key = random.key(0);
    let calls = 0;
    return () => field.scatter(key, { minDistance: 1, start: [side * calls++, 0], size: [side, side] });
  },
  against: [poissonDisks(side, { goal: 2 })],
});

/** Each call is a new field's first. */
const pointsRow = (count, across, side, goal) => ({
  name: `field.at, ${count} points in ${across} cells across`,
  ours() {
    const points = random.uniform(random.key(0), [count, 2], { minval: -across / 2, maxval: across / 2 });
    return () => worldOf(1024).at(points);
  },
  against: [{ name: `a region of ${side}x${side}`, goal, setup: () => freshRegions(1024, side) }],
});

const memoryRow = (name, outerScale, size, points) => ({
  name: `memory of ${name}`,
  unit: 'MiB',
  atMost: 32,
  hosts: ['node'],
  measure({ heaps }) {
    const [out, origin] = [new Float64Array(sizeOf(size)), size.map(() => 0)];
    const before = process.memoryUsage().arrayBuffers;
    const world = field.open(random.key(0), { spectrum: { ...terrain, outerScale }, dtype: 'float64' });
    for (let i = 0; i < points; i++) world.at(origin.with(0, 50 * i));
    world.region(origin, size, { out });
    return (process.memoryUsage().arrayBuffers - before) / 2 ** 20 + heaps().at(-1);
  },
});

const DRAWS = 2 ** 16;

export default [
  {
    name: 'open field 512x512, outerScale 1024',
    elements: 512 * 512,
    headline: true,
    ours: () => freshRegions(1024, 512),
    against: [simplexOctaves(512, 10, { goal: 8 })],
  },
  {
    name: 'open field 32x32, outerScale 1024',
    elements: 32 * 32,
    ours: () => freshRegions(1024, 32),
    against: [simplexOctaves(32, 10)],
  },
  scaleRow('outerScale 2^24', 2 ** 24, 1),
  scaleRow('outerScale 2^24, step 2', 2 ** 24, 2),
  scaleRow('outerScale 2^24, step 2^16', 2 ** 24, 2 ** 16),
  neighbourRow(6, 0, 7, 0),
  neighbourRow(32, -16, 32, 0),
  neighbourRow(641, 0, 640, 0),
  {
    name: 'field.open and its first 64x64 chunk',
    unit: 'ms',
    atMost: 30,
    tries: 3,
    measure() {
      random.key(0);
      const started = performance.now();
      worldOf(2 ** 24).region([0, 0], [64, 64]);
      return performance.now() - started;
    },
  },
  memoryRow('a float64 field after 4096 scattered points and a large region', 64, [2048, 2048], 4096),
  memoryRow('a float64 volume with lengths 2^20, 1 and 1', [2 ** 20, 1, 1], [64, 64, 64], 16),
  pointsRow(100_000, 1000, 1000, 1 / 4),
  pointsRow(100, 1_000_000, 1000, 1),
  ...[32, 256].map(scatterRow),
  {
    name: 'stream.next',
    elements: DRAWS,
    ours: scalarPeer('', () => random.stream(random.key(0)).next, DRAWS, { type: Float64Array }).setup,
    against: [
      { ...alea(DRAWS), limit: 'each number takes a Threefry hash, which is about half of its time' },
    ],
  },
  regionRow('radius 32', [0, 0], [1024, 1024], plane, 1 / 4),
  regionRow('radius 32, across patches', [-100, 77], [1024, 1024], plane, 1 / 4),
  regionRow('radius 32', [0, 0], [256, 256], plane, 1 / 4),
  regionRow('radius 32, float64', [0, 0], [512, 512], { ...plane, dtype: 'float64' }, 1 / 4),
  regionRow('radius 200', [0, 0], [1024, 1024], { ...plane, radius: 200 }, 1 / 8),
  regionRow('radius 100', [0], [2 ** 20], { tileSize: [4096], spectrum: terrain, radius: 100 }, 1 / 4),
  regionRow(
    'radius 8',
    [0, 0, 0],
    [128, 128, 128],
    { tileSize: [16, 16, 16], spectrum: { type: 'gaussian', length: 3 }, radius: 8 },
    1 / 4,
  ),
  ...[
    [1, 1],
    [4, 4],
    [32, 32],
    [200, 1],
  ].map((size) => ({
    name: `open field ${size.join('x')}, from a cached patch`,
    ours() {
      const world = field.open(random.key(0), plane);
      return () => world.region([10, 10], size);
    },
    against: [
      {
        name: 'its white noise',
        setup() {
          const key = random.key(0);
          return () =>
            blocked.sampleRegion(random.normal, key, { tileSize: plane.tileSize, start: [10, 10], size });
        },
      },
    ],
  })),
  ...[[16], [1000], [2 ** 20], [1024, 1024], [479, 641], [96, 96, 96]].map(periodicRow),
];
