// One complex line whose length has only small factors.
#pragma once

#include "fft/kernel/crossed.h"
#include "fft/kernel/sweep.h"
#include "fft/lengths.h"

// A line that is not crossed is seen as a matrix: its columns are transformed, twiddled and stored as rows,
// and the columns of that are transformed in turn (Bailey's four steps).
typedef struct {
  bool inverse;
  real scale;
  pair *transposed;
  sweep_plan first, second;
} matrix_plan;

typedef struct {
  bool is_crossed;
  union {
    crossed_plan crossed;
    matrix_plan matrix;
  };
} smooth_plan;

static void plan_smooth(tr_fft_arena *arena, smooth_plan *plan, size_t n, bool inverse, double scale) {
  plan->is_crossed = can_cross(n);
  if (plan->is_crossed) {
    plan_crossed(arena, &plan->crossed, n, inverse, scale);
    return;
  }
  matrix_plan *matrix = &plan->matrix;
  const size_t rows = tr_fft_middle_factor(n);
  const size_t columns = n / rows;
  const tr_fft_layout before = {TR_FFT_COMPLEX, rows, columns};
  const tr_fft_layout after = {TR_FFT_COMPLEX, columns, rows};
  matrix->inverse = inverse;
  matrix->scale = (real)scale;
  matrix->transposed = tr_fft_take(arena, n, sizeof(pair));
  plan_sweep(arena, &matrix->first, rows, columns, before, (tr_fft_layout){TR_FFT_COMPLEX, rows, 1});
  plan_sweep_twiddles(arena, &matrix->first);
  plan_sweep(arena, &matrix->second, columns, rows, after, after);
}

// `target` may be `source`.
static void run_smooth(const smooth_plan *plan, const pair *source, pair *target) {
  if (plan->is_crossed) {
    run_crossed(&plan->crossed, source, target);
    return;
  }
  const matrix_plan *matrix = &plan->matrix;
  run_sweep(&matrix->first, matrix->inverse, 1, (const real *)source, (real *)matrix->transposed);
  run_sweep(&matrix->second, matrix->inverse, matrix->scale, (const real *)matrix->transposed, (real *)target);
}
