// The uniform and normal distributions.
#pragma once

#include "sample/sampler.h"

tr_sampler_kernel tr_sample_uniform, tr_sample_normal;
