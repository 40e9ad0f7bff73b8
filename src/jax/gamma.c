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

// Both figures are fitted. A double's logarithm has too wide a range for one to stand for all.
double tr_large_shape_bias(const tr_job *job, double shape, double largest) {
  const bool is_single = job->dtype == TR_FLOAT32;
  if (shape <= (is_single ? 0 : 1e20)) return 0;
  const double error = is_single ? 4 * FLT_EPSILON : DBL_EPSILON * tr_of_one(tr_log_f64, largest) / 6;
  return TR_MIN(error * sqrt(shape), 0.5);
}

double tr_large_power_bias(const tr_job *job, double p) {
  const double log_smallest = job->dtype == TR_FLOAT32 ? -87.3 : -708.4;
  return p > 10 ? tr_of_one(tr_exp_f64, log_smallest / p) / 2 : 0;
}
