// Elementary functions over arrays.
//
// Every function here works on whole vectors: each buffer must have room for `count` rounded up to a
// multiple of 4 elements, and the padding of `out` is overwritten. Pointers need only their element's
// alignment, and `out` may be one of the inputs.
//
// "As XLA" means the bits that XLA gives on an x86-64 CPU with FMA. Like XLA, the logarithms and
// exponentials take subnormal numbers for zero.
#pragma once

#include "base/memory.h"

// Functions made of several passes work on a block of this many elements at a time.
enum { TR_MATH_BLOCK = 256 };

#define TR_EACH_BLOCK(start, length, count) \
  for (size_t start = 0, (length);          \
       (start) < (count) && ((length) = TR_MIN((count) - (start), TR_MATH_BLOCK)); (start) += TR_MATH_BLOCK)

// a * b + c, rounded once. In float64, it is rounded twice if the result underflows, or if `a` or the
// product reaches the largest doubles.
void tr_fma_f32(const float *a, const float *b, const float *c, float *out, size_t count);
void tr_fma_f64(const double *a, const double *b, const double *c, double *out, size_t count);

// float32 as XLA; float64 within 1 ULP.
void tr_log_f32(const float *x, float *out, size_t count);
void tr_log_f64(const double *x, double *out, size_t count);

// float32 as XLA; float64 within 2 ULP, except that it shares XLA's error of up to 130 ULP near -0.41.
void tr_log1p_f32(const float *x, float *out, size_t count);
void tr_log1p_f64(const double *x, double *out, size_t count);

// log1p(x) + offset, each as XLA. Faster than two passes, because a large offset hides most rounding errors.
void tr_log1p_plus_f32(const float *x, float offset, float *out, size_t count);

// log1p(x) as XLA, for up to TR_MATH_BLOCK values with -1 < x <= 0 or x >= 1. Many times slower than
// tr_log1p_f64.
void tr_exact_log1p_f64(const double *x, double *out, size_t count);

// float32 as XLA; float64 within 2 ULP.
void tr_exp_f32(const float *x, float *out, size_t count);
void tr_exp_f64(const double *x, double *out, size_t count);

// x^y for x >= 0. float32 within 1 ULP; float64 within 2 + 3 |y log x| ULP.
void tr_pow_f32(const float *x, const float *y, float *out, size_t count);
void tr_pow_f64(const double *x, const double *y, double *out, size_t count);

// For |x| < 100. float32 as glibc, which XLA and TensorFlow call; float64 within 2 ULP.
void tr_sincos_f32(const float *x, float *sine, float *cosine, size_t count);
void tr_sincos_f64(const double *x, double *sine, double *cosine, size_t count);

// For |x| < 100. float32 within 1 ULP; float64 within 4 ULP.
void tr_tan_f32(const float *x, float *out, size_t count);
void tr_tan_f64(const double *x, double *out, size_t count);

// One of these functions, at a single number.
static inline double tr_of_one(void (*function)(const double *, double *, size_t), double x) {
  double lanes[4] = {x, x, x, x};
  function(lanes, lanes, 1);
  return lanes[0];
}
