// jax.lax.fft and its transpose.
import {
  TR_FFT_NORM_BACKWARD,
  TR_FFT_TYPE_FFT,
  TR_FFT_TYPE_IFFT,
  TR_FFT_TYPE_IRFFT,
  TR_FFT_TYPE_RFFT,
} from '../../wasm/abi.js';
import { checkOptions, refuseExtra } from '../core/checks.js';
import { complexOf, precisionOf } from '../core/dtypes.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { resultData } from '../core/result.js';
import { checkShape, sameShape, showShape } from '../core/shape.js';
import { inputData, MAX_LENGTH, readInput, TAKES, workingDtype } from './input.js';
import { recipeFor } from './recipe.js';
import { copyOf, runRecipe } from './run.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { ComplexOf } from '../core/complex.js' */
/** @import { ShapeLike } from '../core/shape.js' */
/** @import { Out, RealOf } from './numpy.js' */

/** @type {Readonly<{ FFT: 0, IFFT: 1, RFFT: 2, IRFFT: 3 }>} */
export const FftType = Object.freeze({
  FFT: TR_FFT_TYPE_FFT,
  IFFT: TR_FFT_TYPE_IFFT,
  RFFT: TR_FFT_TYPE_RFFT,
  IRFFT: TR_FFT_TYPE_IRFFT,
});

/** @typedef {keyof typeof FftType} TypeName */
/** @typedef {(typeof FftType)[TypeName] | TypeName | Lowercase<TypeName>} FftTypeLike */
/** @template T, Type, RealType @typedef {Type extends RealType ? RealOf<T> : ComplexOf<T>} ResultOf */

/** @type {Map<unknown, number>} */
const TYPES = new Map();
for (const [name, type] of Object.entries(FftType))
  TYPES.set(type, type).set(name, type).set(name.toLowerCase(), type);

/** @param {string} fn @param {unknown} value */
export function checkFftType(fn, value) {
  const type = TYPES.get(value);
  if (type !== undefined) return type;
  const refuse = typeof value === 'string' || typeof value === 'number' ? wrongValue : wrongType;
  throw refuse(fn, 'fftType', "an FftType, or one of 'fft', 'ifft', 'rfft', 'irfft'", value);
}

/** @param {number[]} lengths */
const halved = (lengths) => lengths.map((n, i) => (i === lengths.length - 1 ? Math.floor(n / 2) + 1 : n));

/** @param {string} fn @param {boolean} transposed @param {unknown} x @param {unknown} fftType
 * @param {unknown} fftLengths @param {{ out?: unknown }} [options] @returns {any} */
function apply(fn, transposed, x, fftType, fftLengths, options) {
  const { out } = checkOptions(fn, options, ['out']);
  const type = checkFftType(fn, fftType);
  const lengths = checkShape(fn, 'fftLengths', fftLengths, 0, MAX_LENGTH);
  // The transposes of RFFT and IRFFT each take what the other transform does.
  const takes = TAKES[transposed && type >= FftType.RFFT ? FftType.RFFT + FftType.IRFFT - type : type];
  const name = transposed ? 't' : 'x';
  const input = readInput(fn, name, x, takes);
  const { shape } = input;
  const dtype = workingDtype(fn, name, input.dtype, takes);

  const batchRank = shape.length - lengths.length;
  const expected = takes === 'half' ? halved(lengths) : lengths;
  if (batchRank < 0 || !sameShape(shape.slice(batchRank), expected)) {
    const ending = `one that ends in ${showShape(expected)}, for fftLengths ${showShape(lengths)}`;
    throw wrongValue(fn, `${name}'s shape`, ending, shape);
  }
  const complexDtype = complexOf(dtype);
  if (lengths.length === 0) {
    const converted = takes === 'real' ? dtype : complexDtype;
    return copyOf(fn, { data: inputData(fn, input, converted), shape, dtype: converted }, out);
  }
  if (lengths.includes(0)) {
    if (takes === 'real' && lengths.at(-1) === 0)
      throw wrongValue(fn, 'the last of fftLengths', 'at least 1', 0);
    const emptyDtype = takes === 'half' ? precisionOf(dtype) : complexDtype;
    const empty = [...shape.slice(0, batchRank), ...(takes === 'real' ? halved(lengths) : lengths)];
    return { data: resultData(fn, emptyDtype, empty, out), shape: empty, dtype: emptyDtype };
  }
  const axes = lengths.map((_, i) => batchRank + i);
  const spec = { type, norm: TR_FFT_NORM_BACKWARD, transposed, dtype, shape, axes, lengths };
  return runRecipe(fn, recipeFor(fn, spec), input, out);
}

/**
 * `jax.lax.fft`: transforms the last axes, whose lengths `fftLengths` repeats.
 * @template {ArrayInput} T
 * @template {FftTypeLike} Type
 * @param {T} x @param {Type} fftType @param {ShapeLike} fftLengths
 * @param {Out<ResultOf<T, Type, 3 | 'irfft' | 'IRFFT'>>} [options]
 * @returns {NDArray<ResultOf<T, Type, 3 | 'irfft' | 'IRFFT'>>}
 */
export function transform(x, fftType, fftLengths, options) {
  if (arguments.length > 4) refuseExtra('fft.transform', arguments, 'x, fftType, fftLengths, options');
  return apply('fft.transform', false, x, fftType, fftLengths, options);
}

/**
 * The linear transpose of `transform`, which takes the gradient of its result to that of its input.
 * @template {ArrayInput} T
 * @template {FftTypeLike} Type
 * @param {T} t @param {Type} fftType @param {ShapeLike} fftLengths
 * @param {Out<ResultOf<T, Type, 2 | 'rfft' | 'RFFT'>>} [options]
 * @returns {NDArray<ResultOf<T, Type, 2 | 'rfft' | 'RFFT'>>}
 */
export function transpose(t, fftType, fftLengths, options) {
  if (arguments.length > 4) refuseExtra('fft.transpose', arguments, 't, fftType, fftLengths, options');
  return apply('fft.transpose', true, t, fftType, fftLengths, options);
}
