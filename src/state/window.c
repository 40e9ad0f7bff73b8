#include "state/window.h"

#include "base/box.h"
#include "state/values.h"

// The same array's shape with leading axes of length 1 added.
static void pad_shape(const tr_shape *shape, uint32_t rank, tr_shape *padded) {
  const uint32_t missing = rank - shape->rank;
  padded->rank = rank;
  for (uint32_t axis = 0; axis < rank; axis++)
    padded->dims[axis] = axis < missing ? 1 : shape->dims[axis - missing];
}

void tr_broadcast(tr_program *program, const tr_equation *equation) {
  const tr_equation *source = operand(program, equation, 0);
  const tr_shape *shape = &equation->type.shape;
  tr_shape padded;
  pad_shape(&source->type.shape, shape->rank, &padded);
  tr_copy_box(shape, equation->item_bytes, value_of(program, equation), (tr_corner){shape, NULL},
              value_of(program, source), (tr_corner){&padded, NULL});
}

typedef struct {
  tr_shape size;
  uint32_t first, last;  // the flat indices of its corners in the whole array
} window;

// Axes past the last position start at 0.
static tr_fault locate(tr_program *program, const tr_equation *equation, uint32_t first_position, window *box,
                       tr_failure *failure) {
  const tr_shape *whole = &operand(program, equation, 0)->type.shape;
  box->first = box->last = 0;
  for (uint32_t axis = 0; axis < whole->rank; axis++) {
    const uint32_t length = whole->dims[axis];
    const uint32_t last_start = length - box->size.dims[axis];
    int64_t start = 0;
    if (first_position + axis < equation->operand_count) {
      const int64_t position = read_integer(program, operand(program, equation, first_position + axis), 0);
      start = position < 0 ? position + length : position;
      if ((uint64_t)start > last_start) {
        *failure = (tr_failure){.position = (double)position, .axis = axis};
        if (!program->clamps) return TR_FAULT_OUT_OF_RANGE;
        start = start < 0 ? 0 : last_start;
      }
    }
    box->first = box->first * length + (uint32_t)start;
    box->last = box->last * length + (uint32_t)start + box->size.dims[axis] - 1;
  }
  return TR_FAULT_NONE;
}

tr_fault tr_access_window(tr_program *program, const tr_equation *equation, tr_failure *failure) {
  const tr_op op = equation->op;
  const bool only_reads = op == TR_OP_GET || op == TR_OP_DYNAMIC_SLICE;
  const tr_equation *whole = operand(program, equation, 0);
  const tr_equation *part = only_reads ? equation : operand(program, equation, 1);
  window box;
  pad_shape(&part->type.shape, whole->type.shape.rank, &box.size);
  const tr_fault fault = locate(program, equation, only_reads ? 1 : 2, &box, failure);
  if (fault || part->count == 0) return fault;

  char *corner =
      value_of(program, op == TR_OP_DYNAMIC_UPDATE_SLICE ? equation : whole) + box.first * part->item_bytes;
  char *dense = value_of(program, part);
  char *to = only_reads ? dense : corner;
  const char *from = only_reads ? corner : dense;
  const uint32_t bytes = tr_value_bytes(part);
  // What a ref op touches is always one run.
  if (box.last - box.first >= part->count) {
    const tr_corner corners[] = {{&whole->type.shape, NULL}, {&box.size, NULL}};
    tr_copy_box(&box.size, part->item_bytes, to, corners[only_reads], from, corners[!only_reads]);
  } else if (op == TR_OP_ADD_UPDATE) {
    tr_accumulate(part->type.dtype, to, from, bytes);
    if (tr_is_among(part->type.dtype, TAKES_NARROW)) tr_narrow(part->type.dtype, to, part->count);
  } else {
    if (op == TR_OP_SWAP) tr_copy(value_of(program, equation), corner, bytes);
    tr_copy(to, from, bytes);
  }
  return TR_FAULT_NONE;
}
