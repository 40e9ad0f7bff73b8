// Operations on vectors that C has no operator for.
#pragma once

#include <float.h>
#include <stdbool.h>

#include "base/vector.h"

#ifdef __wasm_simd128__
#define TR_BY_TARGET(wasm, portable) (wasm)
#else
#define TR_BY_TARGET(wasm, portable) (portable)
#endif

#define TR_LENGTH(array) (sizeof(array) / sizeof((array)[0]))

typedef signed char wasm_bytes __attribute__((vector_size(16)));
typedef f32x4 unaligned_f32x4 __attribute__((aligned(4), may_alias));
typedef f64x2 unaligned_f64x2 __attribute__((aligned(8), may_alias));

// Bit i is set if lane i of a comparison's mask is.
TR_INLINE uint32_t set_lanes_i32x4(i32x4 mask) {
  return TR_BY_TARGET(__builtin_wasm_bitmask_i32x4(mask),
                      (mask.x & 1) | (mask.y & 2) | (mask.z & 4) | (mask.w & 8));
}

TR_INLINE uint32_t set_lanes_i64x2(i64x2 mask) {
  return TR_BY_TARGET(__builtin_wasm_bitmask_i64x2(mask), (mask.x & 1) | (mask.y & 2));
}

TR_INLINE f32x4 sqrt_f32x4(f32x4 x) {
  return TR_BY_TARGET(__builtin_wasm_sqrt_f32x4(x), ((f32x4){__builtin_sqrtf(x.x), __builtin_sqrtf(x.y),
                                                             __builtin_sqrtf(x.z), __builtin_sqrtf(x.w)}));
}

TR_INLINE f64x2 sqrt_f64x2(f64x2 x) {
  return TR_BY_TARGET(__builtin_wasm_sqrt_f64x2(x), ((f64x2){__builtin_sqrt(x.x), __builtin_sqrt(x.y)}));
}

// Lane i of the result is lane order[i] of `x`.
TR_INLINE u32x4 reordered(u32x4 x, u32x4 order) {
  return TR_BY_TARGET(
      (u32x4)__builtin_wasm_swizzle_i8x16((wasm_bytes)x, (wasm_bytes)(order * 0x04040404 + 0x03020100)),
      ((u32x4){x[order.x], x[order.y], x[order.z], x[order.w]}));
}

// In a file that math/each_real.h includes: steps `i` through `count` elements, a vector at a time. There
// must be at least one, which spares each loop a test.
#define TR_EACH_VECTOR(i, count) \
  for (size_t i = 0, i##_end = (count); (i) == 0 || (i) < i##_end; (i) += LANES)

#define TR_ABS __builtin_elementwise_abs
#define TR_FLOOR __builtin_elementwise_floor

// Declares at_least_ and at_most_, which keep a NaN in `x` and are one instruction each.
#define TR_DECLARE_BOUNDS(name)                                                                    \
  TR_INLINE name at_least_##name(name x, name bound) {                                             \
    return TR_BY_TARGET(__builtin_wasm_pmax_##name(x, bound), select_##name(x < bound, bound, x)); \
  }                                                                                                \
  TR_INLINE name at_most_##name(name x, name bound) {                                              \
    return TR_BY_TARGET(__builtin_wasm_pmin_##name(x, bound), select_##name(bound < x, bound, x)); \
  }

TR_DECLARE_BOUNDS(f32x4)
TR_DECLARE_BOUNDS(f64x2)

// XLA and TensorFlow take subnormal numbers for zeros of the same sign.
TR_INLINE f32x4 flushed_f32x4(f32x4 x) {
  return (f32x4)((u32x4)x & ~((u32x4)(TR_ABS(x) < FLT_MIN) >> 1));
}

TR_INLINE f64x2 flushed_f64x2(f64x2 x) {
  return (f64x2)((u64x2)x & ~((u64x2)(TR_ABS(x) < DBL_MIN) >> 1));
}

// Four floats in double precision, which holds the product of two of them exactly.
typedef struct {
  f64x2 low, high;
} widened;

TR_INLINE widened widen(f32x4 x) {
  return (widened){TR_CONVERT(x.lo, f64x2), TR_CONVERT(TR_SHUFFLE(x, x, 2, 3, 2, 3).lo, f64x2)};
}

TR_INLINE void store_widened(double *to, f32x4 x) {
  const widened wide = widen(x);
  store_f64x2(to, wide.low);
  store_f64x2(to + 2, wide.high);
}

// The barrier keeps this one instruction: merged with a later shuffle, it is compiled lane by lane.
TR_INLINE f32x4 narrow_half(f64x2 x) {
  f32x4 half = TR_CONVERT(TR_SHUFFLE(x, (f64x2)0, 0, 1, 2, 3), f32x4);
#ifdef __wasm_simd128__
  __asm__("" : "+r"(half));
#endif
  return half;
}

TR_INLINE f32x4 narrow(f64x2 low, f64x2 high) {
  return TR_SHUFFLE(narrow_half(low), narrow_half(high), 0, 1, 4, 5);
}
