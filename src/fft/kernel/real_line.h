// One real line, to or from its half spectrum. `target` may be `source`.
#pragma once

#include "fft/kernel/folded.h"
#include "fft/kernel/half_line.h"
#include "fft/kernel/packed.h"

typedef struct {
  enum { HALF_PASSES, PACKED, FOLDED } kind;
  union {
    half_plan half;
    packed_plan packed;
    folded_plan folded;
  };
} real_plan;

// Other real lines are transformed as complex ones.
static bool can_plan_real(size_t n) {
  return can_pack(n) || can_fold(n);
}

static void plan_real(tr_fft_arena *arena, real_plan *plan, const tr_fft_step *step) {
  const bool has_usual_sign = step->inverse == (step->source.form == TR_FFT_HALF);
  if (can_halve(step->n) && has_usual_sign) {
    plan->kind = HALF_PASSES;
    plan_half(arena, &plan->half, step->n, step->inverse, step->scale);
  } else if (can_pack(step->n)) {
    plan->kind = PACKED;
    plan_packed(arena, &plan->packed, step);
  } else {
    plan->kind = FOLDED;
    plan_folded(arena, &plan->folded, step);
  }
}

static void real_to_half(const real_plan *plan, const real *source, pair *target) {
  if (plan->kind == HALF_PASSES) half_forward(&plan->half, source, target);
  if (plan->kind == PACKED) packed_to_half(&plan->packed, source, target);
  if (plan->kind == FOLDED) folded_to_half(&plan->folded, source, target);
}

static void half_to_real(const real_plan *plan, const pair *source, real *target) {
  if (plan->kind == HALF_PASSES) half_inverse(&plan->half, source, target);
  if (plan->kind == PACKED) packed_from_half(&plan->packed, source, target);
  if (plan->kind == FOLDED) folded_from_half(&plan->folded, source, target);
}
