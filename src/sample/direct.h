// The samplers that transform a fixed number of raw draws.
#pragma once

#include "sample/sampler.h"

tr_sampler_kernel tr_sample_uniform, tr_sample_normal, tr_sample_bernoulli, tr_sample_cauchy,
    tr_sample_double_sided_maxwell, tr_sample_exponential, tr_sample_geometric, tr_sample_gumbel,
    tr_sample_laplace, tr_sample_logistic, tr_sample_lognormal, tr_sample_maxwell, tr_sample_pareto,
    tr_sample_rademacher, tr_sample_randint, tr_sample_rayleigh, tr_sample_triangular,
    tr_sample_truncated_normal, tr_sample_wald, tr_sample_weibull_min;
