// Sums and products of doubles, with their rounding errors.
#pragma once

#include "base/vector.h"

// A number too long for one double.
typedef struct {
  f64x2 rounded, error;
} exact;

// Knuth's.
TR_INLINE exact exact_sum(f64x2 a, f64x2 b) {
  const f64x2 sum = a + b, b_part = sum - a;
  return (exact){sum, (a - (sum - b_part)) + (b - b_part)};
}

// Dekker's. Partial products fit 53 bits if one factor is split by rounding; the other is cut, which cannot
// overflow.
TR_INLINE exact exact_product(f64x2 a, f64x2 b) {
  const uint64_t cut = (uint64_t)1 << 27;
  const f64x2 a_high = (f64x2)(((u64x2)a + cut / 2) & -cut), a_low = a - a_high;
  const f64x2 b_high = (f64x2)((u64x2)b & -cut), b_low = b - b_high;
  const f64x2 product = a * b;
  return (exact){product, (((a_high * b_high - product) + a_high * b_low) + a_low * b_high) + a_low * b_low};
}
