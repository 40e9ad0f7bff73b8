// Polynomials by Horner's rule, highest coefficient first, with the buffer rules of elementary.h.
#pragma once

#include "math/lanes.h"

// Each step is fused, for at least two terms and sums in the range of normal floats. Its imitation misses
// about one step in 2^29, so each recipe that uses it needs the proof in tests/c/fused_exhaustive.c.
void tr_polynomial_f32(const float *coefficients, size_t terms, const float *x, float *out, size_t count);

// Each step is rounded twice.
void tr_polynomial_f64(const double *coefficients, size_t terms, const double *x, double *out, size_t count);

// Each step is fused without fail. In float64 that takes many times as long, and up to TR_MATH_BLOCK values.
void tr_exact_polynomial_f32(const float *coefficients, size_t terms, const float *x, float *out,
                             size_t count);
void tr_exact_polynomial_f64(const double *coefficients, size_t terms, const double *x, double *out,
                             size_t count);

// tr_polynomial_f64 for one vector.
TR_INLINE f64x2 polynomial_at_f64x2(const double *coefficients, size_t terms, f64x2 x) {
  f64x2 sum = coefficients[0];
  TR_UNROLL for (size_t i = 1; i < terms; i++) sum = sum * x + coefficients[i];
  return sum;
}

// A coefficient array as the first two arguments of the above.
#define TR_TERMS(coefficients) coefficients, TR_LENGTH(coefficients)
