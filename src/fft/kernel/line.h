// One complex line of any length.
//
// A length with a large prime factor takes Bluestein's algorithm. Since 2jk = j^2 + k^2 - (k - j)^2, a
// transform is a convolution with the chirp exp(i pi j^2 / n), and that can be padded to a smooth length.
#pragma once

#include "fft/kernel/smooth.h"

typedef struct {
  size_t n;
  bool inverse;
  real scale;
  smooth_plan smooth;
  size_t padded_length;  // 0 for a smooth length
  pair *padded;
  const cvec *chirp;
  const cvec *response;  // the spectrum of the conjugate chirp
} line_plan;

static void plan_bluestein(tr_fft_arena *arena, line_plan *plan) {
  const size_t n = plan->n;
  const size_t length = plan->padded_length;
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
    if (plan->inverse) value.i = -value.i;
    set_lane(&chirp[j / LANES], j % LANES, value);
    padded[j] = padded[j ? length - j : 0] = (pair){value.r, -value.i};
  }
  run_smooth(&plan->smooth, false, plan->scale / (real)length, padded, padded);
  for (size_t k = 0; k < length / LANES; k++) response[k] = load_pairs(padded + k * LANES);
}

static void plan_line(tr_fft_arena *arena, line_plan *plan, size_t n, bool inverse, real scale) {
  *plan = (line_plan){.n = n, .inverse = inverse, .scale = scale};
  if (!tr_fft_is_smooth(n)) plan->padded_length = tr_fft_bluestein_length(n);
  plan_smooth(arena, &plan->smooth, plan->padded_length ? plan->padded_length : n);
  if (plan->padded_length) plan_bluestein(arena, plan);
}

static void multiply_line(const pair *source, const cvec *factors, size_t count, pair *target) {
  size_t k = 0;
  for (; k + LANES <= count; k += LANES)
    store_pairs(target + k, multiply(load_pairs(source + k), *factors++));
  for (size_t lane = 0; k < count; k++, lane++) {
    const pair a = source[k];
    const pair b = {((const real *)&factors->r)[lane], ((const real *)&factors->i)[lane]};
    target[k] = (pair){a.r * b.r - a.i * b.i, a.r * b.i + a.i * b.r};
  }
}

// `target` may be `source`.
static void run_line(const line_plan *plan, const pair *source, pair *target) {
  if (!plan->padded_length) {
    run_smooth(&plan->smooth, plan->inverse, plan->scale, source, target);
    return;
  }
  pair *padded = plan->padded;
  multiply_line(source, plan->chirp, plan->n, padded);
  memset(padded + plan->n, 0, (plan->padded_length - plan->n) * sizeof(pair));
  run_smooth(&plan->smooth, false, 1, padded, padded);
  multiply_line(padded, plan->response, plan->padded_length, padded);
  run_smooth(&plan->smooth, true, 1, padded, padded);
  multiply_line(padded, plan->chirp, plan->n, target);
}
