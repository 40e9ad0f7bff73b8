// Plans, as the cache sees them.
#pragma once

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
};

// Checks a spec and finds the size of its plan.
tr_status tr_fft_measure(const tr_fft_spec *spec, uint64_t *bytes);

// Builds the plan of a measured spec in one block from tr_alloc, or gives NULL.
tr_fft_plan *tr_fft_build(const tr_fft_spec *spec, size_t bytes);
