// The 16-bit floating-point types, whose values are held in floats.
#pragma once

#include "base/vector.h"
#include "tilerand.h"

// Rounds to the nearest float16 or bfloat16, ties to even, if that is the dtype. It works on whole vectors.
void tr_round_if_half_f32(tr_dtype dtype, float *x, size_t count);

// Doubles never hold them. This serves code that is written for both widths.
TR_INLINE void tr_round_if_half_f64(tr_dtype dtype, const double *x, size_t count) {
  (void)dtype, (void)x, (void)count;
}
