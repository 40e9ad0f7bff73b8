#include "jax/unbiased.h"

#include "base/memory.h"
#include "jax/pending.h"
#include "jax/primitives.h"
#include "math/lanes.h"

tr_status tr_draw_each_fairly(const tr_draws *draws, tr_kernel *kernel, tr_pair_measure *bias_of,
                              uint32_t first, uint32_t second, void *out) {
  const tr_job *job = draws->job;
  if (!tr_removes_bias(job) || tr_parameters_are_constant(job, second + 1)) return kernel(draws, out);

  const tr_dtype dtype = job->parameter_dtype;
  uint64_t kept[TR_ROW], parameters[2][TR_ROW];
  tr_parameter_values(job, first, &draws->at, tr_dtype_bytes(dtype), parameters[0]);
  tr_parameter_values(job, second, &draws->at, tr_dtype_bytes(dtype), parameters[1]);
  tr_lane_list fair;
  fair.count = 0;
  for (size_t i = 0; i < draws->at.count; i++) {
    const double bias =
        bias_of(job, tr_value_at(parameters[0], dtype, i), tr_value_at(parameters[1], dtype, i));
    tr_list_append(&fair, i, bias <= TR_MOST_BIAS);
  }
  if (fair.count < draws->at.count) TR_TRY(kernel(draws, out));
  if (!tr_list_close(&fair, draws->at.count)) return TR_OK;

  tr_job as_jax = *job;
  as_jax.removes_bias = false;
  TR_TRY(kernel(&(tr_draws){&as_jax, draws->keys, draws->at}, kept));
  tr_gather(kept, tr_dtype_bytes(job->dtype), &fair, kept);
  tr_scatter(kept, tr_dtype_bytes(job->dtype), &fair, out);
  return TR_OK;
}

tr_rule tr_take_unrounded(tr_job *job, uint32_t count) {
  for (tr_job_parameter *rounded = job->parameters; rounded < job->parameters + count; rounded++) {
    tr_job_parameter *copy = rounded + count;
    if (tr_removes_bias(job)) {
      if (!copy->data || copy->count != rounded->count) return TR_RULE_MALFORMED;
      rounded->data = copy->data;
      job->parameter_dtype = TR_FLOAT64;
    }
    copy->data = NULL;
  }
  return TR_RULE_NONE;
}

// The array that a draw's own key gives: far more than its attempts can use up.
enum { UNIFORMS_A_DRAW = 1 << 16 };

void tr_draw_by_attempts(const tr_draws *draws, tr_attempt *attempt, const double *first,
                         const double *second, tr_lane_list *lanes, double *out) {
  if (!tr_list_close(lanes, draws->at.count)) return;
  tr_keys keys;
  tr_keys_split_at(draws->keys, &draws->at, &keys);
  tr_keys_gather(&keys, lanes, &keys);
  for (uint32_t used = 0;;) {
    const size_t count = lanes->count;
    double parameters[2][TR_ROW], uniforms[2][TR_ROW];
    for (size_t which = 0; which < 2; which++) {
      const tr_positions at = tr_along_last_axis(tr_scalars(count), UNIFORMS_A_DRAW, used++);
      tr_uniform_f64(&keys, &at, uniforms[which]);
      tr_gather(which == 0 ? first : second, sizeof(double), lanes, parameters[which]);
    }
    attempt(draws->job, parameters[0], parameters[1], uniforms[0], uniforms[1], count);
    tr_scatter(uniforms[0], sizeof(double), lanes, out);
    tr_lane_list rejected;
    rejected.count = 0;
    for (size_t i = 0; i < count; i += 2)
      tr_list_append(&rejected, i, set_lanes_i64x2(load_f64x2(uniforms[0] + i) < 0));
    if (!tr_list_close(&rejected, count)) return;
    tr_list_keep(lanes, &rejected);
    tr_keys_gather(&keys, &rejected, &keys);
  }
}
