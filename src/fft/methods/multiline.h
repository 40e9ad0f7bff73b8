// Transforms every line of an array along one axis, LANES lines at a time: gathers a group of them with one
// in each lane, runs the mixed-radix transform, and scatters the result.
#pragma once

#include "base/memory.h"
#include "fft/kernel/cvec.h"
#include "fft/kernel/gather.h"
#include "fft/kernel/mixed_radix.h"
#include "fft/kernel/untangle.h"
#include "fft/step.h"

enum {
  MOST_GROUPS = 16,
  MOST_GATHERED_POINTS = 8192,  // in the groups together, so that they fit the second-level cache
  FINE_TWIDDLES = 32,
};

typedef struct {
  bool is_packed;    // real lines go through a complex transform of half the length
  size_t four_step;  // 0, or the length of the four-step transform whose twiddles follow
} multiline_options;

typedef struct {
  transfer in, out;
  tr_fft_form form;  // of the source
  size_t needed;     // elements of `in` that make a line, padding included
  size_t n, line_count, group_count;
  mixed_radix_plan lanes;
  cvec *points;
  const pair *untangling;  // NULL unless the lines are real and packed
  const cvec *twiddles;    // NULL unless this is the first half of a four-step transform
} multiline_plan;

// Makes the plan multiply bin k of line j by exp(-2 pi i j k / whole). A whole table would be as large as
// the data, so each group keeps one for k below FINE_TWIDDLES and one for the multiples of that.
static void plan_four_step_twiddles(tr_fft_arena *arena, multiline_plan *plan, size_t whole) {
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

// Fills in the mirror image of a half spectrum.
static void mirror_lines(const transfer *in, size_t n, size_t first) {
  for (size_t j = 1; 2 * j < n; j++)
    put_point(in->points, first + in->order[n - j], conjugate(point_at(in->points, first + in->order[j])));
}

// Untangles packed lines, whose point k lies at places[k] or, with no places, in order.
static void untangle_lines(const pair *twiddles, size_t h, const uint32_t *places, vreal *points) {
  for (size_t k = 0; 2 * k <= h; k++) {
    cvec *front = (cvec *)(points + (places ? places[k] : 2 * k));
    cvec *back = (cvec *)(points + (places ? places[h - k] : 2 * (h - k)));
    untangle(front, back, splat(twiddles[k]));
  }
}

// Bin 0 of a real line's spectrum and, if n is even, bin n / 2 are real: by rule going in, and but for
// rounding coming out.
TR_INLINE void drop_imaginary(vreal *parts, size_t n, size_t first, size_t middle) {
  parts[first] = 0;
  if (n % 2 == 0) parts[middle] = 0;
}

// Transforms the group of lines whose places start at `first`.
TR_INLINE void transform_group(const multiline_plan *plan, size_t first) {
  const transfer *in = &plan->in;
  const tr_fft_form form = plan->form;
  const size_t n = plan->n;
  cvec *const points = plan->points + first / 2;
  for (size_t j = in->count; j < plan->needed; j++) put_point(in->points, first + in->order[j], (cvec){0});
  if (form == TR_FFT_HALF) {
    drop_imaginary(in->points.i + first, n, in->order[0], in->order[n / 2]);
    if (plan->untangling) {
      untangle_lines(plan->untangling, n / 2, in->order, &points->r);
    } else {
      mirror_lines(in, n, first);
    }
  }
  run_mixed_radix(&plan->lanes, points);
  if (form == TR_FFT_REAL) {
    if (plan->untangling) {
      points[n / 2] = points[0];
      untangle_lines(plan->untangling, n / 2, NULL, &points->r);
    }
    drop_imaginary(plan->out.points.i + first, n, 0, n);
  }
}

static void run_multiline(const void *prepared, const void *source, void *target) {
  const multiline_plan *plan = prepared;
  const transfer *in = &plan->in;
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
      transform_group(plan, first);
      if (twiddles) twiddles = apply_twiddles(twiddles, plan->out.count, plan->points + first / 2);
    }
    if (adjacent && plan->out.layout.inner > 1) {
      scatter_columns(&plan->out, groups, &writing, target);
    } else {
      for (size_t group = 0; group < groups; group++) scatter_lines(&plan->out, group, &writing, target);
    }
  }
}

// Where each stored point of a line goes. A packed half spectrum goes in backwards, so that a forward
// transform inverts it, and its bin 0, which untangling uses up, goes after the rest.
static const uint32_t *plan_places(tr_fft_arena *arena, const multiline_plan *plan, bool is_packed) {
  const tr_fft_form form = is_packed ? plan->in.layout.form : TR_FFT_COMPLEX;
  const size_t h = plan->n / 2;
  const size_t count = is_packed ? plan->needed : plan->n;
  const uint32_t *order = plan->lanes.order;
  uint32_t *places = tr_fft_take(arena, count, sizeof *places);
  for (size_t j = 0; places && j < count; j++) {
    if (form == TR_FFT_COMPLEX) {
      places[j] = 2 * order[j];
    } else if (form == TR_FFT_REAL) {
      places[j] = 2 * order[j / 2] + j % 2;
    } else {
      places[j] = 2 * (j ? order[h - j] : (uint32_t)h);
    }
  }
  return places;
}

// Real samples go into the real and imaginary parts by turns, and come out of them so. Rows of even length
// are stored that way already.
static void plan_packing(tr_fft_arena *arena, multiline_plan *plan) {
  const size_t n = plan->n;
  const bool from_half = plan->form == TR_FFT_HALF;
  pair *twiddles = tr_fft_take(arena, n / 4 + 1, sizeof *twiddles);
  for (size_t k = 0; twiddles && k <= n / 4; k++)
    twiddles[k] = untangling_twiddle(k, n, !from_half, from_half);
  plan->untangling = twiddles;
  if (from_half) plan->out.scale *= 2;
  transfer *samples = from_half ? &plan->out : &plan->in;
  if (samples->layout.inner == 1 && samples->layout.length % 2 == 0) {
    samples->layout = (tr_fft_layout){TR_FFT_COMPLEX, samples->layout.length / 2, 1};
    samples->count /= 2;
    if (!from_half) plan->needed /= 2;
  } else if (from_half) {
    samples->place_step = 1;
  } else {
    samples->points.i = samples->points.r;
  }
}

static tr_fft_stage plan_multiline(tr_fft_arena *arena, const tr_fft_step *step, multiline_options options) {
  const size_t n = step->n;
  const tr_fft_layout source = step->source;
  const size_t length = options.is_packed ? n / 2 : n;
  multiline_plan plan = {.form = source.form,
                         .needed = tr_fft_stored_length(source.form, n),
                         .n = n,
                         .line_count = step->outer * source.inner};
  const size_t fitting = TR_MIN(TR_MAX(MOST_GATHERED_POINTS / length, 2), MOST_GROUPS);
  plan.group_count = TR_MIN(TR_MAX(source.inner / LANES, 1), fitting);
  plan_mixed_radix(arena, &plan.lanes, length, false);
  // A cache line between the groups puts their points in different cache sets.
  const size_t spacing = 2 * length + TR_FFT_CACHE_LINE / sizeof(vreal);
  plan.points = tr_fft_take(arena, plan.group_count * spacing, sizeof(vreal));
  const split_points points =
      plan.points ? split(plan.points, step->inverse && !options.is_packed) : (split_points){0};
  plan.in = (transfer){
      .layout = source, .count = TR_MIN(source.length, plan.needed), .spacing = spacing, .points = points};
  plan.out = (transfer){.layout = step->target,
                        .count = step->target.length,
                        .spacing = spacing,
                        .points = points,
                        .place_step = 2,
                        .scale = (real)step->scale};
  if (options.is_packed) plan_packing(arena, &plan);
  plan.in.order = plan_places(arena, &plan, options.is_packed);
  if (options.four_step) plan_four_step_twiddles(arena, &plan, options.four_step);
  return TR_FFT_KEEP(arena, run_multiline, plan);
}
