// One complex line of any length.
//
// A length with a large prime factor takes Bluestein's algorithm. Since 2jk = j^2 + k^2 - (k - j)^2, a
// transform is a convolution with the chirp exp(i pi j^2 / n), and that can be padded to a smooth length.
#pragma once

#include "fft/kernel/smooth.h"

typedef struct {
  size_t n;
  smooth_plan smooth;
  size_t padded_length;  // 0 for a smooth length
  pair *padded;
  const cvec *chirp;
  const cvec *response;  // the spectrum of the conjugate chirp
} line_plan;

static void plan_bluestein(tr_fft_arena *arena, line_plan *plan, bool inverse, double scale) {
  const size_t n = plan->n;
  const size_t length = plan->padded_length = tr_fft_bluestein_length(n);
  plan_smooth(arena, &plan->smooth, length, false, 1);
  pair *padded = plan->padded = tr_fft_take(arena, length, sizeof(pair));
  cvec *chirp = tr_fft_take(arena, n / LANES + 1, sizeof(cvec));
  cvec *response = tr_fft_take(arena, length / LANES, sizeof(cvec));
  plan->chirp = chirp;
  plan->response = response;
  if (!padded) return;

  memset(padded, 0, length * sizeof(pair));
  // j^2 is reduced as an integer: as an angle it would lose most of its digits.
  for (size_t j = 0, square = 0; j < n; square = (square + 2 * j + 1) % (2 * n), j++) {
    pair value = root(square, 2 * n);
    if (inverse) value.i = -value.i;
    set_lane(&chirp[j / LANES], j % LANES, value);
    padded[j] = padded[j ? length - j : 0] = (pair){value.r, -value.i};
  }
  run_smooth(&plan->smooth, padded, padded);
  const real factor = (real)(scale / (double)length);
  for (size_t k = 0; k < length / LANES; k++) response[k] = scaled(load_pairs(padded + k * LANES), factor);
}

static void plan_line(tr_fft_arena *arena, line_plan *plan, size_t n, bool inverse, double scale) {
  *plan = (line_plan){.n = n};
  if (tr_fft_is_smooth(n)) {
    plan_smooth(arena, &plan->smooth, n, inverse, scale);
  } else {
    plan_bluestein(arena, plan, inverse, scale);
  }
}

// The swaps turn the forward transform between two calls into an inverse one.
TR_INLINE void multiply_line(const pair *source, bool swap_before, const cvec *factors, bool swap_after,
                             size_t count, pair *target) {
  size_t k = 0;
  for (; k + LANES <= count; k += LANES) {
    store_pairs(target + k, swapped_if(swap_after, multiply(swapped_if(swap_before, load_pairs(source + k)),
                                                            *factors++)));
  }
  if (k == count) return;
  cvec rest = {0};
  for (size_t lane = 0; k + lane < count; lane++) set_lane(&rest, lane, source[k + lane]);
  pair products[LANES];
  store_pairs(products, swapped_if(swap_after, multiply(swapped_if(swap_before, rest), *factors)));
  for (size_t lane = 0; k + lane < count; lane++) target[k + lane] = products[lane];
}

// `target` may be `source`.
static void run_line(const line_plan *plan, const pair *source, pair *target) {
  if (!plan->padded_length) {
    run_smooth(&plan->smooth, source, target);
    return;
  }
  pair *padded = plan->padded;
  multiply_line(source, false, plan->chirp, false, plan->n, padded);
  memset(padded + plan->n, 0, (plan->padded_length - plan->n) * sizeof(pair));
  run_smooth(&plan->smooth, padded, padded);
  multiply_line(padded, false, plan->response, true, plan->padded_length, padded);
  run_smooth(&plan->smooth, padded, padded);
  multiply_line(padded, true, plan->chirp, false, plan->n, target);
}
