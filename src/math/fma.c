// Fused multiply-add without the instruction. A sum rounded to odd can be rounded again with no harm
// (Boldo and Melquiond, "Emulation of FMA and correctly rounded sums", 2008).
#include <math.h>

#include "math/elementary.h"
#include "math/lanes.h"

// A number too long for one double.
typedef struct {
  f64x2 rounded, error;
} exact;

// Knuth's.
TR_INLINE exact exact_sum(f64x2 a, f64x2 b) {
  const f64x2 sum = a + b, b_part = sum - a;
  return (exact){sum, (a - (sum - b_part)) + (b - b_part)};
}

TR_INLINE f64x2 upper_half(f64x2 x) {
  const f64x2 scaled = x * (0x1p27 + 1);
  return scaled - (scaled - x);
}

// Dekker's.
TR_INLINE exact exact_product(f64x2 a, f64x2 b) {
  const f64x2 a_high = upper_half(a), a_low = a - a_high, b_high = upper_half(b), b_low = b - b_high;
  const f64x2 product = a * b;
  return (exact){product, (((a_high * b_high - product) + a_high * b_low) + a_low * b_high) + a_low * b_low};
}

// An inexact sum goes to whichever of its two neighbours has an odd last bit.
TR_INLINE f64x2 sum_to_odd(f64x2 a, f64x2 b) {
  const exact sum = exact_sum(a, b);
  const u64x2 is_inexact = (u64x2)(TR_ABS(sum.error) > 0) >> 63;
  const u64x2 overshot = ((u64x2)sum.rounded ^ (u64x2)sum.error) >> 63 & is_inexact;
  return (f64x2)(((u64x2)sum.rounded - overshot) | is_inexact);
}

void tr_fma_f32(const float *a, const float *b, const float *c, float *out, size_t count) {
  for (size_t i = 0; i < count; i += 4) {
    const widened x = widen(load_f32x4(a + i)), y = widen(load_f32x4(b + i)), z = widen(load_f32x4(c + i));
    store_f32x4(out + i, narrow(sum_to_odd(x.low * y.low, z.low), sum_to_odd(x.high * y.high, z.high)));
  }
}

void tr_fma_f64(const double *a, const double *b, const double *c, double *out, size_t count) {
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 x = load_f64x2(a + i), y = load_f64x2(b + i), z = load_f64x2(c + i);
    const exact product = exact_product(x, y), sum = exact_sum(z, product.rounded);
    f64x2 result = sum.rounded + sum_to_odd(sum.error, product.error);
    // Where a step may have underflowed or overflowed, the C library takes over.
    const i64x2 is_safe = (TR_ABS(product.rounded) > 0x1p-900) & (TR_ABS(result) < INFINITY);
    if (__builtin_expect(set_lanes_i64x2(is_safe) != 3, false))
      result = (f64x2){fma(x.x, y.x, z.x), fma(x.y, y.y, z.y)};
    store_f64x2(out + i, result);
  }
}
