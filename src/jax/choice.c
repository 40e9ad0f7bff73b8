// Picks with replacement, by searching cumulative weights.
#include <math.h>

#include "jax/primitives.h"
#include "jax/weights.h"

// The settings. Those between are as in categorical.c; the last is set on admission.
enum { CATEGORIES, CAN_PICK_ZEROS = 3 };

// One block of tr_cumulative_weights.
enum { FEW_WEIGHTS = 16 };

#define TR_TEMPLATE "jax/choice.inc"
#include "math/each_real.h"

TR_KERNEL_BY_PARAMETERS(choice)

static tr_rule admit_weights(tr_job *job) {
  const tr_lines lines = {(size_t)tr_shape_size(&job->parameters[0].shape), job->settings[CATEGORIES], 1};
  return tr_check_weights(job, 0, lines, tr_job_elements(job) > 0);
}

static tr_rule admit_sums(tr_job *job) {
  job->settings[CAN_PICK_ZEROS] = tr_extremes(job, 0).low < 0;
  return admit_weights(job);
}

// Its own rule: the weights' sum overflows.
static tr_rule admit_choice(tr_job *job) {
  TR_REQUIRE(admit_weights(job));
  const tr_job_parameter *weights = &job->parameters[0];
  const tr_dtype dtype = job->parameter_dtype;
  tr_cumulative_weights(dtype, weights->data, weights->count);
  const bool overflows = weights->count > 0 && isinf(tr_value_at(weights->data, dtype, weights->count - 1));
  return overflows ? tr_refuse(job, TR_RULE_OWN, 0, INFINITY) : admit_sums(job);
}

const tr_descriptor tr_jax_choice_sampler = {&TR_BY_KEYS,
                                             draw_choice,
                                             .dtypes = TR_INDEX_DTYPES,
                                             .domains = {&TR_NOT_NEGATIVE},
                                             .admit = admit_choice,
                                             .alters_parameters = true};

// With the weights' cumulative sums in their place.
const tr_descriptor tr_jax_cumulative_choice_sampler = {&TR_BY_KEYS, draw_choice, .dtypes = TR_INDEX_DTYPES,
                                                        .domains = {&TR_FINITE}, .admit = admit_sums};
