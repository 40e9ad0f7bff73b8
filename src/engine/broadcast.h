// Broadcasting of a job's parameters to its draws.
#pragma once

#include "engine/job.h"

// Whether a parameter, or each of the first `count`, has one value for all draws.
bool tr_parameter_is_constant(const tr_job *job, size_t which);
bool tr_parameters_are_constant(const tr_job *job, size_t count);

// For up to TR_LANES draws, the flat index into the parameter's `shape` that broadcasts to each. `out` is a
// whole tr_row.
void tr_parameter_indices(const tr_job *job, size_t which, const tr_positions *at, uint32_t *out);

// For each draw, the parameter's value, of 4 or 8 bytes. Pads `out` to a multiple of 4 values with values of
// the parameter, and may write up to 3 past the last draw.
void tr_parameter_values(const tr_job *job, size_t which, const tr_positions *at, size_t value_bytes,
                         void *out);

// The pairs of values that broadcasting brings together from two parameters, a chunk at a time.
typedef struct {
  tr_job joint;  // of their joint shape
  uint64_t total, first;
  uint32_t count;
  uint64_t values[2][TR_ROW];  // the chunk, in the parameters' dtype
} tr_pairs;

void tr_pairs_start(tr_pairs *pairs, const tr_job *job, uint32_t first, uint32_t second);

// Whether a row against a column makes far more pairs than the two have values. A window may have few draws
// even so, and its check should then go by the parameters' extremes.
static inline bool tr_pairs_are_too_many(const tr_pairs *pairs) {
  const tr_job_parameter *both = pairs->joint.parameters;
  return pairs->total > (uint64_t)both[0].count + both[1].count + (1 << 20);
}

// Moves to the next chunk, if there is one.
bool tr_pairs_next(tr_pairs *pairs);
