// Joins the lanes of vectors, the last step in transforming one line that is spread over them.
//
// It works on complex numbers as callers store them, PAIRS to a vector, so that one set of shuffles both
// transposes and interleaves.
#pragma once

#include "fft/kernel/cvec.h"

#if LANES == 4

static const vreal CONJUGATE = {1, -1, 1, -1};

TR_INLINE void join_zipped(const zipped parts[2], vreal bins[4]) {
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

// Undoes a forward join_lanes, but for a factor of 4.
TR_INLINE void split_lanes(const vreal bins[4], cvec parts[2]) {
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

#else

TR_INLINE void join_zipped(const zipped parts[1], vreal bins[2]) {
  bins[0] = parts->low + parts->high;
  bins[1] = parts->low - parts->high;
}

#endif

// Transforms the lanes of each of PAIRS vectors: bins[t] holds bin t of each. In an inverse the vectors come
// with their parts swapped.
TR_INLINE void join_lanes(bool inverse, const cvec parts[PAIRS], vreal bins[LANES]) {
  zipped pairs[PAIRS];
  TR_REPEAT (k, PAIRS) {
    const cvec part = swapped_if(inverse, parts[k]);
    pairs[k] = zip(part.r, part.i);
  }
  vreal forward[LANES];
  join_zipped(pairs, forward);
  // The parts are no longer swapped, so an inverse join is the forward one read backwards.
  TR_REPEAT (t, LANES) bins[t] = forward[inverse ? -t % LANES : t];
}
