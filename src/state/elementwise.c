// Elementwise ops, a vector at a time.
#include "math/elementary.h"
#include "math/lanes.h"
#include "state/kernels.h"

// Stores `result`, an expression in the operands' vectors x and y, advancing `out_step` bytes each time.
#define EACH_STEP(type, out_step, result)                          \
  for (; out < end; out += (out_step), a += a_step, b += b_step) { \
    const type x = load_##type(a);                                 \
    const type y = load_##type(b);                                 \
    (void)y;                                                       \
    store_i32x4(out, (i32x4)(result));                             \
  }                                                                \
  break
#define EACH(type, result) EACH_STEP(type, 16, result)
#define TRUTH(type, mask) EACH(type, -(mask))
#define WIDE_TRUTH(type, mask) EACH_STEP(type, 8, -((i32x4)(mask)).xzxz)
#define LESSER(type, x, y) select_##type((x) < (y), x, y)
#define GREATER(type, x, y) select_##type((x) < (y), y, x)
// Where neither is less the two picks differ, and joining their bits keeps a NaN and prefers -0.
#define FLOAT_LESSER(type, x, y) (type)((i32x4)LESSER(type, x, y) | (i32x4)LESSER(type, y, x))

#define CASE(op, lane) case (TR_OP_##op - TR_OP_ADD) * LANE_COUNT + LANE_##lane
#define EITHER_SIGN(op, bits) CASE(op, I##bits) : CASE(op, U##bits)

enum { LANE_COUNT = LANE_F64 + 1 };

// Truncates, as XLA does; the one quotient that overflows wraps.
static tr_fault divide_integers(tr_lane lane, char *out, tr_stream a, tr_stream b, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    const uint64_t x = (uint64_t)tr_load_integer(lane, a.at, a.advances ? i : 0);
    const uint64_t y = (uint64_t)tr_load_integer(lane, b.at, b.advances ? i : 0);
    if (y == 0) return TR_FAULT_DIVIDE_BY_ZERO;
    uint64_t quotient = -x;
    if (lane == LANE_U64) {
      quotient = x / y;
    } else if (y != UINT64_MAX) {
      quotient = (uint64_t)((int64_t)x / (int64_t)y);
    }
    __builtin_memcpy(out + i * tr_lane_bytes(lane), &quotient, sizeof quotient);
  }
  return TR_FAULT_NONE;
}

tr_fault tr_map(tr_op op, uint32_t dtype, char *out, tr_stream first, tr_stream second, uint32_t count) {
  const tr_lane lane = tr_lane_of(dtype);
  if (tr_is_among(dtype, TAKES_COMPLEX)) {
    if (op != TR_OP_ADD && op != TR_OP_SUB && op != TR_OP_NEG) {
      tr_map_complex(op, lane == LANE_F32, out, first, second, count);
      return TR_FAULT_NONE;
    }
    count *= 2;
  }
  const char *end = out + count * (op == TR_OP_LT || op == TR_OP_EQ ? 4 : tr_lane_bytes(lane));
  const char *a = first.at;
  const char *b = second.at;
  const size_t a_step = first.advances ? 16 : 0;
  const size_t b_step = second.advances ? 16 : 0;
  switch ((op - TR_OP_ADD) * LANE_COUNT + lane) {
    // clang-format off
    EITHER_SIGN(ADD, 32): EACH(u32x4, x + y);
    EITHER_SIGN(ADD, 64): EACH(u64x2, x + y);
    CASE(ADD, F32):       EACH(f32x4, x + y);
    CASE(ADD, F64):       EACH(f64x2, x + y);
    EITHER_SIGN(SUB, 32): EACH(u32x4, x - y);
    EITHER_SIGN(SUB, 64): EACH(u64x2, x - y);
    CASE(SUB, F32):       EACH(f32x4, x - y);
    CASE(SUB, F64):       EACH(f64x2, x - y);
    EITHER_SIGN(MUL, 32): EACH(u32x4, x * y);
    EITHER_SIGN(MUL, 64): EACH(u64x2, x * y);
    CASE(MUL, F32):       EACH(f32x4, x * y);
    CASE(MUL, F64):       EACH(f64x2, x * y);
    CASE(DIV, F32):       EACH(f32x4, x / y);
    CASE(DIV, F64):       EACH(f64x2, x / y);
    CASE(MIN, I32):       EACH(i32x4, LESSER(i32x4, x, y));
    CASE(MIN, U32):       EACH(u32x4, LESSER(u32x4, x, y));
    CASE(MIN, I64):       EACH(i64x2, LESSER(i64x2, x, y));
    CASE(MIN, U64):       EACH(u64x2, LESSER(u64x2, x, y));
    CASE(MIN, F32):       EACH(f32x4, FLOAT_LESSER(f32x4, x, y));
    CASE(MIN, F64):       EACH(f64x2, FLOAT_LESSER(f64x2, x, y));
    CASE(MAX, I32):       EACH(i32x4, GREATER(i32x4, x, y));
    CASE(MAX, U32):       EACH(u32x4, GREATER(u32x4, x, y));
    CASE(MAX, I64):       EACH(i64x2, GREATER(i64x2, x, y));
    CASE(MAX, U64):       EACH(u64x2, GREATER(u64x2, x, y));
    CASE(MAX, F32):       EACH(f32x4, -FLOAT_LESSER(f32x4, -x, -y));
    CASE(MAX, F64):       EACH(f64x2, -FLOAT_LESSER(f64x2, -x, -y));
    CASE(LT, I32):        TRUTH(i32x4, x < y);
    CASE(LT, U32):        TRUTH(u32x4, x < y);
    CASE(LT, F32):        TRUTH(f32x4, x < y);
    CASE(LT, I64):        WIDE_TRUTH(i64x2, x < y);
    CASE(LT, U64):        WIDE_TRUTH(u64x2, x < y);
    CASE(LT, F64):        WIDE_TRUTH(f64x2, x < y);
    EITHER_SIGN(EQ, 32):  TRUTH(i32x4, x == y);
    CASE(EQ, F32):        TRUTH(f32x4, x == y);
    EITHER_SIGN(EQ, 64):  WIDE_TRUTH(i64x2, x == y);
    CASE(EQ, F64):        WIDE_TRUTH(f64x2, x == y);
    EITHER_SIGN(NEG, 32): EACH(u32x4, -x);
    EITHER_SIGN(NEG, 64): EACH(u64x2, -x);
    CASE(NEG, F32):       EACH(f32x4, -x);
    CASE(NEG, F64):       EACH(f64x2, -x);
    CASE(ABS, I32):       EACH(u32x4, select_u32x4((i32x4)x < 0, -x, x));
    CASE(ABS, I64):       EACH(u64x2, select_u64x2((i64x2)x < 0, -x, x));
    CASE(ABS, U32):
    CASE(ABS, U64):       EACH(u32x4, x);
    CASE(ABS, F32):       EACH(i32x4, x & INT32_MAX);
    CASE(ABS, F64):       EACH(i64x2, x & INT64_MAX);
    CASE(SQRT, F32):      EACH(f32x4, sqrt_f32x4(x));
    CASE(SQRT, F64):      EACH(f64x2, sqrt_f64x2(x));
    CASE(EXP, F32):       tr_exp_f32((const float *)a, (float *)out, count); break;
    CASE(EXP, F64):       tr_exp_f64((const double *)a, (double *)out, count); break;
    CASE(LOG, F32):       tr_log_f32((const float *)a, (float *)out, count); break;
    CASE(LOG, F64):       tr_log_f64((const double *)a, (double *)out, count); break;
    default:              return divide_integers(lane, out, first, second, count);
      // clang-format on
  }
  return TR_FAULT_NONE;
}

void tr_select(uint32_t item_bytes, char *out, tr_stream condition, tr_stream a, tr_stream b,
               uint32_t count) {
  // Wide elements go one at a time; each store's excess is overwritten by the next.
  const uint32_t step = item_bytes == 4 ? 4 : 1;
  for (uint32_t i = 0; i < count; i += step) {
    const i32x4 truth = load_i32x4(condition.at + (condition.advances ? 4 * i : 0));
    const uint32_t at = i * item_bytes;
    store_i32x4(out + at,
                select_i32x4(-(step == 4 ? truth : truth.xxxx), load_i32x4(a.at + (a.advances ? at : 0)),
                             load_i32x4(b.at + (b.advances ? at : 0))));
  }
}
