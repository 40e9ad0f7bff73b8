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
  ACTION_COPY,
  ACTION_BROADCAST,
  ACTION_SELECT,
  ACTION_DRAW,
  ACTION_FFT,
  ACTION_MAP_COMPLEX,
  // These work in 32 bits where their dtype has fewer.
  ACTION_SUM,
  ACTION_CONVERT,
  ACTION_MAP,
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
int64_t tr_read_integer(tr_program *program, const tr_equation *array, uint32_t index);

TR_INLINE char *source_of(tr_program *program, const tr_equation *equation, uint32_t i) {
  return (char *)program + equation->sources[i];
}

// Gives the result of an op that works in place its first operand's elements, if it has not taken their
// buffer.
char *tr_start_from_operand(tr_program *program, const tr_equation *equation);
