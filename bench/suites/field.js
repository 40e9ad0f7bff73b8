import { blocked, field, random } from '../../js/index.js';

const sizeOf = (shape) => shape.reduce((a, b) => a * b);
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

const openingRow = (name, options, atMost) => ({
  name: `field.open, ${name}`,
  unit: 'ms',
  atMost,
  tries: 2,
  measure() {
    const key = random.key(0);
    const started = performance.now();
    field.open(key, options);
    return performance.now() - started;
  },
});

export default [
  { ...regionRow('radius 32', [0, 0], [1024, 1024], plane, 1 / 4), headline: true },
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
  openingRow(
    'outerScale 256, first call',
    { tileSize: [64, 64], spectrum: { ...terrain, outerScale: 256 } },
    50,
  ),
];
