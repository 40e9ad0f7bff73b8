// numpy.fft's transforms.
import { copyOf, runRecipe } from './run.js';
import { readRequest, TRANSFORMS } from './request.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { ComplexOf } from '../core/complex.js' */
/** @import { DataByDtype, Dtype } from '../core/dtypes.js' */
/** @import { ShapeLike } from '../core/shape.js' */

/** @template T @typedef {{ complex64: 'float32', complex128: 'float64' }[ComplexOf<T>]} RealOf */
/** @template {Dtype} D @typedef {{ out?: DataByDtype[D] }} Out */
/** @typedef {'backward' | 'ortho' | 'forward'} Norm */
/** @typedef {{ n?: number | null, axis?: number, norm?: Norm | null }} LineOptions */
/** @typedef {{ s?: ShapeLike | null, axes?: ShapeLike | null, norm?: Norm | null }} GridOptions */

/** @template Options
 * @typedef {<T extends ArrayInput>(x: T, options?: Options & Out<ComplexOf<T>>) => NDArray<ComplexOf<T>>} ToComplex */
/** @template Options
 * @typedef {<T extends ArrayInput>(x: T, options?: Options & Out<RealOf<T>>) => NDArray<RealOf<T>>} ToReal */

/** @param {string} name @returns {(x: unknown, options?: {}) => any} */
function define(name) {
  const transform = TRANSFORMS[name];
  const { fn } = transform;
  return (x, options) => {
    const { input, out, recipe } = readRequest(fn, transform, x, options);
    return recipe ? runRecipe(fn, recipe, input, out) : copyOf(fn, input, out);
  };
}

/** The discrete Fourier transform along one axis. @type {ToComplex<LineOptions>} */
export const fft = define('fft');
/** The inverse of `fft`. @type {ToComplex<LineOptions>} */
export const ifft = define('ifft');
/** The first n / 2 + 1 bins of the transform of real input. @type {ToComplex<LineOptions>} */
export const rfft = define('rfft');
/** The inverse of `rfft`. Give `n` if it is odd. @type {ToReal<LineOptions>} */
export const irfft = define('irfft');
/** The real transform of a Hermitian signal, from its first half. @type {ToReal<LineOptions>} */
export const hfft = define('hfft');
/** The inverse of `hfft`. @type {ToComplex<LineOptions>} */
export const ihfft = define('ihfft');
/** `fft` over the last two axes. @type {ToComplex<GridOptions>} */
export const fft2 = define('fft2');
/** The inverse of `fft2`. @type {ToComplex<GridOptions>} */
export const ifft2 = define('ifft2');
/** `fft2` of real input, with the last axis halved. @type {ToComplex<GridOptions>} */
export const rfft2 = define('rfft2');
/** The inverse of `rfft2`. @type {ToReal<GridOptions>} */
export const irfft2 = define('irfft2');
/** `fft` over every axis. @type {ToComplex<GridOptions>} */
export const fftn = define('fftn');
/** The inverse of `fftn`. @type {ToComplex<GridOptions>} */
export const ifftn = define('ifftn');
/** `fftn` of real input, with the last axis halved. @type {ToComplex<GridOptions>} */
export const rfftn = define('rfftn');
/** The inverse of `rfftn`. @type {ToReal<GridOptions>} */
export const irfftn = define('irfftn');
