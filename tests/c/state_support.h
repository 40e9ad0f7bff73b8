// What the program test and the program fuzzer share.
#pragma once

#include <string.h>

#include "api/state.h"
#include "support.h"

// A block for running a finished program in, with nothing to spare for the sanitizer to miss. NULL if memory
// ran out.
static inline tr_program *load_program(const tr_program *program) {
  tr_program *loaded = tr_alloc(program->run_bytes);
  if (!loaded) return NULL;
  memset(loaded, 0, program->run_bytes);
  memcpy(loaded, program, tr_equation_address(program->length));
  return loaded;
}

// The nth equation with this op, or NULL.
static inline const tr_equation *find_equation(const tr_program *program, tr_op op, uint32_t nth) {
  for (uint32_t index = 0; index < program->length; index++) {
    if (program->equations[index].op == op && nth-- == 0) return &program->equations[index];
  }
  return NULL;
}

static inline void *value_in(tr_program *program, const tr_equation *equation) {
  return (char *)program + equation->address;
}
