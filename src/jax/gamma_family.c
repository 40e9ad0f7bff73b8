// The scalar samplers that JAX composes from gamma draws.
#include "base/memory.h"
#include "jax/gamma.h"
#include "jax/primitives.h"
#include "jax/unbiased.h"
#include "math/elementary.h"

static void split_in_two(const tr_draws *draws, tr_keys halves[2]) {
  for (uint32_t half = 0; half < 2; half++) tr_keys_split(draws->keys, 2, half, &halves[half]);
}

#define TR_TEMPLATE "jax/gamma_family.inc"
#include "math/each_real.h"

// As TR_KERNEL_BY_DTYPE, for the samplers that remove a float32 bias by working in float64.
#define KERNEL_THAT_WIDENS(name)                                   \
  static tr_status draw_##name(const tr_draws *draws, void *out) { \
    return draw_at_width(draws, name##_f32, name##_f64, out);      \
  }

static tr_status draw_at_width(const tr_draws *draws, void (*single)(const tr_draws *, float *),
                               void (*wide)(const tr_draws *, double *), void *out) {
  if (draws->job->dtype == TR_FLOAT64) {
    wide(draws, out);
  } else if (tr_removes_bias(draws->job)) {
    double values[TR_ROW];
    wide(draws, values);
    tr_store_reals_f64(values, draws->at.count, TR_FLOAT32, out);
  } else {
    single(draws, out);
  }
  return TR_OK;
}

KERNEL_THAT_WIDENS(beta)
KERNEL_THAT_WIDENS(chisquare)
KERNEL_THAT_WIDENS(fisher)
TR_KERNEL_BY_DTYPE(gamma)
TR_KERNEL_BY_DTYPE(loggamma)
TR_KERNEL_BY_DTYPE(student)
TR_KERNEL_BY_DTYPE(generalized_normal)

// Each element splits off a key of its own.
static tr_rule admit_own_keys(tr_job *job) {
  job->word_count = 2;
  return TR_RULE_NONE;
}

// The smaller shape sets the width of a ratio of gammas.
static double beta_bias(const tr_job *job, double a, double b) {
  return tr_large_shape_bias(job, TR_MIN(a, b), TR_MAX(a, b));
}

static double fisher_bias(const tr_job *job, double dfnum, double dfden) {
  return beta_bias(job, dfnum / 2, dfden / 2);
}

static double power_bias(const tr_job *job, double p, double same) {
  (void)same;
  return tr_large_power_bias(job, p);
}

TR_FAIR_KERNEL(beta, beta_bias, 0, 1)
TR_FAIR_KERNEL(chisquare, fisher_bias, 0, 0)
TR_FAIR_KERNEL(fisher, fisher_bias, 0, 1)
TR_FAIR_KERNEL(generalized_normal, power_bias, 0, 0)

// Of the parameters from the first to `last`. The measure must rise with both.
static tr_rule admit_shapes(tr_job *job, tr_pair_measure *measure, uint32_t last) {
  admit_own_keys(job);
  const double bound = measure(job, tr_extremes(job, 0).high, tr_extremes(job, last).high);
  return tr_check_bias(job, 0, last == 0 ? bound : tr_greatest_bias(job, 0, last, measure, bound));
}

static tr_rule admit_beta(tr_job *job) {
  return admit_shapes(job, beta_bias, 1);
}

static tr_rule admit_chisquare(tr_job *job) {
  return admit_shapes(job, fisher_bias, 0);
}

static tr_rule admit_fisher(tr_job *job) {
  return admit_shapes(job, fisher_bias, 1);
}

static tr_rule admit_generalized_normal(tr_job *job) {
  return admit_shapes(job, power_bias, 0);
}

const tr_descriptor tr_jax_gamma_sampler = {&TR_BY_KEYS, draw_gamma, .dtypes = TR_FLOAT_DTYPES,
                                            .domains = {&TR_NOT_NEGATIVE}, .admit = admit_own_keys};
const tr_descriptor tr_jax_loggamma_sampler = {&TR_BY_KEYS, draw_loggamma, .dtypes = TR_FLOAT_DTYPES,
                                               .domains = {&TR_NOT_NEGATIVE}, .admit = admit_own_keys};
const tr_descriptor tr_jax_beta_sampler = {&TR_BY_KEYS, fair_beta, .dtypes = TR_FLOAT_DTYPES,
                                           .domains = {&TR_GAMMA_SHAPES, &TR_GAMMA_SHAPES},
                                           .admit = admit_beta};
const tr_descriptor tr_jax_chisquare_sampler = {&TR_BY_KEYS, fair_chisquare, .dtypes = TR_FLOAT_DTYPES,
                                                .domains = {&TR_GAMMA_SHAPES}, .admit = admit_chisquare};
const tr_descriptor tr_jax_f_sampler = {&TR_BY_KEYS, fair_fisher, .dtypes = TR_FLOAT_DTYPES,
                                        .domains = {&TR_GAMMA_SHAPES, &TR_GAMMA_SHAPES},
                                        .admit = admit_fisher};
const tr_descriptor tr_jax_t_sampler = {&TR_BY_KEYS, draw_student, .dtypes = TR_FLOAT_DTYPES,
                                        .domains = {&TR_GAMMA_SHAPES}, .admit = admit_own_keys};
const tr_descriptor tr_jax_generalized_normal_sampler = {
    &TR_BY_KEYS, fair_generalized_normal, .dtypes = TR_FLOAT_DTYPES, .domains = {&TR_GAMMA_SHAPES},
    .admit = admit_generalized_normal};
