// Runs a planned program. Refs really change here; discharged programs have none.
#include <string.h>

#include "api/state.h"
#include "base/vector.h"
#include "state/calls.h"
#include "state/values.h"
#include "state/window.h"

static tr_fault map(tr_program *program, const tr_equation *equation) {
  tr_stream streams[3];
  u64x2 splats[3];
  for (uint32_t i = 0; i < equation->operand_count; i++) {
    const tr_equation *source = operand(program, equation, i);
    streams[i] = (tr_stream){value_of(program, source), source->count == equation->count};
    if (streams[i].advances) continue;
    const u32x4 words = load_u32x4(streams[i].at);
    splats[i] = (u64x2)(source->item_bytes == 4 ? words.xxxx : source->item_bytes == 8 ? words.xyxy : words);
    streams[i].at = (const char *)&splats[i];
  }
  char *out = value_of(program, equation);
  if (equation->op == TR_OP_SELECT) {
    tr_select(equation->item_bytes, out, streams[0], streams[1], streams[2], equation->count);
    return TR_FAULT_NONE;
  }
  return tr_map(equation->op, operand(program, equation, 0)->type.dtype, out, streams[0],
                streams[equation->operand_count - 1], equation->count);
}

// Data to fold into a key must fit 32 bits, signed or not.
static tr_fault check_words(tr_program *program, const tr_equation *data, tr_failure *failure) {
  for (uint32_t i = 0; i < data->count; i++) {
    const int64_t value = read_integer(program, data, i);
    failure->position = (double)value;
    if (value < INT32_MIN || value > UINT32_MAX) return TR_FAULT_OUT_OF_RANGE;
  }
  return TR_FAULT_NONE;
}

static tr_fault compute(tr_program *program, tr_equation *equation, tr_failure *failure) {
  const tr_op op = equation->op;
  char *out = value_of(program, equation);
  if (tr_is_given(op)) {
    tr_narrow(equation->type.dtype, out, equation->count);
    return TR_FAULT_NONE;
  }
  const tr_equation *source = operand(program, equation, 0);
  char *in = value_of(program, source);
  if (tr_works_in_place(op) && out != in) tr_copy(out, in, tr_value_bytes(source));
  if (tr_is_ref_op(op) || op == TR_OP_DYNAMIC_SLICE || op == TR_OP_DYNAMIC_UPDATE_SLICE) {
    return tr_access_window(program, equation, failure);
  }
  if (equation->count == 0) return TR_FAULT_NONE;

  const uint32_t dtype = equation->type.dtype;
  tr_fault fault = TR_FAULT_NONE;
  if (op >= TR_OP_SELECT) {
    fault = map(program, equation);
  } else if (tr_is_draw(op)) {
    return tr_run_draw(program, equation, failure);
  } else if (op == TR_OP_FFT) {
    return tr_run_fft(program, equation);
  } else if (op == TR_OP_CONVERT || op == TR_OP_WORD) {
    if (op == TR_OP_WORD) fault = check_words(program, source, failure);
    tr_convert(dtype, out, source->type.dtype, in, equation->count);
  } else if (op == TR_OP_BROADCAST) {
    tr_broadcast(program, equation);
  } else if (op == TR_OP_SUM && source->count == 0) {
    memset(out, 0, tr_value_bytes(equation));
  } else if (op == TR_OP_SUM) {
    tr_sum_in_place(source, equation->parameter, out);
  }
  if (tr_is_among(dtype, TAKES_NARROW)) tr_narrow(dtype, out, equation->count);
  return fault;
}

typedef struct {
  int64_t index;
  int64_t upper;
} loop_state;

// At a fori or its end: starts the next trip if there is one, and returns the equation that the run follows.
static const tr_equation *turn_loop(tr_program *program, const tr_equation *edge, loop_state *loops) {
  const tr_equation *partner = &program->equations[edge->partner];
  const bool is_entry = edge->op == TR_OP_FORI;
  const tr_equation *fori = is_entry ? edge : partner;
  loop_state *loop = &loops[fori->depth - 1];
  if (is_entry) {
    loop->index = read_integer(program, operand(program, fori, 0), 0);
    loop->upper = read_integer(program, operand(program, fori, 1), 0);
  } else {
    loop->index++;
  }
  store_i64x2(value_of(program, fori), loop->index);
  return (loop->index < loop->upper) == is_entry ? edge : partner;
}

tr_fault tr_program_run(tr_program *program, tr_failure *failure) {
  loop_state loops[TR_MAX_LOOP_DEPTH];
  tr_fault fault = TR_FAULT_NONE;
  for (uint32_t step = program->first_step; step < program->length && !fault;) {
    tr_equation *equation = &program->equations[step];
    if (equation->op == TR_OP_FORI || equation->op == TR_OP_END) {
      step = turn_loop(program, equation, loops)->next_step;
    } else {
      fault = compute(program, equation, failure);
      failure->equation = step;
      step = equation->next_step;
    }
  }
  for (uint32_t index = 0; index < program->length; index++)
    tr_fft_plan_release(program->equations[index].plan);
  return fault;
}
