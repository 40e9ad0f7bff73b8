// What a plan holds, and running its stages.
#pragma once

#include <string.h>

#include "base/vector.h"
#include "fft/spec.h"

struct tr_fft_plan {
  tr_fft_spec spec;
  size_t bytes;
  size_t holders;
  tr_fft_plan *older;  // the next in the cache

  size_t zero_bytes;  // the whole result, if the input is empty
  size_t stage_count;
  tr_fft_stage stages[TR_FFT_MAX_STEPS];
  void *targets[TR_FFT_MAX_STEPS];  // NULL for the caller's output

  bool is_single;
  tr_fft_batch batch;
};

// Inlined, since a call is a twentieth of a short transform.
TR_INLINE void tr_fft_run_stages(const tr_fft_plan *plan, const void *input, void *output) {
  if (plan->zero_bytes) memset(output, 0, plan->zero_bytes);
  for (size_t i = 0; i < plan->stage_count; i++) {
    void *target = plan->targets[i] ? plan->targets[i] : output;
    tr_fft_run_stage(&plan->stages[i], input, target);
    input = target;
  }
}

// tr_fft_plan_run_in_range, in each precision.
void tr_fft_run_in_range_f32(const tr_fft_plan *plan, void *input, void *output);
void tr_fft_run_in_range_f64(const tr_fft_plan *plan, void *input, void *output);
