// The loops over elements that the evaluator calls. Every buffer has a spare vector after its last element.
#pragma once

#include "state/dtypes.h"

// What one lane of a vector holds.
typedef enum { LANE_I32, LANE_U32, LANE_I64, LANE_U64, LANE_F32, LANE_F64 } tr_lane;

static inline tr_lane tr_lane_of(uint32_t dtype) {
  static const uint8_t lanes[] = {
      [TR_INT64] = LANE_I64,   [TR_UINT32] = LANE_U32,    [TR_UINT64] = LANE_U64,
      [TR_FLOAT16] = LANE_F32, [TR_BFLOAT16] = LANE_F32,  [TR_FLOAT32] = LANE_F32,
      [TR_FLOAT64] = LANE_F64, [TR_COMPLEX64] = LANE_F32, [TR_COMPLEX128] = LANE_F64,
  };
  return lanes[dtype];
}

static inline uint32_t tr_lane_bytes(tr_lane lane) {
  return 1 << lane & (1 << LANE_I64 | 1 << LANE_U64 | 1 << LANE_F64) ? 8 : 4;
}

// Element `index` of an integer array. A uint64 keeps its bits.
static inline int64_t tr_load_integer(tr_lane lane, const char *values, uint32_t index) {
  if (lane == LANE_I32) return ((const int32_t *)values)[index];
  return lane == LANE_U32 ? ((const uint32_t *)values)[index] : ((const int64_t *)values)[index];
}

// An operand of an elementwise op. A scalar does not advance, and fills a whole vector.
typedef struct {
  const char *at;
  bool advances;
} tr_stream;

// Elementwise ops on operands of `dtype`. A unary op is given its operand twice.
tr_fault tr_map(tr_op op, uint32_t dtype, char *out, tr_stream a, tr_stream b, uint32_t count);
void tr_map_complex(tr_op op, bool is_single, char *out, tr_stream a, tr_stream b, uint32_t count);
void tr_select(uint32_t item_bytes, char *out, tr_stream condition, tr_stream a, tr_stream b, uint32_t count);

void tr_convert(uint32_t to_dtype, char *out, uint32_t from_dtype, const char *in, uint32_t count);

// Wraps or rounds 32-bit results to bool or a dtype of 8 or 16 bits. Values that already fit do not change.
void tr_narrow(uint32_t dtype, char *values, uint32_t count);

// totals += terms, touching nothing past `bytes`.
void tr_accumulate(uint32_t dtype, char *totals, const char *terms, uint32_t bytes);

// Sums `values`, which hold `source` and are not empty, over the axes whose bits are set, leaving the result
// at their start.
void tr_sum_in_place(const tr_equation *source, uint32_t axes, char *values);

// memmove, for a multiple of 4 bytes, that is quick when there are few. `to` must not overlap `from` from
// above.
void tr_copy(char *to, const char *from, uint32_t bytes);
