// The choice among TensorFlow's three streams.
import { TR_TF_AUTO_SELECT, TR_TF_PHILOX, TR_TF_THREEFRY } from '../../wasm/abi.js';
import { checkBoolean, refuseExtra } from '../core/checks.js';
import { wrongType, wrongValue } from '../core/errors.js';

/** @import { Alg, Mode } from './types.js' */

/** tf.random.Algorithm. */
export const Algorithm = Object.freeze({
  PHILOX: TR_TF_PHILOX,
  THREEFRY: TR_TF_THREEFRY,
  AUTO_SELECT: TR_TF_AUTO_SELECT,
});

/** In the order of their numbers, which start at 1. */
const PLAIN_NAMES = ['philox', 'threefry', 'autoselect'];

/** @param {string} fn @param {unknown} alg @returns {1 | 2 | 3} */
function checkAlgorithm(fn, alg) {
  const isName = typeof alg === 'string';
  if (!isName && !Number.isInteger(alg)) throw wrongType(fn, 'alg', 'a name or a tf.Algorithm', alg);
  const number = isName ? PLAIN_NAMES.indexOf(alg.trim().toLowerCase().replace(/[-_]/g, '')) + 1 : alg;
  if (number === TR_TF_PHILOX || number === TR_TF_THREEFRY || number === TR_TF_AUTO_SELECT) return number;
  const [philox, threefry, auto] = isName
    ? ["'philox'", "'threefry'", "'auto_select'"]
    : Object.values(Algorithm);
  throw wrongValue(
    fn,
    'alg',
    `${philox} for Philox, ${threefry} for ThreeFry or ${auto} for auto-selection`,
    alg,
  );
}

/** The number of an algorithm. A name's case, outer spaces, hyphens and underscores do not matter.
 * @param {Alg} alg */
export function convertAlgToInt(alg) {
  const fn = 'tf.convertAlgToInt';
  if (arguments.length > 1) refuseExtra(fn, arguments, 'alg');
  return checkAlgorithm(fn, alg);
}

/** @param {string} fn @param {{ alg?: unknown, jit?: unknown }} options
 * @param {1 | 3} [usual] The algorithm when none is given. @returns {Mode} */
export function checkMode(fn, { alg, jit }, usual = TR_TF_AUTO_SELECT) {
  const algorithm = alg === undefined || alg === null ? usual : checkAlgorithm(fn, alg);
  const needsJit = algorithm === TR_TF_THREEFRY;
  if (jit === undefined) return { algorithm, jit: needsJit };
  if (!checkBoolean(fn, 'jit', jit) && needsJit) {
    throw wrongValue(
      fn,
      'jit',
      'true or left out',
      jit,
      'TensorFlow has Threefry only under jit_compile=True',
    );
  }
  return { algorithm, jit: jit === true };
}

/** @param {string} fn @param {Mode} mode */
export function checkEager(fn, mode) {
  if (!mode.jit) return mode;
  throw new RangeError(
    `${fn}: jit and alg 'threefry' cannot be used; TensorFlow has no such kernel for the CPU`,
  );
}
