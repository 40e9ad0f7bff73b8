// A field without a radius is true at every scale: by its filters, and by measuring.
import { field, random } from 'tilerand';
import { expectedOctaves } from './expected-power.js';

const key = random.key(9);
const powerLaw = (beta, outerScale) => ({ type: 'powerLaw', beta, outerScale });
const gaussian = (length) => ({ type: 'gaussian', length });
const matern = (nu, length) => ({ type: 'matern', nu, length });
/** In two dimensions, 91% of its variance is at wavelengths from 300 to 600. */
const ringOverFloor = (f) => (f > 1 / 600 && f < 1 / 300 ? 3.9e5 : 1);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const meanSquare = (values) => values.reduce((total, value) => total + value * value, 0) / values.length;
const expectWithin = (got, wanted, share) => expect(Math.abs(got / wanted - 1)).toBeLessThan(share);

describe.each([
  [powerLaw(1, 1000), 2, 8],
  [powerLaw(4, 2 ** 24), 2, 8],
  [powerLaw(-2, 300), 2, 8],
  [powerLaw(3, [1000, 10]), 2, 8],
  [gaussian(3), 2, 12],
  [gaussian(21), 2, 12],
  [matern(2.5, [30, 21]), 2, 8],
  [powerLaw(0, 1), 1, 32],
  [powerLaw(8, 5000), 1, 32],
  [gaussian(2 ** 24), 1, 32],
  [powerLaw(1, 40), 3, 4],
  [(f) => 1 / (1e-6 + f * f), 2, 8],
])('the filters of %j in rank %i', (spectrum, rank, side) => {
  test('give each octave its power, and values, slopes and curvature their variance', () => {
    const octaves = expectedOctaves(spectrum, rank, side);
    const powers = octaves.map(({ wanted }) => wanted[0]);
    const peak = powers.indexOf(Math.max(...powers));
    // The foot of a cliff is judged against the cliff.
    const isCliff = (i) => powers[i] < powers[i + 1] / 200;
    const cliff = powers.findLastIndex((_, i) => i < peak && isCliff(i));
    octaves.forEach(({ got }, i) => {
      if (i <= cliff) expect(Math.abs(got[0] - powers[i])).toBeLessThan(5e-4 * powers[cliff + 1]);
      else expectWithin(got[0], powers[i], 0.05);
    });
    for (const order of [0, 1, 2])
      expectWithin(
        sum(octaves.map(({ got }) => got[order])),
        sum(octaves.map(({ wanted }) => wanted[order])),
        0.03,
      );
  });
});

test.each([powerLaw(14, 1000), powerLaw(30, 1000), powerLaw(-20, 1000), (f) => (f < 0.01 ? 1 : 1e-10)])(
  'the faint octaves beside the cliff of %p take under a millionth of the variance',
  (spectrum) => {
    for (const { got, wanted } of expectedOctaves(spectrum, 1, 256))
      expect(Math.abs(got[0] - wanted[0])).toBeLessThan(0.05 * wanted[0] + 1e-6);
  },
);

/** Differences along the last axis. */
function differences({ data, shape: [rows, columns] }) {
  const out = new Float64Array(rows * (columns - 1));
  for (let y = 0, i = 0; y < rows; y++)
    for (let x = y * columns; x < (y + 1) * columns - 1; x++) out[i++] = data[x + 1] - data[x];
  return { data: out, shape: [rows, columns - 1] };
}

test("a gaussian field's values, slopes and curvature are those of its covariance", () => {
  const values = field.open(key, { spectrum: gaussian(2.5) }).region([-300, -300], [700, 700]);
  const [near, far] = [1, 2].map((r) => Math.exp(-(r * r) / (2 * 2.5 ** 2)));
  expectWithin(meanSquare(values.data), 1, 0.03);
  expectWithin(meanSquare(differences(values).data), 2 - 2 * near, 0.03);
  expectWithin(meanSquare(differences(differences(values)).data), 6 - 8 * near + 2 * far, 0.03);
});

test.each([gaussian(6), powerLaw(4, 2 ** 20), matern(2.5, 50)])(
  'no lattice shows in the curvature of %j',
  (spectrum) => {
    const world = field.open(key, { spectrum, tileSize: [4096], dtype: 'float64' });
    const { data } = differences(
      differences({ data: world.region([-1], [2 ** 20 + 2]).data, shape: [1, 2 ** 20 + 2] }),
    );
    const byPhase = new Float64Array(16);
    for (let i = 0; i < data.length; i++) byPhase[i % 16] += data[i] ** 2;
    for (const energy of byPhase) expectWithin(energy, sum(byPhase) / 16, 0.03);
  },
);

test('a ring of long waves over a white floor keeps its share', () => {
  const world = field.open(key, { spectrum: ringOverFloor });
  expectWithin(meanSquare(world.region([0, 0], [400, 400], { step: 32 }).data), 0.91, 0.05);
  expectWithin(meanSquare(differences(world.region([0, 0], [300, 300])).data), 2 * 0.09, 0.05);
});

test('a step leaves out only what it cannot hold', () => {
  const world = field.open(key, { spectrum: gaussian(400), dtype: 'float64' });
  const coarse = world.region([-64, 4096], [5, 5], { step: 16 }).data;
  coarse.forEach((value, i) =>
    expect(value).toBeCloseTo(world.at([-64 + 16 * Math.floor(i / 5), 4096 + 16 * (i % 5)]), 12),
  );
});

test('a step follows the means of the cells, even past the outer scale', () => {
  const line = field.open(key, { spectrum: powerLaw(2, [4]) });
  const coarse = line.region([0], [2000], { step: 64 }).data;
  const cells = line.region([-32], [64 * 2000]).data;
  const means = coarse.map((_, i) => sum(cells.subarray(64 * i, 64 * i + 64)) / 64);
  const correlation =
    sum(coarse.map((value, i) => value * means[i])) /
    2000 /
    Math.sqrt(meanSquare(coarse) * meanSquare(means));
  expect(correlation).toBeGreaterThan(0.75);
});

test('each axis has its own length', () => {
  const { data } = field.open(key, { spectrum: gaussian([2, 30]) }).region([0, 0], [1500, 600]);
  for (const offset of [2 * 600, 30]) {
    const gaps = data.subarray(offset).map((value, i) => (i % 600 < 570 ? value - data[i] : 0));
    expectWithin(meanSquare(gaps) / 0.95, 2 - 2 * Math.exp(-1 / 2), 0.05);
  }
});

test('a function gives the field of the named spectrum, at any scale', () => {
  const draw = (spectrum) => field.open(key, { spectrum }).region([5, 5], [20, 20]).data;
  const named = draw(powerLaw(3, 100));
  for (const scale of [1e-250, 1e300]) {
    const gaps = draw((f) => scale * (1 + (100 * f) ** 2) ** -1.5).map((value, i) => value - named[i]);
    expect(meanSquare(gaps)).toBeLessThan(1e-5);
  }
});

test.each([
  ['periodic', (spectrum) => field.periodic(key, [20, 20], { spectrum })],
  ['open', (spectrum) => field.open(key, { spectrum }).region([0, 0], [20, 20])],
  ['bounded', (spectrum) => field.open(key, { spectrum, radius: 20 }).region([0, 0], [20, 20])],
])('a function of any scale gives the same %s field, or is refused', (_, draw) => {
  const scaledBy = (scale) => draw((f) => scale * (1 + (20 * f) ** 2) ** -1.5).data;
  const want = scaledBy(1);
  for (const scale of [Number.MAX_VALUE, 1e-300])
    expect(meanSquare(scaledBy(scale).map((value, i) => value - want[i]))).toBeLessThan(1e-13);
  for (const scale of [1e-310, 1e-320]) expect(() => scaledBy(scale)).toThrow('too little for float64');
});
