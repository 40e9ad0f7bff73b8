#include "math/half.h"

#include <math.h>

#include "math/lanes.h"

static const uint32_t SIGN = 0x80000000, EXPONENT = 0x7F800000;

static void round_to_float16(float *x, size_t count) {
  for (size_t i = 0; i < count; i += 4) {
    const u32x4 bits = load_u32x4(x + i);
    const f32x4 magnitude = TR_ABS((f32x4)bits);
    // A power of two whose last place is the result's: adding it rounds, subnormal results included.
    const f32x4 rounder =
        at_most_f32x4(at_least_f32x4((f32x4)(bits & EXPONENT), 0x1p-14F), 0x1p16F) * 0x1p13F;
    const f32x4 rounded = (magnitude + rounder) - rounder;
    store_u32x4(x + i, (u32x4)select_f32x4(rounded >= 0x1p16F, INFINITY, rounded) | (bits & SIGN));
  }
}

static void round_to_bfloat16(float *x, size_t count) {
  for (size_t i = 0; i < count; i += 4) {
    const u32x4 bits = load_u32x4(x + i), rounded = (bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000;
    store_f32x4(x + i, select_f32x4(TR_ABS((f32x4)bits) <= INFINITY, (f32x4)rounded, NAN));
  }
}

void tr_round_if_half_f32(tr_dtype dtype, float *x, size_t count) {
  if (dtype == TR_FLOAT16) round_to_float16(x, count);
  if (dtype == TR_BFLOAT16) round_to_bfloat16(x, count);
}
