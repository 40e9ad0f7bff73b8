// The laws that shift and scale a standard variate, whose arrays are drawn in bulk.
#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "math/libm.h"
#include "numpy/law.h"
#include "numpy/standard.h"
#include "numpy/ziggurat.h"

// ---- With no parameters ----

static double unit(tr_numpy_source *source, TR_UNUSED double a, TR_UNUSED double b) {
  return tr_numpy_unit_f64(source);
}

static tr_status draw_units(const tr_draws *draws, void *out) {
  if (draws->job->dtype == TR_FLOAT32) {
    tr_numpy_units_f32(draws->job->source, out, draws->at.count);
  } else {
    tr_numpy_units_f64(draws->job->source, out, draws->at.count);
  }
  return TR_OK;
}

const tr_numpy_law tr_numpy_random_sampler = {{&TR_ROWS_IN_TURN, draw_units, .dtypes = TR_FLOAT_DTYPES},
                                              .draw = unit};

static double standard_normal(tr_numpy_source *source, TR_UNUSED double a, TR_UNUSED double b) {
  return tr_numpy_normal(source);
}

static tr_status draw_standard_normals(const tr_draws *draws, void *out) {
  if (draws->job->dtype == TR_FLOAT32) {
    tr_ziggurat_fill_f32(draws->job->source, TR_NUMPY_NORMAL, out, draws->at.count);
  } else {
    tr_numpy_normals(draws->job->source, out, draws->at.count);
  }
  return TR_OK;
}

const tr_numpy_law tr_numpy_standard_normal_sampler = {
    {&TR_ROWS_IN_TURN, draw_standard_normals, .dtypes = TR_FLOAT_DTYPES}, .draw = standard_normal};

static double standard_exponential(tr_numpy_source *source, TR_UNUSED double a, TR_UNUSED double b) {
  return tr_numpy_exponential(source);
}

static tr_status draw_standard_exponentials(const tr_draws *draws, void *out) {
  if (draws->job->dtype == TR_FLOAT32) {
    tr_ziggurat_fill_f32(draws->job->source, TR_NUMPY_EXPONENTIAL, out, draws->at.count);
  } else {
    tr_numpy_exponentials(draws->job->source, out, draws->at.count);
  }
  return TR_OK;
}

const tr_numpy_law tr_numpy_standard_exponential_sampler = {
    {&TR_ROWS_IN_TURN, draw_standard_exponentials, .dtypes = TR_FLOAT_DTYPES}, .draw = standard_exponential};

// ---- Shifted and scaled ----

// Takes each standard draw x in `out` to step(x, a, b), for its own parameters.
TR_INLINE void rework(const tr_draws *draws, double *out, f64x2 (*step)(f64x2 x, f64x2 a, f64x2 b)) {
  tr_numpy_row row;
  const size_t spacing = tr_numpy_read_row(draws, &row), count = draws->at.count;
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 a = load_f64x2(row.reals[0] + i * spacing), b = load_f64x2(row.reals[1] + i * spacing);
    store_f64x2(out + i, step(load_f64x2(out + i), a, b));
  }
}

static f64x2 between(f64x2 x, f64x2 low, f64x2 high) {
  return low + (high - low) * x;
}

static f64x2 shifted(f64x2 x, f64x2 loc, f64x2 scale) {
  return loc + scale * x;
}

static TR_NOINLINE tr_status shift(const tr_draws *draws, double *out) {
  rework(draws, out, shifted);
  return TR_OK;
}

static f64x2 scaled(f64x2 x, f64x2 scale, TR_UNUSED f64x2 b) {
  return scale * x;
}

static double uniform(tr_numpy_source *source, double low, double high) {
  return between(tr_numpy_unit_f64(source), low, high).x;
}

static tr_status draw_uniforms(const tr_draws *draws, void *out) {
  draw_units(draws, out);
  rework(draws, out, between);
  return TR_OK;
}

// A RandomState takes its bounds in either order.
static tr_rule check_uniform(tr_job *job, double low, double high) {
  const bool is_reversed = high < low && !((tr_numpy_source *)job->source)->is_legacy;
  if (!is_reversed && fabs(high - low) <= DBL_MAX) return TR_RULE_NONE;
  job->fault = (tr_job_fault){.low = low, .high = DBL_MAX};
  return tr_refuse(job, is_reversed ? TR_RULE_AT_LEAST : TR_RULE_WITHIN, 1, high);
}

const tr_numpy_law tr_numpy_uniform_sampler = {
    {&TR_ROWS_IN_TURN, draw_uniforms, TR_DTYPE_BIT(TR_FLOAT64), .domains = {&TR_FINITE, &TR_FINITE},
     .admit = tr_numpy_check_each},
    uniform,
    .check = check_uniform};

static double normal(tr_numpy_source *source, double loc, double scale) {
  return shifted(tr_numpy_normal(source), loc, scale).x;
}

static tr_status draw_normals(const tr_draws *draws, void *out) {
  draw_standard_normals(draws, out);
  return shift(draws, out);
}

const tr_numpy_law tr_numpy_normal_sampler = TR_NUMPY_LAW(normal, draw_normals, &TR_FINITE, &TR_NOT_NEGATIVE);

static double lognormal(tr_numpy_source *source, double mean, double sigma) {
  return tr_libm_exp(normal(source, mean, sigma));
}

static tr_status draw_lognormals(const tr_draws *draws, void *out) {
  draw_normals(draws, out);
  for (double *x = out, *end = x + draws->at.count; x < end; x++) *x = tr_libm_exp(*x);
  return TR_OK;
}

const tr_numpy_law tr_numpy_lognormal_sampler =
    TR_NUMPY_LAW(lognormal, draw_lognormals, &TR_FINITE, &TR_NOT_NEGATIVE);

static double exponential(tr_numpy_source *source, double scale, TR_UNUSED double b) {
  return scale * tr_numpy_exponential(source);
}

static tr_status draw_exponentials(const tr_draws *draws, void *out) {
  draw_standard_exponentials(draws, out);
  rework(draws, out, scaled);
  return TR_OK;
}

const tr_numpy_law tr_numpy_exponential_sampler =
    TR_NUMPY_LAW(exponential, draw_exponentials, &TR_NOT_NEGATIVE);

// ---- By inversion ----

static double positive_unit(tr_numpy_source *source) {
  for (;;) {
    const double u = tr_numpy_unit_f64(source);
    if (u > 0) return u;
  }
}

// A row of those.
static void positive_units(const tr_draws *draws, double *out) {
  tr_numpy_units_f64(draws->job->source, out, draws->at.count);
  const double *end = out + draws->at.count;
  for (const double *unit = out; unit < end; unit++) out += (*out = *unit) > 0;
  while (out < end) *out++ = positive_unit(draws->job->source);
}

// Twice the chance beyond u on its nearer side, and the sign of what that side's logarithm adds.
static double laplace_tail(double u) {
  return TR_MIN(u + u, 2 - u - u);
}

static double laplace_side(double u) {
  return copysign(1, 0.5 - 0x1p-54 - u);
}

static double laplace(tr_numpy_source *source, double loc, double scale) {
  const double u = positive_unit(source);
  return loc + scale * laplace_side(u) * tr_libm_log(laplace_tail(u));
}

static tr_status draw_laplaces(const tr_draws *draws, void *result) {
  double *out = result, units[TR_LANES], tails[TR_LANES];
  const size_t count = draws->at.count;
  positive_units(draws, units);
  for (size_t i = 0; i < count; i++) tails[i] = laplace_tail(units[i]);
  tr_libm_logs(tails, out, count);
  for (size_t i = 0; i < count; i++) out[i] *= laplace_side(units[i]);
  return shift(draws, out);
}

static double logistic(tr_numpy_source *source, double loc, double scale) {
  const double u = positive_unit(source);
  return loc + scale * tr_libm_log(u / (1 - u));
}

static tr_status draw_logistics(const tr_draws *draws, void *out) {
  double odds[TR_LANES];
  const size_t count = draws->at.count;
  positive_units(draws, odds);
  for (size_t i = 0; i < count; i++) odds[i] /= 1 - odds[i];
  tr_libm_logs(odds, out, count);
  return shift(draws, out);
}

static double gumbel(tr_numpy_source *source, double loc, double scale) {
  return loc - scale * tr_libm_log(-tr_libm_log(1 - positive_unit(source)));
}

static tr_status draw_gumbels(const tr_draws *draws, void *result) {
  double *out = result, exponentials[TR_LANES];
  const size_t count = draws->at.count;
  positive_units(draws, out);
  for (size_t i = 0; i < count; i++) out[i] = 1 - out[i];
  tr_numpy_negative_logs(out, exponentials, count);
  tr_numpy_negative_logs(exponentials, out, count);
  return shift(draws, out);
}

const tr_numpy_law tr_numpy_laplace_sampler =
    TR_NUMPY_LAW(laplace, draw_laplaces, &TR_FINITE, &TR_NOT_NEGATIVE);
const tr_numpy_law tr_numpy_logistic_sampler =
    TR_NUMPY_LAW(logistic, draw_logistics, &TR_FINITE, &TR_NOT_NEGATIVE);
const tr_numpy_law tr_numpy_gumbel_sampler = TR_NUMPY_LAW(gumbel, draw_gumbels, &TR_FINITE, &TR_NOT_NEGATIVE);
