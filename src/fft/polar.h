// The magnitudes and angles of complex numbers.
#pragma once

#include "fft/fft.h"
#include "fft/kernel/cvec.h"
#include "fft/kernel/precision.h"
#include "math/constants.h"

static const double TAN_EIGHTH_PI = 0.41421356237309504880;

// Squares between 1 / SAFE_SQUARE and SAFE_SQUARE have lost nothing, and FAR brings all others in among them.
static const real SAFE_SQUARE = (real)(REAL_BITS == 32 ? 0x1p100 : 0x1p1000);
static const real FAR = (real)(REAL_BITS == 32 ? 0x1p90 : 0x1p600);

// Enough terms of the arctangent's Taylor series for half an ulp, up to tan(pi / 8).
enum { ARCTANGENT_TERMS = REAL_BITS == 32 ? 9 : 20 };

TR_INLINE vreal square_of(cvec z) {
  return z.r * z.r + z.i * z.i;
}

TR_INLINE vmask is_safe(vreal square) {
  return (square >= 1 / SAFE_SQUARE) & (square <= SAFE_SQUARE);
}

TR_INLINE vreal extreme_magnitude(cvec z) {
  const vreal square = square_of(z);
  const vreal factor = where(is_safe(square), 1, where(square < 1, FAR, 1 / FAR));
  // As in C's hypot, an infinite part outweighs a NaN.
  return where((TR_ABS(z.r) > GREATEST_FINITE) | (TR_ABS(z.i) > GREATEST_FINITE), (real)__builtin_inf(),
               FOR_VREAL(sqrt)(square_of(scaled(z, factor))) / factor);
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

void FOR_REAL(tr_magnitudes)(const real *pairs, size_t count, real *out) {
  for (const real *const end = pairs + 2 * count; pairs < end; pairs += 2 * LANES, out += LANES) {
    const cvec z = load_pairs((const pair *)pairs);
    const vreal square = square_of(z);
    const bool is_plain = set_lanes_i32x4((i32x4)is_safe(square)) == 0xf;
    store_vector(out, __builtin_expect(is_plain, true) ? FOR_VREAL(sqrt)(square) : extreme_magnitude(z));
  }
}

void FOR_REAL(tr_angles)(const real *pairs, size_t count, bool in_degrees, real *out) {
  const real unit = (real)(in_degrees ? 180 / TR_PI : 1);
  for (size_t i = 0; i < count; i += LANES)
    store_vector(out + i, angle_of(load_pairs((const pair *)pairs + i)) * unit);
}
