// Butterflies between the lanes of a vector: the last pass over one line that is spread over the lanes.
//
// They work on complex numbers as callers store them, PAIRS to a vector, so that one set of shuffles both
// transposes and interleaves. Each number of lanes has its own.
#pragma once

#include "fft/kernel/butterfly.h"
#include "fft/kernel/cvec.h"

#if LANES == 4

static const vreal CONJUGATE = {1, -1, 1, -1};

TR_INLINE void zipped_butterfly(const zipped parts[2], vreal bins[4]) {
  vreal sums[2];
  vreal differences[2];
  TR_REPEAT (k, 2) {
    sums[k] = parts[k].low + parts[k].high;
    differences[k] = parts[k].low - parts[k].high;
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

// Undoes a forward lane_butterfly, but for a factor of LANES.
TR_INLINE void inverse_lane_butterfly(const vreal bins[4], cvec parts[2]) {
  const vreal even_sums = bins[0] + bins[2];
  const vreal odd_sums = bins[0] - bins[2];
  const vreal even_differences = bins[1] + bins[3];
  const vreal turned = (bins[1] - bins[3]) * CONJUGATE;
  const vreal sums[2] = {TR_SHUFFLE(even_sums, odd_sums, 0, 1, 4, 5),
                         TR_SHUFFLE(even_sums, odd_sums, 2, 3, 6, 7)};
  const vreal differences[2] = {TR_SHUFFLE(even_differences, turned, 0, 1, 5, 4),
                                TR_SHUFFLE(even_differences, turned, 2, 3, 7, 6)};
  TR_REPEAT (k, 2) parts[k] = unzip(sums[k] + differences[k], sums[k] - differences[k]);
}

// Bins n - k - 1 and n - k of a real line, from bins k and k + 1.
TR_INLINE vreal mirrored(vreal bins) {
  return bins.zwxy * CONJUGATE;
}

// exp(-i pi j / LANES) in lane j.
static const cvec HALF_TURN = {{1, SQRT_HALF, 0, -SQRT_HALF}, {0, -SQRT_HALF, -1, -SQRT_HALF}};

// Transforms real lanes, and stores their half spectrum `step` apart.
TR_INLINE void real_lane_butterfly(vreal x, pair *bins, size_t step) {
  const real even = x[0] + x[2];
  const real odd = x[1] + x[3];
  bins[0] = (pair){even + odd, 0};
  bins[step] = (pair){x[0] - x[2], x[3] - x[1]};
  bins[2 * step] = (pair){even - odd, 0};
}

// Undoes that, but for a factor of LANES.
TR_INLINE vreal inverse_real_lane_butterfly(const pair *bins, size_t step) {
  const real even = bins[0].r + bins[2 * step].r;
  const real odd = bins[0].r - bins[2 * step].r;
  const pair middle = {2 * bins[step].r, 2 * bins[step].i};
  return (vreal){even + middle.r, odd - middle.i, even - middle.r, odd + middle.i};
}

#else

TR_INLINE void zipped_butterfly(const zipped parts[1], vreal bins[2]) {
  bins[0] = parts->low + parts->high;
  bins[1] = parts->low - parts->high;
}

#endif

// Transforms the lanes of each of PAIRS vectors: bins[t] holds bin t of each. In an inverse the vectors come
// with their parts swapped.
TR_INLINE void lane_butterfly(bool inverse, const cvec parts[PAIRS], vreal bins[LANES]) {
  zipped pairs[PAIRS];
  TR_REPEAT (k, PAIRS) {
    const cvec part = swapped_if(inverse, parts[k]);
    pairs[k] = zip(part.r, part.i);
  }
  vreal forward[LANES];
  zipped_butterfly(pairs, forward);
  // The parts are no longer swapped, so an inverse butterfly is the forward one read backwards.
  TR_REPEAT (t, LANES) bins[t] = forward[inverse ? (LANES - t) % LANES : t];
}
