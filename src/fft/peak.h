// The size of the largest number in an array.
#pragma once

#include "fft/fft.h"
#include "fft/kernel/cvec.h"
#include "fft/kernel/precision.h"

#define GREATER __builtin_elementwise_max

// Read as integers, the greatest signed number is the peak of the positive ones, and the greatest unsigned
// number that of the negative ones. That is twice as quick as comparing floats.
typedef struct {
  i32x4 positive;
  u32x4 negative;
} peak_bits;

TR_INLINE peak_bits with_vector(peak_bits peaks, const real *x) {
  return (peak_bits){GREATER(peaks.positive, load_i32x4(x)), GREATER(peaks.negative, load_u32x4(x))};
}

// NaN if any number is. Only its high 32 bits are exact.
TR_INLINE real rough_peak(const real *x, size_t count) {
  enum { VECTORS = 8 };
  const real *const end = x + count;
  peak_bits even = {0};
  peak_bits odd = {0};
  for (const real *const last = end - count % (VECTORS * LANES); x != last; x += VECTORS * LANES) {
    TR_REPEAT (t, VECTORS / 2) {
      even = with_vector(even, x + 2 * t * LANES);
      odd = with_vector(odd, x + (2 * t + 1) * LANES);
    }
  }
  TR_ROLLED for (; end - x >= LANES; x += LANES) even = with_vector(even, x);
  i32x4 sizes =
      GREATER(GREATER(even.positive, odd.positive), (i32x4)GREATER(even.negative, odd.negative) & INT32_MAX);
  sizes = GREATER(sizes, sizes.zwxy);
  if (LANES == 4) sizes = GREATER(sizes, sizes.yxwz);
  real peak = ((vreal)sizes).x;
  TR_ROLLED for (; x != end; x++) {
    if (TR_ABS(*x) > peak || __builtin_isnan(*x)) peak = TR_ABS(*x);
  }
  return peak;
}

double FOR_REAL(tr_rough_peak)(const void *values, size_t count) {
  return rough_peak(values, count);
}
