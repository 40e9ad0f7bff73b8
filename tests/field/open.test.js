import fc from 'fast-check';
import { field, random } from 'tilerand';
import { sliceBox } from '../support/arrays.js';
import { expectIdentical } from '../support/vectors.js';

const key = random.key(7);
const spectrum = { type: 'matern', nu: 1.5, length: 3 };
const plane = { tileSize: [32, 48], spectrum };

test.each([
  [{ tileSize: [100], radius: 9 }, [-70000], [140000], 9000, 1],
  [{ tileSize: [32, 48], radius: 'auto' }, [-300, 900], [600, 400], 200, 1],
  [{ tileSize: [5, 7], radius: 9, dtype: 'float64' }, [2 ** 32, -(2 ** 33)], [300, 300], 100, 1],
  [{ tileSize: [8, 8, 8], radius: 9 }, [-10, 50, 110], [30, 30, 30], 30, 1],
  [{ tileSize: [100] }, [-70000], [140000], 9000, 1],
  [{}, [-300, 900], [700, 90], 60, 1],
  [{}, [7, -15_000], [2, 30_000], 3000, 1],
  [{ tileSize: [64, 64, 64] }, [3, -90, 0], [1, 30, 500], 12, 1],
  [{}, [-30, -30], [70, 70], 8, 1],
  [{ tileSize: [5, 7], dtype: 'float64' }, [2 ** 32, -(2 ** 33)], [100, 100], 50, 1],
  [{ spectrum: { type: 'powerLaw', beta: 3, outerScale: [2 ** 24, 999] } }, [-4096, 64], [99, 99], 40, 64],
  [{ spectrum: { ...spectrum, length: [3, 40, 9] } }, [-10, 50, 110], [20, 20, 20], 12, 1],
  [{ tileSize: [8, 8, 8], dtype: 'float64' }, [-10, 50, 110], [12, 12, 12], 12, 2],
])('with %j, any region near %j agrees with a larger one', (changes, start, size, most, step) => {
  const options = { spectrum, ...changes };
  const whole = field.open(key, options).region(start, size, { step });
  // One field serves every run, so that regions come from fresh and cached parts in every mixture.
  const world = field.open(key, options);
  const spans = size.map((length) => fc.tuple(fc.nat(length - 1), fc.integer({ min: 1, max: most })));
  const property = fc.property(...spans, (...drawn) => {
    const offset = drawn.map(([first]) => first);
    const lengths = drawn.map(([first, length], axis) => Math.min(length, size[axis] - first));
    const corner = start.map((first, axis) => first + step * offset[axis]);
    expectIdentical(world.region(corner, lengths, { step }), sliceBox(whole, offset, lengths));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each([null, 9])(
  'with radius %j, neither a changed result nor a full cache changes a later region',
  (radius) => {
    const world = field.open(key, { ...plane, radius });
    const want = field.open(key, { ...plane, radius }).region([3, 3], [5, 5]);
    world.region([3, 3], [5, 5]).data.fill(0);
    expectIdentical(world.region([3, 3], [5, 5]), want);
    const strip = world.region([3, 0], [1, 70 * 256]);
    expectIdentical(world.region([3, 3], [5, 5]), want);
    expectIdentical(world.region([3, 0], [1, 70 * 256]), strip);
  },
);

test('naming the radius that a field reports changes nothing', () => {
  for (const length of [2, 36, 37, 50]) {
    const options = { ...plane, spectrum: { type: 'gaussian', length }, radius: length > 2 ? 'auto' : null };
    const world = field.open(key, options);
    const named = field.open(key, { ...options, radius: world.radius });
    expectIdentical(named.region([0, 0], [9, 9]), world.region([0, 0], [9, 9]));
  }
});

test('a region may be empty, or go into out', () => {
  const world = field.open(key, plane);
  expect(world.region([0, 0], [0, 5])).toMatchObject({ shape: [0, 5], dtype: 'float32' });
  const out = new Float32Array(6);
  expect(world.region([1, 1], [2, 3], { out }).data).toBe(out);
  expect(out).toEqual(world.region([1, 1], [2, 3]).data);
});

test('x64 makes a field float64', () => {
  const wide = field.open(random.key(7, { x64: true }), plane).region([0, 0], [2, 2]);
  expectIdentical(wide, field.open(key, { ...plane, dtype: 'float64' }).region([0, 0], [2, 2]));
});

const open = (changes) => field.open(key, { ...plane, ...changes });

test.each([
  [() => field.open(7, plane), TypeError, 'random.key'],
  [() => field.open(random.split(key), plane), RangeError, 'one key'],
  [() => field.open(key), TypeError, 'spectrum must be'],
  [() => open({ tileSize: [2, 2, 2, 2] }), RangeError, 'tileSize must be of 1 to 3 axes'],
  [() => open({ tileSize: [0, 2] }), RangeError, 'tileSize[0] must be'],
  [() => open({ tileSize: [2 ** 30, 2 ** 30] }), RangeError, 'tileSize must be'],
  [() => open({ spectrum: { type: 'powerLaw', beta: 2 } }), TypeError, 'spectrum.outerScale must be'],
  [() => open({ spectrum: () => 0, radius: 4 }), RangeError, 'spectrum has no power'],
  [
    () => open({ spectrum: { type: 'gaussian', length: 20 }, radius: 10 }),
    RangeError,
    /radius 10 keeps \d+(\.\d)?% .* 90%/,
  ],
  [
    () => open({ tileSize: [8], spectrum: { type: 'gaussian', length: 1e9 }, radius: 'auto' }),
    RangeError,
    'the greatest radius',
  ],
  [() => open({ spectrum: () => 0 }), RangeError, 'spectrum has no power'],
  [() => open({ spectrum: (f) => f && f ** -3 }), RangeError, 'too much of its power at wavelengths past'],
  [() => open({ spectrum: (f) => Number(Math.abs(f - 0.05) < 5e-4) }), RangeError, 'changes too sharply'],
  [
    () => open({ spectrum: { ...spectrum, length: 2 ** 25 } }),
    RangeError,
    'length must be from 1e-30 to 16777216',
  ],
  [() => open({ spectrum: { ...spectrum, length: [1, 2, 3] } }), RangeError, 'one for each of 2 axes'],
  [() => open({ spectrum: { ...spectrum, length: [1, 0] } }), RangeError, 'spectrum.length[1] must be'],
  [() => open().region([0, 0], [4, 4], { step: 3 }), RangeError, 'step must be a power of two'],
  [() => open().region([0, 6], [4, 4], { step: 4 }), RangeError, 'start[1] must be a multiple of step, 4'],
  [() => open().region([0, 0], [2 ** 13, 1], { step: 2 ** 24 }), RangeError, 'cells from the origin'],
  [() => open({ radius: 9 }).region([0, 0], [4, 4], { step: 2 }), RangeError, 'open the field without one'],
  [() => open().at(3, 4), TypeError, 'A point is a list'],
  [() => open().at([1, 2, 3, 4]), RangeError, '{ data, shape: [n, 2] }'],
  [() => open().at([NaN, 0]), RangeError, 'cells from the origin on axis 0'],
  [() => open().at([0, 2 ** 40]), RangeError, 'cells from the origin on axis 1'],
  [() => open({ radius: 1025 }), RangeError, 'radius must be an integer from 0 to 1024'],
  [() => open({ dtype: 'float16' }), RangeError, "dtype must be one of 'float32', 'float64'"],
  [() => field.open(key, plane, 3), TypeError, 'too many arguments'],
  [() => open().region([0, 0], [4, 4], {}, 2), TypeError, 'too many arguments'],
  [() => open().region([0], [4, 4]), RangeError, "start must be of the field's rank, 2"],
  [() => open().region([0.5, 0], [4, 4]), RangeError, 'start[0] must be an integer'],
  [() => open().region([0, 0], [-1, 4]), RangeError, 'size[0] must be'],
  [() => open().region([2 ** 36 - 4, 0], [4, 4]), RangeError, 'cells from the origin on axis 0'],
  [() => open().region([0, 0], [2 ** 15, 2 ** 15]), RangeError, 'passes the limit'],
])('%s is refused', (call, Kind, text) => {
  expect(call).toThrow(Kind);
  expect(call).toThrow(text);
});
