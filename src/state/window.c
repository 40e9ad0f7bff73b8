// The steps that move elements between arrays of different shapes.
#include <string.h>

#include "base/box.h"
#include "state/steps.h"

// Below this, the call that memory.copy makes into the engine costs more than it saves.
enum { LONG_COPY_BYTES = 256 };

void tr_copy_longer(char *to, const char *from, uint32_t bytes) {
  if (bytes >= LONG_COPY_BYTES) {
    memmove(to, from, bytes);
    return;
  }
  uint32_t at = 0;
  for (; at + 16 <= bytes; at += 16) store_u32x4(to + at, load_u32x4(from + at));
  for (; at < bytes; at += 4) memmove(to + at, from + at, 4);
}

// The same array's shape with leading axes of length 1 added.
static void pad_shape(const tr_shape *shape, uint32_t rank, tr_shape *padded) {
  const uint32_t missing = rank - shape->rank;
  padded->rank = rank;
  for (uint32_t axis = 0; axis < rank; axis++)
    padded->dims[axis] = axis < missing ? 1 : shape->dims[axis - missing];
}

tr_fault tr_step_broadcast(tr_program *program, tr_equation *equation) {
  const tr_equation *source = operand(program, equation, 0);
  const tr_shape *shape = &equation->type.shape;
  const uint32_t item_bytes = equation->item_bytes;
  char *out = value_of(program, equation);
  const char *in = value_of(program, source);
  tr_shape padded;
  pad_shape(&source->type.shape, shape->rank, &padded);
  uint32_t repeats = 1;
  for (uint32_t axis = shape->rank; axis > 0 && padded.dims[axis - 1] == 1; axis--)
    repeats *= shape->dims[axis - 1];
  if (source->count * repeats != equation->count) {
    tr_copy_box(shape, item_bytes, out, (tr_corner){shape, NULL}, in, (tr_corner){&padded, NULL});
    return TR_FAULT_NONE;
  }
  // A scalar or a column: each element fills a run, whose excess the next overwrites.
  const uint32_t run_bytes = repeats * item_bytes;
  for (uint32_t left = source->count; left > 0; left--, in += item_bytes, out += run_bytes) {
    const u32x4 copies = tr_splat(in, item_bytes);
    for (uint32_t at = 0; at < run_bytes; at += 16) store_u32x4(out + at, copies);
  }
  return TR_FAULT_NONE;
}

// Finds the flat index of a window's first element. Axes past the last position start at 0.
static tr_fault locate(tr_program *program, const tr_equation *equation, const tr_shape *window,
                       uint32_t *first) {
  const tr_shape *whole = &operand(program, equation, 0)->type.shape;
  const uint32_t missing = whole->rank - window->rank;
  uint32_t position = equation->action == ACTION_READ ? 1 : 2;
  *first = 0;
  for (uint32_t axis = 0; axis < whole->rank; axis++, position++) {
    const uint32_t length = whole->dims[axis];
    *first *= length;
    if (position >= equation->operand_count) continue;
    const uint32_t last_start = length - (axis < missing ? 1 : window->dims[axis - missing]);
    const int64_t given = read_integer(program, operand(program, equation, position), 0);
    int64_t start = given < 0 ? given + length : given;
    if ((uint64_t)start > last_start) {
      program->failure = (tr_failure){.position = given, .axis = axis};
      if (!program->clamps) return TR_FAULT_OUT_OF_RANGE;
      start = start < 0 ? 0 : last_start;
    }
    *first += (uint32_t)start;
  }
  return TR_FAULT_NONE;
}

tr_fault tr_step_window(tr_program *program, tr_equation *equation) {
  const tr_equation *whole = operand(program, equation, 0);
  const tr_equation *window = &program->equations[equation->window];
  char *corner = equation->op == TR_OP_DYNAMIC_UPDATE_SLICE ? start_from_operand(program, equation)
                                                            : source_of(program, equation, 0);
  uint32_t first;
  const tr_fault fault = locate(program, equation, &window->type.shape, &first);
  if (fault || window->count == 0) return fault;
  corner += first * window->item_bytes;

  const bool only_reads = equation->action == ACTION_READ;
  char *to = only_reads ? value_of(program, window) : corner;
  const char *from = only_reads ? corner : value_of(program, window);
  const uint32_t bytes = tr_value_bytes(window);
  // What a ref op touches is always one run.
  if (!equation->is_run) {
    tr_shape size;
    pad_shape(&window->type.shape, whole->type.shape.rank, &size);
    const tr_corner corners[] = {{&whole->type.shape, NULL}, {&size, NULL}};
    tr_copy_box(&size, window->item_bytes, to, corners[only_reads], from, corners[!only_reads]);
  } else if (equation->action == ACTION_ACCUMULATE) {
    tr_accumulate(window->type.dtype, to, from, bytes, 1, 0);
    if (tr_is_among(window->type.dtype, TAKES_NARROW)) tr_narrow(window->type.dtype, to, window->count);
  } else {
    if (equation->action == ACTION_SWAP) tr_copy(value_of(program, equation), corner, bytes);
    tr_copy(to, from, bytes);
  }
  return TR_FAULT_NONE;
}
