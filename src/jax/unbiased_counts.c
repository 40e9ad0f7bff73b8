// Poisson and binomial with no bias: JAX's own draws at small means, and else Hörmann's in float64.
#include "base/memory.h"
#include "jax/counts.h"
#include "jax/primitives.h"
#include "jax/unbiased.h"
#include "math/hormann.h"
#include "math/lanes.h"

static void attempt_counts(const tr_job *job, double *n, double *q, double *u, double *v, size_t count) {
  const tr_count_law law = {tr_is_poisson(job), tr_has_one_law(job), .is_unbiased = true};
  tr_try_counts_f64(&law, n, q, u, v, count);
}

static void read_unrounded(const tr_draws *draws, size_t which, double *out) {
  if (draws->job->parameters[TR_UNROUNDED_COUNTS + which].data) {
    tr_parameter_values(draws->job, TR_UNROUNDED_COUNTS + which, &draws->at, sizeof *out, out);
  } else {
    tr_parameter_f64(draws, which, out);
  }
}

tr_status tr_draw_unbiased_counts(const tr_draws *draws, void *out) {
  const bool poisson = tr_is_poisson(draws->job);
  const size_t count = draws->at.count;
  double n[TR_ROW], p[TR_ROW], q[TR_ROW], counts[TR_ROW], rarer[TR_ROW];
  tr_lane_list large;
  TR_TRY(tr_draw_small_counts(draws, &large, counts));
  read_unrounded(draws, 0, n);
  read_unrounded(draws, poisson ? 0 : 1, p);
  // A binomial counts the rarer outcome.
  for (size_t i = 0; i < count; i += 2) {
    if (!poisson) store_f64x2(n + i, TR_FLOOR(load_f64x2(n + i)));
    store_f64x2(q + i, at_most_f64x2(load_f64x2(p + i), 1 - load_f64x2(p + i)));
    store_f64x2(rarer + i, -1);
  }
  tr_draw_by_attempts(draws, attempt_counts, n, q, &large, rarer);
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 k = load_f64x2(rarer + i);
    const f64x2 drawn = poisson ? k : select_f64x2(load_f64x2(p + i) > 0.5, load_f64x2(n + i) - k, k);
    store_f64x2(counts + i, select_f64x2(k < 0, load_f64x2(counts + i), drawn));
  }
  tr_store_reals_f64(counts, count, draws->job->dtype, out);
  return TR_OK;
}
