// Chooses how to take one real line of at least 16 points to or from its half spectrum.
#pragma once

#include "fft/kernel/folded.h"
#include "fft/kernel/packed.h"

// Cuts of its own make a real line a tenth quicker than packing does, until their second array leaves the
// cache. They cost 3 KB of code, so only single precision has them.
#if LANES == 4
#include "fft/kernel/half_line.h"
enum { LONGEST_HALF_LINE = 1 << 17 };
#endif

static tr_fft_stage plan_real(tr_fft_arena *arena, const tr_fft_step *step) {
  const size_t n = step->n;
#if LANES == 4
  if (suits_cuts(n) && n <= LONGEST_HALF_LINE && step->inverse == (step->source.form == TR_FFT_HALF))
    return plan_half(arena, n, step->inverse, step->scale);
#endif
  if (n % 2 == 0) return plan_packed(arena, step);
  if (tr_fft_is_smooth(n)) return plan_folded(arena, step);
  return plan_bluestein(arena, n, step->source.form, step->inverse, step->scale);
}
