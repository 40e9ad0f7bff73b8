// Transforms every line of an array along one axis, a line to a lane.
#pragma once

#include "fft/kernel/gather.h"
#include "fft/kernel/lanes.h"

enum {
  // Columns go several groups at a time and a few rows at a time, so that each cache line is fetched once.
  MAX_GROUPS = 4,
  ROWS_AT_ONCE = 8,
  FINE_TWIDDLES = 32,
};

typedef struct {
  tr_fft_layout source, target;
  size_t line_count, group_count;
  lanes_plan lanes;
  cvec *points;
  const cvec *twiddles;  // NULL unless the sweep is the first half of a longer transform
} sweep_plan;

// The groups' points are set a cache line further apart than they need be, to fall in different cache sets.
static size_t group_spacing(size_t n) {
  return n + TR_FFT_CACHE_LINE / sizeof(cvec);
}

static void plan_sweep(tr_fft_arena *arena, sweep_plan *plan, size_t n, size_t line_count,
                       tr_fft_layout source, tr_fft_layout target) {
  *plan = (sweep_plan){.source = source, .target = target, .line_count = line_count};
  plan->group_count = TR_MIN((source.inner + LANES - 1) / LANES, MAX_GROUPS);
  plan_lanes(arena, &plan->lanes, n, false);
  plan->points = tr_fft_take(arena, plan->group_count * group_spacing(n), sizeof(cvec));
}

// Makes the sweep multiply bin k of line j by exp(-2 pi i j k / (n * line_count)). A whole table would be as
// large as the data, so each group keeps one for k below FINE_TWIDDLES and one for the multiples of that.
static void plan_sweep_twiddles(tr_fft_arena *arena, sweep_plan *plan) {
  const size_t n = plan->lanes.n;
  const size_t per_group = TR_MIN(n, FINE_TWIDDLES) + (n - 1) / FINE_TWIDDLES;
  cvec *twiddles = tr_fft_take(arena, (plan->line_count + LANES - 1) / LANES * per_group, sizeof(cvec));
  plan->twiddles = twiddles;
  for (size_t first = 0; twiddles && first < plan->line_count; first += LANES) {
    for (size_t k = 0; k < n; k += k < FINE_TWIDDLES ? 1 : FINE_TWIDDLES, twiddles++) {
      for (size_t lane = 0; lane < LANES; lane++) {
        set_lane(twiddles, lane, root(TR_MIN(first + lane, plan->line_count - 1) * k, n * plan->line_count));
      }
    }
  }
}

// Returns the next group's twiddles.
static const cvec *apply_twiddles(const cvec *fine, size_t n, cvec *points) {
  const size_t fine_count = TR_MIN(n, FINE_TWIDDLES);
  for (size_t k = 1; k < fine_count; k++) points[k] = multiply(points[k], fine[k]);
  const cvec *next = fine + fine_count;
  for (size_t first = FINE_TWIDDLES; first < n; first += FINE_TWIDDLES) {
    const cvec coarse = *next++;
    cvec *run = points + first;
    const size_t count = TR_MIN(n - first, FINE_TWIDDLES);
    for (size_t k = 0; k < count; k++) run[k] = multiply(run[k], multiply(coarse, fine[k]));
  }
  return next;
}

// Fills in what the source does not store: the padding, and the mirror image of a half spectrum.
static void complete_lines(const sweep_plan *plan, size_t loaded, split_points points) {
  const size_t n = plan->lanes.n;
  const uint32_t *order = plan->lanes.order;
  for (size_t j = loaded; j < tr_fft_stored_length(plan->source.form, n); j++) {
    points.r[2 * (size_t)order[j]] = points.i[2 * (size_t)order[j]] = 0;
  }
  if (plan->source.form != TR_FFT_HALF) return;
  for (size_t j = 1; 2 * j < n; j++) {
    const size_t from = 2 * (size_t)order[j];
    const size_t to = 2 * (size_t)order[n - j];
    points.r[to] = points.r[from];
    points.i[to] = -points.i[from];
  }
  points.i[0] = 0;
  if (n % 2 == 0) points.i[2 * (size_t)order[n / 2]] = 0;
}

static void run_sweep(const sweep_plan *plan, bool inverse, real scale, const real *source, real *target) {
  const size_t n = plan->lanes.n;
  const size_t loaded = TR_MIN(plan->source.length, tr_fft_stored_length(plan->source.form, n));
  const size_t stored = plan->target.length;
  const size_t chunk = plan->group_count > 1 ? ROWS_AT_ONCE : n;
  const cvec *twiddles = plan->twiddles;
  line_cursor reading = {.lines_left = plan->line_count};
  line_cursor writing = reading;
  line_group sources[MAX_GROUPS];
  line_group targets[MAX_GROUPS];
  split_points parts[MAX_GROUPS];

  for (size_t done = 0; done < plan->line_count;) {
    size_t groups = 0;
    for (; groups < plan->group_count && done < plan->line_count; groups++, done += LANES) {
      sources[groups] = next_group(&plan->source, &reading);
      targets[groups] = next_group(&plan->target, &writing);
      parts[groups] = split(plan->points + groups * group_spacing(n), inverse);
    }
    for (size_t j = 0; j < loaded; j += chunk) {
      for (size_t g = 0; g < groups; g++) {
        gather(&plan->source, source, &sources[g], j, TR_MIN(j + chunk, loaded), plan->lanes.order, parts[g]);
      }
    }
    for (size_t g = 0; g < groups; g++) {
      cvec *points = plan->points + g * group_spacing(n);
      if (loaded < n || plan->source.form == TR_FFT_HALF) complete_lines(plan, loaded, parts[g]);
      run_lanes(&plan->lanes, points);
      if (twiddles) twiddles = apply_twiddles(twiddles, n, points);
      // These bins of a real line's spectrum are real, but for rounding.
      if (plan->source.form == TR_FFT_REAL) parts[g].i[0] = parts[g].i[n % 2 ? 0 : n] = 0;
    }
    for (size_t k = 0; k < stored; k += chunk) {
      for (size_t g = 0; g < groups; g++) {
        scatter(&plan->target, target, &targets[g], k, TR_MIN(k + chunk, stored), scale, parts[g]);
      }
    }
  }
}
