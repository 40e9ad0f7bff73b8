// Elementwise ops, a vector at a time.
#include <math.h>

#include "base/memory.h"
#include "state/complex.h"
#include "state/narrow.h"

// About the nanoseconds that an element of an op outside maps.h takes, for the default limit on a whileLoop.
enum { SPECIAL_WORK = 4 };

// Defines a step that stores `result` for each vector, in `out_bytes`. Two at a time halve the loop's own
// cost.
#define DEFINE_LOOP(op, lane, type, out_bytes, result)                          \
  static tr_fault run_##op##_##lane(const tr_step *step, tr_machine *machine) { \
    const tr_map *map = (const tr_map *)step;                                   \
    const uint32_t a_stride = map->a_stride, b_stride = map->b_stride;          \
    const char *a = machine->memory + step->a, *b = machine->memory + step->b;  \
    char *out = machine->memory + step->out;                                    \
    const char *end = out + step->count * map->item_bytes;                      \
    do {                                                                        \
      TR_REPEAT (vector, 2) {                                                   \
        const type x = load_##type(a), y = load_##type(b);                      \
        (void)y;                                                                \
        store_i32x4(out + vector * (out_bytes), (i32x4)(result));               \
        a += a_stride;                                                          \
        b += b_stride;                                                          \
      }                                                                         \
    } while ((out += 2 * (out_bytes)) < end);                                   \
    return TR_FAULT_NONE;                                                       \
  }
#define IS_WIDE(lane) (tr_lane_bytes(LANE_##lane) == 8)
#define DEFINE_ARITHMETIC(op, lane, type, result) DEFINE_LOOP(op, lane, type, 16, result)
#define DEFINE_COMPARISON(op, lane, type, mask) \
  DEFINE_LOOP(op, lane, type, IS_WIDE(lane) ? 8 : 16, IS_WIDE(lane) ? -((i32x4)(mask)).xzxz : -(i32x4)(mask))

TR_ARITHMETIC(DEFINE_ARITHMETIC)
TR_COMPARISONS(DEFINE_COMPARISON)

#define LIST_LOOP(op, lane, ...) [TR_MAP_CODE(TR_OP_##op, LANE_##lane)] = run_##op##_##lane,
static tr_step_call *const LOOPS[MAP_CODES] = {TR_ARITHMETIC(LIST_LOOP) TR_COMPARISONS(LIST_LOOP)};

// Truncates, as XLA does; the one quotient that overflows wraps.
static tr_fault run_integer_division(const tr_step *step, tr_machine *machine) {
  const tr_map *map = (const tr_map *)step;
  for (uint32_t i = 0; i < step->count; i++) {
    const uint64_t x =
        (uint64_t)tr_load_integer(step->lane, machine->memory + step->a, map->a_stride ? i : 0);
    const uint64_t y =
        (uint64_t)tr_load_integer(step->lane, machine->memory + step->b, map->b_stride ? i : 0);
    if (y == 0) return TR_FAULT_DIVIDE_BY_ZERO;
    uint64_t quotient = -x;
    if (step->lane == LANE_U64) {
      quotient = x / y;
    } else if (y != UINT64_MAX) {
      quotient = (uint64_t)((int64_t)x / (int64_t)y);
    }
    tr_store_integer(step->lane, machine->memory + step->out, i, quotient);
  }
  return TR_FAULT_NONE;
}

// The C library's, as XLA's is: tr_pow takes no negative base, and loses accuracy with a large result.
static tr_fault run_power(const tr_step *step, tr_machine *machine) {
  const tr_map *map = (const tr_map *)step;
  const void *x = machine->memory + step->a, *y = machine->memory + step->b;
  void *out = machine->memory + step->out;
  for (uint32_t i = 0; i < step->count; i++) {
    const uint32_t base = map->a_stride ? i : 0, power = map->b_stride ? i : 0;
    if (step->lane == LANE_F32) {
      ((float *)out)[i] = powf(((const float *)x)[base], ((const float *)y)[power]);
    } else {
      ((double *)out)[i] = pow(((const double *)x)[base], ((const double *)y)[power]);
    }
  }
  return TR_FAULT_NONE;
}

static tr_fault run_select(const tr_step *step, tr_machine *machine) {
  const tr_map *map = (const tr_map *)step;
  const uint32_t a_stride = map->a_stride, b_stride = map->b_stride,
                 c_stride = 4 * map->c_stride / map->item_bytes;
  const char *a = machine->memory + step->a, *b = machine->memory + step->b, *c = machine->memory + step->c;
  char *out = machine->memory + step->out;
  const char *end = out + step->count * map->item_bytes;
#define CHOOSE(lanes)                                                       \
  for (; out < end; out += 16, a += a_stride, b += b_stride, c += c_stride) \
  store_i32x4(out, select_i32x4(-load_i32x4(c).lanes, load_i32x4(a), load_i32x4(b)))
  if (map->item_bytes == 4) CHOOSE(xyzw);
  if (map->item_bytes == 8) CHOOSE(xxyy);
  if (map->item_bytes == 16) CHOOSE(xxxx);
  return TR_FAULT_NONE;
}

// Gives the address and stride at which a loop finds operand `nth`. A scalar is first spread over a vector.
static uint32_t loop_operand(tr_lowering *lowering, const tr_equation *equation, uint32_t nth,
                             uint32_t *stride) {
  const tr_variable *operand = tr_operand(lowering->program, equation, nth);
  const uint32_t address = tr_operand_address(lowering, equation, nth);
  *stride = operand->count == tr_result(lowering->program, equation)->count ? 16 : 0;
  if (*stride > 0 || operand->is_literal) return address;
  const uint32_t splat = ADDRESS_OF_SPLATS + 16 * nth;
  if (operand->item_bytes == 16) {
    tr_emit_copy(lowering, splat, address, 16);
  } else {
    tr_emit_plain(lowering, (tr_step){operand->item_bytes == 4 ? ACTION_SPLAT_4 : ACTION_SPLAT_8,
                                      .out = splat, .a = address});
  }
  return splat;
}

static tr_map start_map(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *result = tr_result(lowering->program, equation);
  return (tr_map){{.lane = tr_lane_of(tr_operand(lowering->program, equation, 0)->type.dtype),
                   .out = tr_elementwise_result(lowering, equation),
                   .count = result->count},
                  equation->op,
                  .item_bytes = result->item_bytes};
}

void tr_lower_select(tr_lowering *lowering, const tr_equation *equation) {
  tr_map map = start_map(lowering, equation);
  if (map.step.count == 0) return;
  map.step.c = loop_operand(lowering, equation, 0, &map.c_stride);
  map.step.a = loop_operand(lowering, equation, 1, &map.a_stride);
  map.step.b = loop_operand(lowering, equation, 2, &map.b_stride);
  if (map.step.count == 1 && map.item_bytes <= 8) {
    map.step.action = map.item_bytes == 4 ? ACTION_SELECT_4 : ACTION_SELECT_8;
    tr_emit_plain(lowering, map.step);
  } else {
    map.step.call = run_select;
    TR_EMIT(lowering, map);
  }
}

static void emit_listed_map(tr_lowering *lowering, tr_map *map, bool is_one_number) {
  uint32_t code = TR_MAP_CODE(map->op, map->step.lane);
  if (!LOOPS[code]) code = TR_MAP_CODE(map->op, tr_without_sign(map->step.lane));
  if (is_one_number) {
    map->step.action = (uint8_t)(ACTION_SCALAR + code);
    tr_emit_plain(lowering, map->step);
  } else {
    map->step.call = LOOPS[code];
    TR_EMIT(lowering, *map);
  }
}

// NULL if maps.h lists the op.
static tr_step_call *special_loop(tr_op op, uint32_t dtype) {
  if (tr_is_among(dtype, TAKES_COMPLEX)) return tr_complex_loop(op);
  if (op == TR_OP_DIV && tr_is_among(dtype, TAKES_INTEGER)) return run_integer_division;
  return op == TR_OP_POW ? run_power : NULL;
}

void tr_lower_map(tr_lowering *lowering, const tr_equation *equation) {
  const uint32_t dtype = tr_operand(lowering->program, equation, 0)->type.dtype;
  tr_map map = start_map(lowering, equation);
  if (map.step.count == 0) return;
  const bool is_exchanged = map.op == TR_OP_GT || map.op == TR_OP_GE;
  if (is_exchanged) map.op = map.op == TR_OP_GT ? TR_OP_LT : TR_OP_LE;
  // The `not` of a bool, and a conversion to bool, compare with zero.
  if (map.op == TR_OP_NOT && dtype == TR_BOOL) map.op = TR_OP_EQ;
  if (map.op == TR_OP_CONVERT) map.op = TR_OP_NE;
  map.step.a = loop_operand(lowering, equation, is_exchanged, &map.a_stride);
  map.step.b = equation->operands.count == 2 ? loop_operand(lowering, equation, !is_exchanged, &map.b_stride)
                                             : ADDRESS_OF_ZEROS;

  map.step.call = special_loop(map.op, dtype);
  if (map.step.call) {
    lowering->work += (uint64_t)SPECIAL_WORK * map.step.count;
    TR_EMIT(lowering, map);
  } else {
    emit_listed_map(lowering, &map, map.step.count == 1 && !tr_is_among(dtype, TAKES_COMPLEX));
  }
  tr_narrow_result(lowering, equation);
}
