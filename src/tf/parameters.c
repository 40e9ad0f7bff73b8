#include "tf/parameters.h"

#include "base/memory.h"
#include "base/shape.h"
#include "math/lanes.h"

void tr_tf_read_parameter(const tr_draws *draws, size_t which, uint32_t done, uint32_t count, void *out) {
  const uint64_t first = *draws->at.first + done;
  const tr_positions at = draws->at.runs > 1 ? draws->at : tr_one_run(&first, &count, 0);
  tr_parameter_values(draws->job, which, &at, tr_dtype_bytes(draws->job->parameter_dtype), out);
}

uint64_t tr_tf_parameter_sets(const tr_job *job) {
  uint32_t rank = 0;
  for (size_t p = 0; p < TR_JOB_PARAMETERS && job->parameters[p].data; p++)
    rank = TR_MAX(rank, job->parameters[p].shape.rank);
  uint64_t sets = 1;
  for (uint32_t axis = job->rank - rank; axis < job->rank; axis++) sets *= job->axes[axis].length;
  return sets;
}

// Adding 0 leaves no -0.
void tr_tf_round_f32(tr_dtype dtype, float *values, uint32_t count) {
  tr_round_if_half_f32(dtype, values, count);
  for (size_t i = 0; i < count; i += 4) store_f32x4(values + i, flushed_f32x4(load_f32x4(values + i)) + 0);
}

void tr_tf_round_f64(tr_dtype dtype, double *values, uint32_t count) {
  if (dtype == TR_FLOAT64) {
    for (size_t i = 0; i < count; i += 2) store_f64x2(values + i, flushed_f64x2(load_f64x2(values + i)) + 0);
    return;
  }
  for (size_t i = 0; i < count; i += 4) {
    f32x4 singles = narrow(load_f64x2(values + i), load_f64x2(values + i + 2));
    if (dtype != TR_FLOAT32) tr_round_if_half_f32(dtype, (float *)&singles, 4);
    store_widened(values + i, flushed_f32x4(singles) + 0);
  }
}

void tr_tf_prepare(tr_job *job) {
  tr_tf_stream *stream = job->source;
  tr_tf_seed(stream);
  stream->block = stream->taken = 0;
  for (size_t p = 0; p < TR_JOB_PARAMETERS && job->parameters[p].data; p++) {
    const tr_job_parameter *parameter = &job->parameters[p];
    if (job->parameter_dtype == TR_FLOAT32)
      tr_tf_round_f32(tr_tf_precision(job), parameter->data, parameter->count);
    if (job->parameter_dtype == TR_FLOAT64)
      tr_tf_round_f64(tr_tf_precision(job), parameter->data, parameter->count);
  }
}
