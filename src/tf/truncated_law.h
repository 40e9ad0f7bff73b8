// How to draw a normal between two bounds: by rejection from a normal, a uniform or an exponential, after
// Robert, "Simulation of truncated normal variables" (1995). All is worked in doubles, rounded to the dtype
// after each step.
#pragma once

#include "math/lanes.h"
#include "tf/parameters.h"

typedef enum { FROM_NORMAL, FROM_UNIFORM, FROM_EXPONENTIAL, PROPOSALS } proposal;

// A standard normal between `low` and `high`, which is then scaled. Where the bounds lie below the mean, or
// only the upper one is finite, `scale` is negative.
typedef struct {
  tr_dtype dtype;
  proposal method;
  double low, high, scale, mean, least, most;
  double rate;          // of the exponential
  double origin, best;  // where values are measured from, and the one that the exponential accepts most
} law;

TR_INLINE f64x2 rounded(tr_dtype dtype, f64x2 x) {
  if (dtype == TR_FLOAT64) return x;
  f32x4 singles = narrow_half(x);
  if (dtype == TR_FLOAT16) tr_round_if_half_f32(dtype, (float *)&singles, 4);
  return widen(singles).low;
}

// a * b + c. TensorFlow's compiler fuses the two steps, except in half precision.
TR_INLINE f64x2 multiply_add(tr_dtype dtype, f64x2 a, f64x2 b, f64x2 c) {
  return rounded(dtype, (dtype == TR_FLOAT16 ? rounded(dtype, a * b) : a * b) + c);
}

TR_INLINE double step(tr_dtype dtype, double x) {
  return rounded(dtype, x).x;
}

enum { TR_TF_MOST_LAWS = 128 };

// The laws of up to TR_TF_MOST_LAWS of a job's sets of parameters, from number `first` on.
void tr_tf_find_laws(const tr_job *job, uint64_t first, uint32_t count, law *laws);

tr_check tr_tf_admit_laws;
