// The transform that everything else is built on: one line to a lane, in place, by decimation in time.
//
// Its input is stored in digit-reversed order, which costs nothing: whoever loads the lanes has to move every
// point anyway. The leaves are the first pass, which needs no twiddles. KissFFT's passes for the odd factors
// come next, while its table of vector twiddles is still small, and then the remaining powers of two.
#pragma once

#include "fft/kernel/butterfly.h"

enum {
  MAX_PASSES = 16,
  CACHED_POINTS = 512,  // fit the first-level cache beside their twiddles
};

// Joins `radix` neighbouring transforms of `span` points into one.
typedef struct {
  size_t radix, span;
  const pair *twiddles;  // radix - 1 for each point of the span; NULL in KissFFT's passes
} pass;

typedef struct {
  size_t n, leaf;
  size_t pass_count;
  pass passes[MAX_PASSES];
  kiss_fft_cfg kiss;
  const uint32_t *order;  // where each point of the input goes
} lanes_plan;

static kiss_fft_cfg plan_kiss(tr_fft_arena *arena, size_t n) {
  kiss_fft_cfg kiss = tr_fft_take(arena, 1, sizeof *kiss + n * sizeof(cvec));
  if (!kiss) return NULL;
  // kiss_fft_alloc would fill these from the C library, whose roundings vary.
  kiss->nfft = (int)n;
  cvec *twiddles = kiss->twiddles;
  for (size_t k = 0; k < n; k++) twiddles[k] = splat(root(k, n));
  return kiss;
}

static const pair *plan_twiddles(tr_fft_arena *arena, size_t radix, size_t span) {
  pair *twiddles = tr_fft_take(arena, (radix - 1) * span, sizeof(pair));
  for (size_t k = 0; twiddles && k < span; k++) {
    for (size_t t = 1; t < radix; t++) twiddles[k * (radix - 1) + t - 1] = root(k * t, radix * span);
  }
  return twiddles;
}

// The places of the first `count` points. Point j + t * n / leaf follows point j in its leaf.
static const uint32_t *plan_order(tr_fft_arena *arena, const lanes_plan *plan, size_t count) {
  uint32_t *order = tr_fft_take(arena, count, sizeof *order);
  if (!order) return NULL;
  order[0] = 0;
  size_t known = 1;
  for (size_t i = plan->pass_count; known < count; i--) {
    const pass digit = i > 0 ? plan->passes[i - 1] : (pass){plan->leaf, 1, NULL};
    for (size_t j = known; j < known * digit.radix; j++) order[j] = order[j - known] + (uint32_t)digit.span;
    known *= digit.radix;
  }
  return order;
}

// With `by_leaf`, the order lists only where each leaf starts.
static void plan_lanes(tr_fft_arena *arena, lanes_plan *plan, size_t n, bool by_leaf) {
  const size_t twos = (size_t)__builtin_ctzl(n);
  *plan = (lanes_plan){.n = n, .leaf = twos < 2 ? twos + 1 : 4 << twos % 2};
  size_t span = plan->leaf;
  for (size_t odd = n >> twos, p = 3; odd > 1; p += 2) {
    for (; odd % p == 0; odd /= p, span *= p) plan->passes[plan->pass_count++] = (pass){p, span, NULL};
  }
  if (span > plan->leaf) plan->kiss = plan_kiss(arena, span);
  for (; span < n; span *= 4)
    plan->passes[plan->pass_count++] = (pass){4, span, plan_twiddles(arena, 4, span)};
  plan->order = plan_order(arena, plan, by_leaf ? n / plan->leaf : n);
}

TR_INLINE void even_pass(const pass *self, size_t radix, cvec *points, const cvec *end) {
  const size_t span = self->span;
  const pair *const first = self->twiddles;
  const pair *const last = first + (radix - 1) * span;
  do {
    const pair *twiddles = first;
    do {
      cvec v[MAX_RADIX];
      v[0] = points[0];
      EACH(t, radix - 1) v[t + 1] = multiply(points[(t + 1) * span], splat(twiddles[t]));
      butterfly(v, radix);
      EACH(t, radix) points[t * span] = v[t];
      points++;
      twiddles += radix - 1;
    } while (twiddles != last);
    points += (radix - 1) * span;
  } while (points != end);
}

TR_NOINLINE static void radix4_pass(const pass *self, cvec *points, const cvec *end) {
  even_pass(self, 4, points, end);
}

TR_NOINLINE static void odd_pass(const pass *self, kiss_fft_cfg kiss, cvec *points, const cvec *end) {
  const size_t joined = self->radix * self->span;
  const size_t stride = (size_t)kiss->nfft / joined;
  for (; points != end; points += joined) {
    if (self->radix == 3) {
      kf_bfly3(points, stride, kiss, self->span);
    } else if (self->radix == 5) {
      kf_bfly5(points, stride, kiss, (int)self->span);
    } else {
      kf_bfly_generic(points, stride, kiss, (int)self->span, (int)self->radix);
    }
  }
}

// Runs the first `count` passes over one transform's worth of finished leaves. Depth first, so that each part
// is finished while it is in the cache.
static void run_passes(const lanes_plan *plan, size_t count, cvec *points) {  // NOLINT(misc-no-recursion)
  if (count == 0) return;
  const pass *last = &plan->passes[count - 1];
  const cvec *end = points + last->radix * last->span;
  const pass *next = plan->passes;
  if (end - points > CACHED_POINTS) {
    for (cvec *part = points; part != end; part += last->span) run_passes(plan, count - 1, part);
    next = last;
  }
  for (; next <= last; next++) {
    if (next->twiddles) {
      radix4_pass(next, points, end);
    } else {
      odd_pass(next, plan->kiss, points, end);
    }
  }
}

TR_INLINE void leaves_in_place(size_t radix, cvec *points, const cvec *end) {
  for (; points != end; points += radix) {
    cvec v[MAX_RADIX];
    EACH(t, radix) v[t] = points[t];
    butterfly(v, radix);
    EACH(t, radix) points[t] = v[t];
  }
}

// Transforms points that were stored by the plan's order.
static void run_lanes(const lanes_plan *plan, cvec *points) {
  if (plan->leaf == 8) leaves_in_place(8, points, points + plan->n);
  if (plan->leaf == 4) leaves_in_place(4, points, points + plan->n);
  if (plan->leaf == 2) leaves_in_place(2, points, points + plan->n);
  run_passes(plan, plan->pass_count, points);
}
