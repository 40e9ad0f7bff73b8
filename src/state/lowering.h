// What lowering an equation has to work with: where values lie, and the steps so far. Each family of ops
// keeps its lowering beside the functions that its steps call.
#pragma once

#include "state/buffers.h"
#include "state/lifetimes.h"
#include "state/step.h"

// Where a value's next trips may have been worked out; see lookahead.h.
typedef struct {
  uint32_t mark, rows;          // a tr_row_mark and a tr_rows, among what the machine keeps
  uint32_t address, row_bytes;  // 0 bytes if it has no rows
} tr_ahead;

// A line of keys, each split from the last, that one ref holds.
typedef struct {
  uint32_t address, children;
  tr_prng prng;
  tr_ahead ahead;
} tr_key_line;

enum { MOST_KEY_LINES = 8 };

typedef struct tr_home {
  uint32_t address;
  tr_buffer *buffer;  // if the variable owns one, which is freed when it dies
  struct tr_home *next_dying;
  tr_ahead ahead;
  bool is_steady;  // whether it is worked out only from what lies outside every loop and branch
} tr_home;

typedef struct {
  const tr_program *program;
  tr_lifetime *lifetimes;
  tr_home *homes;   // of each variable
  tr_home **dying;  // a list for each tick
  tr_buffers buffers;
  tr_table code;  // the header and the steps, in bytes
  bool is_out_of_memory;

  uint32_t now;
  const tr_equation *equation;  // being lowered
  uint32_t loop_depth, while_depth;
  uint64_t work;  // of the innermost loop's steps so far, in about nanoseconds

  uint32_t kept_bytes;
  uint32_t lookahead_count, key_line_count;
  tr_key_line key_lines[MOST_KEY_LINES];
  uint32_t plan_count;
  uint64_t kept_plan_bytes, largest_plan_bytes;
} tr_lowering;

typedef void tr_op_lowering(tr_lowering *lowering, const tr_equation *equation);

tr_op_lowering tr_lower_window, tr_lower_take, tr_lower_broadcast, tr_lower_reduction, tr_lower_conversion,
    tr_lower_bound, tr_lower_fft, tr_lower_fold_in, tr_lower_split, tr_lower_block_keys, tr_lower_draw,
    tr_lower_select, tr_lower_map, tr_lower_function;

// Lowers a slice, an add to it, and an update that puts the sum back, as one pass, if that is what the
// equations from `slice` on are. It moves on to the last of them.
bool tr_lower_accumulation(tr_lowering *lowering, const tr_equation *slice);

// Appends a copy of the `bytes` that start with `step`, and gives its offset.
uint32_t tr_emit(tr_lowering *lowering, const tr_step *step, size_t bytes);
#define TR_EMIT(lowering, longer_step) tr_emit(lowering, &(longer_step).step, sizeof(longer_step))

static inline uint32_t tr_emit_plain(tr_lowering *lowering, tr_step step) {
  return tr_emit(lowering, &step, sizeof step);
}

// Unless memory ran out.
static inline tr_step *tr_step_at(const tr_lowering *lowering, uint32_t offset) {
  return (tr_step *)((char *)lowering->code.items + offset);
}

// The offset of `bytes` among what the machine keeps.
static inline uint32_t tr_keep(tr_lowering *lowering, size_t bytes) {
  const uint32_t offset = lowering->kept_bytes;
  lowering->kept_bytes += (uint32_t)(bytes + 7) / 8 * 8;
  return offset;
}

void tr_emit_copy(tr_lowering *lowering, uint32_t to, uint32_t from, uint32_t bytes);

static inline uint32_t tr_address_of(const tr_lowering *lowering, uint32_t variable) {
  return lowering->homes[variable].address;
}

static inline const tr_home *tr_operand_home(const tr_lowering *lowering, const tr_equation *equation,
                                             uint32_t nth) {
  return &lowering->homes[tr_used(lowering->program, equation->operands, nth)];
}

static inline uint32_t tr_operand_address(const tr_lowering *lowering, const tr_equation *equation,
                                          uint32_t nth) {
  return tr_operand_home(lowering, equation, nth)->address;
}

// Puts an equation's result inside its first operand, `offset` bytes in.
void tr_house_view(tr_lowering *lowering, const tr_equation *equation, uint32_t offset);

// Makes a variable the owner of a buffer until its last use, and gives the address.
uint32_t tr_house(tr_lowering *lowering, uint32_t variable, tr_buffer *buffer);

// A buffer of at least `bytes` that starts with the elements of `source`, and may be overwritten: its own if
// this is its last use, or else a copy.
tr_buffer *tr_take_over(tr_lowering *lowering, uint32_t source, uint32_t bytes);

// These give the address of an equation's result: in a buffer of its own; in one taken over from its first
// operand; or, for an op that may write each element over its operands', in any of theirs that is free to go.
uint32_t tr_new_result(tr_lowering *lowering, const tr_equation *equation);
uint32_t tr_result_in_place(tr_lowering *lowering, const tr_equation *equation);
uint32_t tr_elementwise_result(tr_lowering *lowering, const tr_equation *equation);

// Whether the operands from `first` on are the same each time that the equation runs.
bool tr_has_steady_operands(const tr_lowering *lowering, const tr_equation *equation, uint32_t first);

// Frees the buffers of the variables that die now, and moves on.
void tr_end_tick(tr_lowering *lowering);
