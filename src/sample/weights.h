// Cumulative sums, rounded as XLA's are: within blocks of 16, then over the blocks' totals likewise.
#pragma once

#include "tilerand.h"

// values[i] becomes the sum of those from it on, added up in float32 or float64.
void tr_suffix_sums(double *values, size_t count, tr_dtype precision);
