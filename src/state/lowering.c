#include "state/lowering.h"

#include "base/box.h"
#include "base/memory.h"

uint32_t tr_emit(tr_lowering *lowering, const tr_step *step, size_t bytes) {
  const uint32_t offset = lowering->code.count;
  if (lowering->is_out_of_memory || !tr_table_add(&lowering->code, step, (uint32_t)bytes, 1)) {
    lowering->is_out_of_memory = true;
    return offset;
  }
  tr_step *added = tr_step_at(lowering, offset);
  added->bytes = (uint16_t)bytes;
  if (lowering->equation)
    added->equation = (uint32_t)(lowering->equation - tr_equation_at(lowering->program, 0));
  lowering->work += step->action == ACTION_CALL ? 4 + step->count / 4 : 1;
  return offset;
}

static tr_fault run_copy(const tr_step *step, tr_machine *machine) {
  tr_copy(machine->memory + step->out, machine->memory + step->a, 4 * step->count);
  return TR_FAULT_NONE;
}

void tr_emit_copy(tr_lowering *lowering, uint32_t to, uint32_t from, uint32_t bytes) {
  if (bytes == 0 || to == from) return;
  const tr_action action = bytes == 4 ? ACTION_MOVE_4 : bytes == 8 ? ACTION_MOVE_8 : ACTION_CALL;
  tr_emit_plain(lowering, (tr_step){action, .call = run_copy, .out = to, .a = from, .count = bytes / 4});
}

void tr_house_view(tr_lowering *lowering, const tr_equation *equation, uint32_t offset) {
  const tr_home *source = tr_operand_home(lowering, equation, 0);
  tr_home *view = &lowering->homes[equation->results.first];
  *view = (tr_home){source->address + offset, .ahead = source->ahead};
  view->ahead.address += offset;
}

uint32_t tr_house(tr_lowering *lowering, uint32_t variable, tr_buffer *buffer) {
  tr_home *home = &lowering->homes[variable];
  tr_home **dying = &lowering->dying[lowering->lifetimes[variable].last_use];
  *home = (tr_home){buffer->address, buffer, .next_dying = *dying};
  *dying = home;
  return home->address;
}

// Whether it owns a buffer, and this is its last use.
static bool is_spent(const tr_lowering *lowering, uint32_t variable) {
  return lowering->homes[variable].buffer && lowering->lifetimes[variable].last_use == lowering->now;
}

static tr_buffer *evict(tr_lowering *lowering, uint32_t variable) {
  tr_buffer *buffer = lowering->homes[variable].buffer;
  lowering->homes[variable].buffer = NULL;
  return buffer;
}

tr_buffer *tr_take_over(tr_lowering *lowering, uint32_t source, uint32_t bytes) {
  const uint32_t source_bytes = tr_value_bytes(tr_variable_at(lowering->program, source));
  if (is_spent(lowering, source) && bytes <= source_bytes) return evict(lowering, source);
  tr_buffer *copy = tr_any_buffer(&lowering->buffers, TR_MAX(bytes, source_bytes));
  tr_emit_copy(lowering, copy->address, tr_address_of(lowering, source), source_bytes);
  return copy;
}

uint32_t tr_new_result(tr_lowering *lowering, const tr_equation *equation) {
  const uint32_t bytes = tr_value_bytes(tr_result(lowering->program, equation));
  return tr_house(lowering, equation->results.first, tr_any_buffer(&lowering->buffers, bytes));
}

uint32_t tr_result_in_place(tr_lowering *lowering, const tr_equation *equation) {
  const uint32_t source = tr_used(lowering->program, equation->operands, 0);
  const uint32_t bytes = tr_value_bytes(tr_result(lowering->program, equation));
  return tr_house(lowering, equation->results.first, tr_take_over(lowering, source, bytes));
}

uint32_t tr_elementwise_result(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *result = tr_result(lowering->program, equation);
  for (uint32_t i = 0; i < equation->operands.count; i++) {
    const uint32_t number = tr_used(lowering->program, equation->operands, i);
    const tr_variable *operand = tr_variable_at(lowering->program, number);
    if (operand->count == result->count && operand->item_bytes == result->item_bytes &&
        is_spent(lowering, number))
      return tr_house(lowering, equation->results.first, evict(lowering, number));
  }
  return tr_new_result(lowering, equation);
}

bool tr_has_steady_operands(const tr_lowering *lowering, const tr_equation *equation, uint32_t first) {
  for (uint32_t i = first; i < equation->operands.count; i++) {
    const bool is_outermost = tr_operand(lowering->program, equation, i)->depth == 0;
    if (!is_outermost && !tr_operand_home(lowering, equation, i)->is_steady) return false;
  }
  return true;
}

void tr_end_tick(tr_lowering *lowering) {
  for (const tr_home *home = lowering->dying[lowering->now]; home; home = home->next_dying) {
    if (home->buffer) tr_free_buffer(&lowering->buffers, home->buffer);
  }
  lowering->now++;
}
