// Samplers that give a generator's output as it is: keys and bits.
#pragma once

#include "sample/sampler.h"

tr_sampler_kernel tr_sample_key, tr_sample_split, tr_sample_fold_in, tr_sample_bits;
