// Marsaglia and Tsang, "A simple method for generating gamma variables", 2000, with a key for each element.
// XLA starts the square root in `spread` from the CPU's own estimate, so JAX's last bits depend on the CPU.
#include "jax/gamma.h"

#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "jax/pending.h"
#include "jax/primitives.h"
#include "math/elementary.h"
#include "math/fused.h"

const tr_interval TR_GAMMA_SHAPES = {1e-36, DBL_MAX};

#define TR_TEMPLATE "jax/gamma.inc"
#include "math/each_real.h"

double tr_large_shape_bias(const tr_job *job, double shape) {
  // Fitted. In float64 the error is 1e-14 of the draw, which counts as rounding.
  return job->dtype == TR_FLOAT32 && shape > 0 ? TR_MIN(4 * FLT_EPSILON * sqrt(shape), 0.5) : 0;
}

double tr_large_power_bias(const tr_job *job, double p) {
  const double log_smallest = job->dtype == TR_FLOAT32 ? -87.3 : -708.4;
  return p > 10 ? tr_of_one(tr_exp_f64, log_smallest / p) / 2 : 0;
}

tr_rule tr_check_large_power(tr_job *job) {
  return tr_check_bias(job, 0, tr_large_power_bias(job, tr_extremes(job, 0).high));
}
