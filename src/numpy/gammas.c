// The laws that are made from gammas.
#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "math/libm.h"
#include "numpy/law.h"
#include "numpy/standard.h"

static double standard_gamma(tr_numpy_source *source, double shape, TR_UNUSED double b) {
  return tr_numpy_gamma_f64(source, shape);
}

static tr_status draw_standard_gammas(const tr_draws *draws, void *out) {
  if (draws->job->dtype == TR_FLOAT64) return tr_numpy_draw_each(draws, out);
  tr_numpy_row row;
  const size_t step = tr_numpy_read_row(draws, &row);
  for (size_t i = 0; i < draws->at.count; i++)
    ((float *)out)[i] = tr_numpy_gamma_f32(draws->job->source, (float)row.reals[0][i * step]);
  return TR_OK;
}

static tr_rule check_standard_gamma(tr_job *job) {
  return tr_check_interval(job, 0, (tr_interval){0, job->dtype == TR_FLOAT32 ? FLT_MAX : DBL_MAX});
}

const tr_numpy_law tr_numpy_standard_gamma_sampler = {
    {&TR_ROWS_IN_TURN, draw_standard_gammas, TR_FLOAT_DTYPES, .domains = {&TR_NOT_NEGATIVE},
     .admit = check_standard_gamma},
    .draw = standard_gamma};

static double scaled_gamma(tr_numpy_source *source, double shape, double scale) {
  return scale * tr_numpy_gamma_f64(source, shape);
}

static double chisquare(tr_numpy_source *source, double df, TR_UNUSED double b) {
  return 2 * tr_numpy_gamma_f64(source, df / 2);
}

// Past this, the sum of two gammas overflows.
static const tr_interval BETA_SHAPE = {DBL_TRUE_MIN, 1e307};

const tr_numpy_law tr_numpy_gamma_sampler =
    TR_NUMPY_LAW(scaled_gamma, tr_numpy_draw_each, &TR_NOT_NEGATIVE, &TR_NOT_NEGATIVE);
const tr_numpy_law tr_numpy_chisquare_sampler = TR_NUMPY_LAW(chisquare, tr_numpy_draw_each, &TR_POSITIVE);
const tr_numpy_law tr_numpy_beta_sampler =
    TR_NUMPY_LAW(tr_numpy_beta, tr_numpy_draw_each, &BETA_SHAPE, &BETA_SHAPE);

// NumPy gives an infinity where its gamma underflows.
static double held_finite(double x) {
  return TR_MAX(TR_MIN(x, DBL_MAX), -DBL_MAX);
}

static double standard_t(tr_numpy_source *source, double df, TR_UNUSED double b) {
  const double normal = tr_numpy_normal(source);
  return held_finite(sqrt(df / 2) * normal / sqrt(tr_numpy_gamma_f64(source, df / 2)));
}

// On one side, the share of draws whose gamma underflows, less those that are truly past the largest double.
static double standard_t_bias(TR_UNUSED const tr_numpy_source *source, double df, TR_UNUSED double b) {
  return df < 1 ? (tr_libm_exp(-372 * df) - tr_libm_exp(-710 * df)) / 2 : 0;
}

// A gamma of shape a is one of shape a + 1 times exp(-e / a), for an exponential e.
static double fair_standard_t(tr_numpy_source *source, double df, TR_UNUSED double b) {
  const double normal = tr_numpy_normal(source);
  const double ratio = sqrt(df / 2) * normal / sqrt(tr_numpy_gamma_f64(source, df / 2 + 1));
  return held_finite(ratio * tr_libm_exp(tr_numpy_exponential(source) / df));
}

const tr_numpy_law tr_numpy_standard_t_sampler = {
    {&TR_ROWS_IN_TURN, tr_numpy_draw_each, TR_DTYPE_BIT(TR_FLOAT64),
     .domains = {&(tr_interval){DBL_MIN, DBL_MAX}}, .admit = tr_numpy_check_each},
    standard_t,
    .bias = standard_t_bias,
    .draw_fairly = fair_standard_t};
