// One real line whose length is a power of two, on four lanes. The inverse is the forward transform
// transposed, pass by pass.
#pragma once

#include "fft/kernel/across.h"
#include "fft/kernel/half_cuts.h"

// The vectors that hold the remainders k and k + 1.
typedef struct {
  size_t k;
  cvec *parts[2];
} crossing;

typedef struct half_plan {
  size_t span;  // the cuts leave a vector for each remainder of the bins modulo this, up to half of it
  size_t cut_count;
  cut first, real_cuts[MAX_CUTS], complex_cuts[MAX_CUTS];
  void (*across)(const struct half_plan *plan, pair *line);
  const crossing *crossings;
  cvec *points;
} half_plan;

// exp(-i pi j / 4) in lane j: the twiddles of the remainder span / 2.
static const cvec MIDDLE_TWIDDLES = {{1, SQRT_HALF, 0, -SQRT_HALF}, {0, -SQRT_HALF, -1, -SQRT_HALF}};

// Where the line keeps the two bins from k + t * span, which past the middle is as their mirror image.
TR_INLINE size_t stored_bin(size_t span, size_t k, size_t t) {
  return t < 2 ? t * span + k : (4 - t) * span - k - 1;
}

static void store_half_bins(const half_plan *plan, pair *line) {
  const size_t span = plan->span;
  const crossing *next = plan->crossings;
  const crossing *const end = next + span / 4;
  do {
    const size_t k = next->k;
    vreal bins[4];
    join_lanes(false, (cvec[]){*next->parts[0], *next->parts[1]}, bins);
    TR_REPEAT (t, 4) store_vector(line + stored_bin(span, k, t), t < 2 ? bins[t] : mirrored(bins[t]));
  } while (++next != end);
}

static void load_half_bins(const half_plan *plan, pair *line) {
  const size_t span = plan->span;
  const crossing *next = plan->crossings;
  const crossing *const end = next + span / 4;
  do {
    vreal bins[4];
    TR_REPEAT (t, 4) {
      const vreal stored = load_vector(line + stored_bin(span, next->k, t));
      bins[t] = t < 2 ? stored : mirrored(stored);
    }
    cvec parts[2];
    split_lanes(bins, parts);
    TR_REPEAT (i, 2) *next->parts[i] = parts[i];
  } while (++next != end);
}

static void half_forward(const void *prepared, const void *source, void *to) {
  const half_plan *plan = prepared;
  const size_t span = plan->span;
  cvec *points = plan->points;
  pair *target = to;
  run_cut(&plan->first, points, (vreal *)source, 1);
  run_cuts(plan->complex_cuts, plan->real_cuts, plan->cut_count, false, points, points + span / 2);
  *points = scaled(*points, plan->first.scale);
  points[span / 2] = scaled(MIDDLE_TWIDDLES, points->r - points->i);
  plan->across(plan, target);

  const vreal sums = points->r + points->i;
  const real even = sums.x + sums.z;
  const real odd = sums.y + sums.w;
  target[0] = (pair){even + odd, 0};
  target[span] = (pair){sums.x - sums.z, sums.w - sums.y};
  target[2 * span] = (pair){even - odd, 0};
}

static void half_inverse(const void *prepared, const void *from, void *target) {
  const half_plan *plan = prepared;
  const size_t span = plan->span;
  const pair *source = from;
  const real even = source[0].r + source[2 * span].r;
  const real odd = source[0].r - source[2 * span].r;
  const pair quarter = {2 * source[span].r, 2 * source[span].i};
  const vreal sums = {even + quarter.r, odd - quarter.i, even - quarter.r, odd + quarter.i};

  cvec *points = plan->points;
  plan->across(plan, (pair *)source);
  const vreal differences = multiply(points[span / 2], conjugate(MIDDLE_TWIDDLES)).r;
  *points = scaled((cvec){sums + differences, sums - differences}, plan->first.scale / 2);
  run_cuts(plan->complex_cuts, plan->real_cuts, plan->cut_count, true, points, points + span / 2);
  run_cut(&plan->first, points, target, 1);
}

// Which of `count` vectors the cuts leave the remainder r in. Each step goes back over one cut, before which
// r stood for itself or its mirror image modulo m, unless it came from the real part.
static size_t place_of(size_t r, size_t count) {
  if (r == count) return count;
  size_t place = 0;
  for (size_t m = count / 2, size = 1; m > 1; m /= 4, size *= 4) {
    const size_t part = 2 * r / m;
    place += part * size;
    if (2 * r % m == 0) return place;
    r = part % 2 ? m - r % m : r % m;
  }
  return place + count / 2;
}

// Vectors that lie side by side hold remainders from several stretches, counted up and down in turn. A long
// line takes a run from each, so that a cache line is fetched once.
enum { MOST_UNTILED_CROSSINGS = 512, STRETCHES = 16, RUN_LENGTH = 4 };

static const crossing *plan_crossings(tr_fft_arena *arena, const half_plan *plan) {
  const size_t count = plan->span / 4;
  const size_t stretches = count > MOST_UNTILED_CROSSINGS ? STRETCHES : 1;
  const size_t length = count / stretches;
  crossing *crossings = tr_fft_take(arena, count, sizeof *crossings);
  for (size_t i = 0; crossings && i < count; i++) {
    const size_t stretch = i / RUN_LENGTH % stretches;
    const size_t done = i / RUN_LENGTH / stretches * RUN_LENGTH + i % RUN_LENGTH;
    const size_t k = crossings[i].k = 1 + 2 * (stretch * length + (stretch % 2 ? length - 1 - done : done));
    for (size_t j = 0; j < 2; j++) crossings[i].parts[j] = plan->points + place_of(k + j, 2 * count);
  }
  return crossings;
}

static tr_fft_stage plan_half(tr_fft_arena *arena, size_t n, bool inverse, double scale) {
  static cut_kernel *const FIRST_CUTS[2][2] = {{quarter_line, undo_quarter_line},
                                               {halve_line, undo_halve_line}};
  const size_t count = n / 8;
  // In the inverse each complex bin stands for its mirror image too.
  if (inverse) scale *= 2;
  half_plan plan = {.span = 2 * count, .across = inverse ? load_half_bins : store_half_bins};
  // One more vector lets the remainder span / 2 go across like any other.
  plan.points = tr_fft_take(arena, count + 1, sizeof(cvec));
  size_t span = 1;
  for (; 4 * span < count; span *= 4, plan.cut_count++) {
    plan.real_cuts[plan.cut_count] =
        plan_cut(arena, inverse ? undo_quarter_real : quarter_real, span, 8, 3, scale);
    plan.complex_cuts[plan.cut_count] =
        plan_cut(arena, inverse ? undo_mirrored : quarter_mirrored, span, 4, 2, 1);
  }
  const size_t radix = count / span;
  plan.first = plan_cut(arena, FIRST_CUTS[radix == 2][inverse], span, 2 * radix, radix - 1, scale);
  plan.crossings = plan_crossings(arena, &plan);
  return TR_FFT_KEEP(arena, inverse ? half_inverse : half_forward, plan);
}
