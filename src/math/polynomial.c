#include "math/polynomial.h"

#include "math/elementary.h"

// A step waits for the one before it, so this many vectors go through the steps side by side.
enum { CHAINS = 8 };

// The last place of `big` is that of x as a float, so the sum rounds there, ties to even.
TR_INLINE f64x2 to_float_precision(f64x2 x) {
  const f64x2 big = x * 0x1p29;
  return (x + big) - big;
}

TR_INLINE void chains_f32(const float *coefficients, size_t terms, const float *x, float *out,
                          size_t chains) {
  f64x2 at[CHAINS], sum[CHAINS];
  TR_UNROLL for (size_t i = 0; i < chains; i += 2) {
    const widened wide = widen(load_f32x4(x + 2 * i));
    at[i] = wide.low;
    at[i + 1] = wide.high;
  }
  TR_UNROLL for (size_t i = 0; i < chains; i++) sum[i] =
      at[i] * (double)coefficients[0] + (double)coefficients[1];
  for (size_t term = 2; term < terms; term++) {
    const f64x2 coefficient = (double)coefficients[term];
    TR_UNROLL for (size_t i = 0; i < chains; i++) sum[i] = to_float_precision(sum[i]) * at[i] + coefficient;
  }
  TR_UNROLL for (size_t i = 0; i < chains; i += 2) store_f32x4(out + 2 * i, narrow(sum[i], sum[i + 1]));
}

TR_INLINE void chains_f64(const double *coefficients, size_t terms, const double *x, double *out,
                          size_t chains) {
  f64x2 at[CHAINS], sum[CHAINS];
  TR_UNROLL for (size_t i = 0; i < chains; i++) {
    at[i] = load_f64x2(x + 2 * i);
    sum[i] = coefficients[0];
  }
  for (size_t term = 1; term < terms; term++) {
    TR_UNROLL for (size_t i = 0; i < chains; i++) sum[i] = sum[i] * at[i] + coefficients[term];
  }
  TR_UNROLL for (size_t i = 0; i < chains; i++) store_f64x2(out + 2 * i, sum[i]);
}

void tr_polynomial_f32(const float *coefficients, size_t terms, const float *x, float *out, size_t count) {
  size_t i = 0;
  for (; i + 2 * CHAINS <= count; i += 2 * CHAINS) chains_f32(coefficients, terms, x + i, out + i, CHAINS);
  for (; i < count; i += 4) chains_f32(coefficients, terms, x + i, out + i, 2);
}

void tr_polynomial_f64(const double *coefficients, size_t terms, const double *x, double *out, size_t count) {
  size_t i = 0;
  for (; i + 2 * CHAINS <= count; i += 2 * CHAINS) chains_f64(coefficients, terms, x + i, out + i, CHAINS);
  for (; i < count; i += 2) chains_f64(coefficients, terms, x + i, out + i, 1);
}

#define TR_TEMPLATE "math/polynomial.inc"
#include "math/each_real.h"
