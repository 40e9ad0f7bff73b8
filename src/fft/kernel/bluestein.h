// Bluestein's algorithm, for lengths with a large prime factor. Since 2jk = j^2 + k^2 - (k - j)^2, a
// transform is a convolution with the chirp exp(i pi j^2 / n), and a convolution can be padded to a smooth
// length.
#pragma once

#include "fft/kernel/smooth.h"

typedef struct {
  size_t inputs, outputs;  // a real line needs only half of one or the other, and so less padding
  size_t length;
  tr_fft_stage there, back;
  pair *padded;
  pair *chirp;     // conjugated, for before and after the convolution
  cvec *response;  // the chirp's spectrum
} bluestein_plan;

TR_INLINE cvec load_elements(tr_fft_form form, const real *from) {
  return form == TR_FFT_REAL ? (cvec){load_vector(from), 0} : load_pairs((const pair *)from);
}

TR_INLINE void store_elements(tr_fft_form form, real *to, cvec values) {
  if (form == TR_FFT_REAL) {
    store_vector(to, values.r);
  } else {
    store_pairs((pair *)to, values);
  }
}

// Leaves the convolution with its parts swapped, since a forward transform stands in for the inverse one.
static void convolve_padded(const bluestein_plan *plan) {
  pair *padded = plan->padded;
  const pair *const end = padded + plan->length;
  memset(padded + plan->inputs, 0, (plan->length - plan->inputs) * sizeof(pair));
  tr_fft_run_stage(&plan->there, padded, padded);
  const cvec *response = plan->response;
  for (pair *at = padded; at != end; at += LANES)
    store_pairs(at, swapped_if(true, multiply(load_pairs(at), *response++)));
  tr_fft_run_stage(&plan->back, padded, padded);
}

// The forms must be constants.
TR_INLINE void run_bluestein(const bluestein_plan *plan, tr_fft_form from, const real *source, tr_fft_form to,
                             real *target) {
  pair *padded = plan->padded;
  const pair *chirp = plan->chirp;
  const size_t inputs = plan->inputs;
  for (size_t next = 0; next < inputs; next += LANES) {
    const size_t j = block_start(next, inputs);
    store_pairs(padded + j,
                multiply(load_elements(from, source + j * tr_fft_parts(from)), load_pairs(chirp + j)));
  }
  // The plan's scale counts each bin of a half spectrum twice, but bin 0 has no mirror image.
  if (from == TR_FFT_HALF) padded[0] = (pair){source[0] / 2, 0};
  convolve_padded(plan);
  const size_t outputs = plan->outputs;
  for (size_t next = 0; next < outputs; next += LANES) {
    const size_t k = block_start(next, outputs);
    store_elements(to, target + k * tr_fft_parts(to),
                   multiply(swapped_if(true, load_pairs(padded + k)), load_pairs(chirp + k)));
  }
  if (to == TR_FFT_HALF) target[1] = 0;
}

static void bluestein_complex(const void *plan, const void *source, void *target) {
  run_bluestein(plan, TR_FFT_COMPLEX, source, TR_FFT_COMPLEX, target);
}

static void bluestein_to_half(const void *plan, const void *source, void *target) {
  run_bluestein(plan, TR_FFT_REAL, source, TR_FFT_HALF, target);
}

static void bluestein_from_half(const void *plan, const void *source, void *target) {
  run_bluestein(plan, TR_FFT_HALF, source, TR_FFT_REAL, target);
}

static void fill_chirp(const bluestein_plan *plan, size_t n, bool inverse, double scale) {
  pair *padded = plan->padded;
  memset(padded, 0, plan->length * sizeof(pair));
  // j^2 is reduced as an integer: as an angle it would lose most of its digits.
  for (size_t j = 0, square = 0; j < n; square = (square + 2 * j + 1) % (2 * n), j++) {
    pair value = root(square, 2 * n);
    if (inverse) value.i = -value.i;
    plan->chirp[j] = value;
    value.i = -value.i;
    if (j < plan->outputs) padded[j] = value;
    if (j > 0 && j < plan->inputs) padded[plan->length - j] = value;
  }
  tr_fft_run_stage(&plan->there, padded, padded);
  const real factor = (real)(scale / (double)plan->length);
  for (size_t k = 0; k < plan->length / LANES; k++)
    plan->response[k] = scaled(load_pairs(padded + k * LANES), factor);
}

static tr_fft_stage plan_bluestein(tr_fft_arena *arena, size_t n, tr_fft_form from, bool inverse,
                                   double scale) {
  static tr_fft_runner *const RUNNERS[] = {[TR_FFT_REAL] = bluestein_to_half,
                                           [TR_FFT_COMPLEX] = bluestein_complex,
                                           [TR_FFT_HALF] = bluestein_from_half};
  bluestein_plan plan = {.inputs = tr_fft_stored_length(from, n),
                         .outputs = from == TR_FFT_REAL ? n / 2 + 1 : n};
  const size_t length = plan.length = tr_fft_convolution_length(plan.inputs + plan.outputs - 1);
  plan.padded = tr_fft_take(arena, length, sizeof(pair));
  plan.chirp = tr_fft_take(arena, n, sizeof(pair));
  plan.response = tr_fft_take(arena, length / LANES, sizeof(cvec));
  if (length >= TR_FFT_LONG_LINE && !suits_cuts(length)) {
    plan.there = plan_transposing(arena, length, false);
    plan.back = plan_transposing(arena, length, true);
  } else {
    plan.back = plan.there = plan_smooth(arena, length, false, 1);
  }
  if (arena->block) fill_chirp(&plan, n, inverse, from == TR_FFT_HALF ? 2 * scale : scale);
  return TR_FFT_KEEP(arena, RUNNERS[from], plan);
}
