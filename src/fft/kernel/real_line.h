// One real line of at least 16 points, to or from its half spectrum. `target` may be `source`.
#pragma once

#include "fft/kernel/folded.h"
#include "fft/kernel/half_line.h"
#include "fft/kernel/packed.h"

typedef struct {
  enum { HALF_PASSES, PACKED, FOLDED, BLUESTEIN } kind;
  union {
    half_plan half;
    packed_plan packed;
    folded_plan folded;
    bluestein_plan bluestein;
  };
} real_plan;

static void plan_real(tr_fft_arena *arena, real_plan *plan, const tr_fft_step *step) {
  const size_t n = step->n;
  const bool from_half = step->source.form == TR_FFT_HALF;
  if (can_halve(n) && step->inverse == from_half) {
    plan->kind = HALF_PASSES;
    plan_half(arena, &plan->half, n, step->inverse, step->scale);
  } else if (n % 2 == 0) {
    plan->kind = PACKED;
    plan_packed(arena, &plan->packed, step);
  } else if (tr_fft_is_smooth(n)) {
    plan->kind = FOLDED;
    plan_folded(arena, &plan->folded, step);
  } else {
    plan->kind = BLUESTEIN;
    const size_t bins = n / 2 + 1;
    const double scale = from_half ? 2 * step->scale : step->scale;
    plan_bluestein(arena, &plan->bluestein, from_half ? bins : n, from_half ? n : bins, step->inverse, scale);
  }
}

static void real_to_half(const real_plan *plan, const real *source, pair *target) {
  if (plan->kind == HALF_PASSES) half_forward(&plan->half, source, target);
  if (plan->kind == PACKED) packed_to_half(&plan->packed, source, target);
  if (plan->kind == FOLDED) folded_to_half(&plan->folded, source, target);
  if (plan->kind == BLUESTEIN)
    run_bluestein(&plan->bluestein, TR_FFT_REAL, source, TR_FFT_HALF, (real *)target);
}

static void half_to_real(const real_plan *plan, const pair *source, real *target) {
  if (plan->kind == HALF_PASSES) half_inverse(&plan->half, source, target);
  if (plan->kind == PACKED) packed_from_half(&plan->packed, source, target);
  if (plan->kind == FOLDED) folded_from_half(&plan->folded, source, target);
  if (plan->kind == BLUESTEIN)
    run_bluestein(&plan->bluestein, TR_FFT_HALF, (const real *)source, TR_FFT_REAL, target);
}
