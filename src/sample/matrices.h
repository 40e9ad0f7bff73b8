// Samplers that need linear algebra. It is done in float64 whatever the result's type.
#pragma once

#include "sample/sampler.h"

tr_sampler_kernel tr_sample_multivariate_normal, tr_sample_orthogonal;
