// Integers in a range. A Generator scales a word (Lemire, 2019) and a RandomState masks it; both reject a
// few.
#pragma once

#include "numpy/source.h"
#include "tilerand.h"

// From 0 to `last`.
uint64_t tr_numpy_up_to(tr_numpy_source *source, uint64_t last);

// One integer, from `low` to below `high`.
TR_API int32_t tr_numpy_draw_integer(tr_numpy_source *source, int32_t low, int32_t high);

// The least 2^n - 1 that is `last` or more, which must not be 0.
static inline uint64_t tr_numpy_mask(uint64_t last) {
  return UINT64_MAX >> __builtin_clzll(last);
}
