// The steps that move elements between arrays of different shapes.
#include "base/box.h"
#include "state/steps.h"

// The same array's shape with leading axes of length 1 added.
static void pad_shape(const tr_shape *shape, uint32_t rank, tr_shape *padded) {
  const uint32_t missing = rank - shape->rank;
  padded->rank = rank;
  for (uint32_t axis = 0; axis < rank; axis++)
    padded->dims[axis] = axis < missing ? 1 : shape->dims[axis - missing];
}

// Each element fills a run, whose excess the next overwrites.
TR_INLINE void repeat_each(char *out, const char *in, uint32_t count, uint32_t item_bytes, uint32_t repeats) {
  const uint32_t run_bytes = repeats * item_bytes;
  for (; count > 0; count--, in += item_bytes, out += run_bytes) {
    const u32x4 copies = tr_splat(in, item_bytes);
    store_u32x4(out, copies);
    if (run_bytes <= 16) continue;
    store_u32x4(out + 16, copies);
    for (uint32_t at = 32; at < run_bytes; at += 16) store_u32x4(out + at, copies);
  }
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
  const bool is_scalar_or_column = source->count * repeats == equation->count;
  if (is_scalar_or_column && item_bytes == 4) {
    repeat_each(out, in, source->count, 4, repeats);
  } else if (is_scalar_or_column && item_bytes == 8) {
    repeat_each(out, in, source->count, 8, repeats);
  } else {
    tr_copy_box(shape, item_bytes, out, (tr_corner){shape, NULL}, in, (tr_corner){&padded, NULL});
  }
  return TR_FAULT_NONE;
}

// Finds the flat index of a window's first element. Axes past the last position start at 0.
static tr_fault locate(tr_program *program, const tr_equation *equation, const tr_shape *size,
                       uint32_t *first) {
  const tr_shape *whole = &operand(program, equation, 0)->type.shape;
  uint32_t position = equation->action == ACTION_READ ? 1 : 2;
  *first = 0;
  for (uint32_t axis = 0; axis < whole->rank; axis++, position++) {
    const uint32_t length = whole->dims[axis];
    *first *= length;
    if (position >= equation->operand_count) continue;
    const uint32_t last_start = length - size->dims[axis];
    const int64_t given = tr_read_integer(program, operand(program, equation, position), 0);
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

void tr_use_run(tr_program *program, const tr_equation *equation, char *run) {
  const tr_equation *window = &program->equations[equation->window];
  const uint32_t bytes = tr_value_bytes(window);
  const tr_action action = equation->action;
  if (action == ACTION_READ || action == ACTION_SWAP) tr_copy(value_of(program, equation), run, bytes);
  if (action == ACTION_WRITE || action == ACTION_SWAP) tr_copy(run, value_of(program, window), bytes);
  if (action == ACTION_ACCUMULATE) {
    tr_accumulate(window->type.dtype, run, value_of(program, window), bytes, 1, bytes);
    if (tr_is_among(window->type.dtype, TAKES_NARROW)) tr_narrow(window->type.dtype, run, window->count);
  }
}

tr_fault tr_step_window(tr_program *program, tr_equation *equation) {
  const tr_shape *whole = &operand(program, equation, 0)->type.shape;
  const tr_equation *window = &program->equations[equation->window];
  char *corner = equation->op == TR_OP_DYNAMIC_UPDATE_SLICE ? tr_start_from_operand(program, equation)
                                                            : source_of(program, equation, 0);
  tr_shape size;
  pad_shape(&window->type.shape, whole->rank, &size);
  uint32_t first;
  const tr_fault fault = locate(program, equation, &size, &first);
  if (fault || window->count == 0) return fault;
  corner += first * window->item_bytes;

  // What a ref op touches is always one run.
  if (equation->is_run) {
    tr_use_run(program, equation, corner);
  } else {
    const bool reads = equation->action == ACTION_READ;
    char *const places[] = {corner, value_of(program, window)};
    const tr_corner corners[] = {{whole, NULL}, {&size, NULL}};
    tr_copy_box(&size, window->item_bytes, places[reads], corners[reads], places[!reads], corners[!reads]);
  }
  return TR_FAULT_NONE;
}
