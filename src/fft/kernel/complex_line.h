// Chooses how to transform one complex line.
#pragma once

#include "fft/kernel/bluestein.h"

static tr_fft_stage plan_complex(tr_fft_arena *arena, size_t n, bool inverse, double scale) {
  if (tr_fft_is_smooth(n)) return plan_smooth(arena, n, inverse, scale);
  return plan_bluestein(arena, n, TR_FFT_COMPLEX, inverse, scale);
}
