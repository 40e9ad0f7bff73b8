// Powers in decibels, as librosa.power_to_db gives them.
import SIGNAL_MODULE from '../../wasm/modules/signal.js';
import { dataAs, readArray } from '../core/array.js';
import { checkFinite, checkOptions, refuseExtra } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { sharedCore } from '../core/instances.js';
import { resultData } from '../core/result.js';
import { sizeOf } from '../core/shape.js';
import { apartFrom } from '../core/typed-array.js';
import { workingDtype } from '../fft/input.js';
import { forEachRowIn } from './analysis.js';
import { checkPositive } from './checks.js';
import { checkRange } from './range.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { DataByDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { RealOf } from '../fft/numpy.js' */

const FN = 'signal.powerToDb';
const OPTIONS = ['ref', 'amin', 'topDb', 'out'];
export const LEAST_POWER = 1e-10;
export const TOP_DB = 80;
const BATCH_BYTES = 1 << 15;

/** @param {string} name @param {number} power @param {FloatDtype} dtype */
function checkHeld(name, power, dtype) {
  checkRange(FN, name, Float64Array.of(power), dtype);
  return power;
}

/** @param {unknown} ref @param {number} least @param {FloatDtype} dtype */
function checkReference(ref, least, dtype) {
  if (ref === 'max') return ref;
  if (typeof ref !== 'number') throw wrongType(FN, 'ref', "a number, or 'max' for np.max", ref);
  return checkHeld('ref', Math.max(Math.abs(checkFinite(FN, 'ref', ref)), least), dtype);
}

/** @param {unknown} topDb */
function checkTopDb(topDb) {
  if (topDb === null) return Infinity;
  if (typeof topDb !== 'number') throw wrongType(FN, 'topDb', 'a number or null', topDb);
  if (!(topDb >= 0)) throw wrongValue(FN, 'topDb', '0 or more', topDb);
  return topDb;
}

/**
 * `10 * log10(x / ref)`. Each matrix on the last two axes has a peak of its own.
 * @template {ArrayInput} T
 * @param {T} x Powers.
 * @param {object} [options]
 * @param {number | 'max'} [options.ref] The power of 0 dB: 1 by default, or 'max' for the peak.
 * @param {number} [options.amin] The least that a power counts as. 1e-10 by default.
 * @param {number | null} [options.topDb] How far under the peak a result may lie: 80 by default, or null for any way.
 * @param {DataByDtype[RealOf<T>]} [options.out] It may be `x`'s own data.
 * @returns {NDArray<RealOf<T>>}
 */
export function powerToDb(x, options) {
  if (arguments.length > 2) refuseExtra(FN, arguments, 'x, options');
  const { ref = 1, amin = LEAST_POWER, topDb = TOP_DB, out } = checkOptions(FN, options, OPTIONS);
  const array = readArray(FN, 'x', x);
  const dtype = /** @type {FloatDtype} */ (workingDtype(FN, 'x', array.dtype, 'real'));
  const least = checkHeld('amin', checkPositive(FN, 'amin', amin), dtype);
  const reference = checkReference(ref, least, dtype);
  const range = checkTopDb(topDb);
  let powers = dataAs(FN, 'x', array, dtype);
  const shape = [...array.shape];
  const data = resultData(FN, dtype, shape, out);
  if (out && data.byteOffset !== powers.byteOffset) powers = apartFrom(powers, data);

  const { code, bytes } = DTYPES[dtype];
  const perMatrix = sizeOf(shape.slice(-2));
  const peaks = new Float64Array(data.length && data.length / perMatrix).fill(least);
  sharedCore(SIGNAL_MODULE).scope(FN, (core) => {
    const batch = core.reserve(BATCH_BYTES);
    /** @param {(matrix: number, address: number, length: number) => void} visit @param {typeof data} [target] */
    function pass(visit, target) {
      for (let first = 0; first < data.length; first += BATCH_BYTES / bytes) {
        const count = Math.min(BATCH_BYTES / bytes, data.length - first);
        core.write(batch, powers.subarray(first, first + count));
        forEachRowIn(first, count, perMatrix, (matrix, skipped, length) =>
          visit(matrix, batch + skipped * bytes, length),
        );
        if (target) core.read(batch, target, first, count);
      }
    }
    if (reference === 'max' || range < Infinity)
      pass(
        (matrix, address, length) =>
          (peaks[matrix] = core.c.tr_signal_peak(code, address, length, peaks[matrix])),
      );
    pass((matrix, address, length) => {
      const peak = peaks[matrix];
      core.c.tr_signal_decibels(
        code,
        address,
        length,
        least,
        reference === 'max' ? peak : reference,
        peak,
        range,
      );
    }, data);
  });
  return /** @type {any} */ ({ data, shape, dtype });
}
