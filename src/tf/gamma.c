// Marsaglia and Tsang, "A simple method for generating gamma variables" (2000), in double precision.
#include <float.h>
#include <math.h>

#include "math/elementary.h"
#include "math/lanes.h"
#include "tf/parameters.h"
#include "tf/rounds.h"

// A block makes two values. TensorFlow uses the second at once and keeps the first for the next request.
typedef struct workspace {
  double d[TR_TF_LANES], c[TR_TF_LANES];  // the paper's, for alpha + 1 where alpha is below 1
  double spare_normal[TR_TF_LANES];
  double spare_uniform[TR_TF_LANES];  // negative if there is none
  double next_uniform[TR_TF_LANES];   // the one that would follow the last attempt
} workspace;

// One attempt for each active lane, which leaves the rejected ones listed. Every attempt takes a normal, so
// either all lanes have one spare or none has.
static void attempt(tr_tf_batch *batch, tr_lane_list *active, workspace *work, bool has_spare_normals) {
  double normals[TR_TF_PADDED_LANES][2], uniforms[TR_TF_PADDED_LANES][2];
  double logs[TR_TF_PADDED_LANES][2];
  tr_lane_list doubtful;
  doubtful.count = 0;
  if (!has_spare_normals) tr_tf_next(batch, active, tr_tf_block_normals, normals);
  // A lane that turns out not to need this block puts it back.
  tr_tf_next(batch, active, tr_tf_block_uniforms, uniforms);
  double squares[TR_TF_LANES], cubes[TR_TF_LANES];
  for (uint32_t i = 0, listed = tr_tf_restart(active); i < listed; i++) {
    const uint32_t lane = active->lane[i];
    const double x = has_spare_normals ? work->spare_normal[lane] : normals[i][1];
    if (!has_spare_normals) work->spare_normal[lane] = normals[i][0];
    const double root = 1 + work->c[lane] * x;
    double u = work->spare_uniform[lane];
    if (root <= 0) {
      batch->next_block[lane]--;
      tr_tf_list_if(active, lane, true);
      continue;
    }
    if (u < 0) {
      u = uniforms[i][1];
      work->next_uniform[lane] = work->spare_uniform[lane] = uniforms[i][0];
    } else {
      batch->next_block[lane]--;
      work->spare_uniform[lane] = -1;
      work->next_uniform[lane] = uniforms[i][1];
    }
    const double v = root * root * root;
    batch->result[lane] = v * work->d[lane];
    logs[doubtful.count][0] = u;
    logs[doubtful.count][1] = cubes[lane] = v;
    squares[lane] = x * x;
    // The squeeze settles nine in ten without logarithms.
    tr_tf_list_if(&doubtful, lane, u >= 1 - 0.0331 * (x * x) * (x * x));
  }
  tr_log_f64((double *)logs, (double *)logs, 2 * doubtful.count);
  for (uint32_t i = 0; i < doubtful.count; i++) {
    const uint32_t lane = doubtful.lane[i];
    tr_tf_list_if(active, lane,
                  logs[i][0] >= 0.5 * squares[lane] + work->d[lane] * (1 - cubes[lane] + logs[i][1]));
  }
}

// One more uniform u finishes a small alpha: u^(1/alpha) scales the result, or at alpha = 1 -log(1 - u) is
// it.
static void finish_small(tr_tf_batch *batch, double *logs) {
  double powers[TR_TF_LANES];
  tr_log_f64(logs, logs, batch->count);
  for (uint32_t lane = 0; lane < batch->count; lane += 2)
    store_f64x2(powers + lane, load_f64x2(logs + lane) / load_f64x2(batch->first + lane));
  tr_exp_f64(powers, powers, batch->count);
  for (uint32_t lane = 0; lane < batch->count; lane += 2) {
    const f64x2 alpha = load_f64x2(batch->first + lane);
    const f64x2 scaled =
        load_f64x2(batch->result + lane) * select_f64x2(alpha < 1, load_f64x2(powers + lane), 1);
    store_f64x2(batch->result + lane, select_f64x2(alpha == 1, -load_f64x2(logs + lane), scaled));
  }
}

// Python divides by beta in the result's type, and raises what underflows to the smallest normal number.
static void divide_by_rate(tr_tf_batch *batch) {
  const tr_dtype dtype = batch->job->dtype;
  const double smallest = dtype == TR_FLOAT64 ? DBL_MIN : dtype == TR_FLOAT32 ? FLT_MIN : 0x1p-14;
  tr_tf_round_f64(dtype, batch->result, batch->count);
  for (uint32_t lane = 0; lane < batch->count; lane += 2) {
    const f64x2 quotient = load_f64x2(batch->result + lane) / load_f64x2(batch->second + lane);
    store_f64x2(batch->result + lane, at_least_f64x2(quotient, smallest));
  }
}

static void settle_gamma(tr_tf_batch *batch) {
  workspace work;
  tr_lane_list active, exponential;
  active.count = exponential.count = 0;
  i64x2 is_small = 0;
  for (uint32_t lane = 0; lane < batch->count; lane += 2) {
    const f64x2 alpha = load_f64x2(batch->first + lane);
    const f64x2 d = alpha + select_f64x2(alpha < 1, 2.0 / 3, -1.0 / 3);
    store_f64x2(work.d + lane, d);
    store_f64x2(work.c + lane, 1.0 / 3 / sqrt_f64x2(d));
    store_f64x2(work.spare_uniform + lane, -1);
    tr_list_append(&active, lane, set_lanes_i64x2(alpha != 1));
    tr_list_append(&exponential, lane, set_lanes_i64x2(alpha == 1));
    is_small |= alpha <= 1;
  }
  tr_list_close(&active, batch->count);
  for (uint32_t round = 0; active.count > 0; round++) attempt(batch, &active, &work, round % 2);
  if (tr_list_close(&exponential, batch->count)) {
    double uniforms[TR_TF_PADDED_LANES][2];
    tr_tf_next(batch, &exponential, tr_tf_block_uniforms, uniforms);
    for (uint32_t i = 0; i < exponential.count; i++)
      work.next_uniform[exponential.lane[i]] = 1 - uniforms[i][1];
  }
  if (set_lanes_i64x2(is_small)) finish_small(batch, work.next_uniform);
  divide_by_rate(batch);
}

static tr_status draw_gamma(const tr_draws *draws, void *out) {
  return tr_tf_draw_batches(draws, settle_gamma, out);
}

static tr_rule admit_gamma(tr_job *job) {
  job->takes_short_runs = true;
  return TR_RULE_NONE;
}

const tr_descriptor tr_tf_gamma_sampler = {&TR_BY_RUNS,
                                           draw_gamma,
                                           .dtypes = TR_FLOAT_DTYPES | TR_DTYPE_BIT(TR_FLOAT16),
                                           .domains = {&TR_POSITIVE, &TR_POSITIVE},
                                           .admit = admit_gamma,
                                           .prepare = tr_tf_prepare,
                                           .alters_parameters = true};
