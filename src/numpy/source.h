// What NumPy's samplers draw from: a Generator's PCG64, or a RandomState's MT19937.
//
// No function here draws ahead, so the state after any call is NumPy's. A loop that rejects some words gains
// speed by drawing as many as it still needs results, since it is sure to use them all.
#pragma once

#include <stdbool.h>

#include "base/row.h"
#include "prng/mt19937.h"
#include "prng/pcg64.h"

// A Generator's ends where `mt` would start.
typedef struct tr_numpy_source {
  uint32_t is_legacy;  // whether it is a RandomState, which also keeps the older method of some samplers
  uint32_t has_spare;  // Python's has_uint32, or has_gauss
  uint32_t spare_word;
  uint32_t fields, fields_left;  // what one call for narrow integers has left of a word
  double spare_normal;
  tr_pcg64 pcg;
  tr_mt19937 mt;
} tr_numpy_source;

uint32_t tr_numpy_word_u32(tr_numpy_source *source);
uint64_t tr_numpy_word_u64(tr_numpy_source *source);

// The next `count` of the narrower.
void tr_numpy_words_u32(tr_numpy_source *source, uint32_t *out, size_t count);

// From 0 to below 1.
float tr_numpy_unit_f32(tr_numpy_source *source);
double tr_numpy_unit_f64(tr_numpy_source *source);

// The next `count` of those. `out` needs room for whole vectors.
void tr_numpy_units_f32(tr_numpy_source *source, float *out, size_t count);
void tr_numpy_units_f64(tr_numpy_source *source, double *out, size_t count);
