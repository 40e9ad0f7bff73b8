// Prepares one step. single.c and double.c each compile this folder for their own `real`, `vreal` and LANES.
#pragma once

#include "fft/kernel/lines.h"

enum {
  LONGEST_SWEPT_ROW = 128,       // longer rows fill the lanes by themselves
  LONGEST_SWEPT_PRIME = 47,      // a longer prime row loses more alone than it gains in a batch
  LONGEST_SWEPT_COLUMN = 65536,  // longer columns overflow the cache
};

// The batch before the axis plays no part, so that a line gets the same bits in any batch.
static bool suits_sweep(const tr_fft_step *step) {
  const size_t n = step->n;
  const size_t inner = step->source.inner;
  if (inner >= LANES) return n <= LONGEST_SWEPT_COLUMN && tr_fft_is_smooth_in_lanes(n);
  const size_t points = has_real_side(step) && n % 2 == 0 ? n / 2 : n;
  if (!tr_fft_is_smooth(points) && points > LONGEST_SWEPT_PRIME) return false;
  if (inner > 1) return n <= LONGEST_SWEPT_ROW;
  return points < 16 || (points <= LONGEST_SWEPT_ROW && !can_cross(points));
}

static void crop_stage(const void *prepared, const void *source, void *target) {
  const tr_fft_step *step = prepared;
  const size_t from = tr_fft_slab_reals(&step->source);
  const size_t to = tr_fft_slab_reals(&step->target);
  for (size_t i = 0; i < step->outer; i++)
    memmove((real *)target + i * to, (const real *)source + i * from, to * sizeof(real));
}

static void weigh_stage(const void *prepared, const void *source, void *to) {
  const tr_fft_step *step = prepared;
  const size_t slab = tr_fft_slab_reals(&step->source);
  const size_t bin = 2 * step->source.inner;
  const size_t middle = step->n / 2 * bin;
  real *target = to;
  if (target != source) memmove(target, source, step->outer * slab * sizeof(real));
  for (size_t i = 0; i < step->outer; i++, target += slab) {
    for (size_t j = 0; j < bin && j < slab; j++) {
      target[j] *= (real)step->scale;
      if (step->n % 2 == 0 && middle < slab) target[middle + j] *= (real)step->scale;
    }
  }
}

tr_fft_stage PREPARE_STAGE(tr_fft_arena *arena, const tr_fft_step *step) {
  if (step->action != TR_FFT_TRANSFORM) {
    return TR_FFT_KEEP(arena, step->action == TR_FFT_CROP ? crop_stage : weigh_stage, *step);
  }
  return suits_sweep(step) ? plan_sweep(arena, step, 0) : plan_lines(arena, step);
}
