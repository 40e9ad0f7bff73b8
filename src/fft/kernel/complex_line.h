// One complex line of any length. `target` may be `source`.
#pragma once

#include "fft/kernel/bluestein.h"

typedef struct {
  bool is_smooth;
  union {
    smooth_plan smooth;
    bluestein_plan bluestein;
  };
} complex_plan;

static void plan_complex(tr_fft_arena *arena, complex_plan *plan, size_t n, bool inverse, double scale) {
  plan->is_smooth = tr_fft_is_smooth(n);
  if (plan->is_smooth) {
    plan_smooth(arena, &plan->smooth, n, inverse, scale);
  } else {
    plan_bluestein(arena, &plan->bluestein, n, n, inverse, scale);
  }
}

static void run_complex(const complex_plan *plan, const pair *source, pair *target) {
  if (plan->is_smooth) {
    run_smooth(&plan->smooth, source, target);
  } else {
    run_bluestein(&plan->bluestein, TR_FFT_COMPLEX, (const real *)source, TR_FFT_COMPLEX, (real *)target);
  }
}
