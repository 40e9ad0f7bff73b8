// multivariateNormal and orthogonal.
import { TR_RULE_OWN } from '../../wasm/abi.js';
import { checkInteger } from '../core/checks.js';
import { DTYPES } from '../core/dtypes.js';
import { wrongValue } from '../core/errors.js';
import { sameShape } from '../core/shape.js';
import { asParameter, readRequired } from '../engine/parameters.js';
import { FLOATS } from './basic.js';
import { JAX } from './full-library.js';
import { promotedDtype } from './precision.js';
import { defineSampler } from './sampler.js';
import { checkRank, giveVectors, withoutAxes } from './vectors.js';

/** @import { ArrayInput } from '../core/array.js' */
/** @import { ComplexDtype, FloatDtype } from '../core/dtypes.js' */
/** @import { Explain } from '../engine/faults.js' */
/** @import { VectorSampler } from './types.js' */

/** @type {Explain} */
function explainCovariance({ rule, value: index }, { fn, parameters, drawShape: [n] }) {
  if (rule < TR_RULE_OWN) return undefined;
  if (rule > TR_RULE_OWN)
    return new RangeError(
      `${fn}: cov must be positive definite; if it is only singular, add a little to its diagonal`,
    );
  const cov = /** @type {Float64Array} */ (parameters[1].data);
  const [i, j] = [Math.floor(index / n) % n, index % n];
  const mirrored = cov[index + (j - i) * (n - 1)];
  return new RangeError(
    `${fn}: cov must be symmetric, but got ${cov[index]} at [${i}, ${j}] and ${mirrored} at [${j}, ${i}]`,
  );
}

/** @type {VectorSampler<{ mean: ArrayInput, cov: ArrayInput, method?: 'cholesky' }>} */
export const multivariateNormal = defineSampler(JAX, {
  name: 'multivariateNormal',
  dtypes: FLOATS,
  options: ['mean', 'cov', 'method'],
  explain: explainCovariance,
  refine(draft) {
    const { fn, options } = draft;
    if (options.method !== undefined && options.method !== 'cholesky') {
      throw wrongValue(
        fn,
        'method',
        "'cholesky'",
        options.method,
        "JAX's others depend on LAPACK's choice of signs",
      );
    }
    const names = ['mean', 'cov'];
    const given = names.map((name) => readRequired(fn, name, options[name]));
    if (options.dtype === undefined) draft.dtype = promotedDtype(draft, names, given);
    const [mean, cov] = names.map((name, i) =>
      checkRank(fn, asParameter(fn, name, given[i], 'float64'), i + 1),
    );
    const [n] = mean.shape.slice(-1);
    if (!sameShape(cov.shape.slice(-2), [n, n])) {
      throw wrongValue(fn, "cov's shape", `one that ends with [${n}, ${n}], to match mean`, cov.shape);
    }
    draft.parameters = [withoutAxes(mean), withoutAxes(cov, cov.shape.length - 2, 2)];
    giveVectors(draft, [n], 8);
  },
});

/** @type {VectorSampler<{ n: number, m?: number }, FloatDtype | ComplexDtype>} */
export const orthogonal = defineSampler(JAX, {
  name: 'orthogonal',
  dtypes: [...FLOATS, 'complex64', 'complex128'],
  options: ['n', 'm'],
  refine(draft) {
    const { fn, options } = draft;
    const n = checkInteger(fn, 'n', options.n);
    const m = options.m === undefined ? n : checkInteger(fn, 'm', options.m);
    const { parts } = DTYPES[draft.dtype];
    draft.settings = [n];
    giveVectors(draft, [n, m], 8 * parts * (2 + parts));
  },
});
