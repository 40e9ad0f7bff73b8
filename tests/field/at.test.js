import { field, random } from 'tilerand';

const key = random.key(5);
const rough = { type: 'powerLaw', beta: 2, outerScale: 30 };

test.each([
  [{ spectrum: rough }, [-40, 2 ** 35], [80, 45]],
  [{ spectrum: rough, radius: 12, dtype: 'float64' }, [-3, 250], [9, 40]],
  [{ spectrum: rough, tileSize: [64] }, [-600], [1200]],
  [{ spectrum: rough, tileSize: [8, 8, 8] }, [-3, 12, 0], [7, 8, 3]],
])('with %j, a whole coordinate gives its cell', (options, start, size) => {
  const cells = field.open(key, options).region(start, size);
  const points = Array.from(cells.data, (_, i) =>
    start.map(
      (first, axis) => first + (Math.floor(i / size.slice(axis + 1).reduce((a, b) => a * b, 1)) % size[axis]),
    ),
  );
  const world = field.open(key, options);
  expect(world.at(points)).toEqual({ ...cells, shape: [points.length] });
  expect(points.map((point) => world.at(point))).toEqual([...cells.data]);
});

test.each([0, 1])('value, slope and curvature are continuous across cells and squares on axis %i', (axis) => {
  const world = field.open(key, { spectrum: rough, dtype: 'float64' });
  const h = 1e-5;
  for (const cell of [-23, -22, 1, 2, 3, 26]) {
    const at = (steps) => world.at(axis ? [0.3, cell + steps * h] : [cell + steps * h, 0.3]);
    const curvature = (middle) => (at(middle - 1) - 2 * at(middle) + at(middle + 1)) / h ** 2;
    expect(curvature(0)).toBeCloseTo(curvature(-2), 2);
    expect(curvature(0)).toBeCloseTo(curvature(2), 2);
  }
});

test('a smooth field is as smooth between its cells', () => {
  const world = field.open(key, { spectrum: { type: 'gaussian', length: 12 }, dtype: 'float64' });
  for (let x = -20; x < 20; x += 0.37) {
    const [a, b, c, d] = [-1.5, -0.5, 0.5, 1.5].map((offset) => world.at([7.7, x + offset]));
    expect(world.at([7.7, x])).toBeCloseTo((9 * (b + c) - (a + d)) / 16, 4);
  }
});

test('points keep their leading shape, and may share their memory with out', () => {
  const line = field.open(key, { spectrum: { ...rough, outerScale: [30] }, dtype: 'float64' });
  const data = Float64Array.of(9000.5, -2.25, 9001, 7);
  const want = Float64Array.from(data, (x) => line.at(x));
  expect(line.at({ data, shape: [2, 2, 1] }, { out: data })).toEqual({
    data: want,
    shape: [2, 2],
    dtype: 'float64',
  });
  expect(line.at([]).shape).toEqual([0]);
});

test('squares that share a hash are told apart', () => {
  const world = field.open(key, { spectrum: rough });
  const points = [0, 2 ** 32, 0, -(2 ** 33), 1].map((row) => [24 * row + 5, 5]);
  const want = points.map((point) => world.region(point, [7, 7]).data[0]);
  expect([...world.at(points).data]).toEqual(want);
  expect(points.map((point) => world.at(point))).toEqual(want);
});

test.each([
  [[30], 1e5, 300],
  [[30, 4], 40, 300],
  [[30, 30], 900, 300],
  [[30, 30], 1e11, 20],
  [[3, 30, 9], 40, 12],
])(
  'with lengths %j, a point of a cloud %i across is the same alone, in company and again',
  (outerScale, across, count) => {
    const options = { spectrum: { ...rough, outerScale } };
    const stream = random.stream(key);
    const points = Array.from({ length: count }, () => outerScale.map(() => across * (stream.next() - 0.5)));
    const [first, second] = [field.open(key, options), field.open(key, options)];
    const alone = points.map((point) => first.at(point));
    for (const world of [second, second, first]) expect([...world.at(points).data]).toEqual(alone);
  },
);

test('more squares than the cache holds give the cells of a region', () => {
  const line = field.open(key, { spectrum: { ...rough, outerScale: [30] }, dtype: 'float64' });
  const { data } = line.region([0], [2500 * 512]);
  const cells = Array.from({ length: 2500 }, (_, i) => ((i * 7) % 2500) * 512 + (i % 500));
  for (let pass = 0; pass < 2; pass++)
    expect([...line.at(cells.map((cell) => [cell])).data]).toEqual(cells.map((cell) => data[cell]));
});
