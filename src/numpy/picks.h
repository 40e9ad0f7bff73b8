// The indices behind permutation, shuffle and choice.
#pragma once

#include "numpy/source.h"
#include "tilerand.h"

// The integers below `length`, shuffled.
TR_API void tr_numpy_permute(tr_numpy_source *source, uint32_t *out, uint32_t length);

// Kahan's sum, by which NumPy checks probabilities.
double tr_numpy_sum(const double *values, size_t count);
