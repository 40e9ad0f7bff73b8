// Picks the method for a step of a DCT. A line gets the same bits as a row or a column, alone or in any
// batch.
#pragma once

#include "fft/dct/by_fft.h"
#include "fft/dct/by_matrix.h"
#include "fft/dct/rows.h"
#include "fft/dct/tiles.h"
#include "fft/methods/crop_and_weigh.h"
#include "fft/methods/multiline.h"
#include "fft/planner.h"
#include "fft/step.h"

// Where one method overtakes another, as measured.
enum {
  LONGEST_DCT_BY_MATRIX = REAL_BITS == 32 ? 26 : 20,
  LONGEST_UNPACKED_DCT_BY_MATRIX = REAL_BITS == 32 ? 47 : 35,
  LONGEST_EVEN_MULTILINE_DCT = 60,
  LONGEST_ODD_MULTILINE_DCT = 1000,
};

static const real SQRT_TWO = (real)1.41421356237309504880;

// DCTs mostly come in batches, where short rows that do not fill the lanes well are quicker side by side.
static tr_fft_stage plan_tile_fft(tr_fft_arena *arena, const tr_fft_step *fft) {
  const size_t n = fft->n;
  const size_t longest = n % 2 ? LONGEST_ODD_MULTILINE_DCT : LONGEST_EVEN_MULTILINE_DCT;
  if (n <= longest && is_smooth_in_lanes(n) && !suits_dif(n)) {
    return plan_multiline(arena, fft, (multiline_options){.is_packed = suits_multiline_packing(fft)});
  }
  return FOR_REAL(tr_fft_prepare)(arena, fft);
}

// The FFT of `n` points that stands between `before` and `after`. It also applies the scale.
static void plan_dct_fft(tr_fft_arena *arena, dct_plan *plan, size_t n, tr_fft_form from, tr_fft_form to,
                         double factor) {
  const tr_fft_layout source = {from, tr_fft_stored_length(from, n), 1};
  const tr_fft_layout target = {to, tr_fft_stored_length(to, n), 1};
  const size_t input_length = tr_fft_slab_reals(&source);
  const size_t output_length = tr_fft_slab_reals(&target);
  if (plan->tile_lines == 1) {
    // A lone line, which may be very long, is transformed in place.
    plan->fft_input = take_rows(arena, plan, TR_MAX(input_length, output_length));
    plan->fft_output = plan->fft_input;
  } else {
    plan->fft_input = take_rows(arena, plan, input_length);
    plan->fft_output = take_rows(arena, plan, output_length);
  }
  const tr_fft_step fft = tr_fft_transform_step(n, plan->tile_lines, source, target, from == TR_FFT_HALF,
                                                factor * plan->step.scale);
  plan->fft = plan_tile_fft(arena, &fft);
}

static void plan_dct_method(tr_fft_arena *arena, dct_plan *plan) {
  const size_t n = plan->step.n;
  const tr_fft_action type = plan->step.action;
  // Type 1 and odd lengths take a complex FFT of about n points, and the others one of half as many.
  if (n <= (type == TR_FFT_DCT1 || n % 2 ? LONGEST_UNPACKED_DCT_BY_MATRIX : LONGEST_DCT_BY_MATRIX)) {
    plan->before = multiply_by_dct_matrix;
    plan->after = copy_rows;
    plan_dct_matrix(arena, &plan->row, &plan->step);
    plan->fft_input = take_rows(arena, plan, (n + LANES - 1) / LANES * LANES);
    plan->fft_output = plan->fft_input;
  } else if (type == TR_FFT_DCT1) {
    plan->before = before_dct1;
    plan->after = after_dct1;
    plan_dct_fft(arena, plan, 2 * (n - 1), TR_FFT_REAL, TR_FFT_HALF, 1);
  } else if (type == TR_FFT_DCT2) {
    plan->before = before_dct2;
    plan->after = after_dct2;
    plan_dct_twiddles(arena, &plan->row, 1, 0, 4 * (int64_t)n);
    plan_dct_fft(arena, plan, n, TR_FFT_REAL, TR_FFT_HALF, 2);
  } else if (type == TR_FFT_DCT3) {
    plan->before = before_dct3;
    plan->after = after_dct3;
    plan_dct_twiddles(arena, &plan->row, 1, 0, 4 * (int64_t)n);
    plan_dct_fft(arena, plan, n, TR_FFT_HALF, TR_FFT_REAL, 1);
  } else if (n % 2 == 0) {
    plan->before = before_even_dct4;
    plan->after = after_even_dct4;
    plan_dct_twiddles(arena, &plan->row, 8, 1, 16 * (int64_t)n);
    plan_dct_fft(arena, plan, n / 2, TR_FFT_COMPLEX, TR_FFT_COMPLEX, 2);
  } else {
    plan->before = before_odd_dct4;
    plan->after = after_odd_dct4;
    plan_dct_fft(arena, plan, n, TR_FFT_REAL, TR_FFT_HALF, __builtin_sqrt(2));
  }
}

// The real and imaginary parts of complex numbers are transformed apart, like two columns.
static tr_fft_layout as_reals(tr_fft_layout layout) {
  return (tr_fft_layout){TR_FFT_REAL, layout.length, layout.inner * tr_fft_parts(layout.form)};
}

tr_fft_stage FOR_REAL(tr_dct_prepare)(tr_fft_arena *arena, const tr_fft_step *step) {
  if (step->action == TR_FFT_CROP) return TR_FFT_KEEP(arena, run_crop, *step);
  dct_plan plan = {.step = *step, .row = {.n = step->n, .end_weight = step->is_orthogonal ? SQRT_TWO : 1}};
  plan.step.source = as_reals(step->source);
  plan.step.target = as_reals(step->target);
  plan.tile_lines = lines_per_tile(&plan.step);
  plan_dct_method(arena, &plan);
  if (plan.step.source.inner > 1 || step->source.length < step->n) {
    // A spare vector puts the rows in different cache sets.
    plan.spares = take_rows(arena, &plan, step->n + LANES);
  }
  return TR_FFT_KEEP(arena, run_dct, plan);
}
