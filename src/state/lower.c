// Walks a program's regions in order, turning them into jumps and handing each other equation to its family.
#include "state/lower.h"

#include <string.h>

#include "base/memory.h"
#include "state/narrow.h"

static void lower_body(tr_lowering *lowering, const tr_region *region);

// ---- Values that are there before the run ----

// No earlier value may pass through their buffers. Callers' storage can hold more than a bool or a
// half-precision float can.
static void house_given(tr_lowering *lowering, uint32_t number) {
  const tr_variable *given = tr_variable_at(lowering->program, number);
  const uint32_t address =
      tr_house(lowering, number, tr_fresh_buffer(&lowering->buffers, tr_value_bytes(given)));
  if (tr_is_among(given->type.dtype, TAKES_BOOL | TAKES_HALF))
    tr_emit_narrowing(lowering, given->type.dtype, address, given->count);
}

static void tr_lower_constant(tr_lowering *lowering, const tr_equation *equation) {
  house_given(lowering, equation->results.first);
}

static void place_literals(tr_lowering *lowering) {
  for (uint32_t number = 0; number < lowering->program->variables.count; number++) {
    if (tr_variable_at(lowering->program, number)->is_literal)
      lowering->homes[number].address = tr_reserve(&lowering->buffers, VECTOR_BYTES);
  }
}

// Each fills a vector, ready to meet arrays.
static void write_literals(const tr_lowering *lowering, char *memory) {
  for (uint32_t number = 0; number < lowering->program->variables.count; number++) {
    const tr_variable *variable = tr_variable_at(lowering->program, number);
    if (!variable->is_literal) continue;
    char *literal = memory + tr_address_of(lowering, number);
    store_u32x4(literal, tr_splat(&variable->literal, variable->item_bytes));
    if (tr_is_among(variable->type.dtype, TAKES_BOOL | TAKES_HALF))
      tr_narrow(variable->type.dtype, literal, 1);
  }
}

// ---- Loops and branches ----

static const tr_region *region_of(const tr_lowering *lowering, const tr_equation *equation, uint32_t nth) {
  return tr_region_at(lowering->program, equation->regions.first + nth);
}

// Sends the step at `offset` to the next one to be emitted.
static void land_here(tr_lowering *lowering, uint32_t offset, uint64_t work) {
  if (lowering->is_out_of_memory) return;
  tr_step *step = tr_step_at(lowering, offset);
  step->target = lowering->code.count;
  step->work = (uint32_t)TR_MIN(work, UINT32_MAX);
}

// Hands the buffers of the last `count` of `from` to the last of `to`.
static void carry(tr_lowering *lowering, tr_span from, tr_span to, uint32_t count) {
  for (uint32_t back = count; back > 0; back--) {
    const uint32_t source = tr_used(lowering->program, from, from.count - back);
    tr_house(lowering, to.first + to.count - back, tr_take_over(lowering, source, 0));
  }
}

// Lowers a region of `equation`, as far as its yield.
static void enter_region(tr_lowering *lowering, const tr_equation *equation, uint32_t nth) {
  tr_end_tick(lowering);
  lower_body(lowering, region_of(lowering, equation, nth));
  lowering->equation = equation;
}

// Gives the work of the steps so far, for leave_loop.
static uint64_t enter_loop(tr_lowering *lowering, const tr_equation *loop) {
  const uint64_t outer_work = lowering->work;
  carry(lowering, loop->operands, region_of(lowering, loop, 0)->parameters, tr_carried_count(loop));
  lowering->loop_depth++;
  lowering->work = 0;
  return outer_work;
}

static void leave_loop(tr_lowering *lowering, const tr_equation *loop, uint64_t outer_work) {
  carry(lowering, region_of(lowering, loop, loop->regions.count - 1)->results, loop->results,
        tr_carried_count(loop));
  lowering->loop_depth--;
  lowering->work = outer_work + 1;
}

static void tr_lower_fori(tr_lowering *lowering, const tr_equation *loop) {
  const uint64_t outer_work = enter_loop(lowering, loop);
  const uint32_t counter = tr_reserve(&lowering->buffers, sizeof(tr_counter) + VECTOR_BYTES);
  lowering->homes[region_of(lowering, loop, 0)->parameters.first].address = counter;
  const uint32_t entry = tr_emit_plain(
      lowering,
      (tr_step){ACTION_ENTER_FORI, .lane = tr_lane_of(tr_operand(lowering->program, loop, 0)->type.dtype),
                .out = counter, .a = tr_operand_address(lowering, loop, 0),
                .b = tr_operand_address(lowering, loop, 1)});
  const uint32_t body = lowering->code.count;
  enter_region(lowering, loop, 0);
  tr_emit_plain(lowering, (tr_step){ACTION_REPEAT_FORI, .out = counter, .target = body});
  land_here(lowering, entry, lowering->while_depth > 0 ? lowering->work : 0);
  leave_loop(lowering, loop, outer_work);
}

static void tr_lower_while_loop(tr_lowering *lowering, const tr_equation *loop) {
  const tr_span tested = region_of(lowering, loop, 0)->results;
  const uint64_t outer_work = enter_loop(lowering, loop);
  if (lowering->while_depth++ == 0) tr_emit_plain(lowering, (tr_step){.action = ACTION_ENTER_WHILE});
  const uint32_t condition = lowering->code.count;
  enter_region(lowering, loop, 0);
  const uint32_t test = tr_emit_plain(
      lowering,
      (tr_step){ACTION_CONTINUE_WHILE, .a = tr_address_of(lowering, tr_used(lowering->program, tested, 0))});
  carry(lowering, tested, region_of(lowering, loop, 1)->parameters, tr_carried_count(loop));
  enter_region(lowering, loop, 1);
  tr_emit_plain(lowering, (tr_step){ACTION_JUMP, .target = condition});
  land_here(lowering, test, lowering->work);
  lowering->while_depth--;
  leave_loop(lowering, loop, outer_work);
}

// Both branches copy the values that they give to the same buffers.
static void lower_branch(tr_lowering *lowering, const tr_equation *cond, uint32_t nth) {
  enter_region(lowering, cond, nth);
  for (uint32_t i = 0; i < cond->results.count - tr_carried_count(cond); i++) {
    const uint32_t given = tr_used(lowering->program, region_of(lowering, cond, nth)->results, i);
    tr_emit_copy(lowering, tr_address_of(lowering, cond->results.first + i), tr_address_of(lowering, given),
                 tr_value_bytes(tr_variable_at(lowering->program, given)));
  }
}

static void tr_lower_cond(tr_lowering *lowering, const tr_equation *cond) {
  const tr_region *then = region_of(lowering, cond, 0), *otherwise = region_of(lowering, cond, 1);
  const uint32_t carried = tr_carried_count(cond);
  for (uint32_t result = cond->results.first; result < cond->results.first + cond->results.count - carried;
       result++)
    tr_house(lowering, result,
             tr_any_buffer(&lowering->buffers, tr_value_bytes(tr_variable_at(lowering->program, result))));
  carry(lowering, cond->operands, then->parameters, carried);
  uint32_t jump =
      tr_emit_plain(lowering, (tr_step){ACTION_JUMP_UNLESS, .a = tr_operand_address(lowering, cond, 0)});
  lower_branch(lowering, cond, 0);
  if (otherwise->equations.count > 0 || cond->results.count > carried) {
    const uint32_t to_otherwise = jump;
    jump = tr_emit_plain(lowering, (tr_step){.action = ACTION_JUMP});
    land_here(lowering, to_otherwise, 0);
  }
  carry(lowering, then->results, otherwise->parameters, carried);
  lower_branch(lowering, cond, 1);
  land_here(lowering, jump, 0);
  carry(lowering, otherwise->results, cond->results, carried);
}

// ---- The walk ----

static void tr_lower_copy(tr_lowering *lowering, const tr_equation *equation) {
  if (lowering->lifetimes[equation->results.first].is_view) {
    tr_house_view(lowering, equation, 0);
  } else {
    tr_result_in_place(lowering, equation);
  }
}

static tr_op_lowering *const LOWERINGS[TR_OPS_COUNT] = {
#define LOWERING(constant, rule, arity, takes, family) tr_lower_##family,
    TR_OPS(LOWERING)
#undef LOWERING
};

static void note_if_steady(tr_lowering *lowering, const tr_equation *equation) {
  if (equation->regions.count > 0 || tr_is_ref_op(equation->op)) return;
  lowering->homes[equation->results.first].is_steady = tr_has_steady_operands(lowering, equation, 0);
}

static void lower_body(tr_lowering *lowering, const tr_region *region) {
  for (uint32_t i = 0; i < region->equations.count; i++) {
    const tr_equation *equation = tr_equation_at(lowering->program, region->equations.first + i);
    lowering->equation = equation;
    if (i + 2 < region->equations.count && tr_lower_accumulation(lowering, equation)) {
      i += 2;
    } else {
      LOWERINGS[equation->op](lowering, equation);
      note_if_steady(lowering, equation);
    }
    tr_end_tick(lowering);
  }
}

static tr_fault lower_program(tr_lowering *lowering, tr_executable **executable) {
  const tr_region *root = tr_region_at(lowering->program, 0);
  tr_executable header = {.clamps = lowering->program->clamps};
  if (!tr_table_add(&lowering->code, &header, sizeof header, 1)) return TR_FAULT_NO_MEMORY;
  tr_find_lifetimes(lowering->program, lowering->lifetimes);
  place_literals(lowering);
  const uint32_t literals_end = (uint32_t)lowering->buffers.top;
  for (uint32_t input = 0; input < root->parameters.count; input++) house_given(lowering, input);
  lower_body(lowering, root);
  tr_emit_plain(lowering, (tr_step){.action = ACTION_STOP});
  if (lowering->is_out_of_memory) return TR_FAULT_NO_MEMORY;

  header.plan_count = lowering->plan_count;
  header.kept_bytes = lowering->kept_bytes;
  header.kept_address = tr_reserve(&lowering->buffers, header.kept_bytes);
  // Kernels that narrow their elements read up to two vectors at a time.
  header.plans_address =
      tr_reserve(&lowering->buffers, header.plan_count * sizeof(tr_fft_plan *) + VECTOR_BYTES);
  header.memory_offset = (lowering->code.count + VECTOR_BYTES - 1) / VECTOR_BYTES * VECTOR_BYTES;
  const uint64_t run_bytes = header.memory_offset + lowering->buffers.top;
  const uint64_t working_bytes = run_bytes + TR_MAX(lowering->kept_plan_bytes, lowering->largest_plan_bytes);
  if (working_bytes > TR_MAX_WORKING_BYTES) return TR_FAULT_TOO_LARGE;
  header.image_bytes = header.memory_offset + literals_end;
  header.run_bytes = (uint32_t)run_bytes;
  header.working_bytes = (uint32_t)working_bytes;

  *executable = tr_alloc_zeros(header.image_bytes, 1);
  if (!*executable) return TR_FAULT_NO_MEMORY;
  memcpy(*executable, lowering->code.items, lowering->code.count);
  **executable = header;
  write_literals(lowering, (char *)*executable + header.memory_offset);
  return TR_FAULT_NONE;
}

tr_fault tr_program_lower(const tr_program *program, tr_executable **executable, uint32_t *addresses) {
  const uint32_t variables = program->variables.count;
  // An equation takes at most one buffer besides those of its results.
  tr_buffer *records = tr_alloc_array(variables + program->equations.count, sizeof *records);
  tr_lowering lowering = {.program = program,
                          .lifetimes = tr_alloc_zeros(variables, sizeof(tr_lifetime)),
                          .homes = tr_alloc_zeros(variables, sizeof(tr_home)),
                          .dying = tr_alloc_zeros(tr_tick_count(program) + 1, sizeof(tr_home *)),
                          .buffers = {.top = FIRST_FREE_ADDRESS, .next_record = records},
                          .now = 1};
  *executable = NULL;
  const bool has_memory = records && lowering.lifetimes && lowering.homes && lowering.dying;
  const tr_fault fault = has_memory ? lower_program(&lowering, executable) : TR_FAULT_NO_MEMORY;
  for (uint32_t number = 0; number < variables && !fault; number++)
    addresses[number] = tr_address_of(&lowering, number);
  tr_free(lowering.code.items);
  tr_free(lowering.dying);
  tr_free(lowering.homes);
  tr_free(lowering.lifetimes);
  tr_free(records);
  return fault;
}
