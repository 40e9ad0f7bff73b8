// Special functions over arrays, with the buffer rules and terms of elementary.h.
#pragma once

#include <stddef.h>

#include "math/constants.h"

// float32 as XLA; float64 within 2 ULP.
void tr_erf_f32(const float *x, float *out, size_t count);
void tr_erf_f64(const double *x, double *out, size_t count);

// float32 as XLA; float64 within 1e-14 of XLA's result, relatively.
void tr_erfinv_f32(const float *x, float *out, size_t count);
void tr_erfinv_f64(const double *x, double *out, size_t count);

// As XLA, for |x| < 1, at many times the cost.
void tr_exact_erfinv_f64(const double *x, double *out, size_t count);

// lgamma(k + 1) as XLA, which never rounds that sum. Infinity for a negative k.
void tr_log_factorial_f32(const float *k, float *out, size_t count);
