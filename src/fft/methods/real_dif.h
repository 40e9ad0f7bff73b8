// Decimation in frequency, for one real line of floats whose length is a power of two and at least 8 * LANES.
// It works out only the half spectrum. The inverse is the forward transform transposed, pass by pass.
#pragma once

#include "fft/kernel/cvec.h"
#include "fft/kernel/dif_passes.h"
#include "fft/kernel/lane_butterfly.h"
#include "fft/kernel/real_dif_passes.h"
#include "fft/step.h"

// The vectors that hold the PAIRS residues from k on.
typedef struct {
  size_t k;
  cvec *parts[PAIRS];
} residue_group;

typedef struct real_dif_plan {
  size_t span;  // the passes leave a vector for each residue of the bins modulo this, up to half of it
  size_t pass_count;
  dif_pass first, real_passes[MAX_DIF_PASSES], complex_passes[MAX_DIF_PASSES];
  void (*lane_pass)(const struct real_dif_plan *plan, pair *line);
  const residue_group *groups;
  cvec *points;
} real_dif_plan;

// Where the line keeps the PAIRS bins from k + t * span, which past the middle is as their mirror image.
TR_INLINE size_t stored_bin(size_t span, size_t k, size_t t) {
  return t < LANES / 2 ? t * span + k : (LANES - t) * span - k - (PAIRS - 1);
}

static void store_half_bins(const real_dif_plan *plan, pair *line) {
  const size_t span = plan->span;
  const residue_group *next = plan->groups;
  const residue_group *const end = next + span / LANES;
  do {
    const size_t k = next->k;
    cvec parts[PAIRS];
    TR_REPEAT (i, PAIRS) parts[i] = *next->parts[i];
    vreal bins[LANES];
    lane_butterfly(false, parts, bins);
    TR_REPEAT (t, LANES)
      store_vector(line + stored_bin(span, k, t), t < LANES / 2 ? bins[t] : mirrored(bins[t]));
  } while (++next != end);
}

static void load_half_bins(const real_dif_plan *plan, pair *line) {
  const size_t span = plan->span;
  const residue_group *next = plan->groups;
  const residue_group *const end = next + span / LANES;
  do {
    vreal bins[LANES];
    TR_REPEAT (t, LANES) {
      const vreal stored = load_vector(line + stored_bin(span, next->k, t));
      bins[t] = t < LANES / 2 ? stored : mirrored(stored);
    }
    cvec parts[PAIRS];
    inverse_lane_butterfly(bins, parts);
    TR_REPEAT (i, PAIRS) *next->parts[i] = parts[i];
  } while (++next != end);
}

// The passes leave a real part of two vectors in points[0]. Their sum holds the residue 0, and their
// difference the residue span / 2.
static void real_dif_forward(const void *prepared, const void *source, void *target) {
  const real_dif_plan *plan = prepared;
  const size_t span = plan->span;
  cvec *points = plan->points;
  run_dif_pass(&plan->first, points, (vreal *)source, 1);
  run_dif_passes(plan->complex_passes, plan->real_passes, plan->pass_count, false, points, points + span / 2);
  *points = scaled(*points, plan->first.scale);
  points[span / 2] = scaled(HALF_TURN, points->r - points->i);
  plan->lane_pass(plan, target);
  real_lane_butterfly(points->r + points->i, target, span);
}

static void real_dif_inverse(const void *prepared, const void *source, void *target) {
  const real_dif_plan *plan = prepared;
  const size_t span = plan->span;
  cvec *points = plan->points;
  const vreal sums = inverse_real_lane_butterfly(source, span);
  plan->lane_pass(plan, (pair *)source);
  const vreal differences = multiply(points[span / 2], conjugate(HALF_TURN)).r;
  *points = scaled((cvec){sums + differences, sums - differences}, plan->first.scale / 2);
  run_dif_passes(plan->complex_passes, plan->real_passes, plan->pass_count, true, points, points + span / 2);
  run_dif_pass(&plan->first, points, target, 1);
}

// Which of `count` vectors the passes leave the residue r in. Each step goes back over one pass, before which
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

// Vectors that lie side by side hold residues from several stretches, counted up and down in turn. A long
// line takes a run from each, so that a cache line is fetched once.
enum { MOST_UNTILED_GROUPS = 512, STRETCHES = 16, RUN_LENGTH = 4 };

static const residue_group *plan_residue_groups(tr_fft_arena *arena, const real_dif_plan *plan) {
  const size_t count = plan->span / LANES;
  const size_t stretches = count > MOST_UNTILED_GROUPS ? STRETCHES : 1;
  const size_t length = count / stretches;
  residue_group *groups = tr_fft_take(arena, count, sizeof *groups);
  for (size_t i = 0; groups && i < count; i++) {
    const size_t stretch = i / RUN_LENGTH % stretches;
    const size_t done = i / RUN_LENGTH / stretches * RUN_LENGTH + i % RUN_LENGTH;
    const size_t k = 1 + PAIRS * (stretch * length + (stretch % 2 ? length - 1 - done : done));
    groups[i].k = k;
    for (size_t j = 0; j < PAIRS; j++) groups[i].parts[j] = plan->points + place_of(k + j, plan->span / 2);
  }
  return groups;
}

static tr_fft_stage plan_real_dif(tr_fft_arena *arena, size_t n, bool inverse, double scale) {
  const size_t count = n / 2 / LANES;
  // In the inverse each complex bin stands for its mirror image too.
  if (inverse) scale *= 2;
  real_dif_plan plan = {.span = 2 * count, .lane_pass = inverse ? load_half_bins : store_half_bins};
  // One more vector lets the residue span / 2 be treated like any other.
  plan.points = tr_fft_take(arena, count + 1, sizeof(cvec));
  size_t span = 1;
  for (; 4 * span < count; span *= 4, plan.pass_count++) {
    plan.real_passes[plan.pass_count] =
        plan_dif_pass(arena, inverse ? inverse_real_pass : real_pass, span, 8, 3, scale);
    plan.complex_passes[plan.pass_count] =
        plan_dif_pass(arena, inverse ? inverse_hermitian_pass : hermitian_pass, span, 4, 2, 1);
  }
  const size_t radix = count / span;
  dif_kernel *const radix2 = inverse ? inverse_first_real2_pass : first_real2_pass;
  dif_kernel *const radix4 = inverse ? inverse_first_real4_pass : first_real4_pass;
  plan.first = plan_dif_pass(arena, radix == 2 ? radix2 : radix4, span, 2 * radix, radix - 1, scale);
  plan.groups = plan_residue_groups(arena, &plan);
  return TR_FFT_KEEP(arena, inverse ? real_dif_inverse : real_dif_forward, plan);
}
