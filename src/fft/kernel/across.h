// The pass that joins the lanes' transforms into that of one line. Lane j held points j, j + LANES, ... of
// it.
//
// It works on complex numbers as callers store them, PAIRS to a vector, so that one set of shuffles both
// transposes and interleaves.
#pragma once

#include "fft/kernel/cvec.h"

#if LANES == 4

static const vreal CONJUGATE = {1, -1, 1, -1};

// From bins k and k + 1 of each lane, already twiddled, bins k + t * n / 4 and the next of the line.
TR_INLINE void join_lanes(const zipped lanes[2], vreal bins[4]) {
  vreal sums[2];
  vreal differences[2];
  TR_REPEAT (k, 2) {
    sums[k] = lanes[k].low + lanes[k].high;
    differences[k] = lanes[k].low - lanes[k].high;
  }
  const vreal even_sums = TR_SHUFFLE(sums[0], sums[1], 0, 1, 4, 5);
  const vreal odd_sums = TR_SHUFFLE(sums[0], sums[1], 2, 3, 6, 7);
  const vreal even_differences = TR_SHUFFLE(differences[0], differences[1], 0, 1, 4, 5);
  const vreal turned = TR_SHUFFLE(differences[0], differences[1], 3, 2, 7, 6) * CONJUGATE;
  bins[0] = even_sums + odd_sums;
  bins[1] = even_differences + turned;
  bins[2] = even_sums - odd_sums;
  bins[3] = even_differences - turned;
}

// Undoes join_lanes, but for a factor of 4.
TR_INLINE void split_lanes(const vreal bins[4], zipped lanes[2]) {
  const vreal even_sums = bins[0] + bins[2];
  const vreal odd_sums = bins[0] - bins[2];
  const vreal even_differences = bins[1] + bins[3];
  const vreal turned = (bins[1] - bins[3]) * CONJUGATE;
  const vreal sums[2] = {TR_SHUFFLE(even_sums, odd_sums, 0, 1, 4, 5),
                         TR_SHUFFLE(even_sums, odd_sums, 2, 3, 6, 7)};
  const vreal differences[2] = {TR_SHUFFLE(even_differences, turned, 0, 1, 5, 4),
                                TR_SHUFFLE(even_differences, turned, 2, 3, 7, 6)};
  TR_REPEAT (k, 2) lanes[k] = (zipped){sums[k] + differences[k], sums[k] - differences[k]};
}

// Bins n - k - 1 and n - k of a real line, from bins k and k + 1.
TR_INLINE vreal mirrored(vreal bins) {
  return bins.zwxy * CONJUGATE;
}

#else

TR_INLINE void join_lanes(const zipped lanes[1], vreal bins[2]) {
  bins[0] = lanes->low + lanes->high;
  bins[1] = lanes->low - lanes->high;
}

TR_INLINE void split_lanes(const vreal bins[2], zipped lanes[1]) {
  *lanes = (zipped){bins[0] + bins[1], bins[0] - bins[1]};
}

TR_INLINE vreal mirrored(vreal bins) {
  return bins * (vreal){1, -1};
}

#endif

// The twiddles that come first: scale * exp(-2 pi i j k / n) in lane j, for `count` bins from k = `first`.
// A whole table is as large as the line, so a long line's are made a block at a time from two short ones.
enum { MOST_TABLED_BINS = 16384, TWIDDLE_BLOCK = 128 };

typedef struct {
  size_t block;
  const cvec *fine, *coarse;
  cvec *products;
} lane_twiddles;

static const cvec *plan_lane_table(tr_fft_arena *arena, size_t n, size_t first, size_t step, size_t count,
                                   double scale) {
  cvec *table = tr_fft_take(arena, count, sizeof(cvec));
  for (size_t i = 0; table && i < count; i++) {
    for (size_t lane = 0; lane < LANES; lane++) {
      const f64x2 value = tr_fft_root((uint32_t)(lane * (first + i * step)), (uint32_t)n) * scale;
      set_lane(&table[i], lane, (pair){(real)value.x, (real)value.y});
    }
  }
  return table;
}

static lane_twiddles plan_lane_twiddles(tr_fft_arena *arena, size_t n, size_t first, size_t count,
                                        double scale) {
  lane_twiddles plan = {.block = count > MOST_TABLED_BINS ? TWIDDLE_BLOCK : count};
  plan.fine = plan_lane_table(arena, n, first, 1, plan.block, scale);
  if (plan.block < count) {
    plan.coarse = plan_lane_table(arena, n, 0, plan.block, (count - 1) / plan.block + 1, 1);
    plan.products = tr_fft_take(arena, plan.block, sizeof(cvec));
  }
  return plan;
}

TR_INLINE const cvec *twiddle_block(const lane_twiddles *plan, size_t index) {
  const cvec *fine = plan->fine;
  if (index == 0) return fine;
  const cvec coarse = plan->coarse[index];
  cvec *products = plan->products;
  for (size_t k = 0; k < TWIDDLE_BLOCK; k++) products[k] = multiply(fine[k], coarse);
  return products;
}

// Moves `count` bins of each lane, from the plan's `first` on, between a plan's points and a line.
typedef void across_kernel(const void *plan, pair *line, const cvec *twiddles, size_t first, size_t count);

TR_INLINE void visit_bins(across_kernel *kernel, const void *plan, pair *line, const lane_twiddles *twiddles,
                          size_t count) {
  for (size_t first = 0, index = 0; first < count; first += twiddles->block, index++) {
    kernel(plan, line, twiddle_block(twiddles, index), first, TR_MIN(twiddles->block, count - first));
  }
}
