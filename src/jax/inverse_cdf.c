// Continuous distributions that are a function of one uniform.
#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "engine/domain.h"
#include "jax/primitives.h"
#include "jax/unbiased.h"
#include "math/constants.h"
#include "math/elementary.h"
#include "math/lanes.h"

// The exponential behind a gumbel of mode 'highest'. Two words make a 64-bit fraction, and whichever of it
// and its complement is the smaller keeps its leading 24 bits.
static void finest_exponential(const tr_keys *keys, const tr_positions *at, float *out) {
  tr_row words[2];
  for (size_t which = 0; which < 2; which++) {
    const tr_positions half = tr_along_first_axis(*at, 2, which);
    tr_random_bits(keys, &half, 32, words[which]);
  }
  float negated[TR_ROW];
  for (size_t i = 0; i < TR_PADDED(at->count); i++) {
    const int64_t fraction = (int64_t)((uint64_t)words[0][i] << 32 | words[1][i]);
    const uint64_t smaller = (fraction < 0 ? -(uint64_t)fraction : (uint64_t)fraction) | 1;
    out[i] = (float)(smaller & ~(UINT64_MAX >> 24 >> __builtin_clzll(smaller))) * 0x1p-64F;
    negated[i] = -out[i];
  }
  tr_log_f32(out, out, at->count);
  tr_log1p_f32(negated, negated, at->count);
  for (size_t i = 0; i < at->count; i += 4) {
    store_f32x4(out + i,
                -select_f32x4(load_i32x4(words[0] + i) < 0, load_f32x4(out + i), load_f32x4(negated + i)));
  }
}

#define TR_TEMPLATE "jax/inverse_cdf.inc"
#include "math/each_real.h"

TR_KERNEL_BY_DTYPE(cauchy)
TR_KERNEL_BY_DTYPE(exponential)
TR_KERNEL_BY_DTYPE(gumbel)
TR_KERNEL_BY_DTYPE(laplace)
TR_KERNEL_BY_DTYPE(logistic)
TR_KERNEL_BY_DTYPE(pareto)
TR_KERNEL_BY_DTYPE(rayleigh)
TR_KERNEL_BY_DTYPE(triangular)
TR_KERNEL_BY_DTYPE(weibull_min)

static tr_rule admit_gumbel(tr_job *job) {
  tr_spend_on_mode(job, job->settings[0]);
  return TR_RULE_NONE;
}

// The share of draws whose area underflows, which puts them at an end.
static double width_bias(const tr_job *job, double left, double right) {
  const double least = sqrt(job->dtype == TR_FLOAT32 ? FLT_MIN : DBL_MIN), ratio = least / (right - left);
  return left < right ? TR_MIN(2 * ratio * ratio, 0.5) : 0;
}

enum { LEFT, MODE, RIGHT };

TR_FAIR_KERNEL(triangular, width_bias, LEFT, RIGHT)

static tr_rule admit_triangular(tr_job *job) {
  TR_REQUIRE(tr_check_order(job, LEFT, MODE, TR_RULE_AT_LEAST, __builtin_inf()));
  TR_REQUIRE(tr_check_order(job, MODE, RIGHT, TR_RULE_AT_LEAST, __builtin_inf()));
  // The width is squared on the way.
  TR_REQUIRE(tr_check_order(job, LEFT, RIGHT, TR_RULE_AT_LEAST, job->dtype == TR_FLOAT32 ? 1e19 : 1e154));
  const double narrowest = tr_narrowest_gap(job, LEFT, RIGHT);
  const double bound = narrowest > 0 ? width_bias(job, 0, narrowest) : 0.5;
  return tr_check_bias(job, RIGHT, tr_greatest_bias(job, LEFT, RIGHT, width_bias, bound));
}

const tr_descriptor tr_jax_cauchy_sampler = {&TR_BY_KEYS, draw_cauchy, .dtypes = TR_FLOAT_DTYPES};
const tr_descriptor tr_jax_exponential_sampler = {&TR_BY_KEYS, draw_exponential, .dtypes = TR_FLOAT_DTYPES};
const tr_descriptor tr_jax_gumbel_sampler = {&TR_BY_KEYS, draw_gumbel, .dtypes = TR_FLOAT_DTYPES,
                                             .admit = admit_gumbel};
const tr_descriptor tr_jax_laplace_sampler = {&TR_BY_KEYS, draw_laplace, .dtypes = TR_FLOAT_DTYPES};
const tr_descriptor tr_jax_logistic_sampler = {&TR_BY_KEYS, draw_logistic, .dtypes = TR_FLOAT_DTYPES};
const tr_descriptor tr_jax_pareto_sampler = {&TR_BY_KEYS, draw_pareto, .dtypes = TR_FLOAT_DTYPES,
                                             .domains = {&TR_POSITIVE}};
const tr_descriptor tr_jax_rayleigh_sampler = {&TR_BY_KEYS, draw_rayleigh, .dtypes = TR_FLOAT_DTYPES,
                                               .domains = {&TR_NOT_NEGATIVE}};
const tr_descriptor tr_jax_triangular_sampler = {&TR_BY_KEYS, fair_triangular, .dtypes = TR_FLOAT_DTYPES,
                                                 .domains = {&TR_FINITE, &TR_FINITE, &TR_FINITE},
                                                 .admit = admit_triangular};
const tr_descriptor tr_jax_weibull_min_sampler = {&TR_BY_KEYS, draw_weibull_min, .dtypes = TR_FLOAT_DTYPES,
                                                  .domains = {&TR_NOT_NEGATIVE, &TR_POSITIVE}};
