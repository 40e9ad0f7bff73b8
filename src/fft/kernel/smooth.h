// One complex line whose length has only small factors.
#pragma once

#include "fft/kernel/crossed.h"
#include "fft/kernel/sweep.h"
#include "fft/kernel/twos_line.h"
#include "fft/lengths.h"

// A line that cannot fill the lanes by itself is seen as a matrix: its columns are transformed, twiddled and
// stored as rows, and the columns of that are transformed in turn (Bailey's four steps).
typedef struct {
  real *transposed;  // NULL if the target will do
  tr_fft_stage first, second;
} matrix_plan;

static void run_matrix(const void *prepared, const void *source, void *target) {
  const matrix_plan *plan = prepared;
  real *between = plan->transposed ? plan->transposed : target;
  tr_fft_run_stage(&plan->first, source, between);
  tr_fft_run_stage(&plan->second, between, target);
}

static tr_fft_stage plan_smooth(tr_fft_arena *arena, size_t n, bool inverse, double scale) {
  if (suits_cuts(n)) return plan_twos(arena, n, inverse, scale);
  // With few factors of two, KissFFT's table of twiddles would be as large as the line.
  if (can_cross(n) && (n < TR_FFT_LONG_LINE || n % 64 == 0)) return plan_crossed(arena, n, inverse, scale);
  const size_t rows = tr_fft_middle_factor(n);
  const size_t columns = n / rows;
  const tr_fft_layout before = {TR_FFT_COMPLEX, rows, columns};
  const tr_fft_layout after = {TR_FFT_COMPLEX, columns, rows};
  const tr_fft_layout between = {TR_FFT_COMPLEX, rows, 1};
  const tr_fft_step steps[] = {{TR_FFT_TRANSFORM, rows, 1, before, between, inverse, 1},
                               {TR_FFT_TRANSFORM, columns, 1, after, after, inverse, scale}};
  matrix_plan plan = {.transposed = tr_fft_take(arena, n, sizeof(pair))};
  plan.first = plan_sweep(arena, &steps[0], n);
  plan.second = plan_sweep(arena, &steps[1], 0);
  return TR_FFT_KEEP(arena, run_matrix, plan);
}

// A forward transform that needs no second array, because it leaves its bins transposed or, with
// `from_transposed`, takes them so. That is enough for a convolution.
static tr_fft_stage plan_transposing(tr_fft_arena *arena, size_t n, bool from_transposed) {
  const size_t rows = tr_fft_middle_factor(n);
  const size_t columns = n / rows;
  const tr_fft_layout down = {TR_FFT_COMPLEX, rows, columns};
  const tr_fft_layout along = {TR_FFT_COMPLEX, columns, 1};
  const tr_fft_step steps[] = {{TR_FFT_TRANSFORM, rows, 1, down, down, false, 1},
                               {TR_FFT_TRANSFORM, columns, rows, along, along, false, 1}};
  matrix_plan plan = {.first = plan_sweep(arena, &steps[from_transposed], n)};
  plan.second = plan_sweep(arena, &steps[!from_transposed], 0);
  return TR_FFT_KEEP(arena, run_matrix, plan);
}
