// Poisson and binomial. A poisson's rate stands where a binomial has its trials.
#include <math.h>

#include "engine/bias.h"
#include "math/elementary.h"
#include "math/hormann.h"
#include "math/lanes.h"
#include "tf/parameters.h"
#include "tf/rounds.h"

enum { LEAST_LARGE_MEAN = 10, INVERSION_BLOCKS_APART = 42 };

// Transformed rejection, with a block for each attempt.
static void reject_large(tr_tf_batch *batch, tr_lane_list *active, bool is_poisson) {
  const tr_job *job = batch->job;
  const tr_count_law law = {.is_poisson = is_poisson,
                            .is_constant = tr_parameters_are_constant(job, is_poisson ? 1 : 2),
                            .is_tensorflow = true,
                            .is_unbiased = tr_removes_bias(job)};
  const double highest = tr_largest_value(job->dtype);
  while (tr_list_close(active, batch->count)) {
    double pairs[TR_TF_PADDED_LANES][2];
    double n[TR_TF_LANES], q[TR_TF_LANES], u[TR_TF_LANES], v[TR_TF_LANES];
    tr_gather(batch->first, sizeof(double), active, n);
    if (!is_poisson) tr_gather(batch->second, sizeof(double), active, q);
    tr_tf_next(batch, active, tr_tf_block_uniforms, pairs);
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

// Counts the steps of a random walk until it passes a limit. A poisson multiplies uniforms until the product
// falls to exp(-rate), and a binomial adds geometric waiting times until they pass its trials. A block holds
// two steps, the second first; the walk never turns back, so the step after the last is harmless.
static void walk_small(tr_tf_batch *batch, tr_lane_list *active, bool is_poisson) {
  const double *parameters = is_poisson ? batch->first : batch->second;
  double scales[TR_TF_LANES];  // exp(-rate), or log(1 - chance)
  double walked[TR_TF_LANES];
  double pairs[TR_TF_PADDED_LANES][2];
  for (uint32_t lane = 0; lane < batch->count; lane += 2) {
    store_f64x2(scales + lane, -load_f64x2(parameters + lane));
    store_f64x2(walked + lane, is_poisson ? 1.0 : 0.0);
  }
  (is_poisson ? tr_exp_f64 : tr_log1p_f64)(scales, scales, batch->count);
  while (active->count > 0) {
    tr_tf_next(batch, active, tr_tf_block_uniforms, pairs);
    if (!is_poisson) tr_log_f64((double *)pairs, (double *)pairs, 2 * active->count);
    for (uint32_t i = 0, listed = tr_tf_restart(active); i < listed; i++) {
      const uint32_t lane = active->lane[i];
      bool first_counts, second_counts;
      if (is_poisson) {
        first_counts = (walked[lane] *= pairs[i][1]) > scales[lane];
        second_counts = (walked[lane] *= pairs[i][0]) > scales[lane];
      } else {
        const f64x2 waits = __builtin_elementwise_ceil(load_f64x2(pairs[i]) / scales[lane]);
        first_counts = (walked[lane] += waits[1]) <= batch->first[lane];
        second_counts = (walked[lane] += waits[0]) <= batch->first[lane];
      }
      batch->result[lane] += first_counts + second_counts;
      tr_tf_list_if(active, lane, second_counts);
    }
  }
}

// A binomial counts the rarer outcome. The method is chosen by the mean as the parameters' own type rounds
// it.
static void settle_counts(tr_tf_batch *batch) {
  const bool is_poisson = !batch->job->parameters[1].data;
  const double *means = is_poisson ? batch->first : batch->result;
  i64x2 counts_failures[TR_TF_LANES / 2];
  if (!is_poisson) {
    for (uint32_t lane = 0; lane < batch->count; lane += 2) {
      const f64x2 chance = load_f64x2(batch->second + lane), rarer = at_most_f64x2(chance, 1 - chance);
      counts_failures[lane / 2] = chance > 0.5;
      store_f64x2(batch->second + lane, rarer);
      store_f64x2(batch->result + lane, load_f64x2(batch->first + lane) * rarer);
    }
    tr_tf_round_f64(tr_tf_precision(batch->job), batch->result, batch->count);
  }

  tr_lane_list small, large;
  small.count = large.count = 0;
  const double *parameters = is_poisson ? batch->first : batch->second;
  const uint64_t small_apart = is_poisson ? TR_TF_BLOCKS_APART : INVERSION_BLOCKS_APART;
  for (uint32_t lane = 0; lane < batch->count; lane += 2) {
    const i64x2 is_large = load_f64x2(means + lane) >= (double)LEAST_LARGE_MEAN;
    const u64x2 block = load_u64x2(batch->next_block + lane);
    store_u64x2(batch->next_block + lane,
                select_u64x2(is_large, block, block / (uint64_t)TR_TF_BLOCKS_APART * small_apart));
    store_f64x2(batch->result + lane, 0);
    tr_list_append(&small, lane, set_lanes_i64x2(~is_large & (load_f64x2(parameters + lane) > 0)));
    tr_list_append(&large, lane, set_lanes_i64x2(is_large));
  }
  if (tr_list_close(&small, batch->count)) walk_small(batch, &small, is_poisson);
  reject_large(batch, &large, is_poisson);

  // TensorFlow accepts a fractional number of trials, whose fraction can be no part of a count.
  for (uint32_t lane = 0; lane < batch->count && !is_poisson; lane += 2) {
    const f64x2 trials = load_f64x2(batch->first + lane), count = load_f64x2(batch->result + lane);
    store_f64x2(batch->result + lane,
                select_f64x2(counts_failures[lane / 2], TR_FLOOR(trials) - count, count));
  }
}

static tr_status draw_counts(const tr_draws *draws, void *out) {
  return tr_tf_draw_batches(draws, settle_counts, out);
}

static double binomial_bias(const tr_job *job, double trials, double chance) {
  (void)job;
  return tr_binomial_bias(trials, chance, TR_FLOAT64);
}

static double count_bias(const tr_job *job) {
  const double greatest = tr_extremes(job, 0).high;
  if (!job->parameters[1].data) return tr_poisson_bias(greatest, TR_FLOAT64);
  return tr_greatest_bias(job, 0, 1, binomial_bias, tr_binomial_bias_bound(greatest, TR_FLOAT64));
}

// Whether a bias is removed decides the parameters' precision.
static void prepare_counts(tr_job *job) {
  if (job->bias == TR_BIAS_REMOVE) tr_check_bias(job, 0, count_bias(job));
  tr_tf_prepare(job);
}

static tr_rule admit_counts(tr_job *job) {
  job->takes_short_runs = true;
  TR_REQUIRE(tr_check_interval(job, 0, (tr_interval){0, tr_largest_value(job->dtype)}));
  return tr_check_bias(job, 0, count_bias(job));
}

// TensorFlow rejects counts past the dtype's range.
static tr_rule admit_poisson(tr_job *job) {
  const double rate = tr_extremes(job, 0).high, room = (tr_largest_value(job->dtype) - rate) / sqrt(rate);
  if (room >= 0 && room < 3) {
    // Page's approximation to the normal's tail.
    const double odds = tr_of_one(tr_exp_f64, room * (1.5976 + 0.070566 * room * room));
    TR_REQUIRE(tr_check_cut_off(job, 0, 1 / (1 + odds)));
  }
  return admit_counts(job);
}

enum { COUNT_DTYPES = TR_INDEX_DTYPES | TR_FLOAT_DTYPES | TR_DTYPE_BIT(TR_FLOAT16) };

const tr_descriptor tr_tf_poisson_sampler = {&TR_BY_RUNS,
                                             draw_counts,
                                             .dtypes = COUNT_DTYPES,
                                             .domains = {&TR_NOT_NEGATIVE},
                                             .admit = admit_poisson,
                                             .prepare = prepare_counts,
                                             .alters_parameters = true};
const tr_descriptor tr_tf_binomial_sampler = {&TR_BY_RUNS,
                                              draw_counts,
                                              .dtypes = COUNT_DTYPES,
                                              .domains = {&TR_NOT_NEGATIVE, &TR_PROBABILITY},
                                              .admit = admit_counts,
                                              .prepare = prepare_counts,
                                              .alters_parameters = true};
