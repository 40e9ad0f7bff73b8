// Fields of one to three axes: regions, points, scatter and opening.
import { field, random } from '../../js/index.js';
import { atEachSize } from '../sizes.js';

const key = random.key(0);
const terrain = { type: 'powerLaw', beta: 3, outerScale: 1024 };
const RANKS = [1, 2, 3];

const open = (rank, options) =>
  field.open(key, { spectrum: terrain, tileSize: new Array(rank).fill(1024), ...options });
const cubeOf = (rank) => (n) => new Array(rank).fill(Math.round(n ** (1 / rank)));

/** Each region lies `gap` samples past the last. */
const regions = (name, shapeOf, { gap = 100_003, step = 1, sizes, ...options } = {}) => ({
  name: `region, ${name}`,
  sizes: sizes ?? [1, 16, 1000, 250_047],
  ours(n) {
    const size = shapeOf(n);
    const world = open(size.length, options);
    const start = size.map(() => 0);
    return () => {
      start[0] = (start[0] + (size[0] + gap) * step) % 2 ** 39;
      return world.region(start, size, { step });
    };
  },
});

/** Each makes the next coordinate on an axis. */
const WALKS = {
  'a path': (stream, last) => last + stream.next() / 2,
  'a cloud 20 across': (stream) => 20 * stream.next() - 10,
  'a cloud 100 across': (stream) => 100 * stream.next() - 50,
  'a cloud 1000 across': (stream) => 1000 * stream.next(),
  'points 10^6 across': (stream) => 1e6 * (stream.next() - 0.5),
  'points 10^12 across': (stream) => 1e12 * (stream.next() - 0.5),
};

/** One point is a plain list, and more are one array. With `isFresh`, each call is a new field's first. */
const points = (rank, name, sizes, isFresh = false) => ({
  name: `at, ${rank}-D, ${name}${isFresh ? ', fresh' : ''}`,
  sizes,
  ours(n) {
    const kept = open(rank);
    const [stream, walk] = [random.stream(key), WALKS[name]];
    const point = new Array(rank).fill(0);
    const data = new Float64Array(n * rank);
    return () => {
      for (let i = 0; i < data.length; i += rank)
        for (let axis = 0; axis < rank; axis++) data[i + axis] = point[axis] = walk(stream, point[axis]);
      return (isFresh ? open(rank) : kept).at(n === 1 ? point : { data, shape: [n, rank] });
    };
  },
});

const scatter = (name, shapeOf) => ({
  name: `scatter, ${name}`,
  sizes: [1, 16, 1000, 100_003],
  ours(n) {
    const size = shapeOf(n);
    let top = 0;
    return () => field.scatter(key, { minDistance: 1, start: [(top += size[0]), 0], size });
  },
});

const opening = (name, rank, options) => ({
  name: `open, ${rank}-D, ${name}`,
  sizes: [1],
  ours: () => () => open(rank, options),
});

const periodic = (name, shapeOf, shape) => ({
  name: `periodic, ${name}`,
  sizes: [1, 16, 1000, 250_047],
  ours: (n) => () => field.periodic(key, shapeOf(n), { spectrum: { ...terrain, outerScale: 64 } }),
  python: {
    setup: [
      'import numpy as np, scipy.fft as fft',
      `shape, rng = ${shape}, np.random.default_rng(0)`,
      'axes = [fft.fftfreq(m) for m in shape[:-1]] + [fft.rfftfreq(shape[-1])]',
      "squares = lambda: sum(f.astype('float32') ** 2 for f in np.meshgrid(*axes, indexing='ij', sparse=True))",
    ].join('\n'),
    run: "fft.irfftn(fft.rfftn(rng.standard_normal(shape, 'float32')) * (squares() + 64**-2) ** -0.75, shape)",
  },
});

const STRIP = [1000, 20_011];

export default atEachSize([
  ...RANKS.flatMap((rank) => [
    regions(`${rank}-D, next to the last`, cubeOf(rank), { gap: 0 }),
    regions(`${rank}-D, far from the last`, cubeOf(rank)),
  ]),
  regions('float64', cubeOf(2), { dtype: 'float64' }),
  regions('radius 32', cubeOf(2), { radius: 32, spectrum: { ...terrain, outerScale: 64 } }),
  regions('lengths 1024 by 8', cubeOf(2), { spectrum: { ...terrain, outerScale: [1024, 8] } }),
  ...[2, 64, 2 ** 12, 2 ** 24].map((step) => regions(`step ${step}`, cubeOf(2), { step, gap: 1009 })),
  ...[1, 3].map((rank) => regions(`${rank}-D, step 64`, cubeOf(rank), { step: 64, gap: 1009 })),
  regions('one row', (n) => [1, n], { sizes: STRIP }),
  regions('one column', (n) => [n, 1], { sizes: STRIP }),
  regions('one plane of a volume', (n) => [1, ...cubeOf(2)(n)], { sizes: STRIP }),
  regions('a volume one cell wide', (n) => [...cubeOf(2)(n), 1], { sizes: STRIP }),
  ...RANKS.flatMap((rank) => [
    points(rank, 'a path', rank < 3 ? [1, 16, 1000, 100_003] : [1, 16, 1000]),
    rank < 3
      ? points(rank, 'a cloud 100 across', [1, 16, 1000, 100_003])
      : points(rank, 'a cloud 20 across', [16, 1000, 100_003]),
    points(rank, 'points 10^6 across', rank < 3 ? [1, 16, 200] : [1]),
    points(rank, 'points 10^12 across', rank < 3 ? [1, 16] : [1]),
  ]),
  points(2, 'a cloud 1000 across', [1000, 100_003], true),
  points(3, 'a cloud 100 across', [10_007], true),
  scatter('a square', cubeOf(2)),
  scatter('a row', (n) => [1, n]),
  ...RANKS.map((rank) => opening('powerLaw', rank)),
  opening('gaussian', 2, { spectrum: { type: 'gaussian', length: 8 } }),
  opening('a function', 2, { spectrum: (f) => 1 / (1e-6 + f * f) }),
  opening("radius 'auto'", 2, { radius: 'auto', spectrum: { ...terrain, outerScale: 64 } }),
  ...RANKS.map((rank) => periodic(`${rank}-D`, cubeOf(rank), `[round(n ** (1 / ${rank}))] * ${rank}`)),
  periodic('rows of 3', (n) => [Math.ceil(n / 3), 3], '[-(-n // 3), 3]'),
]);
