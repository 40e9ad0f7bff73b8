#pragma once

#include "tilerand.h"

// One draw with no parameters or settings, in a 32-bit dtype or float64, with everything passed by value. The
// caller has checked that the sampler takes such a call.
TR_API double tr_sample_scalar(tr_sampler sampler, tr_dtype dtype, tr_prng prng, uint32_t x64, uint32_t word0,
                               uint32_t word1, uint32_t word2, uint32_t word3);
