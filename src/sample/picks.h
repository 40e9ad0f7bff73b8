// Samplers whose draws are indices: permutation, choice and categorical.
#pragma once

#include "sample/sampler.h"

tr_sampler_kernel tr_sample_permutation, tr_sample_weighted_choice, tr_sample_categorical,
    tr_sample_top_categories;

// Sets element `place` of an int32 or int64 array.
TR_INLINE void tr_set_index(tr_dtype dtype, void *out, size_t place, uint32_t index) {
  if (dtype == TR_INT32) {
    ((uint32_t *)out)[place] = index;
  } else {
    ((uint64_t *)out)[place] = index;
  }
}
