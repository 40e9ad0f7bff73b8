#include "state/narrow.h"

#include <string.h>

#include "math/half.h"

void tr_narrow(uint32_t dtype, char *values, uint32_t count) {
  if (tr_is_among(dtype, TAKES_HALF)) {
    tr_round_if_half_f32((tr_dtype)dtype, (float *)values, count);
    return;
  }
  const uint32_t span = 1U << 8 * tr_dtype_bytes(dtype);
  const uint32_t bias = tr_is_among(dtype, TAKES_SIGNED) ? span / 2 : 0;
  for (uint32_t i = 0; i < count; i += 4) {
    const u32x4 x = load_u32x4(values + 4 * i);
    store_u32x4(values + 4 * i, dtype == TR_BOOL ? (u32x4) - (x != 0) : ((x + bias) & (span - 1)) - bias);
  }
}

#define WIDEN(type)                                              \
  while (count-- > 0) {                                          \
    type value;                                                  \
    memcpy(&value, values + count * sizeof value, sizeof value); \
    ((int32_t *)values)[count] = (int32_t)value;                 \
  }

void tr_widen(uint32_t dtype, char *values, uint32_t count) {
  if (dtype == TR_BOOL || dtype == TR_UINT8) WIDEN(uint8_t)
  if (dtype == TR_INT8) WIDEN(int8_t)
  if (dtype == TR_UINT16) WIDEN(uint16_t)
  if (dtype == TR_INT16) WIDEN(int16_t)
}

typedef struct {
  tr_step step;
  uint32_t dtype;
} narrowing;

static tr_fault run_narrowing(const tr_step *step, tr_machine *machine) {
  tr_narrow(((const narrowing *)step)->dtype, machine->memory + step->out, step->count);
  return TR_FAULT_NONE;
}

void tr_emit_narrowing(tr_lowering *lowering, uint32_t dtype, uint32_t address, uint32_t count) {
  const narrowing to = {{.call = run_narrowing, .out = address, .count = count}, dtype};
  if (count > 0) TR_EMIT(lowering, to);
}

void tr_narrow_result(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *result = tr_result(lowering->program, equation);
  if (tr_is_among(result->type.dtype, TAKES_NARROW))
    tr_emit_narrowing(lowering, result->type.dtype, tr_address_of(lowering, equation->results.first),
                      result->count);
}
