// One line spread over the lanes: lane j transforms points j, j + LANES, ..., and a last pass across the
// lanes joins them. The first pass reads the caller's layout and the last one writes it, so nothing is merely
// copied.
#pragma once

#include "fft/kernel/lanes.h"

typedef struct {
  lanes_plan lanes;
  const cvec *twiddles;  // LANES - 1 for each block of the last pass
  cvec *points;
} crossed_plan;

static bool can_cross(size_t n) {
  return n % LANES == 0 && n >= LANES * LANES;
}

// The last pass takes LANES points at a time. If some are left over, its last block overlaps the one before.
TR_INLINE size_t block_start(size_t k, size_t count) {
  return TR_MIN(k, count - LANES);
}

static void plan_crossed(tr_fft_arena *arena, crossed_plan *plan, size_t n) {
  const size_t span = n / LANES;
  plan_lanes(arena, &plan->lanes, span, true);
  plan->points = tr_fft_take(arena, span, sizeof(cvec));
  cvec *twiddles = tr_fft_take(arena, (span + LANES - 1) / LANES * (LANES - 1), sizeof(cvec));
  plan->twiddles = twiddles;
  for (size_t k = 0; twiddles && k < span; k += LANES) {
    for (size_t t = 1; t < LANES; t++, twiddles++) {
      for (size_t lane = 0; lane < LANES; lane++)
        set_lane(twiddles, lane, root((block_start(k, span) + lane) * t, n));
    }
  }
}

TR_INLINE void leaves_from_line(const crossed_plan *plan, size_t radix, bool inverse, const pair *line) {
  const size_t step = plan->lanes.n / radix * LANES;
  const uint32_t *order = plan->lanes.order;
  cvec *const points = plan->points;
  const pair *const end = line + step;
  do {
    cvec v[MAX_RADIX];
    EACH(t, radix) v[t] = swapped_if(inverse, load_pairs(line + t * step));
    butterfly(v, radix);
    cvec *leaf = points + *order++;
    EACH(t, radix) leaf[t] = v[t];
    line += LANES;
  } while (line != end);
}

TR_INLINE void first_pass(const crossed_plan *plan, bool inverse, const pair *line) {
  if (plan->lanes.leaf == 8) leaves_from_line(plan, 8, inverse, line);
  if (plan->lanes.leaf == 4) leaves_from_line(plan, 4, inverse, line);
  if (plan->lanes.leaf == 2) leaves_from_line(plan, 2, inverse, line);
  if (plan->lanes.leaf == 1) leaves_from_line(plan, 1, inverse, line);
}

TR_INLINE void last_pass(const crossed_plan *plan, bool inverse, bool is_scaled, vreal scale, pair *line) {
  const size_t span = plan->lanes.n;
  const cvec *twiddles = plan->twiddles;
  const cvec *const points = plan->points;
  for (size_t k = 0; k < span; k += LANES, twiddles += LANES - 1) {
    const size_t start = block_start(k, span);
    vreal r[LANES];
    vreal i[LANES];
    EACH(t, LANES) r[t] = points[start + t].r;
    transpose(r);
    EACH(t, LANES) i[t] = points[start + t].i;
    transpose(i);
    cvec v[MAX_RADIX] = {{r[0], i[0]}};
    EACH(t, LANES - 1) v[t + 1] = multiply((cvec){r[t + 1], i[t + 1]}, twiddles[t]);
    butterfly(v, LANES);
    EACH(t, LANES)
    store_pairs(line + start + t * span, swapped_if(inverse, is_scaled ? scaled(v[t], scale) : v[t]));
  }
}

static void run_crossed(const crossed_plan *plan, bool inverse, real scale, const pair *source,
                        pair *target) {
  if (inverse) {
    first_pass(plan, true, source);
  } else {
    first_pass(plan, false, source);
  }
  run_passes(&plan->lanes, plan->lanes.pass_count, plan->points);
  if (inverse) {
    last_pass(plan, true, true, scale, target);
  } else if (scale != 1) {
    last_pass(plan, false, true, scale, target);
  } else {
    last_pass(plan, false, false, scale, target);
  }
}
