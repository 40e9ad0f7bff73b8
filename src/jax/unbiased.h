// What the samplers share for `bias: 'remove'`, where they draw by methods of their own.
#pragma once

#include "engine/bias.h"
#include "math/lane_list.h"

// Removes the bias of just those draws whose own parameters, `first` and `second`, give them one. So a draw
// is the same whatever else its call holds. `kernel` makes either kind, as its job says.
tr_status tr_draw_each_fairly(const tr_draws *draws, tr_kernel *kernel, tr_pair_measure *bias_of,
                              uint32_t first, uint32_t second, void *out);

// Defines the kernel fair_<name> as that, from draw_<name>.
#define TR_FAIR_KERNEL(name, bias_of, first, second)                             \
  static tr_status fair_##name(const tr_draws *draws, void *out) {               \
    return tr_draw_each_fairly(draws, draw_##name, bias_of, first, second, out); \
  }

// With that option the wrapper gives some samplers their parameters twice: the second time as float64, not
// rounded to the type that JAX would hold them in. Once the bias is checked, this puts those in the first
// ones' place if it is being removed.
tr_rule tr_take_unrounded(tr_job *job, uint32_t count);

// Replaces each u by a draw, or by a negative number if the attempt is rejected. It may overwrite all four
// arrays, which hold two parameters and two uniforms for each of `count` lanes.
typedef void tr_attempt(const tr_job *job, double *first, double *second, double *u, double *v, size_t count);

// Sets `out` at the listed lanes, and uses up the list. Each draw has a key of its own, so it depends on no
// other.
void tr_draw_by_attempts(const tr_draws *draws, tr_attempt *attempt, const double *first,
                         const double *second, tr_lane_list *lanes, double *out);
