// The transform that everything else is built on: one line to a lane, in place, by decimation in time.
//
// Its input is stored in digit-reversed order, which costs nothing: whoever loads the lanes has to move every
// point anyway. The leaves are the first pass, which needs no twiddles. The passes for the odd factors
// come next, while KissFFT's table of vector twiddles is still small, and then the remaining powers of two.
#pragma once

#include "fft/kernel/butterfly.h"
#include "fft/kernel/odd_passes.h"

typedef struct {
  size_t n, leaf;
  pass_list passes;
  const uint32_t *order;  // where each point of the input goes
} lanes_plan;

static void radix4_pass(const pass *self, cvec *points, const cvec *end) {
  const size_t span = self->span;
  const pair *const first = self->twiddles;
  const pair *const last = first + 3 * span;
  do {
    const pair *twiddles = first;
    do {
      cvec v[4];
      TR_REPEAT (t, 3) v[t + 1] = points[(t + 1) * span];
      // The first twiddles are 1. Branching on that also makes V8 finish the products before it starts on the
      // sums; left free, it interleaves them and runs out of registers.
      if (twiddles != first)
        TR_REPEAT (t, 3) v[t + 1] = multiply(v[t + 1], splat(twiddles[t]));
      v[0] = points[0];
      butterfly4(v);
      TR_REPEAT (t, 4) points[t * span] = v[t];
      points++;
      twiddles += 3;
    } while (twiddles != last);
    points += 3 * span;
  } while (points != end);
}

// The places of the first `count` points. Point j + t * n / leaf follows point j in its leaf.
static const uint32_t *plan_order(tr_fft_arena *arena, const lanes_plan *plan, size_t count) {
  uint32_t *order = tr_fft_take(arena, count, sizeof *order);
  if (!order) return NULL;
  order[0] = 0;
  size_t known = 1;
  for (size_t i = plan->passes.count; known < count; i--) {
    const pass digit = i > 0 ? plan->passes.items[i - 1] : (pass){.radix = plan->leaf, .span = 1};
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
  size_t odd = n >> twos;
  kiss_fft_cfg kiss = odd > 1 ? plan_kiss(arena, span * odd) : NULL;
  pass_list *passes = &plan->passes;
  for (size_t p = 3; odd > 1; p += 2) {
    pass_kernel *kernel = p == 3 ? radix3_pass : p == 5 ? radix5_pass : prime_pass;
    const pair *roots = kernel == prime_pass && odd % p == 0 ? plan_prime_roots(arena, p) : NULL;
    for (; odd % p == 0; odd /= p, span *= p)
      passes->items[passes->count++] = (pass){kernel, p, span, roots, kiss};
  }
  for (; span < n; span *= 4) {
    passes->items[passes->count++] =
        (pass){radix4_pass, 4, span, .twiddles = plan_twiddles(arena, span, 4 * span)};
  }
  plan->order = plan_order(arena, plan, by_leaf ? n / plan->leaf : n);
}

TR_INLINE void leaves_in_place(size_t radix, cvec *points, const cvec *end) {
  for (; points != end; points += radix) {
    cvec v[4];
    TR_REPEAT (t, radix) v[t] = points[t];
    butterfly(v, radix);
    TR_REPEAT (t, radix) points[t] = v[t];
  }
}

static void eights_in_place(cvec *points, const cvec *end) {
  for (; points != end; points += 8) {
    cvec sums[4];
    cvec differences[4];
    TR_REPEAT (t, 4) cross(&sums[t], &differences[t], points[t], points[t + 4]);
    butterfly4(sums);
    TR_REPEAT (t, 4) points[2 * t] = sums[t];
    odd_bins(differences);
    TR_REPEAT (t, 4) points[2 * t + 1] = differences[t];
  }
}

// Transforms points that were stored by the plan's order.
static void run_lanes(const lanes_plan *plan, cvec *points) {
  if (plan->leaf == 8) eights_in_place(points, points + plan->n);
  if (plan->leaf == 4) leaves_in_place(4, points, points + plan->n);
  if (plan->leaf == 2) leaves_in_place(2, points, points + plan->n);
  join_parts(plan->passes.items, plan->passes.count, points);
}
