// One complex line whose length has only small factors.
#pragma once

#include "fft/kernel/crossed.h"
#include "fft/kernel/sweep.h"
#include "fft/lengths.h"

// A line that is not crossed is seen as a matrix: its columns are transformed, twiddled and stored as rows,
// and the columns of that are transformed in turn (Bailey's four steps).
typedef struct {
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
  // With few factors of two, KissFFT's table of twiddles would be as large as the line.
  plan->is_crossed = can_cross(n) && (n < TR_FFT_LONG_LINE || n % 64 == 0);
  if (plan->is_crossed) {
    plan_crossed(arena, &plan->crossed, n, inverse, scale);
    return;
  }
  matrix_plan *matrix = &plan->matrix;
  const size_t rows = tr_fft_middle_factor(n);
  const size_t columns = n / rows;
  const tr_fft_layout before = {TR_FFT_COMPLEX, rows, columns};
  const tr_fft_layout after = {TR_FFT_COMPLEX, columns, rows};
  const tr_fft_layout between = {TR_FFT_COMPLEX, rows, 1};
  matrix->transposed = tr_fft_take(arena, n, sizeof(pair));
  plan_sweep(arena, &matrix->first, &(tr_fft_step){TR_FFT_TRANSFORM, rows, 1, before, between, inverse, 1});
  plan_sweep_twiddles(arena, &matrix->first, n);
  plan_sweep(arena, &matrix->second,
             &(tr_fft_step){TR_FFT_TRANSFORM, columns, 1, after, after, inverse, scale});
}

// A forward transform that needs no second array, because it leaves its bins transposed or, with
// `from_transposed`, takes them so. That is enough for a convolution.
static void plan_transposing(tr_fft_arena *arena, smooth_plan *plan, size_t n, bool from_transposed) {
  const size_t rows = tr_fft_middle_factor(n);
  const size_t columns = n / rows;
  const tr_fft_layout down = {TR_FFT_COMPLEX, rows, columns};
  const tr_fft_layout along = {TR_FFT_COMPLEX, columns, 1};
  const tr_fft_step steps[] = {{TR_FFT_TRANSFORM, rows, 1, down, down, false, 1},
                               {TR_FFT_TRANSFORM, columns, rows, along, along, false, 1}};
  *plan = (smooth_plan){.is_crossed = false, .matrix.transposed = NULL};
  plan_sweep(arena, &plan->matrix.first, &steps[from_transposed]);
  plan_sweep_twiddles(arena, &plan->matrix.first, n);
  plan_sweep(arena, &plan->matrix.second, &steps[!from_transposed]);
}

// `target` may be `source`.
static void run_smooth(const smooth_plan *plan, const pair *source, pair *target) {
  if (plan->is_crossed) {
    run_crossed(&plan->crossed, source, target);
    return;
  }
  const matrix_plan *matrix = &plan->matrix;
  real *between = (real *)(matrix->transposed ? matrix->transposed : target);
  run_sweep(&matrix->first, (const real *)source, between);
  run_sweep(&matrix->second, between, (real *)target);
}
