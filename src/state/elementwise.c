// Elementwise ops, a vector at a time.
#include "math/elementary.h"
#include "math/lanes.h"
#include "state/steps.h"

// Stores `result`, an expression in the operands' vectors x and y, advancing `out_step` bytes each time.
#define EACH_STEP(type, out_step, result) \
  do {                                    \
    const type x = load_##type(a);        \
    const type y = load_##type(b);        \
    (void)y;                              \
    store_i32x4(out, (i32x4)(result));    \
    a += a_step;                          \
    b += b_step;                          \
  } while ((out += (out_step)) < end);    \
  break
#define EACH(type, result) EACH_STEP(type, 16, result)
#define TRUTH(type, mask) EACH(type, -(mask))
#define WIDE_TRUTH(type, mask) EACH_STEP(type, 8, -((i32x4)(mask)).xzxz)
// WebAssembly compares 64-bit lanes only as signed, so unsigned ones have their top bits flipped.
#define WIDE_LESS(x, y) (((x) ^ TOP_FLIP) < ((y) ^ TOP_FLIP))
#define TOP_FLIP (lane == LANE_U64 ? INT64_MIN : 0)
#define LESSER(type, x, y) select_##type((x) < (y), x, y)
#define GREATER(type, x, y) select_##type((x) < (y), y, x)
// Where neither is less the two picks differ, and joining their bits keeps a NaN and prefers -0.
#define FLOAT_LESSER(type, x, y) (type)((i32x4)at_most_##type(x, y) | (i32x4)at_most_##type(y, x))

#define CASE(op, lane) case (TR_OP_##op - TR_OP_ADD) * LANE_COUNT + LANE_##lane
#define EITHER_SIGN(op, bits) CASE(op, I##bits) : CASE(op, U##bits)

enum { LANE_COUNT = LANE_F64 + 1 };

// Fills out the vector of each scalar that meets arrays, which its buffer has room for.
static void splat_scalars(tr_program *program, const tr_equation *equation) {
  for (uint32_t i = 0; i < equation->operand_count; i++) {
    char *value = source_of(program, equation, i);
    if (equation->strides[i] == 0)
      store_u32x4(value, tr_splat(value, operand(program, equation, i)->item_bytes));
  }
}

// Truncates, as XLA does; the one quotient that overflows wraps.
static tr_fault divide_integers(tr_program *program, const tr_equation *equation, tr_lane lane) {
  for (uint32_t i = 0; i < equation->count; i++) {
    const uint64_t x =
        (uint64_t)tr_load_integer(lane, source_of(program, equation, 0), equation->strides[0] ? i : 0);
    const uint64_t y =
        (uint64_t)tr_load_integer(lane, source_of(program, equation, 1), equation->strides[1] ? i : 0);
    if (y == 0) return TR_FAULT_DIVIDE_BY_ZERO;
    uint64_t quotient = -x;
    if (lane == LANE_U64) {
      quotient = x / y;
    } else if (y != UINT64_MAX) {
      quotient = (uint64_t)((int64_t)x / (int64_t)y);
    }
    __builtin_memcpy(value_of(program, equation) + i * equation->item_bytes, &quotient, sizeof quotient);
  }
  return TR_FAULT_NONE;
}

tr_fault tr_step_map(tr_program *program, tr_equation *equation) {
  const tr_op op = equation->op;
  const tr_lane lane = equation->lane;
  const uint32_t count = equation->count;
  char *out = value_of(program, equation);
  const char *end = out + tr_value_bytes(equation);
  const char *a = source_of(program, equation, 0);
  const char *b = source_of(program, equation, 1);
  const uint32_t a_step = equation->strides[0];
  const uint32_t b_step = equation->strides[1];
  if (a_step != b_step) splat_scalars(program, equation);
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
    CASE(MIN, F32):       EACH(f32x4, FLOAT_LESSER(f32x4, x, y));
    CASE(MIN, F64):       EACH(f64x2, FLOAT_LESSER(f64x2, x, y));
    CASE(MAX, I32):       EACH(i32x4, GREATER(i32x4, x, y));
    CASE(MAX, U32):       EACH(u32x4, GREATER(u32x4, x, y));
    EITHER_SIGN(MIN, 64):
    EITHER_SIGN(MAX, 64): EACH(i64x2, select_i64x2(WIDE_LESS(x, y) ^ -(op == TR_OP_MAX), x, y));
    CASE(MAX, F32):       EACH(f32x4, -FLOAT_LESSER(f32x4, -x, -y));
    CASE(MAX, F64):       EACH(f64x2, -FLOAT_LESSER(f64x2, -x, -y));
    CASE(LT, I32):        TRUTH(i32x4, x < y);
    CASE(LT, U32):        TRUTH(u32x4, x < y);
    CASE(LT, F32):        TRUTH(f32x4, x < y);
    EITHER_SIGN(LT, 64):  WIDE_TRUTH(i64x2, WIDE_LESS(x, y));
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
    default:              return divide_integers(program, equation, lane);
      // clang-format on
  }
  return TR_FAULT_NONE;
}

tr_fault tr_step_select(tr_program *program, tr_equation *equation) {
  splat_scalars(program, equation);
  const uint32_t item_bytes = equation->item_bytes;
  const char *condition = source_of(program, equation, 0);
  const char *a = source_of(program, equation, 1);
  const char *b = source_of(program, equation, 2);
  const uint32_t condition_step = 4 * equation->strides[0] / item_bytes;
  const uint32_t a_step = equation->strides[1];
  const uint32_t b_step = equation->strides[2];
  char *out = value_of(program, equation);
  const char *end = out + tr_value_bytes(equation);
#define CHOOSE(lanes)                                                                 \
  for (; out < end; out += 16, condition += condition_step, a += a_step, b += b_step) \
  store_i32x4(out, select_i32x4(-load_i32x4(condition).lanes, load_i32x4(a), load_i32x4(b)))
  if (item_bytes == 4) CHOOSE(xyzw);
  if (item_bytes == 8) CHOOSE(xxyy);
  if (item_bytes == 16) CHOOSE(xxxx);
  return TR_FAULT_NONE;
}
