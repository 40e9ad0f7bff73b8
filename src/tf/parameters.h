// What TensorFlow's samplers do with their parameters. Those come in the width that the sampler works in,
// with the dtype that TensorFlow holds them in as the job's first setting.
#pragma once

#include "engine/broadcast.h"
#include "engine/domain.h"
#include "math/half.h"
#include "tf/stream.h"

// Where a bias is removed, rounding the parameters would be one of its own.
static inline tr_dtype tr_tf_precision(const tr_job *job) {
  return job->removes_bias ? TR_FLOAT64 : job->settings[0];
}

// A parameter's values for up to TR_LANES of the draws from number `done` on, with room for 3 more. Several
// short runs are read all at once.
void tr_tf_read_parameter(const tr_draws *draws, size_t which, uint32_t done, uint32_t count, void *out);

// The elements of the parameters' joint shape, where that is the array's last axes.
uint64_t tr_tf_parameter_sets(const tr_job *job);

// Rounds to a float dtype: through float32, and with subnormal numbers taken for 0, as TensorFlow does.
void tr_tf_round_f32(tr_dtype dtype, float *values, uint32_t count);
void tr_tf_round_f64(tr_dtype dtype, double *values, uint32_t count);

// Starts the stream, and rounds the parameters to their precision.
void tr_tf_prepare(tr_job *job);
