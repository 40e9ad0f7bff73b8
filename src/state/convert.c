// Conversions between dtypes, as XLA's: integers wrap, and floats truncate and saturate, with NaN as 0.
#include "base/memory.h"
#include "engine/store.h"
#include "math/lanes.h"
#include "state/narrow.h"

typedef struct {
  tr_step step;
  uint32_t dtype;  // of the result
} conversion;

#define TRUNCATED(x) ((x) == (x) ? (int32_t)TR_MIN(TR_MAX((double)(x), INT32_MIN), INT32_MAX) : 0)

TR_INLINE i32x4 truncated_f32x4(f32x4 x) {
  return TR_BY_TARGET(__builtin_wasm_trunc_saturate_s_i32x4_f32x4(x),
                      ((i32x4){TRUNCATED(x.x), TRUNCATED(x.y), TRUNCATED(x.z), TRUNCATED(x.w)}));
}

TR_INLINE i32x4 truncated_f64x2(f64x2 x) {
  return TR_BY_TARGET(__builtin_wasm_trunc_sat_s_zero_f64x2_i32x4(x),
                      ((i32x4){TRUNCATED(x.x), TRUNCATED(x.y)}));
}

// In each X(from, to, count, result), the result is an expression in `at`, which converts that many elements.
// Integers wrap alike whatever their sign, so those are listed under unsigned results.
// clang-format off
#define CONVERSIONS(X)                                                \
  X(I32, U64, 2, TR_CONVERT(load_i32x4(at).xy, i64x2))                \
  X(U32, U64, 2, TR_CONVERT(load_u32x4(at).xy, u64x2))                \
  X(I64, U32, 2, load_u32x4(at).xzxz)                                 \
  X(U64, U32, 2, load_u32x4(at).xzxz)                                 \
  X(I32, F32, 4, TR_CONVERT(load_i32x4(at), f32x4))                   \
  X(U32, F32, 4, TR_CONVERT(load_u32x4(at), f32x4))                   \
  X(I64, F32, 1, (f32x4)(float)*(const int64_t *)at)                  \
  X(U64, F32, 1, (f32x4)(float)*(const uint64_t *)at)                 \
  X(F64, F32, 4, narrow(load_f64x2(at), load_f64x2(at + 16)))         \
  X(I32, F64, 2, TR_CONVERT(load_i32x4(at).xy, f64x2))                \
  X(U32, F64, 2, TR_CONVERT(load_u32x4(at).xy, f64x2))                \
  X(I64, F64, 1, (f64x2)(double)*(const int64_t *)at)                 \
  X(U64, F64, 1, (f64x2)(double)*(const uint64_t *)at)                \
  X(F32, F64, 2, widen(load_f32x4(at)).low)                           \
  X(F32, I32, 4, truncated_f32x4(load_f32x4(at)))                     \
  X(F64, I32, 2, truncated_f64x2(load_f64x2(at)))
// clang-format on

#define DEFINE_LOOP(from, to, count_each, result)                                  \
  static tr_fault run_##from##_to_##to(const tr_step *step, tr_machine *machine) { \
    const char *at = machine->memory + step->a;                                    \
    char *out = machine->memory + step->out;                                       \
    const char *end = out + step->count * tr_lane_bytes(LANE_##to);                \
    for (; out < end; out += (count_each)*tr_lane_bytes(LANE_##to)) {              \
      store_u32x4(out, (u32x4)(result));                                           \
      at += (count_each)*tr_lane_bytes(LANE_##from);                               \
    }                                                                              \
    return TR_FAULT_NONE;                                                          \
  }

CONVERSIONS(DEFINE_LOOP)

// The rest, which are from floats to integers that an int32 does not hold.
static tr_fault run_saturation(const tr_step *step, tr_machine *machine) {
  const void *floats = machine->memory + step->a;
  const tr_dtype dtype = ((const conversion *)step)->dtype;
  if (step->lane == LANE_F32) {
    tr_store_reals_f32(floats, step->count, dtype, machine->memory + step->out);
  } else {
    tr_store_reals_f64(floats, step->count, dtype, machine->memory + step->out);
  }
  return TR_FAULT_NONE;
}

// NULL if the bits stay as they are.
static tr_step_call *loop_for(tr_lane from, tr_lane to) {
#define LIST_LOOP(from, to, ...) [LANE_##from][LANE_##to] = run_##from##_to_##to,
  static tr_step_call *const loops[LANE_COUNT][LANE_COUNT] = {CONVERSIONS(LIST_LOOP)};
  if (from < LANE_F32) return loops[from][tr_without_sign(to)];
  return from == to || loops[from][to] ? loops[from][to] : run_saturation;
}

// Saturates int32s to a shorter integer dtype.
static tr_fault run_clamping(const tr_step *step, tr_machine *machine) {
  const tr_dtype dtype = ((const conversion *)step)->dtype;
  const i32x4 greatest = (int32_t)tr_largest_value(dtype),
              least = tr_is_among(dtype, TAKES_SIGNED) ? ~greatest : (i32x4)0;
  char *at = machine->memory + step->out;
  for (const char *end = at + 4 * step->count; at < end; at += 16)
    store_i32x4(at, __builtin_elementwise_min(__builtin_elementwise_max(load_i32x4(at), least), greatest));
  return TR_FAULT_NONE;
}

// The real parts move apart, last first, and zeros come between.
static tr_fault run_interleaving(const tr_step *step, tr_machine *machine) {
  char *values = machine->memory + step->out;
  const bool is_single = step->lane == LANE_F32;
  const u32x4 zeros = 0;
  for (uint32_t vector = (step->count * tr_lane_bytes(step->lane) + 15) / 16; vector-- > 0;) {
    const u32x4 x = load_u32x4(values + 16 * vector);
    store_u32x4(values + 32 * vector,
                is_single ? TR_SHUFFLE(x, zeros, 0, 4, 1, 5) : TR_SHUFFLE(x, zeros, 0, 1, 4, 5));
    store_u32x4(values + 32 * vector + 16,
                is_single ? TR_SHUFFLE(x, zeros, 2, 6, 3, 7) : TR_SHUFFLE(x, zeros, 2, 3, 6, 7));
  }
  return TR_FAULT_NONE;
}

// Data to fold into a key must fit 32 bits, signed or not.
static tr_fault run_word_check(const tr_step *step, tr_machine *machine) {
  for (uint32_t i = 0; i < step->count; i++) {
    const int64_t data = tr_load_position(step->lane, machine->memory + step->a, i);
    if (data < INT32_MIN || data > UINT32_MAX) return tr_out_of_range(machine, data, 0);
  }
  return TR_FAULT_NONE;
}

void tr_lower_conversion(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *source = tr_operand(lowering->program, equation, 0);
  const uint32_t dtype = tr_result(lowering->program, equation)->type.dtype;
  if (dtype == TR_BOOL) {
    tr_lower_map(lowering, equation);
    return;
  }
  const tr_lane from = tr_lane_of(source->type.dtype), to = tr_lane_of(dtype);
  const uint32_t in = tr_operand_address(lowering, equation, 0), count = source->count;
  const bool is_complex = tr_is_among(source->type.dtype, TAKES_COMPLEX);
  if (equation->op == TR_OP_WORD)
    tr_emit_plain(lowering, (tr_step){.call = run_word_check, .lane = from, .a = in, .count = count});

  tr_step_call *loop = loop_for(from, to);
  const uint32_t out = loop ? tr_new_result(lowering, equation) : tr_result_in_place(lowering, equation);
  conversion converting = {{.call = loop, .lane = from, .out = out, .a = in, .count = count << is_complex},
                           dtype};
  if (loop) TR_EMIT(lowering, converting);
  if (!is_complex && tr_is_among(dtype, TAKES_COMPLEX)) {
    tr_emit_plain(lowering, (tr_step){.call = run_interleaving, .lane = to, .out = out, .count = count});
  } else if (from >= LANE_F32 && tr_is_among(dtype, TAKES_NARROW & TAKES_INTEGER)) {
    converting.step.call = run_clamping;
    TR_EMIT(lowering, converting);
  } else {
    tr_narrow_result(lowering, equation);
  }
}
