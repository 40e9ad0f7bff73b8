import fc from 'fast-check';
import FFT_MODULE from '../../wasm/modules/fft.js';
import { copyOverlap } from '../../js/core/box.js';
import { coreFor, sharedCore } from '../../js/core/instances.js';
import { sizeOf } from '../../js/core/shape.js';
import { copyRun } from '../../js/core/typed-array.js';
import { indicesOf } from '../support/arrays.js';

const MIB = 2 ** 20;

describe('a huge job', () => {
  test('has an instance of its own, which a loop keeps until it yields', async () => {
    const [first, second, third] = [100, 100, 100].map((size) => coreFor(FFT_MODULE, size * MIB));
    expect(new Set([sharedCore(FFT_MODULE), first, second, third]).size).toBe(3);
    expect(third).toBe(second);
    await Promise.resolve();
    expect(coreFor(FFT_MODULE, 100 * MIB)).not.toBe(third);
  });

  test("of another size lets the loop's instance go", () => {
    const [, looped, , later] = [100, 100, 101, 100].map((size) => coreFor(FFT_MODULE, size * MIB));
    expect(later).not.toBe(looped);
  });

  test('past 256 MiB is never kept', () => {
    expect(new Set([300, 300, 300].map((size) => coreFor(FFT_MODULE, size * MIB))).size).toBe(3);
  });
});

test.each([0, 3, 25, 4096, 9001])('a run of %i numbers is copied, and nothing beside it', (count) => {
  const source = BigInt64Array.from({ length: count + 9 }, (_, i) => BigInt(i + 1));
  const [got, want] = [0, 1].map(() => new BigInt64Array(count + 9).fill(-1n));
  copyRun(source, 5, got, 2, count);
  want.set(source.subarray(5, 5 + count), 2);
  expect(got).toEqual(want);
});

test('what two boxes share is copied, at any rank', () => {
  const boxes = fc.integer({ min: 1, max: 4 }).chain((rank) => {
    const list = (min, max) => fc.array(fc.integer({ min, max }), { minLength: rank, maxLength: rank });
    const box = fc.record({ start: list(-1, 0), size: list(2, 4) });
    return fc.tuple(box, box);
  });
  const cellsOf = ({ start, size }) =>
    indicesOf(size).map((index) => String(index.map((i, axis) => start[axis] + i)));
  const property = fc.property(boxes, ([from, to]) => {
    const held = cellsOf(from);
    const target = new Int32Array(sizeOf(to.size)).fill(-1);
    copyOverlap(from, Int32Array.from(held.keys()), to, target);
    expect([...target]).toEqual(cellsOf(to).map((cell) => held.indexOf(cell)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
