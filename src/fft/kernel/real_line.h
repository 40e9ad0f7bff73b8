// One real line of even length, to or from its half spectrum. `target` may be `source`.
#pragma once

#include "fft/kernel/half_line.h"
#include "fft/kernel/packed.h"

typedef struct {
  bool is_packed;
  union {
    half_plan half;
    packed_plan packed;
  };
} real_plan;

static void plan_real(tr_fft_arena *arena, real_plan *plan, const tr_fft_step *step) {
  const bool has_usual_sign = step->inverse == (step->source.form == TR_FFT_HALF);
  plan->is_packed = !can_halve(step->n) || !has_usual_sign;
  if (plan->is_packed) {
    plan_packed(arena, &plan->packed, step);
  } else {
    plan_half(arena, &plan->half, step->n, step->inverse, step->scale);
  }
}

static void real_to_half(const real_plan *plan, const real *source, pair *target) {
  if (plan->is_packed) {
    packed_to_half(&plan->packed, source, target);
  } else {
    half_forward(&plan->half, source, target);
  }
}

static void half_to_real(const real_plan *plan, const pair *source, real *target) {
  if (plan->is_packed) {
    packed_from_half(&plan->packed, source, target);
  } else {
    half_inverse(&plan->half, source, target);
  }
}
