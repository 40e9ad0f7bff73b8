// Compares results with what tests/vectors/tensorflow records.
import { expectIdentical, loadVectors } from '../support/vectors.js';

const TOLERANCE = { float32: 1e-5, float64: 1e-12 };
const SMALLEST_NORMAL = 2 ** -1022;

/** A file's cases as rows for `test.each`: a title, then the case. */
export function titledCases(file, keep = () => true) {
  const brief = (name, value) => {
    if (['want', 'steps', 'state'].includes(name)) return undefined;
    if (typeof value === 'bigint') return `${value}n`;
    return value?.data ? `${value.dtype}[${value.shape}]` : value;
  };
  return loadVectors(`tf-${file}`)
    .filter(keep)
    .map((testCase) => [JSON.stringify(testCase, brief), testCase]);
}

/** Bit for bit, unless the record holds values and `mayBeClose`. Gamma's errors are relative all the way down. */
export function expectAsRecorded(got, want, { mayBeClose = false, isRelative = false } = {}) {
  const recorded = want.data ?? want.sample?.data;
  if (!mayBeClose) return expectIdentical(got, want);
  expect([got.dtype, got.shape]).toEqual([want.dtype, want.shape]);
  const allowed = (value) =>
    TOLERANCE[want.dtype] * Math.max(isRelative ? SMALLEST_NORMAL : 1, Math.abs(value));
  const far = recorded.filter(
    (value, i) => !(Math.abs(got.data[i * (want.step ?? 1)] - value) <= allowed(value)),
  );
  expect([...far]).toEqual([]);
}
