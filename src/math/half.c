// Rounding to the 16-bit floating-point types.
#include <math.h>

#include "math/elementary.h"
#include "math/lanes.h"

static const uint32_t SIGN = 0x80000000, EXPONENT = 0x7F800000;

void tr_round_to_float16(const float *x, float *out, size_t count) {
  for (size_t i = 0; i < count; i += 4) {
    const u32x4 bits = load_u32x4(x + i);
    const f32x4 magnitude = TR_ABS((f32x4)bits);
    // A power of two whose last place is the result's: adding it rounds, subnormal results included.
    const f32x4 rounder =
        at_most_f32x4(at_least_f32x4((f32x4)(bits & EXPONENT), 0x1p-14F), 0x1p16F) * 0x1p13F;
    const f32x4 rounded = (magnitude + rounder) - rounder;
    store_u32x4(out + i, (u32x4)select_f32x4(rounded >= 0x1p16F, INFINITY, rounded) | (bits & SIGN));
  }
}

void tr_round_to_bfloat16(const float *x, float *out, size_t count) {
  for (size_t i = 0; i < count; i += 4) {
    const u32x4 bits = load_u32x4(x + i), rounded = (bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000;
    store_f32x4(out + i, select_f32x4(TR_ABS((f32x4)bits) <= INFINITY, (f32x4)rounded, NAN));
  }
}
