#include "tf/truncated_law.h"

#include <math.h>

#include "engine/bias.h"
#include "math/elementary.h"

enum { MEAN, STDDEV, MINVAL, MAXVAL };
enum { BOTH_INFINITE = TR_RULE_OWN, TOO_FAR_OUT };

typedef double parameter_rows[TR_JOB_PARAMETERS][TR_TF_MOST_LAWS + 4];

static void read_sets(const tr_job *job, uint64_t first, uint32_t count, parameter_rows sets) {
  const tr_positions at = tr_one_run(&first, &count, 0);
  for (size_t p = 0; p < TR_JOB_PARAMETERS; p++) tr_parameter_values(job, p, &at, sizeof(double), sets[p]);
}

TR_INLINE law standardize(tr_dtype dtype, const parameter_rows sets, size_t i) {
  const double mean = sets[MEAN][i], least = sets[MINVAL][i], most = sets[MAXVAL][i];
  const bool is_mirrored = least == -INFINITY || most < mean;
  const double scale = is_mirrored ? -sets[STDDEV][i] : sets[STDDEV][i], largest = tr_largest_value(dtype);
  const f64x2 bounds = is_mirrored ? (f64x2){most, least} : (f64x2){least, most};
  const f64x2 standard = rounded(dtype, rounded(dtype, bounds - mean) / scale);
  return (law){dtype,
               FROM_NORMAL,
               standard.x,
               standard.y,
               scale,
               mean,
               TR_MAX(least, -largest),
               TR_MIN(most, largest),
               .rate = 0};
}

// Where few normals would fall between the bounds, it is a uniform if those are closer than a cutoff.
static void choose_methods(tr_dtype dtype, law *laws, uint32_t count) {
  const double wide_enough = step(dtype, 1.3);
  double powers[TR_TF_MOST_LAWS + 4], sums[TR_TF_MOST_LAWS];
  law *narrower[TR_TF_MOST_LAWS];
  size_t listed = 0;
  for (law *of = laws; of < laws + count; of++) {
    const double low = of->low;
    if ((low < -wide_enough && of->high >= 0) || (of->high > wide_enough && low <= 0)) continue;
    const double root = step(dtype, sqrt(step(dtype, step(dtype, low * low) + 4)));
    sums[listed] = step(dtype, low + root);
    powers[listed] = step(dtype, 0.5 + step(dtype, step(dtype, low * step(dtype, low - root)) / 4));
    narrower[listed++] = of;
  }
  tr_exp_f64(powers, powers, listed);
  for (size_t i = 0; i < listed; i++) {
    law *of = narrower[i];
    const double cutoff = step(dtype, 2 * step(dtype, powers[i]) / sums[i]);
    of->method = step(dtype, of->high - of->low) < cutoff ? FROM_UNIFORM : FROM_EXPONENTIAL;
    of->rate = of->best = step(dtype, sums[i] / 2);
  }
}

// Adding the mean back leaves a draw only as fine as its standard value is, however near 0 it lies.
static double bias_of(const law *of) {
  const double bound = fabs(of->scale < 0 ? of->most : of->least) / fabs(of->scale);
  if (!(of->low > 4 * bound)) return 0;
  const double epsilon = of->dtype == TR_FLOAT16 ? 0x1p-10 : tr_epsilon(of->dtype);
  const double width = TR_MIN((of->most - of->least) / fabs(of->scale), 1 / of->low);
  return epsilon * (of->low - 4 * bound) / width / 2;
}

// The same law in float64, measured from its nearer bound.
static law without_bias(law of) {
  const double scale = of.scale, bound = scale < 0 ? of.most : of.least;
  const double origin = (bound - of.mean) / scale, width = (of.most - of.least) / fabs(scale);
  const double best = 2 / (origin + sqrt(origin * origin + 4)), rate = origin + best;
  const proposal method = width * rate < 1 ? FROM_UNIFORM : FROM_EXPONENTIAL;
  return (law){TR_FLOAT64, method, 0, width, scale, bound, of.least, of.most, rate, origin, best};
}

void tr_tf_find_laws(const tr_job *job, uint64_t first, uint32_t count, law *laws) {
  parameter_rows sets;
  read_sets(job, first, count, sets);
  for (size_t i = 0; i < count; i++) laws[i] = standardize(job->dtype, sets, i);
  choose_methods(job->dtype, laws, count);
  for (size_t i = 0; i < count && tr_removes_bias(job); i++) {
    if (bias_of(laws + i) > TR_MOST_BIAS) laws[i] = without_bias(laws[i]);
  }
}

tr_rule tr_tf_admit_laws(tr_job *job) {
  TR_REQUIRE(tr_check_order(job, MINVAL, MAXVAL, TR_RULE_ABOVE, INFINITY));
  const uint64_t count = job->draws > 0 ? tr_tf_parameter_sets(job) : 0;
  // Beyond this a bound's square overflows, and next to no candidate is accepted.
  const double farthest = job->fault.high = floor(sqrt(tr_largest_value(job->dtype)) / 2);
  if (tr_job_is_window(job)) return TR_RULE_WINDOW;
  double bias = 0;
  parameter_rows sets;
  for (uint64_t which = 0; which < count; which++) {
    const size_t i = which % TR_TF_MOST_LAWS;
    if (i == 0) read_sets(job, which, TR_MIN(count - which, TR_TF_MOST_LAWS), sets);
    if (isinf(sets[MINVAL][i]) && isinf(sets[MAXVAL][i]))
      return tr_refuse(job, (tr_rule)BOTH_INFINITE, MAXVAL, sets[MAXVAL][i]);
    const law of = standardize(job->dtype, sets, i);
    const uint32_t nearer = of.scale < 0 ? MAXVAL : MINVAL;
    if (!(of.low <= farthest)) return tr_refuse(job, (tr_rule)TOO_FAR_OUT, nearer, sets[nearer][i]);
    bias = TR_MAX(bias, bias_of(&of));
  }
  // A set's draws are spread over the whole result.
  if (count > 1) job->order = TR_ORDER_ALL_AT_ONCE;
  return tr_check_bias(job, MEAN, bias);
}
