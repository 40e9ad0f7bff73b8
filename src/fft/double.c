// Everything that is written once for both precisions, in double precision.
#define REAL_BITS 64

#include "fft/dct/planner.h"
#include "fft/fft.h"
#include "fft/peak.h"
#include "fft/planner.h"
#include "fft/polar.h"
#include "fft/range.h"
#include "fft/step.h"

tr_fft_stage tr_fft_prepare_double(tr_fft_arena *arena, const tr_fft_step *step) {
  return plan_step(arena, step);
}

tr_fft_stage tr_dct_prepare_double(tr_fft_arena *arena, const tr_fft_step *step) {
  return plan_dct_step(arena, step);
}

void tr_fft_run_in_range_double(const tr_fft_plan *plan, void *input, void *output) {
  run_in_range(plan, input, output);
}

double tr_rough_peak_f64(const void *values, size_t count) {
  return rough_peak(values, count);
}

void tr_magnitudes_f64(const double *pairs, size_t count, double *out) {
  magnitudes((const pair *)pairs, count, out);
}

void tr_angles_f64(const double *pairs, size_t count, bool in_degrees, double *out) {
  angles((const pair *)pairs, count, in_degrees, out);
}
