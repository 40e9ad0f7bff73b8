// Remainders of 32-bit words. No vector instruction divides integers, so they pass through doubles.
#pragma once

#include "math/lanes.h"

TR_INLINE widened widen_words(u32x4 x) {
  const u32x4 two_to_52 = 0x43300000;
  return (widened){(f64x2)TR_SHUFFLE(x, two_to_52, 0, 4, 1, 5) - 0x1p52,
                   (f64x2)TR_SHUFFLE(x, two_to_52, 2, 6, 3, 7) - 0x1p52};
}

TR_INLINE u32x4 narrow_words(f64x2 low, f64x2 high) {
  return TR_SHUFFLE((u32x4)(low + 0x1p52), (u32x4)(high + 0x1p52), 0, 2, 4, 6);
}

// Exact for whole numbers below 2^52.
TR_INLINE f64x2 modulo(f64x2 x, f64x2 divisor) {
  return x - TR_FLOOR(x / divisor) * divisor;
}
