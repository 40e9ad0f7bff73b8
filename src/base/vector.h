// The 16-byte vector types. A cast between two of them keeps the bits; TR_CONVERT keeps the values.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The module is built for size, so a kernel says where it wants code repeated.
#define TR_INLINE static inline __attribute__((always_inline))
#define TR_NOINLINE __attribute__((noinline))
#define TR_UNROLL _Pragma("clang loop unroll(full)")
#define TR_ROLLED _Pragma("clang loop unroll(disable)")
#define TR_REPEAT(index, count) TR_UNROLL for (size_t index = 0; (index) < (count); (index)++)
#define TR_ALIGNED _Alignas(16)
#define TR_CONVERT(vector, type) __builtin_convertvector(vector, type)
#define TR_SHUFFLE __builtin_shufflevector

// Declares a vector type with its load_, store_ (any alignment) and select_ (by a comparison's mask).
#define TR_DECLARE_VECTOR(name, scalar, lanes, mask_type)                      \
  typedef scalar name __attribute__((ext_vector_type(lanes)));                 \
  TR_INLINE name load_##name(const void *from) {                               \
    name value;                                                                \
    __builtin_memcpy(&value, from, sizeof value);                              \
    return value;                                                              \
  }                                                                            \
  TR_INLINE void store_##name(void *to, name value) {                          \
    __builtin_memcpy(to, &value, sizeof value);                                \
  }                                                                            \
  TR_INLINE name select_##name(mask_type mask, name if_set, name if_clear) {   \
    return (name)((mask & (mask_type)if_set) | (~mask & (mask_type)if_clear)); \
  }

TR_DECLARE_VECTOR(i32x4, int32_t, 4, i32x4)
TR_DECLARE_VECTOR(u32x4, uint32_t, 4, i32x4)
TR_DECLARE_VECTOR(f32x4, float, 4, i32x4)
TR_DECLARE_VECTOR(i64x2, int64_t, 2, i64x2)
TR_DECLARE_VECTOR(u64x2, uint64_t, 2, i64x2)
TR_DECLARE_VECTOR(f64x2, double, 2, i64x2)

// Swaps the rows and columns of a square of vectors.
TR_INLINE void transpose_f32x4(f32x4 rows[4]) {
  const f32x4 low[] = {TR_SHUFFLE(rows[0], rows[1], 0, 4, 1, 5), TR_SHUFFLE(rows[2], rows[3], 0, 4, 1, 5)};
  const f32x4 high[] = {TR_SHUFFLE(rows[0], rows[1], 2, 6, 3, 7), TR_SHUFFLE(rows[2], rows[3], 2, 6, 3, 7)};
  rows[0] = TR_SHUFFLE(low[0], low[1], 0, 1, 4, 5);
  rows[1] = TR_SHUFFLE(low[0], low[1], 2, 3, 6, 7);
  rows[2] = TR_SHUFFLE(high[0], high[1], 0, 1, 4, 5);
  rows[3] = TR_SHUFFLE(high[0], high[1], 2, 3, 6, 7);
}

TR_INLINE void transpose_f64x2(f64x2 rows[2]) {
  const f64x2 first = TR_SHUFFLE(rows[0], rows[1], 0, 2);
  rows[1] = TR_SHUFFLE(rows[0], rows[1], 1, 3);
  rows[0] = first;
}
