#include "engine/domain.h"

#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "engine/broadcast.h"
#include "math/lanes.h"

const tr_interval TR_ANY_NUMBER = {-INFINITY, INFINITY};
const tr_interval TR_FINITE = {-DBL_MAX, DBL_MAX};
const tr_interval TR_POSITIVE = {DBL_TRUE_MIN, DBL_MAX};
const tr_interval TR_NOT_NEGATIVE = {0, DBL_MAX};
const tr_interval TR_PROBABILITY = {0, 1};

double tr_value_at(const void *array, tr_dtype dtype, size_t index) {
  switch (dtype) {
    case TR_FLOAT32:
      return ((const float *)array)[index];
    case TR_FLOAT64:
      return ((const double *)array)[index];
    case TR_INT32:
      return ((const int32_t *)array)[index];
    case TR_UINT32:
      return ((const uint32_t *)array)[index];
    case TR_INT64:
      return (double)((const int64_t *)array)[index];
    default:
      return (double)((const uint64_t *)array)[index];
  }
}

TR_INLINE f64x2 two_values_at(const void *array, tr_dtype dtype, size_t index) {
  const float *singles = (const float *)array + index;
  const int32_t *integers = (const int32_t *)array + index;
  if (dtype == TR_FLOAT64) return load_f64x2((const double *)array + index);
  if (dtype == TR_FLOAT32) return (f64x2){singles[0], singles[1]};
  if (dtype == TR_INT32) return (f64x2){integers[0], integers[1]};
  return (f64x2){tr_value_at(array, dtype, index), tr_value_at(array, dtype, index + 1)};
}

tr_interval tr_extremes(const tr_job *job, uint32_t which) {
  const void *values = job->parameters[which].data;
  const size_t count = job->parameters[which].count;
  const tr_dtype dtype = job->parameter_dtype;
  if (count == 0) return (tr_interval){INFINITY, -INFINITY};
  const double last = tr_value_at(values, dtype, count - 1);
  if (count == 1) return (tr_interval){last, last};

  f32x4 lows = INFINITY, highs = -INFINITY;
  i32x4 is_number = -1;
  size_t i = 0;
  for (; dtype == TR_FLOAT32 && i + 4 <= count; i += 4) {
    const f32x4 x = load_f32x4((const float *)values + i);
    lows = at_most_f32x4(lows, x);
    highs = at_least_f32x4(highs, x);
    is_number &= x >= -INFINITY;
  }
  // Starting from the last value covers an odd count, and keeps its NaN.
  f64x2 least = at_most_f64x2(last, widen(at_most_f32x4(lows, lows.zwxy)).low);
  f64x2 greatest = at_least_f64x2(last, widen(at_least_f32x4(highs, highs.zwxy)).low);
  for (; i + 2 <= count; i += 2) {
    const f64x2 x = two_values_at(values, dtype, i);
    least = at_most_f64x2(least, x);
    greatest = at_least_f64x2(greatest, x);
    is_number &= (i32x4)(x >= -INFINITY);
  }
  if (set_lanes_i32x4(~is_number)) return (tr_interval){NAN, NAN};
  return (tr_interval){TR_MIN(least.x, least.y), TR_MAX(greatest.x, greatest.y)};
}

tr_rule tr_refuse(tr_job *job, tr_rule rule, uint32_t which, double value) {
  job->fault.parameter = which;
  job->fault.value = value;
  return rule;
}

tr_rule tr_check_interval(tr_job *job, uint32_t which, tr_interval domain) {
  if (domain.low == -INFINITY && domain.high == INFINITY && job->parameter_dtype < TR_FLOAT16)
    return TR_RULE_NONE;
  const tr_interval seen = tr_extremes(job, which);
  if (seen.low >= domain.low && seen.high <= domain.high) return TR_RULE_NONE;
  job->fault.low = domain.low;
  job->fault.high = domain.high;
  return tr_refuse(job, TR_RULE_INTERVAL, which, seen.low >= domain.low ? seen.high : seen.low);
}

// The sign of upper - lower. Doubles cannot tell neighbouring 64-bit integers apart.
static int compare(const tr_pairs *pairs, size_t i, double lower, double upper) {
  const tr_dtype dtype = pairs->joint.parameter_dtype;
  if (lower != upper || (dtype != TR_INT64 && dtype != TR_UINT64)) return (upper > lower) - (upper < lower);
  const int64_t gap = (int64_t)(pairs->values[1][i] - pairs->values[0][i]);
  return (gap > 0) - (gap < 0);
}

// The extremes' gap serves unless they cross.
static double narrowest_gap(const tr_job *job, uint32_t lower, uint32_t upper, double low, double high) {
  const double between_extremes = high == low ? 0 : high - low;
  if (high >= low) return between_extremes;
  tr_pairs pairs;
  tr_pairs_start(&pairs, job, lower, upper);
  if (tr_pairs_are_too_many(&pairs)) return between_extremes;
  f64x2 narrowest = INFINITY;
  for (const tr_dtype dtype = job->parameter_dtype; tr_pairs_next(&pairs);) {
    for (size_t i = 0; i < pairs.count; i += 2) {
      const f64x2 lows = two_values_at(pairs.values[0], dtype, i),
                  highs = two_values_at(pairs.values[1], dtype, i);
      narrowest = at_most_f64x2(narrowest, select_f64x2(highs == lows, 0, highs - lows));
    }
  }
  return TR_MIN(narrowest.x, narrowest.y);
}

double tr_narrowest_gap(const tr_job *job, uint32_t lower, uint32_t upper) {
  return narrowest_gap(job, lower, upper, tr_extremes(job, lower).high, tr_extremes(job, upper).low);
}

tr_rule tr_check_order(tr_job *job, uint32_t lower, uint32_t upper, tr_rule rule, double widest) {
  const tr_interval lows = tr_extremes(job, lower), highs = tr_extremes(job, upper);
  const double gap = narrowest_gap(job, lower, upper, lows.high, highs.low);
  const bool may_meet = rule == TR_RULE_AT_LEAST && lows.high < 0x1p53 && highs.low > -0x1p53;
  if ((gap > 0 || (gap == 0 && may_meet)) && highs.high - lows.low <= widest) return TR_RULE_NONE;
  tr_pairs pairs;
  for (tr_pairs_start(&pairs, job, lower, upper); tr_pairs_next(&pairs);) {
    for (size_t i = 0; i < pairs.count; i++) {
      const double low = tr_value_at(pairs.values[0], job->parameter_dtype, i);
      const double high = tr_value_at(pairs.values[1], job->parameter_dtype, i);
      const bool is_too_wide = high - low > widest;
      if (!is_too_wide && compare(&pairs, i, low, high) >= (rule == TR_RULE_ABOVE)) continue;
      job->fault = (tr_job_fault){.other = lower, .low = low, .high = widest};
      return tr_refuse(job, is_too_wide ? TR_RULE_WITHIN : rule, upper, high);
    }
  }
  return TR_RULE_NONE;
}

tr_rule tr_check_support(tr_job *job, uint32_t which, tr_lines lines, double least, uint64_t needed) {
  if (lines.lines > 1 && lines.length >= needed && tr_extremes(job, which).low >= least) return TR_RULE_NONE;
  for (size_t line = 0; line < lines.lines; line++) {
    const size_t first = tr_line_start(lines, line);
    uint32_t found = 0;
    for (size_t i = 0; i < lines.length && found < needed; i++)
      found +=
          tr_value_at(job->parameters[which].data, job->parameter_dtype, first + i * lines.stride) >= least;
    if (found >= needed) continue;
    job->fault.low = least;
    job->fault.high = (double)needed;
    return tr_refuse(job, TR_RULE_SUPPORT, which, found);
  }
  return TR_RULE_NONE;
}

void tr_hand_over(tr_job *job, const tr_descriptor *sampler) {
  job->sampler = sampler;
  job->order = sampler->driver->order;
}
