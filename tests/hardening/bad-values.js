// What the hardening tests put in place of good arguments.

function detached() {
  const data = new Float32Array(6);
  structuredClone(data.buffer, { transfer: [data.buffer] });
  return data;
}

/** A view that its resizable buffer has shrunk away from. */
function outOfBounds() {
  const buffer = new ArrayBuffer(48, { maxByteLength: 48 });
  const data = new Float32Array(buffer, 0, 6);
  buffer.resize(0);
  return data;
}

/** Right for no argument. */
export const NONSENSE = () => [
  'text',
  '3',
  Symbol('symbol'),
  new Map(),
  Promise.resolve(1),
  new ArrayBuffer(24),
  new DataView(new ArrayBuffer(24)),
  { length: 2, 0: 1, 1: 2 },
  [[1, 2], [3]],
  [1, [2]],
  [1, 'two'],
  Object.assign(new Array(2), { 0: 1 }),
  { data: new Float32Array(5), shape: [2, 3] },
  { data: new Float32Array(6), shape: [2, 3], stride: [1, 2] },
  detached(),
  { data: detached(), shape: [0] },
  outOfBounds(),
];

/** Right for some arguments. Nothing here is both valid as a size and slow. */
export const DOUBTFUL = () => [
  ...[
    undefined,
    null,
    true,
    () => 1,
    {},
    Object.create(null),
    [],
    [[]],
    [NaN],
    [2 ** 32, 2 ** 32],
    Array(17).fill(1),
  ],
  ...[NaN, Infinity, -Infinity, 0, -0, 1, -1, 0.5, -2.5, 1e-320, 17, 3n, -(2n ** 70n)],
  ...[2 ** 32, 2 ** 32 + 2, -(2 ** 32), 2 ** 53 - 1, 2 ** 53, 1e300, 2n ** 64n],
  ...[new Float32Array(0), new Float32Array(6).fill(NaN), new BigInt64Array(2), new Uint8Array(3)],
];
