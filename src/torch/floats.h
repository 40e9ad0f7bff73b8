// PyTorch's float dtypes. It computes the 16-bit ones in float32, and rounds the results.
#pragma once

#include "engine/job.h"
#include "math/half.h"

#define TR_TORCH_FLOATS \
  (TR_DTYPE_BIT(TR_FLOAT16) | TR_DTYPE_BIT(TR_BFLOAT16) | TR_DTYPE_BIT(TR_FLOAT32) | TR_DTYPE_BIT(TR_FLOAT64))

// Rounds values from 0 to 1 to the dtype, in whole vectors. 1 goes round to 0.
void tr_torch_round_units(tr_dtype dtype, float *x, size_t count);

// The greatest finite value.
double tr_torch_greatest(tr_dtype dtype);
