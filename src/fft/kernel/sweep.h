// Transforms every line of an array along one axis, a line to a lane.
#pragma once

#include "fft/kernel/gather.h"
#include "fft/kernel/lanes.h"

enum {
  MOST_GROUPS = 16,
  MOST_SWEPT_POINTS = 8192,  // in the groups together, so that they fit the second-level cache
  FINE_TWIDDLES = 32,
};

typedef struct {
  lane_traffic in, out;
  size_t line_count, group_count;
  lanes_plan lanes;
  cvec *points;
  const cvec *twiddles;  // NULL unless the sweep is the first half of a longer transform
} sweep_plan;

// Makes the sweep multiply bin k of line j by exp(-2 pi i j k / whole). A whole table would be as large as
// the data, so each group keeps one for k below FINE_TWIDDLES and one for the multiples of that.
static void plan_sweep_twiddles(tr_fft_arena *arena, sweep_plan *plan, size_t whole) {
  const size_t n = plan->out.count;
  const size_t per_group = TR_MIN(n, FINE_TWIDDLES) + (n - 1) / FINE_TWIDDLES;
  cvec *twiddles = tr_fft_take(arena, (plan->line_count + LANES - 1) / LANES * per_group, sizeof(cvec));
  plan->twiddles = twiddles;
  for (size_t first = 0; twiddles && first < plan->line_count; first += LANES) {
    for (size_t k = 0; k < n; k += k < FINE_TWIDDLES ? 1 : FINE_TWIDDLES, twiddles++) {
      for (size_t lane = 0; lane < LANES; lane++) {
        set_lane(twiddles, lane, root(TR_MIN(first + lane, plan->line_count - 1) * k, whole));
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
static void complete_lines(const lane_traffic *in, size_t n, size_t first) {
  const split_points points = in->points;
  const uint32_t *order = in->order;
  for (size_t j = in->count; j < tr_fft_stored_length(in->layout.form, n); j++)
    put_point(points, first + order[j], (cvec){0});
  if (in->layout.form != TR_FFT_HALF) return;
  for (size_t j = 1; 2 * j < n; j++)
    put_point(points, first + order[n - j], conjugate(point_at(points, first + order[j])));
  points.i[2 * first] = points.i[2 * (first + order[n % 2 ? 0 : n / 2])] = 0;
}

static void run_sweep(const void *prepared, const void *source, void *target) {
  const sweep_plan *plan = prepared;
  const lane_traffic *in = &plan->in;
  const size_t n = plan->lanes.n;
  const cvec *twiddles = plan->twiddles;
  line_cursor reading = {.lines_left = plan->line_count};
  line_cursor writing = reading;
  for (size_t done = 0; done < plan->line_count;) {
    const size_t adjacent = TR_MIN((in->layout.inner - reading.column) / LANES, plan->group_count);
    const size_t groups = TR_MAX(adjacent, 1);
    done += groups * LANES;
    if (adjacent) {
      gather_columns(in, groups, &reading, source);
    } else {
      gather_lines(in, &reading, source);
    }
    for (size_t first = 0; first < groups * in->spacing; first += in->spacing) {
      if (in->count < n || in->layout.form == TR_FFT_HALF) complete_lines(in, n, first);
      run_lanes(&plan->lanes, plan->points + first);
      // These bins of a real line's spectrum are real, but for rounding.
      if (in->layout.form == TR_FFT_REAL)
        in->points.i[2 * first] = in->points.i[2 * first + (n % 2 ? 0 : n)] = 0;
      if (twiddles) twiddles = apply_twiddles(twiddles, plan->out.count, plan->points + first);
    }
    if (adjacent && plan->out.layout.inner > 1) {
      scatter_columns(&plan->out, groups, &writing, target);
    } else {
      for (size_t group = 0; group < groups; group++) scatter_lines(&plan->out, group, &writing, target);
    }
  }
}

// `whole` is 0, or the length of the line whose first half this is.
static tr_fft_stage plan_sweep(tr_fft_arena *arena, const tr_fft_step *step, size_t whole) {
  const size_t n = step->n;
  const tr_fft_layout source = step->source;
  sweep_plan plan = {.line_count = step->outer * source.inner};
  const size_t fitting = TR_MIN(TR_MAX(MOST_SWEPT_POINTS / n, 2), MOST_GROUPS);
  plan.group_count = TR_MIN(TR_MAX(source.inner / LANES, 1), fitting);
  plan_lanes(arena, &plan.lanes, n, false);
  // A cache line between the groups puts their points in different cache sets.
  const size_t spacing = n + TR_FFT_CACHE_LINE / sizeof(cvec);
  plan.points = tr_fft_take(arena, plan.group_count * spacing, sizeof(cvec));
  const split_points points = plan.points ? split(plan.points, step->inverse) : (split_points){0};
  const size_t loaded = TR_MIN(source.length, tr_fft_stored_length(source.form, n));
  plan.in = (lane_traffic){source, loaded, spacing, points, .order = plan.lanes.order};
  plan.out = (lane_traffic){step->target, step->target.length, spacing, points, .scale = (real)step->scale};
  if (whole) plan_sweep_twiddles(arena, &plan, whole);
  return TR_FFT_KEEP(arena, run_sweep, plan);
}
