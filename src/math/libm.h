// The C library's functions as NumPy, PyTorch and TensorFlow meet them: glibc's, on an x86-64 processor with
// FMA. Its log, exp and pow have the methods and constants of Arm's optimized routines, and its log1p those
// of fdlibm.
#pragma once

#include <stddef.h>

// glibc's bits, but it takes subnormal numbers for zero.
double tr_libm_log(double x);

enum { TR_LIBM_BLOCK = 512 };

// The same for up to TR_LIBM_BLOCK positive normal numbers. The two arrays must differ, and have room for an
// even count.
void tr_libm_logs(const double *x, double *out, size_t count);

// In place, for positive normal numbers outside [0.93, 1.07]. With no step fused, about one result in two
// million is 1 ULP from glibc's. Released draws of the float64 wald rest on these very bits.
void tr_libm_rough_logs(double *x, size_t count);

// glibc's logf, which rounds otherwise than XLA's. In place, for whole vectors of positive normal numbers.
void tr_libm_logs_f32(float *x, size_t count);

// glibc's bits.
double tr_libm_exp(double x);

// For x that is zero or normal and positive, and y > 0. Within 1 ULP of glibc, and nearly always equal.
double tr_libm_pow(double x, double y);

// For -1 < x <= 1. Within 1 ULP of glibc, and nearly always equal.
float tr_libm_log1p_f32(float x);
double tr_libm_log1p_f64(double x);

// log1p(-u) for a multiple of 2^-53 in [0, 1), with the same bits and no branch to mispredict.
double tr_libm_log1p_unit(double u);
