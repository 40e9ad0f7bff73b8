// What samplers' checks are made from. Each tr_check_ function gives the rule that is broken, if any, and
// leaves the details in the job's `fault`.
#pragma once

#include "engine/job.h"

// Returns a broken rule to the caller.
#define TR_REQUIRE(check)                      \
  do {                                         \
    const tr_rule broken = (check);            \
    if (broken != TR_RULE_NONE) return broken; \
  } while (0)

// TR_ANY_NUMBER leaves out only NaN.
extern const tr_interval TR_ANY_NUMBER, TR_FINITE, TR_POSITIVE, TR_NOT_NEGATIVE, TR_PROBABILITY;

// Value `index` of an array of 4- or 8-byte floats or integers.
double tr_value_at(const void *array, tr_dtype dtype, size_t index);

// The least and greatest of a parameter's values. NaN if any is, and reversed if there are none.
tr_interval tr_extremes(const tr_job *job, uint32_t which);

// Notes the value at fault, and gives `rule`.
tr_rule tr_refuse(tr_job *job, tr_rule rule, uint32_t which, double value);

tr_rule tr_check_interval(tr_job *job, uint32_t which, tr_interval domain);

// No value of parameter `upper` exceeds its partner in `lower` by less than this. Neither may have a NaN.
double tr_narrowest_gap(const tr_job *job, uint32_t lower, uint32_t upper);

// Each value of parameter `upper` must follow `rule`, TR_RULE_ABOVE or TR_RULE_AT_LEAST, with its partner in
// `lower`, and lie no further than `widest` from it.
tr_rule tr_check_order(tr_job *job, uint32_t lower, uint32_t upper, tr_rule rule, double widest);

// Lines of weights or logits, in a parameter that is shaped [lines / stride, length, stride].
typedef struct {
  size_t lines, length, stride;
} tr_lines;

static inline size_t tr_line_start(tr_lines lines, size_t line) {
  if (lines.stride == 1) return line * lines.length;
  return line / lines.stride * lines.length * lines.stride + line % lines.stride;
}

// Each line must have `needed` values of `least` or more.
tr_rule tr_check_support(tr_job *job, uint32_t which, tr_lines lines, double least, uint64_t needed);

// Hands the job to another sampler, which takes the same parameters or what the check has made of them.
void tr_hand_over(tr_job *job, const tr_descriptor *sampler);
