// What the evaluator does for an equation, and where it finds the values.
#pragma once

#include "state/kernels.h"

typedef enum {
  ACTION_READ,
  ACTION_WRITE,
  ACTION_SWAP,
  ACTION_ACCUMULATE,
  ACTION_REPEAT,
  ACTION_ENTER,
  // The rest are skipped if their result is empty.
  ACTION_NARROW,
  ACTION_COPY,
  ACTION_BROADCAST,
  ACTION_SUM,
  ACTION_CONVERT,
  ACTION_SELECT,
  ACTION_MAP,
  ACTION_MAP_COMPLEX,
  ACTION_DRAW,
  ACTION_FFT,
} tr_action;

typedef tr_fault tr_step(tr_program *program, tr_equation *equation);

tr_step tr_step_window, tr_step_broadcast, tr_step_select, tr_step_map, tr_step_map_complex, tr_step_draw,
    tr_step_fft;

// Reads, writes, swaps or adds to a window that is one run, and not empty.
void tr_use_run(tr_program *program, const tr_equation *equation, char *run);

TR_INLINE const tr_equation *operand(const tr_program *program, const tr_equation *equation, uint32_t i) {
  return &program->equations[equation->operands[i]];
}

TR_INLINE char *value_of(tr_program *program, const tr_equation *equation) {
  return (char *)program + equation->address;
}

// A uint64 past the greatest int64 reads as that.
TR_INLINE int64_t read_integer(tr_program *program, const tr_equation *array, uint32_t index) {
  if (array->type.dtype == TR_INT32) return ((const int32_t *)value_of(program, array))[index];
  const tr_lane lane = tr_lane_of(array->type.dtype);
  const int64_t value = tr_load_integer(lane, value_of(program, array), index);
  return lane == LANE_U64 && value < 0 ? INT64_MAX : value;
}

TR_INLINE char *source_of(tr_program *program, const tr_equation *equation, uint32_t i) {
  return (char *)program + equation->sources[i];
}

// Gives the result of an op that works in place its first operand's elements, if it has not taken their
// buffer.
TR_INLINE char *start_from_operand(tr_program *program, const tr_equation *equation) {
  char *out = value_of(program, equation);
  if (equation->address != equation->sources[0]) {
    tr_copy(out, source_of(program, equation, 0), tr_value_bytes(operand(program, equation, 0)));
  }
  return out;
}

TR_INLINE tr_fault narrow_result(tr_program *program, const tr_equation *equation) {
  const uint32_t dtype = equation->type.dtype;
  if (tr_is_among(dtype, TAKES_NARROW)) tr_narrow(dtype, value_of(program, equation), equation->count);
  return TR_FAULT_NONE;
}
