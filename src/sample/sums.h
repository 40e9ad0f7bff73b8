// Cumulative sums, in place, rounded as XLA's are: within blocks of 16, then over the blocks' totals
// likewise.
#pragma once

#include <stddef.h>

// values[i] becomes the sum of those up to and including it.
void tr_prefix_sums_f32(float *values, size_t count);
void tr_prefix_sums_f64(double *values, size_t count);

// values[i] becomes the sum of those from it on.
void tr_suffix_sums_f32(float *values, size_t count);
void tr_suffix_sums_f64(double *values, size_t count);
