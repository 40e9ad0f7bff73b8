#include "sample/primitives.h"

#include <float.h>

#include "base/memory.h"
#include "base/shape.h"
#include "math/elementary.h"
#include "math/lanes.h"
#include "math/normal.h"

// These two stretch uniforms without the general fused multiply-add, and say whether the bounds let them.
static bool stretch_quickly_f32(float *u, float low, float span, size_t count) {
  // Otherwise the sum may not fit a double, or may be subnormal.
  if (!(span > 0x1p-60F && (low == 0 || __builtin_fabsf(low) > span * 0x1p-26F))) return false;
  for (size_t i = 0; i < count; i += 4) store_f32x4(u + i, fused_f32x4(load_f32x4(u + i), span, low));
  return true;
}

static bool stretch_quickly_f64(double *u, double low, double span, size_t count) {
  const bool is_power_of_two = ((u64x2)(f64x2)span).x << 12 == 0;
  // Otherwise the product and the sum may both round, or be subnormal.
  if (!(span > 0x1p-500 && (low == 0 || (is_power_of_two && __builtin_fabs(low) > 0x1p-500)))) return false;
  for (size_t i = 0; i < count; i += 2) store_f64x2(u + i, load_f64x2(u + i) * span + low);
  return true;
}

#define TR_TEMPLATE "sample/primitives.inc"
#include "math/each_real.h"

void tr_random_signs(const tr_keys *keys, const tr_positions *at, bool x64, uint32_t *out) {
  uint32_t wide[2 * TR_ROW];
  tr_random_bits(keys, at, x64 ? 64 : 32, x64 ? wide : out);
  for (size_t i = 0; x64 && i < at->count; i += 4) {
    store_u32x4(out + i, TR_SHUFFLE(load_u32x4(wide + 2 * i), load_u32x4(wide + 2 * i + 4), 1, 3, 5, 7));
  }
}
