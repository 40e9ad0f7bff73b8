// A transform's passes, and the order in which to run them.
#pragma once

#include "fft/kernel/cvec.h"

enum { MAX_PASSES = 20 };

typedef struct pass pass;

// Kernels are called through pointers so that each stays a small function, which engines compile better.
typedef void pass_kernel(const pass *self, cvec *points, const cvec *end);

// Joins each `radix` neighbouring transforms of `span` points into one.
struct pass {
  pass_kernel *kernel;
  size_t radix, span;
  const pair *twiddles;  // radix 4: three for each point of the span; a prime: its own roots
  kiss_fft_cfg kiss;     // in one of KissFFT's
};

typedef struct {
  size_t count;
  pass items[MAX_PASSES];
} pass_list;

static const pair *plan_twiddles(tr_fft_arena *arena, size_t span, size_t n) {
  pair *twiddles = tr_fft_take(arena, 3 * span, sizeof(pair));
  for (size_t k = 0; twiddles && k < span; k++) {
    for (size_t t = 1; t <= 3; t++) twiddles[3 * k + t - 1] = root(k * t, n);
  }
  return twiddles;
}

// Runs passes over the points that the last one joins. Depth first, so that each part is finished while it is
// in the cache.
static void join_parts(const pass *passes, size_t count, cvec *points) {
  if (count == 0) return;
  const pass *last = &passes[count - 1];
  const cvec *end = points + last->radix * last->span;
  if (end - points > CACHED_POINTS) {
    for (cvec *part = points; part != end; part += last->span) join_parts(passes, count - 1, part);
    passes = last;
  }
  for (; passes <= last; passes++) passes->kernel(passes, points, end);
}
