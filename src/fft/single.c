// Everything that is written once for both precisions, in single precision.
#define REAL_BITS 32

#include "fft/dct/planner.h"
#include "fft/fft.h"
#include "fft/peak.h"
#include "fft/planner.h"
#include "fft/polar.h"
#include "fft/range.h"
#include "fft/step.h"

tr_fft_stage tr_fft_prepare_single(tr_fft_arena *arena, const tr_fft_step *step) {
  return plan_step(arena, step);
}

tr_fft_stage tr_dct_prepare_single(tr_fft_arena *arena, const tr_fft_step *step) {
  return plan_dct_step(arena, step);
}

void tr_fft_run_in_range_single(const tr_fft_plan *plan, void *input, void *output) {
  run_in_range(plan, input, output);
}

double tr_rough_peak_f32(const void *values, size_t count) {
  return rough_peak(values, count);
}

void tr_magnitudes_f32(const float *pairs, size_t count, float *out) {
  magnitudes((const pair *)pairs, count, out);
}

void tr_angles_f32(const float *pairs, size_t count, bool in_degrees, float *out) {
  angles((const pair *)pairs, count, in_degrees, out);
}
