// Ref ops and slices: reading, writing and adding to a window of an array.
#include "base/box.h"
#include "base/memory.h"
#include "state/maps.h"
#include "state/narrow.h"
#include "state/positions.h"
#include "state/reduce.h"

typedef enum { USE_READ, USE_WRITE, USE_ACCUMULATE } use;

// `a` is the array, from its literal positions on, and `count` is the window's. Only the free positions are
// stored.
typedef struct {
  tr_access access;
  uint32_t use, dtype, item_bytes;
  uint32_t is_run, free_count;
  tr_shape whole, size;
  struct {
    _Alignas(tr_step) uint32_t address;
    uint32_t lane, axis, stride;
    tr_range range;
  } free[TR_MAX_RANK];
} window;

static tr_fault run_window(const tr_step *step, tr_machine *machine) {
  const window *box = (const window *)step;
  char *corner = machine->memory + step->a;
  for (uint32_t i = 0; i < box->free_count; i++) {
    const int64_t position = tr_load_position(box->free[i].lane, machine->memory + box->free[i].address, 0);
    uint32_t start;
    if (!tr_find_start(box->free[i].range, position, &start) && !machine->clamps)
      return tr_out_of_range(machine, position, box->free[i].axis);
    corner += start * box->free[i].stride;
  }
  if (step->count == 0) return TR_FAULT_NONE;

  char *out = machine->memory + step->out;
  const char *update = machine->memory + step->b;
  const uint32_t bytes = step->count * box->item_bytes;
  const tr_corner in_whole = {&box->whole, NULL}, alone = {&box->size, NULL};
  if (box->use == USE_ACCUMULATE) {
    tr_accumulate(step->lane, corner, update, bytes);
    if (tr_is_among(box->dtype, TAKES_NARROW)) tr_narrow(box->dtype, corner, step->count);
  } else if (box->is_run) {
    tr_copy(box->use == USE_READ ? out : corner, box->use == USE_READ ? corner : update, bytes);
  } else if (box->use == USE_READ) {
    tr_copy_box(&box->size, box->item_bytes, out, alone, corner, in_whole);
  } else {
    tr_copy_box(&box->size, box->item_bytes, corner, in_whole, update, alone);
  }
  return TR_FAULT_NONE;
}

// Makes the step a tr_access if it can be one.
static void choose_action(const tr_lowering *lowering, const tr_placement *placement, window *box) {
  tr_access *access = &box->access;
  const uint32_t bytes = tr_value_bytes(placement->window);
  const bool is_plain_number =
      access->step.count == 1 && !tr_is_among(box->dtype, TAKES_NARROW | TAKES_COMPLEX);
  if (!box->is_run || box->free_count > 2 ||
      (box->use == USE_ACCUMULATE ? !is_plain_number : bytes != 4 && bytes != 8))
    return;
  for (uint32_t i = 0; i < box->free_count; i++) {
    if (tr_variable_at(lowering->program, placement->free[i].variable)->item_bytes > 4) return;
    access->positions[i].address = box->free[i].address;
    access->positions[i].last = box->free[i].range.last;
    access->positions[i].stride = box->free[i].stride;
  }
  if (box->use == USE_READ) access->step.action = bytes == 4 ? ACTION_READ_4 : ACTION_READ_8;
  if (box->use == USE_WRITE) access->step.action = bytes == 4 ? ACTION_WRITE_4 : ACTION_WRITE_8;
  if (box->use == USE_ACCUMULATE) access->step.action = ACTION_ACCUMULATE;
}

// `array` is the address of the equation's whole array, and `other` that of what is read or written.
static void emit_use(tr_lowering *lowering, const tr_equation *equation, use use, uint32_t array,
                     uint32_t other) {
  tr_placement placement;
  tr_place_window(lowering->program, equation, &placement);
  const tr_variable *whole = tr_operand(lowering->program, equation, 0);
  const tr_lane lane = tr_lane_of(whole->type.dtype);
  const uint32_t corner = array + placement.offset;
  if (placement.free_count == 0 && placement.is_run && use != USE_ACCUMULATE) {
    tr_emit_copy(lowering, use == USE_READ ? other : corner, use == USE_READ ? corner : other,
                 tr_value_bytes(placement.window));
    return;
  }

  window box = {{.step = {.call = run_window,
                          .lane = lane,
                          .out = other,
                          .a = corner,
                          .b = other,
                          .count = placement.window->count}},
                use,
                whole->type.dtype,
                whole->item_bytes,
                placement.is_run,
                placement.free_count,
                whole->type.shape,
                .size = placement.size};
  for (uint32_t i = 0; i < placement.free_count; i++) {
    const tr_free_position *position = &placement.free[i];
    box.free[i].address = tr_address_of(lowering, position->variable);
    box.free[i].lane = tr_lane_of(tr_variable_at(lowering->program, position->variable)->type.dtype);
    box.free[i].axis = position->axis;
    box.free[i].stride = position->stride;
    box.free[i].range = position->range;
  }
  choose_action(lowering, &placement, &box);
  if (box.access.step.action == ACTION_ACCUMULATE && placement.free_count == 0) {
    const uint8_t add = (uint8_t)(ACTION_SCALAR + TR_MAP_CODE(TR_OP_ADD, tr_without_sign(lane)));
    tr_emit_plain(lowering, (tr_step){add, .out = corner, .a = corner, .b = other});
  } else {
    tr_emit(lowering, &box.access.step, offsetof(window, free) + placement.free_count * sizeof *box.free);
  }
}

void tr_lower_window(tr_lowering *lowering, const tr_equation *equation) {
  const tr_op op = equation->op;
  const uint32_t result = equation->results.first;
  const uint32_t array = op == TR_OP_DYNAMIC_UPDATE_SLICE ? tr_result_in_place(lowering, equation)
                                                          : tr_operand_address(lowering, equation, 0);
  if (tr_arity(op) == 1 && lowering->lifetimes[result].is_view) {
    tr_placement placement;
    tr_place_window(lowering->program, equation, &placement);
    tr_house_view(lowering, equation, placement.offset);
  } else if (tr_arity(op) == 1 || op == TR_OP_SWAP) {
    emit_use(lowering, equation, USE_READ, array, tr_new_result(lowering, equation));
  }
  if (tr_arity(op) == 2)
    emit_use(lowering, equation, op == TR_OP_ADD_UPDATE ? USE_ACCUMULATE : USE_WRITE, array,
             tr_operand_address(lowering, equation, 1));
}

// Whether the update puts back the slice plus some terms, and nothing else uses the two values between.
static bool is_accumulation(const tr_lowering *lowering, const tr_equation *slice) {
  const tr_program *program = lowering->program;
  const tr_equation *add = slice + 1, *update = slice + 2;
  if (slice->op != TR_OP_DYNAMIC_SLICE || add->op != TR_OP_ADD || update->op != TR_OP_DYNAMIC_UPDATE_SLICE)
    return false;
  const uint32_t old = slice->results.first, sum = add->results.first;
  if (lowering->lifetimes[old].last_use != lowering->now + 1 ||
      lowering->lifetimes[sum].last_use != lowering->now + 2)
    return false;
  if (tr_used(program, add->operands, 0) != old || tr_used(program, add->operands, 1) == old ||
      tr_used(program, update->operands, 1) != sum)
    return false;
  if (tr_operand(program, add, 1)->type.shape.rank != tr_result(program, slice)->type.shape.rank)
    return false;
  if (update->operands.count != slice->operands.count + 1) return false;
  for (uint32_t i = 0; i < slice->operands.count; i++) {
    if (tr_used(program, slice->operands, i) != tr_used(program, update->operands, i + (i > 0))) return false;
  }
  return true;
}

bool tr_lower_accumulation(tr_lowering *lowering, const tr_equation *slice) {
  if (!is_accumulation(lowering, slice)) return false;
  const uint32_t whole = tr_used(lowering->program, slice->operands, 0);
  const uint32_t array = tr_address_of(lowering, whole), terms = tr_operand_address(lowering, slice + 1, 1);
  const bool is_in_place =
      lowering->homes[whole].buffer && lowering->lifetimes[whole].last_use == lowering->now + 2;
  const bool overlaps = terms - array < tr_value_bytes(tr_variable_at(lowering->program, whole));
  tr_placement placement;
  tr_place_window(lowering->program, slice, &placement);
  if (!is_in_place || overlaps || !placement.is_run) return false;
  emit_use(lowering, slice, USE_ACCUMULATE, array, terms);
  tr_end_tick(lowering);
  tr_end_tick(lowering);
  tr_result_in_place(lowering, slice + 2);
  return true;
}
