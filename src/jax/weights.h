// Weights. Their cumulative sums are rounded as XLA's are: within blocks of 16, then over the blocks' totals
// likewise.
#pragma once

#include "engine/domain.h"

// Each line must have `needed` weights that XLA does not take for 0.
tr_rule tr_check_weights(tr_job *job, uint32_t which, tr_lines lines, uint64_t needed);

// values[i] becomes the sum of those from it on, added up in float32 or float64.
void tr_suffix_sums(double *values, size_t count, tr_dtype precision);
