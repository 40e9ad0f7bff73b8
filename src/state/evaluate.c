// Runs a planned program. Refs really change here; discharged programs have none.
#include <string.h>

#include "api/state.h"
#include "base/vector.h"
#include "state/steps.h"

// Callers' storage can hold more than a bool or a half-precision float can.
static tr_fault narrow_given(tr_program *program, tr_equation *equation) {
  tr_narrow(equation->type.dtype, value_of(program, equation), equation->count);
  return TR_FAULT_NONE;
}

static tr_fault copy(tr_program *program, tr_equation *equation) {
  start_from_operand(program, equation);
  return TR_FAULT_NONE;
}

static tr_fault sum(tr_program *program, tr_equation *equation) {
  const tr_equation *source = operand(program, equation, 0);
  char *values = start_from_operand(program, equation);
  if (source->count == 0) {
    memset(values, 0, tr_value_bytes(equation));
  } else {
    tr_sum_in_place(source, equation->parameter, values);
  }
  return narrow_result(program, equation);
}

static tr_fault convert(tr_program *program, tr_equation *equation) {
  const tr_equation *source = operand(program, equation, 0);
  // Data to fold into a key must fit 32 bits, signed or not.
  for (uint32_t i = 0; equation->op == TR_OP_WORD && i < source->count; i++) {
    program->failure.position = read_integer(program, source, i);
    if (program->failure.position < INT32_MIN || program->failure.position > UINT32_MAX)
      return TR_FAULT_OUT_OF_RANGE;
  }
  tr_convert(equation->type.dtype, value_of(program, equation), source->type.dtype, value_of(program, source),
             equation->count);
  return narrow_result(program, equation);
}

// Separate functions, since engines optimise a function only between calls, and a run may be one long call.
static tr_step *const STEPS[] = {
    [ACTION_READ] = tr_step_window,
    [ACTION_WRITE] = tr_step_window,
    [ACTION_SWAP] = tr_step_window,
    [ACTION_ACCUMULATE] = tr_step_window,
    [ACTION_NARROW] = narrow_given,
    [ACTION_COPY] = copy,
    [ACTION_BROADCAST] = tr_step_broadcast,
    [ACTION_SUM] = sum,
    [ACTION_CONVERT] = convert,
    [ACTION_SELECT] = tr_step_select,
    [ACTION_MAP] = tr_step_map,
    [ACTION_DRAW] = tr_step_draw,
    [ACTION_FFT] = tr_step_fft,
};

typedef struct {
  uint64_t next, trips_left;
  char *index;  // the value of the loop's variable
  uint32_t body, after;
} loop_state;

static loop_state enter_loop(tr_program *program, const tr_equation *fori) {
  const tr_lane lane = tr_lane_of(fori->type.dtype);
  const int64_t lower = tr_load_integer(lane, source_of(program, fori, 0), 0);
  const int64_t upper = tr_load_integer(lane, source_of(program, fori, 1), 0);
  const bool has_trips = lane == LANE_U64 ? (uint64_t)lower < (uint64_t)upper : lower < upper;
  return (loop_state){(uint64_t)lower, has_trips ? (uint64_t)upper - (uint64_t)lower : 0,
                      value_of(program, fori), fori->next_step, program->equations[fori->partner].next_step};
}

tr_fault tr_program_run(tr_program *program) {
  loop_state loops[TR_MAX_LOOP_DEPTH];
  tr_fault fault = TR_FAULT_NONE;
  for (uint32_t step = program->first_step; step != 0;) {
    tr_equation *equation = (tr_equation *)((char *)program + step);
    if (equation->action != ACTION_LOOP) {
      fault = STEPS[equation->action](program, equation);
      if (fault) {
        program->failure.equation = step;
        break;
      }
      step = equation->next_step;
      continue;
    }
    loop_state *loop = &loops[equation->depth - 1];
    if (equation->op == TR_OP_FORI) *loop = enter_loop(program, equation);
    if (loop->trips_left-- > 0) {
      store_u64x2(loop->index, loop->next++);
      step = loop->body;
    } else {
      step = loop->after;
    }
  }
  for (uint32_t index = 0; index < program->length; index++)
    tr_fft_plan_release(program->equations[index].plan);
  return fault;
}
