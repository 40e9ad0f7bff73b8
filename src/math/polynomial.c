#include "math/polynomial.h"

#include "math/elementary.h"
#include "math/exact.h"
#include "math/fused.h"

// A step waits for the one before it, so this many vectors go through the steps side by side.
enum { CHAINS_f32 = 6, CHAINS_f64 = 8 };

// Cuts x to a float's precision, with ties rounded away from zero, and marks in the low words of `ties` where
// one was.
TR_INLINE f64x2 to_float_precision(f64x2 x, i32x4 *ties) {
  const uint64_t last_place = (uint64_t)1 << 29;
  const u64x2 raised = (u64x2)x + last_place / 2, cut = raised & -last_place;
  *ties |= (i32x4)cut == (i32x4)raised;
  return (f64x2)cut;
}

// A shortcut for imitated steps, whose sums stay in doubles. Each is a true fused step unless its sum lies
// just half-way between two floats. If asked to `watch`, returns whether one did, and then writes nothing.
TR_INLINE bool imitated_chains(const float *coefficients, size_t terms, const float *x, float *out,
                               size_t chains, bool watch) {
  f64x2 at[CHAINS_f32], sum[CHAINS_f32];
  i32x4 ties = 0;
  TR_REPEAT (i, chains / 2) {
    const widened wide = widen(load_f32x4(x + 4 * i));
    at[2 * i] = wide.low;
    at[2 * i + 1] = wide.high;
  }
  TR_REPEAT (i, chains) sum[i] = at[i] * (double)coefficients[0] + (double)coefficients[1];
  for (size_t term = 2; term < terms; term++) {
    const f64x2 coefficient = (double)coefficients[term];
    TR_REPEAT (i, chains) sum[i] = to_float_precision(sum[i], &ties) * at[i] + coefficient;
  }
  TR_REPEAT (i, chains) to_float_precision(sum[i], &ties);
  if (watch && set_lanes_i32x4(ties) & 5) return true;
  TR_REPEAT (i, chains / 2) store_f32x4(out + 4 * i, narrow(sum[2 * i], sum[2 * i + 1]));
  return false;
}

#define TR_TEMPLATE "math/polynomial.inc"
#include "math/each_real.h"

// If `is_exact`, the few values that the shortcut may miss are done step by step.
TR_INLINE void fused_polynomial(const float *coefficients, size_t terms, const float *x, float *out,
                                size_t count, bool is_exact) {
  if (tr_has_fma()) return by_instructions_f32(coefficients, terms, x, out, count);
  size_t i = 0;
  for (; i + 2 * CHAINS_f32 <= count; i += 2 * CHAINS_f32) {
    if (imitated_chains(coefficients, terms, x + i, out + i, CHAINS_f32, is_exact))
      step_by_step_f32(coefficients, terms, x + i, out + i, 2 * CHAINS_f32);
  }
  for (; i < count; i += 4) {
    if (imitated_chains(coefficients, terms, x + i, out + i, 2, is_exact))
      step_by_step_f32(coefficients, terms, x + i, out + i, 4);
  }
}

void tr_polynomial_f32(const float *coefficients, size_t terms, const float *x, float *out, size_t count) {
  fused_polynomial(coefficients, terms, x, out, count, false);
}

void tr_exact_polynomial_f32(const float *coefficients, size_t terms, const float *x, float *out,
                             size_t count) {
  fused_polynomial(coefficients, terms, x, out, count, true);
}

void tr_polynomial_f64(const double *coefficients, size_t terms, const double *x, double *out, size_t count) {
  by_instructions_f64(coefficients, terms, x, out, count);
}

// A shortcut for fused steps, which adds each one's two rounding errors plainly. That can matter only where
// their sum has few digits, and so may lie half-way between two doubles. Returns whether one did.
static bool compensated_steps(const double *coefficients, size_t terms, const double *x, double *sums,
                              size_t count) {
  i32x4 ties = 0;
  for (size_t i = 0; i < count; i += 2) store_f64x2(sums + i, coefficients[0]);
  for (size_t term = 1; term < terms; term++) {
    const f64x2 coefficient = coefficients[term];
    for (size_t i = 0; i < count; i += 2) {
      const exact product = exact_product(load_f64x2(sums + i), load_f64x2(x + i));
      const exact sum = exact_sum(product.rounded, coefficient);
      const f64x2 error = sum.error + product.error;
      ties |= (i32x4)error == 0;
      store_f64x2(sums + i, sum.rounded + error);
    }
  }
  return set_lanes_i32x4(ties) & 5;
}

void tr_exact_polynomial_f64(const double *coefficients, size_t terms, const double *x, double *out,
                             size_t count) {
  double sums[TR_MATH_BLOCK];
  if (compensated_steps(coefficients, terms, x, sums, count))
    return step_by_step_f64(coefficients, terms, x, out, count);
  for (size_t i = 0; i < count; i += 2) store_f64x2(out + i, load_f64x2(sums + i));
}
