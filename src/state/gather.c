// The ops that repeat an array's elements: broadcast and take.
#include "base/box.h"
#include "base/memory.h"
#include "math/lanes.h"
#include "state/lowering.h"
#include "state/positions.h"

typedef struct {
  tr_step step;
  uint32_t item_bytes;
  uint32_t repeats;  // of each element, if the source is a scalar or a column; otherwise 0
  tr_shape shape, source_shape;
} broadcast;

// Each element fills a run, whose excess the next overwrites.
TR_INLINE void repeat_each(char *out, const char *in, uint32_t count, uint32_t item_bytes, uint32_t repeats) {
  const uint32_t run_bytes = repeats * item_bytes;
  for (const char *end = out + count * item_bytes; out < end; in += item_bytes, out += run_bytes) {
    const u32x4 copies = tr_splat(in, item_bytes);
    store_u32x4(out, copies);
    if (run_bytes <= 16) continue;
    store_u32x4(out + 16, copies);
    for (uint32_t at = 32; at < run_bytes; at += 16) store_u32x4(out + at, copies);
  }
}

static tr_fault run_broadcast(const tr_step *step, tr_machine *machine) {
  const broadcast *spread = (const broadcast *)step;
  char *out = machine->memory + step->out;
  const char *in = machine->memory + step->a;
  if (spread->repeats > 0 && spread->item_bytes == 4) {
    repeat_each(out, in, step->count, 4, spread->repeats);
  } else if (spread->repeats > 0 && spread->item_bytes == 8) {
    repeat_each(out, in, step->count, 8, spread->repeats);
  } else {
    tr_copy_box(&spread->shape, spread->item_bytes, out, (tr_corner){&spread->shape, NULL}, in,
                (tr_corner){&spread->source_shape, NULL});
  }
  return TR_FAULT_NONE;
}

void tr_lower_broadcast(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *source = tr_operand(lowering->program, equation, 0);
  const tr_variable *result = tr_result(lowering->program, equation);
  broadcast spread = {{.call = run_broadcast,
                       .out = tr_new_result(lowering, equation),
                       .a = tr_operand_address(lowering, equation, 0),
                       .count = result->count},
                      result->item_bytes,
                      .repeats = 1,
                      .shape = result->type.shape};
  tr_pad_shape(&source->type.shape, spread.shape.rank, &spread.source_shape);
  for (uint32_t axis = spread.shape.rank; axis > 0 && spread.source_shape.dims[axis - 1] == 1; axis--)
    spread.repeats *= spread.shape.dims[axis - 1];
  if (source->count * spread.repeats != result->count) spread.repeats = 0;
  if (result->count > 0) TR_EMIT(lowering, spread);
}

enum { CHUNK = 256 };

// The array at `a` is seen as [groups, length, row], and there are `count` positions at `b`.
typedef struct {
  tr_step step;
  uint32_t axis, groups, length, row_bytes;
} take;

// Whether each position is a row's number as it stands.
static bool are_rows(const take *taking, const uint32_t *positions) {
  const bool is_wide = tr_lane_bytes(taking->step.lane) == 8;
  const uint32_t words = taking->step.count << is_wide;
  const u32x4 last = (taking->length - 1) & (u32x4){~0U, is_wide - 1U, ~0U, is_wide - 1U};
  i32x4 is_past = 0;
  uint32_t i = 0;
  for (; i + 4 < words; i += 4) is_past |= load_u32x4(positions + i) > last;
  is_past |= (load_u32x4(positions + i) > last) & ((u32x4){0, 1, 2, 3} < words - i);
  return set_lanes_i32x4(is_past) == 0;
}

// Counts negative positions from the end, and clamps or refuses those out of range, a chunk at a time.
static tr_fault take_any(const take *taking, tr_machine *machine) {
  const tr_step *step = &taking->step;
  const tr_range range = {taking->length, taking->length - 1};
  const uint32_t row_bytes = taking->row_bytes;
  uint32_t rows[CHUNK];
  for (uint32_t done = 0; done < step->count; done += CHUNK) {
    const tr_row_list list = {rows, 1, TR_MIN(step->count - done, CHUNK)};
    for (uint32_t i = 0; i < list.count; i++) {
      const int64_t position = tr_load_position(step->lane, machine->memory + step->b, done + i);
      if (!tr_find_start(range, position, &rows[i]) && !machine->clamps)
        return tr_out_of_range(machine, position, taking->axis);
    }
    for (uint32_t group = 0; group < taking->groups; group++)
      tr_take_rows(machine->memory + step->out + (group * step->count + done) * row_bytes,
                   machine->memory + step->a + group * range.length * row_bytes, 1, range.length, row_bytes,
                   &list);
  }
  return TR_FAULT_NONE;
}

static tr_fault run_take(const tr_step *step, tr_machine *machine) {
  const take *taking = (const take *)step;
  const tr_row_list list = {(const uint32_t *)(machine->memory + step->b), tr_lane_bytes(step->lane) / 4,
                            step->count};
  if (!are_rows(taking, list.numbers)) return take_any(taking, machine);
  tr_take_rows(machine->memory + step->out, machine->memory + step->a, taking->groups, taking->length,
               taking->row_bytes, &list);
  return TR_FAULT_NONE;
}

void tr_lower_take(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *source = tr_operand(lowering->program, equation, 0);
  const tr_variable *indices = tr_operand(lowering->program, equation, 1);
  const tr_shape *shape = &source->type.shape;
  const uint32_t axis = equation->attributes.option;
  take taking = {{.call = run_take,
                  .lane = tr_lane_of(indices->type.dtype),
                  .out = tr_new_result(lowering, equation),
                  .a = tr_operand_address(lowering, equation, 0),
                  .b = tr_operand_address(lowering, equation, 1),
                  .count = indices->count},
                 axis,
                 .groups = 1,
                 .length = shape->dims[axis],
                 .row_bytes = source->item_bytes};
  for (uint32_t other = 0; other < shape->rank; other++) {
    if (other != axis) *(other < axis ? &taking.groups : &taking.row_bytes) *= shape->dims[other];
  }
  const uint32_t count = tr_result(lowering->program, equation)->count;
  lowering->work += count;
  if (count > 0) TR_EMIT(lowering, taking);
}
