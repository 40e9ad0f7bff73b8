// The loops over elements that the evaluator calls. Every buffer has a spare vector after its last element.
#pragma once

#include "base/box.h"
#include "base/vector.h"
#include "state/dtypes.h"

// What one lane of a vector holds.
typedef enum { LANE_I32, LANE_U32, LANE_I64, LANE_U64, LANE_F32, LANE_F64 } tr_lane;

static inline tr_lane tr_lane_of(uint32_t dtype) {
  static const uint8_t lanes[] = {
      [TR_INT64] = LANE_I64,     [TR_UINT32] = LANE_U32,    [TR_UINT64] = LANE_U64,
      [TR_FLOAT16] = LANE_F32,   [TR_BFLOAT16] = LANE_F32,  [TR_FLOAT32] = LANE_F32,
      [TR_FLOAT64] = LANE_F64,   [TR_COMPLEX64] = LANE_F32, [TR_COMPLEX128] = LANE_F64,
      [TR_DTYPE_KEY] = LANE_U32,
  };
  return lanes[dtype];
}

static inline uint32_t tr_lane_bytes(tr_lane lane) {
  return 1 << lane & (1 << LANE_I64 | 1 << LANE_U64 | 1 << LANE_F64) ? 8 : 4;
}

// Element `index` of an integer array. A uint64 keeps its bits.
int64_t tr_load_integer(tr_lane lane, const char *values, uint32_t index);

// A vector filled with one element.
TR_INLINE u32x4 tr_splat(const char *element, uint32_t item_bytes) {
  if (item_bytes == 4) return *(const uint32_t *)element;
  return item_bytes == 8 ? (u32x4)(u64x2) * (const uint64_t *)element : load_u32x4(element);
}

void tr_convert(uint32_t to_dtype, char *out, uint32_t from_dtype, const char *in, uint32_t count);

// Wraps or rounds 32-bit results to bool or a dtype of 8 or 16 bits. Values that already fit do not change.
void tr_narrow(uint32_t dtype, char *values, uint32_t count);

// totals += terms, touching nothing past `bytes`, for `runs` pairs of runs that are each `stride` bytes after
// the last.
void tr_accumulate(uint32_t dtype, char *totals, const char *terms, uint32_t bytes, uint32_t runs,
                   uint32_t stride);

// Sums `values`, which hold `source` and are not empty, over the axes whose bits are set, leaving the result
// at their start.
void tr_sum_in_place(const tr_equation *source, uint32_t axes, char *values);
