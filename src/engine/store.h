// From the type that a sampler computes in to the one that it was asked for.
#pragma once

#include "tilerand.h"

// Writes exactly `count` values of a real dtype, reading whole vectors. For an integer dtype they are
// truncated; those out of range saturate and NaN gives 0, as in XLA.
void tr_store_reals_f32(const float *x, size_t count, tr_dtype dtype, void *out);
void tr_store_reals_f64(const double *x, size_t count, tr_dtype dtype, void *out);

// Keeps the low `bytes` bytes (1, 2 or 4) of each word. `out` needs room for TR_PADDED(count) values.
void tr_narrow_words(const uint32_t *words, size_t count, size_t bytes, void *out);

// Sets element `place` of an int32 or int64 array.
static inline void tr_set_index(tr_dtype dtype, void *out, size_t place, uint32_t index) {
  if (dtype == TR_INT32) {
    ((uint32_t *)out)[place] = index;
  } else {
    ((uint64_t *)out)[place] = index;
  }
}
