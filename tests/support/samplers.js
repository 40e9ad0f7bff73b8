// The tests that every sampler shares.
import { agreement, draw } from './sampler-case.js';
import { expectIdentical, loadVectors } from './vectors.js';

function title({ name, seed, keyOptions, keys, shape, options }) {
  const brief = (_, value) => {
    if (typeof value === 'bigint') return `${value}n`;
    return value?.data ? `${value.dtype}[${value.shape}]` : value;
  };
  return `${name} ${JSON.stringify({ seed, ...keyOptions, keys, shape, ...options }, brief)}`.slice(0, 160);
}

/** Bare scalars and plain JS arrays, as arrays like JAX's. */
function asArray(result, { data, dtype }) {
  if (result.data) return result;
  const shape = Array.isArray(result) ? [result.length] : [];
  return { data: data.constructor.from([result].flat()), shape, dtype };
}

/** Checks a file of cases against JAX, plainly and with `out`. `isIdentical(testCase)` picks those that must
 * match bit for bit; every value of the others must be close. */
export function testAgainstJax(file, isIdentical) {
  test.each(loadVectors(file).map((testCase) => [title(testCase), testCase]))('%s', (_, testCase) => {
    const { expected } = testCase;
    const result = draw(testCase);
    const got = asArray(result, expected);
    if (isIdentical(testCase)) expectIdentical(got, expected);
    else {
      expect([got.dtype, got.shape]).toEqual([expected.dtype, expected.shape]);
      const { close, total } = agreement(testCase, got.data);
      // The values make the more readable failure.
      if (close < total) expect(got.data).toEqual(expected.data);
      expect(close).toBe(total);
    }
    if (!result.data) return;
    const out = result.data.slice().reverse();
    expect(draw(testCase, { out }).data).toBe(out);
    expectIdentical({ ...result, data: out }, result);
  });
}
