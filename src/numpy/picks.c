#include "numpy/picks.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "engine/store.h"
#include "numpy/integers.h"
#include "numpy/law.h"

double tr_numpy_sum(const double *values, size_t count) {
  double sum = 0, lost = 0;
  for (size_t i = 0; i < count; i++) {
    const double term = values[i] - lost, next = sum + term;
    lost = (next - sum) - term;
    sum = next;
  }
  return sum;
}

static tr_rule admit_at_once(tr_job *job) {
  job->order = TR_ORDER_ALL_AT_ONCE;
  return TR_RULE_NONE;
}

// Fisher and Yates's, from the top down. Both classes mask their words here; a rejected one swaps a place
// with itself.
void tr_numpy_permute(tr_numpy_source *source, uint32_t *out, uint32_t length) {
  uint32_t words[TR_LANES];
  for (uint32_t i = 0; i < length; i++) out[i] = i;
  for (uint32_t top = TR_MAX(length, 1) - 1; top > 0;) {
    const size_t count = TR_MIN(top, TR_LANES);
    tr_numpy_words_u32(source, words, count);
    for (size_t i = 0; i < count; i++) {
      const uint32_t masked = words[i] & UINT32_MAX >> __builtin_clz(top), other = TR_MIN(masked, top),
                     held = out[top];
      out[top] = out[other];
      out[other] = held;
      top -= masked <= top;
    }
  }
}

// ---- A Generator's distinct picks: parameter 1 is the population, and setting 0 whether to shuffle ----

static void shuffle_from(tr_numpy_source *source, uint64_t *items, size_t count, size_t first) {
  for (size_t i = count; i-- > first;) {
    const uint64_t other = tr_numpy_up_to(source, i), held = items[i];
    items[i] = items[other];
    items[other] = held;
  }
}

// Adds `item` to an open-addressed set, whose slots hold 1 more than their items. Returns whether it is new.
static bool add_to_set(uint64_t *slots, size_t mask, uint64_t item) {
  size_t at = item & mask;
  while (slots[at] != 0 && slots[at] != item + 1) at = (at + 1) & mask;
  const bool is_new = slots[at] == 0;
  slots[at] = item + 1;
  return is_new;
}

// Many picks are the end of a partial shuffle, and few come by Floyd's method.
static tr_status draw_distinct(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const uint64_t population = *(const uint64_t *)job->parameters[1].data;
  const size_t count = draws->at.count, mask = (size_t)tr_numpy_mask(count + count / 2);
  const bool shuffles = job->settings[0],
             are_many = population > 10000 && count > population / (shuffles ? 50 : 20);
  uint64_t *items = tr_alloc_array(are_many ? population : (uint64_t)count + mask + 1, sizeof *items),
           *picks = items;
  if (!items) return TR_NO_MEMORY;
  if (are_many) {
    for (size_t i = 0; i < population; i++) items[i] = i;
    shuffle_from(job->source, items, population, population - count);
    picks += population - count;
  } else {
    uint64_t *set = memset(items + count, 0, (mask + 1) * sizeof *set);
    for (uint64_t last = population - count, *pick = picks; last < population; last++, pick++) {
      *pick = tr_numpy_up_to(job->source, last);
      if (!add_to_set(set, mask, *pick)) add_to_set(set, mask, *pick = last);
    }
    if (shuffles) shuffle_from(job->source, picks, count, 0);
  }
  for (size_t i = 0; i < count; i++) tr_numpy_store(job->dtype, out, i, (double)(int64_t)picks[i]);
  tr_free(items);
  return TR_OK;
}

const tr_descriptor tr_numpy_distinct_sampler = {&TR_IN_TURN, draw_distinct, TR_INDEX_DTYPES,
                                                 .domains = {&TR_ANY_NUMBER, &TR_ANY_NUMBER},
                                                 .admit = admit_at_once};

// ---- Weighted picks: parameter 0 is the probabilities, and setting 0 the dtype that they came in ----

static tr_rule check_probabilities(tr_job *job) {
  const double sum = tr_numpy_sum(job->parameters[0].data, job->parameters[0].count);
  const double epsilon = job->settings[0] == TR_FLOAT16   ? 0x1p-10
                         : job->settings[0] == TR_FLOAT32 ? 0x1p-23
                                                          : 0x1p-52;
  return fabs(sum - 1) <= sqrt(epsilon) ? TR_RULE_NONE : tr_refuse(job, (tr_rule)TR_NUMPY_RULE_SUM, 0, sum);
}

static void accumulate(const double *weights, double *cumulative, size_t count) {
  double sum = 0;
  for (size_t i = 0; i < count; i++) cumulative[i] = sum += weights[i];
  for (size_t i = 0; i < count; i++) cumulative[i] /= sum;
}

// The first item whose cumulative share passes a fresh uniform.
static uint32_t pick(tr_numpy_source *source, const double *cumulative, uint32_t count) {
  const double u = tr_numpy_unit_f64(source);
  uint32_t first = 0;
  for (; count > 1; count -= count / 2)
    first += -(uint32_t)(cumulative[first + count / 2 - 1] <= u) & count / 2;
  return first;
}

static tr_rule admit_weighted(tr_job *job) {
  TR_REQUIRE(check_probabilities(job));
  accumulate(job->parameters[0].data, job->parameters[0].data, job->parameters[0].count);
  return TR_RULE_NONE;
}

static tr_status draw_weighted(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  for (size_t i = 0; i < draws->at.count; i++)
    tr_set_index(job->dtype, out, i, pick(job->source, job->parameters[0].data, job->parameters[0].count));
  return TR_OK;
}

const tr_descriptor tr_numpy_weighted_sampler = {&TR_IN_TURN,
                                                 draw_weighted,
                                                 TR_INDEX_DTYPES,
                                                 .domains = {&TR_NOT_NEGATIVE},
                                                 .admit = admit_weighted,
                                                 .alters_parameters = true};

static tr_rule admit_weighted_distinct(tr_job *job) {
  TR_REQUIRE(check_probabilities(job));
  TR_REQUIRE(
      tr_check_support(job, 0, (tr_lines){1, job->parameters[0].count, 1}, TR_POSITIVE.low, job->draws));
  return admit_at_once(job);
}

// Each round makes as many picks as are lacking, and keeps those that are new.
static tr_status draw_weighted_distinct(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const uint32_t length = job->parameters[0].count;
  double *weights = job->parameters[0].data, *cumulative = tr_alloc_array(length, sizeof *cumulative);
  if (!cumulative) return TR_NO_MEMORY;
  for (size_t found = 0; found < draws->at.count;) {
    accumulate(weights, cumulative, length);
    for (size_t tries = draws->at.count - found; tries > 0; tries--) {
      const uint32_t item = pick(job->source, cumulative, length);
      if (weights[item] > 0) tr_set_index(job->dtype, out, found++, item);
      weights[item] = 0;
    }
  }
  tr_free(cumulative);
  return TR_OK;
}

const tr_descriptor tr_numpy_weighted_distinct_sampler = {&TR_IN_TURN,
                                                          draw_weighted_distinct,
                                                          TR_INDEX_DTYPES,
                                                          .domains = {&TR_NOT_NEGATIVE},
                                                          .admit = admit_weighted_distinct,
                                                          .alters_parameters = true};
