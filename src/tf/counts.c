// Poisson and binomial. Under a mean of 10 both count the steps of a random walk until it passes a limit. A
// block holds two steps, the second first; the walk never turns back, so the step after the last is harmless.
#include <math.h>

#include "math/elementary.h"
#include "sample/hormann.h"
#include "tf/parameters.h"
#include "tf/rounds.h"

enum { LEAST_LARGE_MEAN = 10, INVERSION_BLOCKS_APART = 42 };

// Transformed rejection, with a block for each attempt.
static void reject_large(tr_tf_batch *batch, tr_lane_list *active) {
  const tr_tf_request *request = batch->request;
  const tr_count_law law = {.is_poisson = request->distribution == TR_TF_DISTRIBUTION_POISSON,
                            .is_constant = request->joint_shape.rank == 0,
                            .is_tensorflow = true};
  const double highest = tr_tf_highest(request->dtype);
  while (tr_list_close(active, batch->count)) {
    double pairs[TR_TF_PADDED_LANES][2];
    double n[TR_TF_LANES], q[TR_TF_LANES], u[TR_TF_LANES], v[TR_TF_LANES];
    tr_gather(batch->first, sizeof(double), active, n);
    tr_gather(batch->second, sizeof(double), active, q);
    tr_tf_next_uniforms(batch, active, TR_FLOAT64, pairs);
    for (size_t i = 0; i < active->count; i += 2) {
      store_f64x2(u + i, (f64x2){pairs[i][1], pairs[i + 1][1]});
      store_f64x2(v + i, (f64x2){pairs[i][0], pairs[i + 1][0]});
    }
    tr_try_counts_f64(&law, n, q, u, v, active->count);
    for (uint32_t i = 0, listed = tr_tf_restart(active); i < listed; i++) {
      batch->result[active->lane[i]] = u[i];
      tr_tf_list_if(active, active->lane[i], (u[i] < 0) | (u[i] > highest));
    }
  }
}

// Knuth: multiply uniforms until the product falls to exp(-rate).
static void multiply_uniforms(tr_tf_batch *batch, tr_lane_list *active) {
  double limits[TR_TF_PADDED_LANES];
  double products[TR_TF_LANES];
  double pairs[TR_TF_PADDED_LANES][2];
  for (uint32_t lane = 0; lane < batch->count; lane++) {
    limits[lane] = -batch->first[lane];
    products[lane] = 1;
  }
  tr_exp_f64(limits, limits, batch->count);
  while (active->count > 0) {
    tr_tf_next_uniforms(batch, active, TR_FLOAT64, pairs);
    for (uint32_t i = 0, listed = tr_tf_restart(active); i < listed; i++) {
      const uint32_t lane = active->lane[i];
      const double halfway = products[lane] * pairs[i][1];
      products[lane] = halfway * pairs[i][0];
      const bool goes_on = products[lane] > limits[lane];
      batch->result[lane] += (halfway > limits[lane]) + goes_on;
      tr_tf_list_if(active, lane, goes_on);
    }
  }
}

void tr_tf_poisson(tr_tf_batch *batch) {
  tr_lane_list small;
  tr_lane_list large;
  small.count = large.count = 0;
  for (uint32_t lane = 0; lane < batch->count; lane++) {
    batch->result[lane] = 0;
    tr_tf_list_if(&small, lane, batch->first[lane] < LEAST_LARGE_MEAN);
    tr_tf_list_if(&large, lane, batch->first[lane] >= LEAST_LARGE_MEAN);
  }
  if (small.count > 0) multiply_uniforms(batch, &small);
  reject_large(batch, &large);
}

// Inversion: add up geometric waiting times until they pass the number of trials.
static void add_waiting_times(tr_tf_batch *batch, tr_lane_list *active) {
  double log_failures[TR_TF_PADDED_LANES];
  double waited[TR_TF_LANES];
  double pairs[TR_TF_PADDED_LANES][2];
  for (uint32_t lane = 0; lane < batch->count; lane++) {
    log_failures[lane] = -batch->second[lane];
    waited[lane] = 0;
  }
  tr_log1p_f64(log_failures, log_failures, batch->count);
  while (active->count > 0) {
    tr_tf_next_uniforms(batch, active, TR_FLOAT64, pairs);
    tr_log_f64((double *)pairs, (double *)pairs, 2 * (size_t)active->count);
    for (uint32_t i = 0, listed = tr_tf_restart(active); i < listed; i++) {
      const uint32_t lane = active->lane[i];
      const f64x2 waits = __builtin_elementwise_ceil(load_f64x2(pairs[i]) / log_failures[lane]);
      const double halfway = waited[lane] + waits[1];
      waited[lane] = halfway + waits[0];
      const bool goes_on = waited[lane] <= batch->first[lane];
      batch->result[lane] += (halfway <= batch->first[lane]) + goes_on;
      tr_tf_list_if(active, lane, goes_on);
    }
  }
}

// Counts the rarer outcome. The method is chosen by the mean as the parameters' own type rounds it.
void tr_tf_binomial(tr_tf_batch *batch) {
  const double *trials = batch->first;
  double *chances = batch->second;
  bool counts_failures[TR_TF_LANES] = {false};
  for (uint32_t lane = 0; lane < batch->count; lane++) {
    counts_failures[lane] = chances[lane] > 0.5;
    if (counts_failures[lane]) chances[lane] = 1 - chances[lane];
    batch->result[lane] = trials[lane] * chances[lane];
  }
  tr_tf_round(batch->request->precision, batch->result, batch->count);
  tr_lane_list small;
  tr_lane_list large;
  small.count = large.count = 0;
  for (uint32_t lane = 0; lane < batch->count; lane++) {
    const bool is_large = batch->result[lane] >= LEAST_LARGE_MEAN;
    if (!is_large)
      batch->next_block[lane] = batch->next_block[lane] / TR_TF_BLOCKS_APART * INVERSION_BLOCKS_APART;
    batch->result[lane] = 0;
    tr_tf_list_if(&small, lane, !is_large && chances[lane] > 0);
    tr_tf_list_if(&large, lane, is_large);
  }
  if (small.count > 0) add_waiting_times(batch, &small);
  reject_large(batch, &large);
  // TensorFlow accepts a fractional number of trials, and an integer dtype drops the fraction.
  const bool is_whole = batch->request->dtype < TR_FLOAT16;
  for (uint32_t lane = 0; lane < batch->count; lane++) {
    if (counts_failures[lane])
      batch->result[lane] = (is_whole ? floor(trials[lane]) : trials[lane]) - batch->result[lane];
  }
}
