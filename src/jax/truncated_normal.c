// JAX inverts the normal's CDF at a uniform between the bounds' erfs. In a tail those crowd against 1, where
// few floats lie between them.
#include <math.h>

#include "base/memory.h"
#include "jax/primitives.h"
#include "jax/unbiased.h"
#include "math/elementary.h"
#include "math/lanes.h"
#include "math/special.h"

// In standard deviations: where a tail starts, and where no draw can rightly be.
enum { TAIL = 1, REMOTE = 10 };

// Marsaglia, "Generating a variable from the tail of the normal distribution", 1964: proposes
// sqrt(near^2 + 2 E) for an exponential E, here cut off so as to stay below `far`.
static void attempt_tails(const tr_job *job, double *near, double *far, double *u, double *v, size_t count) {
  (void)job;
  double *beyond = far;
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 a = load_f64x2(near + i), b = load_f64x2(far + i);
    store_f64x2(beyond + i, (a - b) * (a / 2 + b / 2));
  }
  tr_exp_f64(beyond, beyond, count);
  for (size_t i = 0; i < count; i += 2) store_f64x2(u + i, load_f64x2(u + i) * (load_f64x2(beyond + i) - 1));
  tr_log1p_f64(u, u, count);
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 a = load_f64x2(near + i), rise = -2 * load_f64x2(u + i);
    const f64x2 x = a + rise / (a + sqrt_f64x2(a * a + rise));
    store_f64x2(u + i, select_f64x2(load_f64x2(v + i) * x <= a, x, -1));
  }
}

// Unbiased draws for intervals that lie in either tail, and 0 for the others.
static void draw_tails(const tr_draws *draws, double *out) {
  double lower[TR_ROW], upper[TR_ROW], near[TR_ROW], far[TR_ROW];
  tr_parameter_f64(draws, 0, lower);
  tr_parameter_f64(draws, 1, upper);
  tr_lane_list tails;
  tails.count = 0;
  for (size_t i = 0; i < draws->at.count; i += 2) {
    const f64x2 low = load_f64x2(lower + i), high = load_f64x2(upper + i),
                nearer = at_least_f64x2(low, -high);
    store_f64x2(near + i, nearer);
    store_f64x2(far + i, at_least_f64x2(high, -low));
    store_f64x2(out + i, 0);
    tr_list_append(&tails, i, set_lanes_i64x2(nearer >= (double)TAIL));
  }
  tr_draw_by_attempts(draws, attempt_tails, near, far, &tails, out);
  for (size_t i = 0; i < draws->at.count; i++) out[i] = upper[i] < 0 ? -out[i] : out[i];
}

#define TR_TEMPLATE "jax/truncated_normal.inc"
#include "math/each_real.h"

TR_KERNEL_BY_DTYPE(truncated_normal)

// From here on erf rounds to 1, and JAX gives one meaningless value for every draw.
static double farthest_tail(const tr_job *job) {
  return job->dtype == TR_FLOAT32 ? 5.4 : 8.3;
}

// Whether an interval that starts so far out is surely drawn well, at this width or more.
static bool is_plain(double near, double width) {
  return near < TAIL || (near < 3.5 && width > 0.1);
}

// The uniform's half step, and the erfs' own errors, as a share of the distance between the erfs.
static double interval_bias(const tr_job *job, double lower, double upper) {
  const double near = TR_MAX(lower, -upper), far = TR_MAX(upper, -lower), epsilon = tr_epsilon(job->dtype);
  if (is_plain(near, far - near)) return 0;
  if (near >= farthest_tail(job)) return 1;
  double erfs[4] = {near, far}, error = epsilon / 4;
  erf_of_bounds_f64(erfs, erfs, 2);
  if (job->dtype == TR_FLOAT32) {
    float used[4] = {(float)near, (float)far};
    erf_of_bounds_f32(used, used, 2);
    error = TR_MAX(fabs(used[0] - erfs[0]), fabs(used[1] - erfs[1]));
  }
  // In a narrow interval, a few units in the last place are a large share of the width.
  const double rounding = 4 * epsilon * near / (far - near);
  return (error + epsilon / 4) / TR_MAX(erfs[1] - erfs[0], epsilon / 2) - rounding;
}

TR_FAIR_KERNEL(truncated_normal, interval_bias, 0, 1)

// Its own rule: a bound is beyond `high` standard deviations, on the far side.
static tr_rule admit_truncated_normal(tr_job *job) {
  const double farthest = job->fault.high = farthest_tail(job);
  const double lower = tr_extremes(job, 0).high, upper = tr_extremes(job, 1).low;
  const double near = TR_MAX(lower, -upper);
  const uint32_t nearer = lower < -upper;
  if (near >= farthest && job->bias != TR_BIAS_REMOVE)
    return tr_refuse(job, TR_RULE_OWN, nearer, nearer ? upper : lower);
  TR_REQUIRE(tr_check_order(job, 0, 1, TR_RULE_ABOVE, __builtin_inf()));
  const double bound = near < TAIL || is_plain(near, tr_narrowest_gap(job, 0, 1)) ? 0 : 1;
  TR_REQUIRE(tr_check_bias(job, nearer, tr_greatest_bias(job, 0, 1, interval_bias, bound)));
  if (tr_removes_bias(job)) job->word_count = 2;
  return TR_RULE_NONE;
}

const tr_descriptor tr_jax_truncated_normal_sampler = {
    &TR_BY_KEYS, fair_truncated_normal, .dtypes = TR_FLOAT_DTYPES,
    .domains = {&TR_ANY_NUMBER, &TR_ANY_NUMBER}, .admit = admit_truncated_normal};
