// The poisson, binomial and multinomial distributions.
#pragma once

#include "sample/sampler.h"

tr_sampler_kernel tr_sample_separate_counts, tr_sample_counts, tr_sample_multinomial;
