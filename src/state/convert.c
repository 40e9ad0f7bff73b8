// Conversions between dtypes, as XLA's: integers wrap, and floats truncate and saturate, with NaN as 0.
#include <math.h>

#include "math/elementary.h"
#include "math/lanes.h"
#include "state/kernels.h"

static uint32_t integer_bits(uint32_t dtype) {
  return 8U << (dtype - TR_INT8) % (TR_UINT8 - TR_INT8);
}

void tr_narrow(uint32_t dtype, char *values, uint32_t count) {
  if (tr_is_among(dtype, TAKES_FLOAT)) {
    (dtype == TR_FLOAT16 ? tr_round_to_float16 : tr_round_to_bfloat16)((float *)values, (float *)values,
                                                                       count);
    return;
  }
  const uint32_t span = dtype == TR_BOOL ? 2 : 1U << integer_bits(dtype);
  const uint32_t bias = tr_is_among(dtype, TAKES_SIGNED) ? span / 2 : 0;
  for (uint32_t i = 0; i < count; i += 4) {
    const u32x4 x = load_u32x4(values + 4 * i);
    store_u32x4(values + 4 * i, dtype == TR_BOOL ? (u32x4) - (x != 0) : ((x + bias) & (span - 1)) - bias);
  }
}

static uint64_t saturate(double value, uint32_t dtype) {
  const bool is_signed = tr_is_among(dtype, TAKES_SIGNED);
  const uint64_t greatest = UINT64_MAX >> (64 - integer_bits(dtype) + is_signed);
  if (value >= (double)greatest) return greatest;
  if (value > 0) return (uint64_t)value;
  if (!is_signed || isnan(value)) return 0;
  return value <= (double)(int64_t)~greatest ? ~greatest : (uint64_t)(int64_t)value;
}

static void convert_each(uint32_t to_dtype, char *out, uint32_t from_dtype, const char *in, uint32_t count) {
  const tr_lane from = tr_lane_of(from_dtype);
  const tr_lane to = tr_lane_of(to_dtype);
  const uint32_t step = tr_lane_bytes(to) << tr_is_among(to_dtype, TAKES_COMPLEX);
  for (uint32_t i = 0; i < count; i++, out += step) {
    double real;
    float single;  // rounded from the source, not from `real`, which would round a long integer twice
    uint64_t bits = 0;
    if (from >= LANE_F32) {
      real = from == LANE_F32 ? ((const float *)in)[i] : ((const double *)in)[i];
      single = (float)real;
      if (tr_is_among(to_dtype, TAKES_INTEGER)) bits = saturate(real, to_dtype);
    } else {
      bits = (uint64_t)tr_load_integer(from, in, i);
      real = from == LANE_U64 ? (double)bits : (double)(int64_t)bits;
      single = from == LANE_U64 ? (float)bits : (float)(int64_t)bits;
    }
    if (to_dtype == TR_BOOL) bits = real != 0;
    if (to == LANE_F32) bits = ((u32x4)(f32x4)single).x;
    if (to == LANE_F64) bits = ((u64x2)(f64x2)real).x;
    // The zeros are a complex number's imaginary part; otherwise the next store overwrites them.
    store_u64x2(out, (u64x2){bits, 0});
  }
}

#define EACH(lanes, in_bytes, out_bytes, result)         \
  for (uint32_t i = 0; i < count; i += (lanes)) {        \
    const char *at = in + i * (in_bytes);                \
    store_f32x4(out + i * (out_bytes), (f32x4)(result)); \
  }

// The usual pairs go a vector at a time.
void tr_convert(uint32_t to_dtype, char *out, uint32_t from_dtype, const char *in, uint32_t count) {
  const tr_lane from = tr_lane_of(from_dtype);
  const tr_lane to = tr_lane_of(to_dtype);
  const bool is_complex = tr_is_among(from_dtype, TAKES_COMPLEX);
  count <<= is_complex;
  const bool keeps_form = to_dtype != TR_BOOL && tr_is_among(to_dtype, TAKES_COMPLEX) == is_complex;
  if (keeps_form && (from == to || (from <= LANE_U32 && to <= LANE_U32))) {
    tr_copy(out, in, count * tr_lane_bytes(to));
  } else if (keeps_form && from == LANE_I32 && to == LANE_F32) {
    EACH(4, 4, 4, TR_CONVERT(load_i32x4(at), f32x4))
  } else if (keeps_form && from == LANE_U32 && to == LANE_F32) {
    EACH(4, 4, 4, TR_CONVERT(load_u32x4(at), f32x4))
  } else if (keeps_form && from == LANE_F32 && to == LANE_F64) {
    EACH(2, 4, 8, widen(load_f32x4(at)).low)
  } else if (keeps_form && from == LANE_F64 && to == LANE_F32) {
    EACH(4, 8, 4, narrow(load_f64x2(at), load_f64x2(at + 16)))
  } else if (keeps_form && from == LANE_I32 && to == LANE_F64) {
    EACH(2, 4, 8, TR_CONVERT(load_i32x4(at).xy, f64x2))
#ifdef __wasm_simd128__
  } else if (to_dtype == TR_INT32 && from == LANE_F32) {
    EACH(4, 4, 4, __builtin_wasm_trunc_saturate_s_i32x4_f32x4(load_f32x4(at)))
  } else if (to_dtype == TR_INT32 && from == LANE_F64) {
    EACH(2, 8, 4, __builtin_wasm_trunc_sat_s_zero_f64x2_i32x4(load_f64x2(at)))
#endif
  } else {
    convert_each(to_dtype, out, from_dtype, in, count);
  }
}
