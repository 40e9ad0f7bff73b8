// Where a running program keeps its values.
#pragma once

#include "state/kernels.h"

static inline const tr_equation *operand(const tr_program *program, const tr_equation *equation, uint32_t i) {
  return &program->equations[equation->operands[i]];
}

static inline char *value_of(tr_program *program, const tr_equation *equation) {
  return (char *)program + equation->address;
}

// A uint64 past the greatest int64 reads as that.
static inline int64_t read_integer(tr_program *program, const tr_equation *array, uint32_t index) {
  const tr_lane lane = tr_lane_of(array->type.dtype);
  const int64_t value = tr_load_integer(lane, value_of(program, array), index);
  return lane == LANE_U64 && value < 0 ? INT64_MAX : value;
}
