// Parameters whose own types decide the float type that JAX draws in.
import { tr_bias } from '../../wasm/abi.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongType } from '../core/errors.js';
import { asParameter, readParameter, readRequired } from '../engine/parameters.js';

/** @import { Argument } from '../core/array.js' */
/** @import { Draft } from './sampler.js' */

/** The float type that a plain JS number takes. @param {Draft} draft */
const widestFloat = ({ source, dtype }) => (source.x64 || DTYPES[dtype].bytes > 4 ? 'float64' : 'float32');

/** A lone JS number yields to arrays of floats, and arrays of integers to both. A JS list counts as `jnp.array` of it.
 * @param {Argument} array */
function promotionRank({ data, shape, dtype, dtypeFrom }) {
  const isPlain = dtypeFrom === 'values';
  if (isPlain && shape.length === 0) return 1;
  const holdsFloats =
    DTYPES[dtype].kind === 'float' &&
    !(isPlain && /** @type {Float64Array} */ (data).every(Number.isInteger));
  return holdsFloats ? 2 : 0;
}

/** The float type that JAX promotes some options' arrays to.
 * @param {Draft} draft @param {string[]} names @param {Argument[]} arrays */
export function promotedDtype(draft, names, arrays) {
  let rank = 0;
  let isWide = false;
  arrays.forEach((array, i) => {
    const { dtype } = array;
    if (dtype === 'float16' || dtype === 'bfloat16') {
      const advice = 'JAX would draw at that precision, which this sampler does not';
      throw wrongType(draft.fn, `the dtype of ${names[i]}`, 'float32 or float64', dtype, advice);
    }
    const ownRank = promotionRank(array);
    if (ownRank >= rank) isWide = (ownRank === rank && isWide) || ownRank === 1 || DTYPES[dtype].bytes > 4;
    rank = Math.max(rank, ownRank);
  });
  return isWide ? widestFloat(draft) : 'float32';
}

/** Reads a parameter that alone decides the float type. @param {Draft} draft @param {string} name */
export function readDeciding(draft, name, value = draft.options[name]) {
  const { fn } = draft;
  if (typeof value === 'number') return readParameter(fn, name, value, widestFloat(draft));
  const array = readRequired(fn, name, value);
  return asParameter(fn, name, array, promotedDtype(draft, [name], [array]));
}

/** Appends each parameter again as float64, for C to take if it finds a bias to remove.
 * As arrays, they also keep the call from being replayed with other numbers. @param {Draft} draft */
export function addUnrounded(draft) {
  const { fn, bias, parameters, options } = draft;
  if (bias !== tr_bias.remove) return;
  const copies = parameters.map(({ name, shape }) => ({
    ...asParameter(fn, name, readRequired(fn, name, options[name]), 'float64'),
    shape,
  }));
  draft.parameters = [...parameters, ...copies];
}
