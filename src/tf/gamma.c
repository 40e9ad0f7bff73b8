// Marsaglia and Tsang, "A simple method for generating gamma variables" (2000), in double precision.
#include <float.h>
#include <math.h>

#include "math/elementary.h"
#include "math/lanes.h"
#include "tf/parameters.h"
#include "tf/rounds.h"

// A block makes two values. TensorFlow uses the second at once and keeps the first for the next request.
typedef struct supply {
  bool is_normal;
  bool has_spare[TR_TF_LANES];
  double spare[TR_TF_LANES];
  double value[TR_TF_LANES];
} supply;

// Sets `value` for each listed lane.
static void draw(tr_tf_batch *batch, const tr_tf_list *list, supply *from) {
  double pairs[TR_TF_PADDED_LANES][2];
  tr_tf_list empty;
  empty.count = 0;
  for (uint32_t i = 0; i < list->count; i++) {
    const uint32_t lane = list->lanes[i];
    const bool has_spare = from->has_spare[lane];
    from->value[lane] = from->spare[lane];
    from->has_spare[lane] = !has_spare;
    tr_tf_list_if(&empty, lane, !has_spare);
  }
  (from->is_normal ? tr_tf_next_normals : tr_tf_next_uniforms)(batch, &empty, TR_FLOAT64, pairs);
  for (uint32_t i = 0; i < empty.count; i++) {
    const uint32_t lane = empty.lanes[i];
    from->spare[lane] = pairs[i][0];
    from->value[lane] = pairs[i][1];
  }
}

typedef struct workspace {
  supply normals, uniforms;
  double d[TR_TF_LANES], c[TR_TF_LANES];  // the paper's, for alpha + 1 where alpha is below 1
} workspace;

// One attempt for each active lane, which leaves the rejected ones listed. Results hold the paper's v.
static void attempt(tr_tf_batch *batch, tr_tf_list *active, workspace *work) {
  const double *x = work->normals.value;
  const double *u = work->uniforms.value;
  tr_tf_list tried;
  tried.count = 0;
  draw(batch, active, &work->normals);
  for (uint32_t i = 0, listed = tr_tf_restart(active); i < listed; i++) {
    const uint32_t lane = active->lanes[i];
    const double root = 1 + work->c[lane] * x[lane];
    batch->result[lane] = root * root * root;
    tr_tf_list_if(&tried, lane, root > 0);
    if (root <= 0) tr_tf_list_if(active, lane, true);
  }

  // The squeeze settles nine in ten without logarithms.
  draw(batch, &tried, &work->uniforms);
  for (uint32_t i = 0, listed = tr_tf_restart(&tried); i < listed; i++) {
    const uint32_t lane = tried.lanes[i];
    const double square = x[lane] * x[lane];
    tr_tf_list_if(&tried, lane, u[lane] >= 1 - 0.0331 * square * square);
  }
  double logs[TR_TF_PADDED_LANES][2];
  for (uint32_t i = 0; i < tried.count; i++)
    store_f64x2(logs[i], (f64x2){u[tried.lanes[i]], batch->result[tried.lanes[i]]});
  tr_log_f64((double *)logs, (double *)logs, 2 * (size_t)tried.count);
  for (uint32_t i = 0; i < tried.count; i++) {
    const uint32_t lane = tried.lanes[i];
    const double bound = 0.5 * x[lane] * x[lane] + work->d[lane] * (1 - batch->result[lane] + logs[i][1]);
    tr_tf_list_if(active, lane, logs[i][0] >= bound);
  }
}

// One more uniform u finishes each listed lane: u^(1/alpha) scales the result, or at alpha = 1 -log(1 - u) is
// it.
static void finish_small(tr_tf_batch *batch, const tr_tf_list *small, supply *uniforms) {
  double logs[TR_TF_PADDED_LANES];
  double powers[TR_TF_PADDED_LANES];
  draw(batch, small, uniforms);
  for (uint32_t i = 0; i < small->count; i++) {
    const double u = uniforms->value[small->lanes[i]];
    logs[i] = batch->first[small->lanes[i]] == 1 ? 1 - u : u;
  }
  tr_log_f64(logs, logs, small->count);
  for (uint32_t i = 0; i < small->count; i++) powers[i] = logs[i] / batch->first[small->lanes[i]];
  tr_exp_f64(powers, powers, small->count);
  for (uint32_t i = 0; i < small->count; i++) {
    const uint32_t lane = small->lanes[i];
    batch->result[lane] = batch->first[lane] == 1 ? -logs[i] : batch->result[lane] * powers[i];
  }
}

// Python divides by beta in the result's type, and raises what underflows to the smallest normal number.
static void divide_by_rate(tr_tf_batch *batch) {
  const tr_dtype dtype = batch->request->dtype;
  const double smallest = dtype == TR_FLOAT64 ? DBL_MIN : dtype == TR_FLOAT32 ? FLT_MIN : 0x1p-14;
  tr_tf_round(dtype, batch->result, batch->count);
  for (uint32_t lane = 0; lane < batch->count; lane += 2) {
    const f64x2 quotient = load_f64x2(batch->result + lane) / load_f64x2(batch->second + lane);
    store_f64x2(batch->result + lane, at_least_f64x2(quotient, smallest));
  }
}

void tr_tf_gamma(tr_tf_batch *batch) {
  workspace work = {.normals.is_normal = true};
  for (uint32_t lane = 0; lane < batch->count; lane += 2) {
    const f64x2 alpha = load_f64x2(batch->first + lane);
    const f64x2 d = alpha + select_f64x2(alpha < 1, 2.0 / 3, -1.0 / 3);
    store_f64x2(work.d + lane, d);
    store_f64x2(work.c + lane, 1.0 / 3 / sqrt_f64x2(d));
  }
  tr_tf_list active;
  tr_tf_list small;
  active.count = small.count = 0;
  for (uint32_t lane = 0; lane < batch->count; lane++) {
    tr_tf_list_if(&active, lane, batch->first[lane] != 1);
    tr_tf_list_if(&small, lane, batch->first[lane] <= 1);
  }
  while (active.count > 0) attempt(batch, &active, &work);
  for (uint32_t lane = 0; lane < batch->count; lane += 2) {
    store_f64x2(batch->result + lane, load_f64x2(batch->result + lane) * load_f64x2(work.d + lane));
  }
  finish_small(batch, &small, &work.uniforms);
  divide_by_rate(batch);
}
