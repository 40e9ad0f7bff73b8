// The FFT op. A transform inside a loop keeps its plan until the run ends; the others hold theirs one at a
// time.
#include "base/memory.h"
#include "fft/fft.h"
#include "state/lowering.h"

// About the nanoseconds that an element takes, for the default limit on a whileLoop.
enum { ELEMENT_WORK = 2 };

// It may rescale its input, at `a`.
typedef struct {
  tr_step step;
  bool keeps_plan;
  uint32_t plan;  // then, which of the machine's
  tr_fft_spec spec;
} transform;

static tr_fault run_transform(const tr_step *step, tr_machine *machine) {
  const transform *fft = (const transform *)step;
  tr_fft_plan *brief = NULL, **plan = fft->keeps_plan ? &machine->plans[fft->plan] : &brief;
  if (!*plan) TR_PASS_ON(tr_fault_of(tr_fft_plan_create(&fft->spec, plan)));
  tr_fft_plan_run_in_range(*plan, machine->memory + step->a, machine->memory + step->out);
  tr_fft_plan_release(brief);
  return TR_FAULT_NONE;
}

void tr_lower_fft(tr_lowering *lowering, const tr_equation *equation) {
  const tr_type *input = &tr_operand(lowering->program, equation, 0)->type;
  transform fft = {.step = {.call = run_transform,
                            .out = tr_new_result(lowering, equation),
                            .count = tr_result(lowering->program, equation)->count},
                   .keeps_plan = lowering->loop_depth > 0};
  if (fft.step.count == 0) return;
  tr_buffer *spent = tr_take_over(lowering, tr_used(lowering->program, equation->operands, 0), 0);
  fft.step.a = spent->address;
  tr_free_buffer(&lowering->buffers, spent);
  tr_fft_lax_spec(equation->attributes.option, input->dtype, &input->shape, &equation->attributes.sizes,
                  &fft.spec);
  const uint64_t wanted = tr_fft_plan_bytes(&fft.spec), plan_bytes = TR_MIN(wanted, TR_MAX_WORKING_BYTES);
  lowering->largest_plan_bytes = TR_MAX(lowering->largest_plan_bytes, plan_bytes);
  if (fft.keeps_plan) {
    fft.plan = lowering->plan_count++;
    lowering->kept_plan_bytes += plan_bytes;
  }
  lowering->work += (uint64_t)ELEMENT_WORK * fft.step.count;
  TR_EMIT(lowering, fft);
}
