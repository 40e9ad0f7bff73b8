// Bluestein's algorithm, for lengths with a large prime factor. Since 2jk = j^2 + k^2 - (k - j)^2, a
// transform is a convolution with the chirp exp(i pi j^2 / n), and a convolution can be padded to a smooth
// length.
#pragma once

#include "fft/kernel/smooth.h"

typedef struct {
  size_t inputs, outputs;  // a real line needs only half of one or the other, and so less padding
  size_t length;
  smooth_plan there, back;
  pair *padded;
  const pair *chirp;     // conjugated, for before and after the convolution
  const cvec *response;  // the chirp's spectrum
} bluestein_plan;

static void plan_bluestein(tr_fft_arena *arena, bluestein_plan *plan, size_t inputs, size_t outputs,
                           bool inverse, double scale) {
  const size_t n = TR_MAX(inputs, outputs);
  const size_t length = tr_fft_convolution_length(inputs + outputs - 1);
  pair *padded = tr_fft_take(arena, length, sizeof(pair));
  pair *chirp = tr_fft_take(arena, n, sizeof(pair));
  cvec *response = tr_fft_take(arena, length / LANES, sizeof(cvec));
  *plan = (bluestein_plan){inputs, outputs, length, .padded = padded, .chirp = chirp, .response = response};

  if (length >= TR_FFT_LONG_LINE) {
    plan_transposing(arena, &plan->there, length, false);
    plan_transposing(arena, &plan->back, length, true);
  } else {
    plan_smooth(arena, &plan->there, length, false, 1);
    plan->back = plan->there;
  }
  if (!padded || !chirp || !response) return;

  memset(padded, 0, length * sizeof(pair));

  // j^2 is reduced as an integer: as an angle it would lose most of its digits.
  for (size_t j = 0, square = 0; j < n; square = (square + 2 * j + 1) % (2 * n), j++) {
    pair value = root(square, 2 * n);
    if (inverse) value.i = -value.i;
    chirp[j] = value;
    value.i = -value.i;
    if (j < outputs) padded[j] = value;
    if (j > 0 && j < inputs) padded[length - j] = value;
  }
  run_smooth(&plan->there, padded, padded);
  const real factor = (real)(scale / (double)length);
  for (size_t k = 0; k < length / LANES; k++) response[k] = scaled(load_pairs(padded + k * LANES), factor);
}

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
  run_smooth(&plan->there, padded, padded);
  const cvec *response = plan->response;
  for (pair *at = padded; at != end; at += LANES)
    store_pairs(at, swapped_if(true, multiply(load_pairs(at), *response++)));
  run_smooth(&plan->back, padded, padded);
}

// The forms must be constants. `target` may be `source`.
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
