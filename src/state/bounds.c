// The bounds of a random integer, as the engine takes them.
#include "base/memory.h"
#include "state/lowering.h"

typedef struct {
  tr_step step;
  uint32_t dtype;
  bool is_upper;
} bound;

// Gives the least integer that a minval allows, or the greatest that a maxval does, clipped to the dtype
// drawn as in JAX.
static tr_fault run_bound(const tr_step *step, tr_machine *machine) {
  const bound *limit = (const bound *)step;
  const bool is_signed = tr_is_among(limit->dtype, TAKES_SIGNED);
  const __int128 span = (__int128)1 << 8 * tr_dtype_bytes(limit->dtype);
  const __int128 least = is_signed ? -span / 2 : 0, greatest = least + span - 1;
  for (uint32_t i = 0; i < step->count; i++) {
    const int64_t bits = tr_load_integer(step->lane, machine->memory + step->a, i);
    const __int128 value = (step->lane == LANE_U64 ? (__int128)(uint64_t)bits : bits) - limit->is_upper;
    if (limit->is_upper ? value < least : value > greatest)
      return tr_out_of_range(machine, tr_load_position(step->lane, machine->memory + step->a, i), 0);
    const uint64_t clipped = (uint64_t)TR_MIN(TR_MAX(value, least), greatest);
    tr_store_integer(tr_lane_of(limit->dtype), machine->memory + step->out, i, clipped);
  }
  return TR_FAULT_NONE;
}

void tr_lower_bound(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *source = tr_operand(lowering->program, equation, 0);
  const bound limit = {{.call = run_bound,
                        .lane = tr_lane_of(source->type.dtype),
                        .out = tr_new_result(lowering, equation),
                        .a = tr_operand_address(lowering, equation, 0),
                        .count = source->count},
                       equation->attributes.option,
                       equation->op == TR_OP_GREATEST};
  TR_EMIT(lowering, limit);
}
