#include "jax/primitives.h"

#include <float.h>

#include "base/memory.h"
#include "base/shape.h"
#include "math/elementary.h"
#include "math/exact.h"
#include "math/fused.h"
#include "math/lanes.h"
#include "math/special.h"

// These two stretch uniforms without the general fused multiply-add, and say whether the bounds let them.
static bool stretch_quickly_f32(float *u, float low, float span, size_t count) {
  // Otherwise the sum may not fit a double, or may be subnormal.
  if (!(span > 0x1p-60F && (low == 0 || __builtin_fabsf(low) > span * 0x1p-26F))) return false;
  for (size_t i = 0; i < count; i += 4)
    store_f32x4(u + i, tr_fused(TR_IMITATED, load_f32x4(u + i), span, low));
  return true;
}

static bool stretch_quickly_f64(double *u, double low, double span, size_t count) {
  // Otherwise the two rounding errors may not add up exactly, or a step may underflow or overflow.
  const double size = __builtin_fabs(low);
  if (!(span > 0x1p-500 && span < 0x1p500 && (low == 0 || (size > span * 0x1p-50 && size <= span))))
    return false;
  const bool rounds_once = low == 0 || ((u64x2)(f64x2)span).x << 12 == 0;
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 x = load_f64x2(u + i);
    if (rounds_once) {
      store_f64x2(u + i, x * span + low);
    } else {
      const exact product = exact_product(x, span), sum = exact_sum(product.rounded, low);
      store_f64x2(u + i, sum.rounded + (sum.error + product.error));
    }
  }
  return true;
}

#define TR_TEMPLATE "jax/primitives.inc"
#include "math/each_real.h"

void tr_random_signs(const tr_keys *keys, const tr_positions *at, bool x64, uint32_t *out) {
  uint32_t wide[2 * TR_ROW];
  tr_random_bits(keys, at, x64 ? 64 : 32, x64 ? wide : out);
  for (size_t i = 0; x64 && i < at->count; i += 4) {
    store_u32x4(out + i, TR_SHUFFLE(load_u32x4(wide + 2 * i), load_u32x4(wide + 2 * i + 4), 1, 3, 5, 7));
  }
}
