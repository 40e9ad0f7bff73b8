// One real line whose length is a power of two, spread over the lanes. The inverse is the forward transform
// transposed, pass by pass.
#pragma once

#include "fft/kernel/across.h"
#include "fft/kernel/half_passes.h"

typedef struct half_plan {
  size_t span;  // real points in each lane
  size_t leaf_count;
  real scale;
  void (*load_leaves)(const struct half_plan *plan, const real *line);
  void (*store_leaves)(const struct half_plan *plan, real *line);
  across_kernel *across;
  pass_list passes;
  const uint32_t *order;  // each leaf's first slot
  lane_twiddles twiddles;
  cvec *points;
} half_plan;

// exp(-2 pi i / 16)
static const pair SIXTEENTH_TURN = {(real)0.92387953251128675613, (real)-0.38268343236508977173};

TR_INLINE void twiddle_sixteenths(cvec v[4], bool inverse) {
  v[1] = swapped_if(inverse, multiply(swapped_if(inverse, v[1]), splat(SIXTEENTH_TURN)));
  v[2] = swapped_if(inverse, eighth_turn(swapped_if(inverse, v[2])));
  v[3] = swapped_if(inverse,
                    multiply(swapped_if(inverse, v[3]), splat((pair){-SIXTEENTH_TURN.i, -SIXTEENTH_TURN.r})));
}

// The slots of a leaf, forwards or backwards.
typedef struct {
  cvec *first, *origin;
  ptrdiff_t step;
} leaf_slots;

TR_INLINE leaf_slots slots_at(cvec *points, size_t place, size_t count) {
  const size_t backwards = place & count;
  return (leaf_slots){points + place, points + place + backwards, backwards ? -1 : 1};
}

TR_INLINE cvec *slot(leaf_slots slots, size_t bin) {
  return bin ? slots.origin + (ptrdiff_t)bin * slots.step : slots.first;
}

static void load_eights(const half_plan *plan, const real *line) {
  const size_t step = plan->leaf_count * LANES;
  const uint32_t *order = plan->order;
  cvec *const points = plan->points;
  for (const real *end = line + step; line != end; line += LANES) {
    cvec v[4];
    TR_REPEAT (t, 4) {
      const vreal a = load_vector(line + t * step);
      const vreal b = load_vector(line + (t + 4) * step);
      v[t] = (cvec){a + b, a - b};
    }
    join_ends(v);
    const leaf_slots slots = slots_at(points, *order++, 4);
    TR_REPEAT (t, 4) *slot(slots, t) = v[t];
  }
}

static void store_eights(const half_plan *plan, real *line) {
  const size_t step = plan->leaf_count * LANES;
  const uint32_t *order = plan->order;
  cvec *const points = plan->points;
  for (const real *end = line + step; line != end; line += LANES) {
    const leaf_slots slots = slots_at(points, *order++, 4);
    cvec v[4];
    TR_REPEAT (t, 4) v[t] = *slot(slots, t);
    split_ends(v);
    TR_REPEAT (t, 4) {
      store_vector(line + t * step, v[t].r + v[t].i);
      store_vector(line + (t + 4) * step, v[t].r - v[t].i);
    }
  }
}

// Sixteen points fit neither the registers nor, when they lie a power of two apart, one set of the cache. So
// a run of leaves goes by way of their four quarters.
typedef struct {
  cvec ends[4], middles[4];
} quarters;

enum { RUN_LENGTH = 16 };

static void load_sixteens(const half_plan *plan, const real *line) {
  const size_t step = plan->leaf_count * LANES;
  quarters run[RUN_LENGTH];
  for (size_t first = 0; first < plan->leaf_count; first += RUN_LENGTH) {
    const quarters *const last = run + TR_MIN(plan->leaf_count, RUN_LENGTH);
    TR_ROLLED for (size_t t = 0; t < 4; t++) {
      const real *from = line + first * LANES + t * step;
      quarters *leaf = run;
      do {
        vreal x[4];
        TR_REPEAT (j, 4) x[j] = load_vector(from + 4 * j * step);
        leaf->ends[t] = (cvec){(x[0] + x[2]) + (x[1] + x[3]), (x[0] + x[2]) - (x[1] + x[3])};
        leaf->middles[t] = (cvec){x[0] - x[2], x[3] - x[1]};
        from += LANES;
      } while (++leaf != last);
    }
    const uint32_t *order = plan->order + first;
    cvec *const points = plan->points;
    for (const quarters *leaf = run; leaf != last; leaf++) {
      const leaf_slots slots = slots_at(points, *order++, 8);
      cvec v[4];
      TR_REPEAT (t, 4) v[t] = leaf->ends[t];
      join_ends(v);
      TR_REPEAT (t, 4) *slot(slots, 2 * t) = v[t];
      TR_REPEAT (t, 4) v[t] = leaf->middles[t];
      twiddle_sixteenths(v, false);
      join_bins(v);
      TR_REPEAT (t, 4) *slot(slots, 2 * t + 1) = v[t];
    }
  }
}

static void store_sixteens(const half_plan *plan, real *line) {
  const size_t step = plan->leaf_count * LANES;
  quarters run[RUN_LENGTH];
  for (size_t first = 0; first < plan->leaf_count; first += RUN_LENGTH) {
    const quarters *const last = run + TR_MIN(plan->leaf_count, RUN_LENGTH);
    const uint32_t *order = plan->order + first;
    cvec *const points = plan->points;
    for (quarters *leaf = run; leaf != last; leaf++) {
      const leaf_slots slots = slots_at(points, *order++, 8);
      cvec v[4];
      TR_REPEAT (t, 4) v[t] = *slot(slots, 2 * t);
      split_ends(v);
      TR_REPEAT (t, 4) leaf->ends[t] = v[t];
      TR_REPEAT (t, 4) v[t] = *slot(slots, 2 * t + 1);
      split_bins(v);
      twiddle_sixteenths(v, true);
      TR_REPEAT (t, 4) leaf->middles[t] = v[t];
    }
    TR_ROLLED for (size_t t = 0; t < 4; t++) {
      real *to = line + first * LANES + t * step;
      const quarters *leaf = run;
      do {
        const cvec ends = leaf->ends[t];
        const cvec middle = leaf->middles[t];
        const vreal even = ends.r + ends.i;
        const vreal odd = ends.r - ends.i;
        const vreal x[4] = {even + middle.r, odd - middle.i, even - middle.r, odd + middle.i};
        TR_REPEAT (j, 4) store_vector(to + 4 * j * step, x[j]);
        to += LANES;
      } while (++leaf != last);
    }
  }
}

// Where the line keeps the vector of bins from k + t * span, which past the middle is as their mirror image.
TR_INLINE size_t stored_bin(size_t span, size_t k, size_t t) {
  return t < PAIRS ? t * span + k : (LANES - t) * span - k - (PAIRS - 1);
}

static void store_half_bins(const void *prepared, pair *line, const cvec *twiddles, size_t first,
                            size_t count) {
  const half_plan *plan = prepared;
  const size_t span = plan->span;
  const cvec *const points = plan->points;
  for (size_t k = first + 1; k <= first + count; k += PAIRS, twiddles += PAIRS) {
    zipped lanes[PAIRS];
    TR_REPEAT (i, PAIRS) {
      const cvec bin = multiply(points[k + i], twiddles[i]);
      lanes[i] = zip(bin.r, bin.i);
    }
    vreal bins[LANES];
    join_lanes(lanes, bins);
    TR_REPEAT (t, LANES) store_vector(line + stored_bin(span, k, t), t < PAIRS ? bins[t] : mirrored(bins[t]));
  }
}

static void load_half_bins(const void *prepared, pair *line, const cvec *twiddles, size_t first,
                           size_t count) {
  const half_plan *plan = prepared;
  const size_t span = plan->span;
  cvec *const points = plan->points;
  for (size_t k = first + 1; k <= first + count; k += PAIRS, twiddles += PAIRS) {
    vreal bins[LANES];
    TR_REPEAT (t, LANES) {
      const vreal stored = load_vector(line + stored_bin(span, k, t));
      bins[t] = t < PAIRS ? stored : mirrored(stored);
    }
    zipped lanes[PAIRS];
    split_lanes(bins, lanes);
    TR_REPEAT (i, PAIRS) points[k + i] = multiply(unzip(lanes[i].low, lanes[i].high), conjugate(twiddles[i]));
  }
}

static bool can_halve(size_t n) {
  return (n & (n - 1)) == 0 && n >= 8 * LANES;
}

static const uint32_t *plan_half_order(tr_fft_arena *arena, const half_plan *plan) {
  uint32_t *order = tr_fft_take(arena, plan->leaf_count, sizeof *order);
  if (!order) return NULL;
  order[0] = 0;
  for (uint32_t known = 1, h = (uint32_t)plan->span / 8; known < plan->leaf_count; known *= 4, h /= 4) {
    for (size_t j = 0; j < known; j++) {
      const uint32_t start = order[j];
      for (uint32_t t = 0; t < 4; t++) order[j + t * known] = start + (start & 4 * h ? 3 - t : t) * h;
    }
  }
  return order;
}

static void plan_half(tr_fft_arena *arena, half_plan *plan, size_t n, bool inverse, double scale) {
  const size_t span = n / LANES;
  const size_t leaf = __builtin_ctzl(span) % 2 ? 8 : 16;
  *plan = (half_plan){.span = span, .leaf_count = span / leaf, .scale = (real)scale};
  plan->load_leaves = leaf == 8 ? load_eights : load_sixteens;
  plan->store_leaves = leaf == 8 ? store_eights : store_sixteens;
  plan->across = inverse ? load_half_bins : store_half_bins;
  // One more slot lets the lanes' last bin go across like any other.
  plan->points = tr_fft_take(arena, span / 2 + 1, sizeof(cvec));
  for (size_t h = leaf / 2; 2 * h < span; h *= 4) {
    plan->passes.items[plan->passes.count++] =
        (pass){inverse ? half_split_pass : half_join_pass, 4, h, .twiddles = plan_twiddles(arena, h, 8 * h),
               .origin = plan->points};
  }
  plan->order = plan_half_order(arena, plan);
  // In the inverse each complex bin stands for its mirror image too.
  plan->twiddles = plan_lane_twiddles(arena, n, 1, span / 2, inverse ? 2 * scale : scale);
}

static void half_forward(const half_plan *plan, const real *source, pair *target) {
  const size_t span = plan->span;
  cvec *points = plan->points;
  plan->load_leaves(plan, source);
  join_parts(plan->passes.items, plan->passes.count, points);
  points[span / 2] = (cvec){points->i, 0};
  visit_bins(plan->across, plan, target, &plan->twiddles, span / 2);

  const vreal sums = points->r * plan->scale;
#if LANES == 4
  const real even = sums.x + sums.z;
  const real odd = sums.y + sums.w;
  target[span] = (pair){sums.x - sums.z, sums.w - sums.y};
#else
  const real even = sums.x;
  const real odd = sums.y;
#endif
  target[0] = (pair){even + odd, 0};
  target[PAIRS * span] = (pair){even - odd, 0};
}

static void half_inverse(const half_plan *plan, const pair *source, real *target) {
  const size_t span = plan->span;
  const real even = source[0].r + source[PAIRS * span].r;
  const real odd = source[0].r - source[PAIRS * span].r;
#if LANES == 4
  const pair quarter = {2 * source[span].r, 2 * source[span].i};
  const vreal sums = {even + quarter.r, odd - quarter.i, even - quarter.r, odd + quarter.i};
#else
  const vreal sums = {even, odd};
#endif

  cvec *points = plan->points;
  visit_bins(plan->across, plan, (pair *)source, &plan->twiddles, span / 2);
  *points = (cvec){sums * plan->scale, points[span / 2].r * (real)0.5};
  split_parts(plan->passes.items, plan->passes.count, points);
  plan->store_leaves(plan, target);
}
