// The magnitudes and angles of complex numbers.
#pragma once

#include "fft/kernel/cvec.h"
#include "fft/kernel/precision.h"
#include "math/constants.h"

static const double TAN_EIGHTH_PI = 0.41421356237309504880;

// Numbers between 1 / SQUARABLE and SQUARABLE have normal squares, and FAR brings all others in among them.
static const real SQUARABLE = (real)(REAL_BITS == 32 ? 0x1p50 : 0x1p500);
static const real FAR = (real)(REAL_BITS == 32 ? 0x1p90 : 0x1p600);

// Enough terms of the arctangent's Taylor series for half an ulp, up to tan(pi / 8).
enum { ARCTANGENT_TERMS = REAL_BITS == 32 ? 9 : 20 };

TR_INLINE vreal magnitude_of(cvec z) {
  const vreal x = TR_ABS(z.r);
  const vreal y = TR_ABS(z.i);
  const vmask is_large = ~(x + y <= SQUARABLE);  // or NaN
  const vmask is_small = x + y < 1 / SQUARABLE;
  if (!set_lanes_i32x4((i32x4)(is_large | is_small))) return FOR_VREAL(sqrt)(z.r * z.r + z.i * z.i);
  const cvec near = scaled(z, where(is_large, 1 / FAR, where(is_small, FAR, 1)));
  const vreal size = FOR_VREAL(sqrt)(near.r * near.r + near.i * near.i);
  // As in C's hypot, an infinite part outweighs a NaN.
  return where((x > GREATEST_FINITE) | (y > GREATEST_FINITE), (real)__builtin_inf(),
               size * where(is_large, FAR, where(is_small, 1 / FAR, 1)));
}

TR_INLINE vreal small_arctangent(vreal t) {
  const vreal square = t * t;
  vreal sum = (real)1 / (2 * ARCTANGENT_TERMS - 1);
  TR_REPEAT (i, ARCTANGENT_TERMS - 2) sum = (real)1 / (real)(2 * (ARCTANGENT_TERMS - i) - 3) - square * sum;
  return t - t * (square * sum);
}

// As C's atan2, signed zeros and infinities included.
TR_INLINE vreal angle_of(cvec z) {
  const vreal x = TR_ABS(z.r);
  const vreal y = TR_ABS(z.i);
  // The tangent of the angle to the nearer axis. Division alone would make NaN of two zeros or two
  // infinities.
  const vreal ratio = at_most(x, y) / at_least(y, x);
  const vreal t = where(x == y, where(x == 0, 0, 1), ratio);
  const vmask is_wide = t > (real)TAN_EIGHTH_PI;
  vreal angle = small_arctangent(where(is_wide, (t - 1) / (t + 1), t)) + where(is_wide, (real)(TR_PI / 4), 0);
  angle = where(y > x, (real)(TR_PI / 2) - angle, angle);
  angle = where((vmask)z.r < 0, (real)TR_PI - angle, angle);
  return where((vmask)z.i < 0, -angle, angle);
}

static void magnitudes(const pair *numbers, size_t count, real *out) {
  for (size_t i = 0; i < count; i += LANES) store_vector(out + i, magnitude_of(load_pairs(numbers + i)));
}

static void angles(const pair *numbers, size_t count, bool in_degrees, real *out) {
  const real unit = (real)(in_degrees ? 180 / TR_PI : 1);
  for (size_t i = 0; i < count; i += LANES) store_vector(out + i, angle_of(load_pairs(numbers + i)) * unit);
}
