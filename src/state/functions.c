// The ops that are functions from math/.
#include "math/elementary.h"
#include "math/whole_range.h"
#include "state/lookahead.h"
#include "state/narrow.h"

// About the nanoseconds that a call and an element take, for the default limit on a whileLoop.
enum { CALL_WORK = 16, ELEMENT_WORK = 4 };

typedef struct {
  void (*of_floats)(const float *x, float *out, size_t count);
  void (*of_doubles)(const double *x, double *out, size_t count);
} function;

#define FUNCTION(op, name) [TR_OP_##op - TR_OP_EXP] = {tr_##name##_f32, tr_##name##_f64}
static const function FUNCTIONS[] = {FUNCTION(EXP, exp), FUNCTION(LOG, log), FUNCTION(LOG1P, log1p),
                                     FUNCTION(SIN, sin), FUNCTION(COS, cos), FUNCTION(TANH, tanh)};

typedef struct {
  tr_step step;
  function function;
} application;

static tr_fault run_rows(const tr_step *step, tr_machine *machine, void *in, char *out, uint32_t rows) {
  (void)machine;
  const function *function = &((const application *)step)->function;
  if (step->lane == LANE_F32) {
    function->of_floats(in, (float *)out, rows * step->count);
  } else {
    function->of_doubles(in, (double *)out, rows * step->count);
  }
  return TR_FAULT_NONE;
}

static tr_fault run_function(const tr_step *step, tr_machine *machine) {
  char *x = machine->memory + step->a, *out = machine->memory + step->out;
  // A load that is wider than the store before it stalls, and stray lanes could take the slow paths.
  if (step->count == 1) {
    store_u32x4(out, tr_splat(x, tr_lane_bytes(step->lane)));
    x = out;
  }
  return run_rows(step, machine, x, out, 1);
}

void tr_lower_function(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *result = tr_result(lowering->program, equation);
  const application applying = {{.call = run_function,
                                 .lane = tr_lane_of(result->type.dtype),
                                 .out = tr_elementwise_result(lowering, equation),
                                 .a = tr_operand_address(lowering, equation, 0),
                                 .count = result->count},
                                FUNCTIONS[equation->op - TR_OP_EXP]};
  if (result->count == 0) return;
  lowering->work += CALL_WORK + (uint64_t)ELEMENT_WORK * result->count;
  tr_emit_following(lowering, equation, &applying.step, sizeof applying, run_rows);
  tr_narrow_result(lowering, equation);
}
