// The analytic signal, as scipy.signal.hilbert gives it.
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { dataAs } from '../core/array.js';
import { checkStatus } from '../core/boundary.js';
import { copyOverlap } from '../core/box.js';
import { checkInteger, checkOptions, refuseExtra } from '../core/checks.js';
import { complexOf, DTYPES, precisionOf } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { coreFor, sharedCore } from '../core/instances.js';
import { checkedLength, checkWorkingSet, resultData } from '../core/result.js';
import { checkAxis, sizeOf } from '../core/shape.js';
import { putShape } from '../core/structs.js';
import { readIfFinite, withoutOverflow } from './range.js';
import { readSignal, refuseBuffer } from './samples.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { DataByDtype } from '../core/dtypes.js' */

/** @template T
 * @typedef {T extends Float32Array | { data: Float32Array } | readonly Float32Array[] ? 'complex64'
 *   : 'complex128'} Analytic */

const FN = 'signal.hilbert';

/**
 * `x + i H(x)`, whose magnitude is the signal's envelope.
 * @template {ArrayInput} T
 * @param {T} x Real.
 * @param {object} [options]
 * @param {number | null} [options.n] The length to crop or pad `x` to first.
 * @param {number} [options.axis] That of time: the last by default.
 * @param {DataByDtype[Analytic<T>]} [options.out]
 * @returns {NDArray<Analytic<T>>}
 */
export function hilbert(x, options) {
  if (arguments.length > 2) refuseExtra(FN, arguments, 'x, options');
  const { n, axis: givenAxis = -1, out } = checkOptions(FN, options, ['n', 'axis', 'out']);
  refuseBuffer(FN, 'x', x);
  const signal = readSignal(FN, x);
  const axis = checkAxis(FN, 'axis', givenAxis, signal.shape.length);
  const shape = [...signal.shape];
  if (n !== undefined) shape[axis] = checkInteger(FN, 'n', n, 1);
  if (shape[axis] === 0) throw wrongValue(FN, "x's shape", `1 or more on axis ${axis}`, signal.shape);
  // As in SciPy, integers are taken in double precision.
  const real = precisionOf(signal.dtype);
  const dtype = complexOf(real);
  const size = checkedLength(FN, 'the result', dtype, shape) / 2;
  if (size === 0) return /** @type {any} */ ({ data: resultData(FN, dtype, shape, out), shape, dtype });

  const { code, Storage } = DTYPES[real];
  const lines = [sizeOf(shape.slice(0, axis)), shape[axis], sizeOf(shape.slice(axis + 1))];
  const bytes = sharedCore(SIGNAL_MODULE).scope(FN, (core) =>
    core.c.tr_signal_hilbert_bytes(code, putShape(core, lines)),
  );
  checkWorkingSet(FN, n === undefined ? 'x' : 'n', bytes);
  const data = resultData(FN, dtype, shape, out);
  let samples = dataAs(FN, 'x', signal, real);
  if (shape[axis] !== signal.shape[axis]) {
    const start = shape.map(() => 0);
    const fitted = new Storage(size);
    if (samples.length > 0)
      copyOverlap({ start, size: signal.shape }, samples, { start, size: shape }, fitted);
    samples = fitted;
  }
  withoutOverflow(samples, data, (source) =>
    coreFor(SIGNAL_MODULE, bytes).scope(FN, (core) => {
      const analytic = core.reserve(data.byteLength);
      checkStatus(FN, core.c.tr_signal_hilbert(code, putShape(core, lines), core.put(source), analytic));
      return readIfFinite(core, analytic, dtype, data);
    }),
  );
  return /** @type {any} */ ({ data, shape, dtype });
}
