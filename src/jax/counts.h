// The kernels of the poisson and binomial distributions.
#pragma once

#include "engine/broadcast.h"
#include "math/lane_list.h"

// A job with one parameter is a poisson, and one with two a binomial.
static inline bool tr_is_poisson(const tr_job *job) {
  return !job->parameters[1].data;
}

static inline bool tr_has_one_law(const tr_job *job) {
  return tr_parameters_are_constant(job, tr_is_poisson(job) ? 1 : 2);
}

// The first makes a whole tile. The second is for one element, or for small means, where draws do not depend
// on each other.
tr_kernel tr_draw_counts, tr_draw_separate_counts;

// Sets a chunk's draws of small mean, and lists the others, as tr_list_append leaves a list.
tr_status tr_draw_small_counts(const tr_draws *draws, tr_lane_list *large, double *out);

// For `bias: 'remove'`; no draw depends on another. It reads any parameters from TR_UNROUNDED_COUNTS on as
// float64 copies of the first ones.
tr_kernel tr_draw_unbiased_counts;

enum { TR_UNROUNDED_COUNTS = 2 };
