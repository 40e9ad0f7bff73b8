// Distributions of one number with up to two parameters, which come as doubles. Each is written as one draw,
// from which follow its arrays, with broadcasting, and the quick way to a single number.
#pragma once

#include "engine/domain.h"
#include "numpy/source.h"

// js/numpy/faults.js words these.
enum {
  TR_NUMPY_RULE_DTYPE = TR_RULE_OWN,  // with this `value`, draws may not fit the dtype
  TR_NUMPY_RULE_WHOLE,                // `value` is not an integer
  TR_NUMPY_RULE_SUM,                  // probabilities add up to `value`
};

// A parameter that a law lacks is arbitrary.
#define TR_UNUSED __attribute__((unused))
typedef double tr_numpy_variate(tr_numpy_source *source, double a, double b);

typedef struct {
  tr_descriptor engine;
  tr_numpy_variate *draw;
  // The rest may be NULL.
  tr_rule (*check)(tr_job *job, double a, double b);
  // Where `draw` is visibly wrong: by how much, through which parameter, and what serves in its place.
  double (*bias)(const tr_numpy_source *source, double a, double b);
  uint32_t biased_parameter;
  tr_numpy_variate *draw_fairly;
} tr_numpy_law;

// A law of float64 that needs no check but those of its parameters' domains.
#define TR_NUMPY_LAW(variate, kernel, ...) \
  { {&TR_ROWS_IN_TURN, kernel, TR_DTYPE_BIT(TR_FLOAT64), .domains = {__VA_ARGS__}}, .draw = variate }

// A law's kernel, unless it has a quicker one, and its `admit` if it has a `check` or a `bias`.
tr_kernel tr_numpy_draw_each;
tr_check tr_numpy_check_each;

// One draw, as float64 or int32. NaN if a job must decide, and then the source has not moved.
TR_API double tr_numpy_draw_one(const tr_numpy_law *law, tr_numpy_source *source, double a, double b);

// Refuses parameter `which` unless draws up to `largest` fit the job's int32 or int64.
tr_rule tr_numpy_check_fit(tr_job *job, uint32_t which, double value, double largest);

// Sets element `place` of a float64, int32 or int64 array.
void tr_numpy_store(tr_dtype dtype, void *out, size_t place, double value);

// The two parameters that broadcast to a row of draws.
typedef union {
  double reals[2][TR_ROW];
  uint64_t integers[2][TR_ROW];
} tr_numpy_row;

// Gives the step between draws' places in `row`: 1, or 0 where all share the first two, which are equal.
size_t tr_numpy_read_row(const tr_draws *draws, tr_numpy_row *row);
