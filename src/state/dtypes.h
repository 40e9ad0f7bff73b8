// Sets of dtypes, a bit each, and how a program holds each dtype.
#pragma once

#include "base/shape.h"
#include "state/program.h"

enum {
  TAKES_BOOL = 1 << TR_BOOL,
  TAKES_SIGNED = TR_SIGNED_DTYPES,
  TAKES_INTEGER = TR_INTEGER_DTYPES,
  TAKES_HALF = TR_HALF_DTYPES,
  TAKES_NARROW = 1 << TR_INT8 | 1 << TR_INT16 | 1 << TR_UINT8 | 1 << TR_UINT16 | TAKES_HALF,
  TAKES_FLOAT = TAKES_HALF | TR_FLOAT_DTYPES,
  TAKES_COMPLEX = TR_COMPLEX_DTYPES,
  TAKES_KEY = 1 << TR_DTYPE_KEY,
  TAKES_ORDERED = TAKES_INTEGER | TAKES_FLOAT,
  TAKES_ORDERED_OR_BOOL = TAKES_ORDERED | TAKES_BOOL,
  TAKES_BITS = TAKES_INTEGER | TAKES_BOOL,
  TAKES_NUMBER = TAKES_ORDERED | TAKES_COMPLEX,
  TAKES_DATA = TAKES_NUMBER | TAKES_BOOL,
  TAKES_ANY = TAKES_DATA | TAKES_KEY,
};

static inline bool tr_is_among(uint32_t dtype, uint32_t set) {
  return set >> dtype & 1;
}

// The dtype of a complex number's parts; any other dtype is its own.
static inline uint32_t tr_part_dtype(uint32_t dtype) {
  return tr_is_among(dtype, TAKES_COMPLEX) ? dtype - TR_COMPLEX64 + TR_FLOAT32 : dtype;
}

// What one lane of a vector holds.
typedef enum { LANE_I32, LANE_U32, LANE_I64, LANE_U64, LANE_F32, LANE_F64 } tr_lane;

enum { LANE_COUNT = LANE_F64 + 1 };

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

static inline tr_lane tr_without_sign(tr_lane lane) {
  return lane == LANE_I32 ? LANE_U32 : lane == LANE_I64 ? LANE_U64 : lane;
}

// Element `index` of an integer array. A uint64 keeps its bits.
static inline int64_t tr_load_integer(tr_lane lane, const void *values, uint32_t index) {
  if (lane == LANE_I32) return ((const int32_t *)values)[index];
  return lane == LANE_U32 ? ((const uint32_t *)values)[index] : ((const int64_t *)values)[index];
}

// The same, but a uint64 past the greatest int64 reads as that.
static inline int64_t tr_load_position(tr_lane lane, const void *values, uint32_t index) {
  const int64_t value = tr_load_integer(lane, values, index);
  return lane == LANE_U64 && value < 0 ? INT64_MAX : value;
}

static inline void tr_store_integer(tr_lane lane, void *values, uint32_t index, uint64_t value) {
  if (lane <= LANE_U32) {
    ((uint32_t *)values)[index] = (uint32_t)value;
  } else {
    ((uint64_t *)values)[index] = value;
  }
}
