// What samplers are composed from. Each `out` needs room for TR_PADDED(at->count) values.
#pragma once

#include "engine/bias.h"
#include "engine/broadcast.h"
#include "engine/domain.h"
#include "engine/store.h"

// As the jax.random functions of the same names, with their default parameters.
void tr_uniform_f32(const tr_keys *keys, const tr_positions *at, float *out);
void tr_uniform_f64(const tr_keys *keys, const tr_positions *at, double *out);
void tr_normal_f32(const tr_keys *keys, const tr_positions *at, float *out);
void tr_normal_f64(const tr_keys *keys, const tr_positions *at, double *out);
void tr_exponential_f32(const tr_keys *keys, const tr_positions *at, float *out);
void tr_exponential_f64(const tr_keys *keys, const tr_positions *at, double *out);
void tr_gumbel_f32(const tr_keys *keys, const tr_positions *at, tr_mode mode, float *out);
void tr_gumbel_f64(const tr_keys *keys, const tr_positions *at, tr_mode mode, double *out);

// Uniform from the number just above -1 up to 1.
void tr_signed_uniform_f32(const tr_keys *keys, const tr_positions *at, float *out);
void tr_signed_uniform_f64(const tr_keys *keys, const tr_positions *at, double *out);

// Words whose top bit is set where jax.random.rademacher gives -1.
void tr_random_signs(const tr_keys *keys, const tr_positions *at, bool x64, uint32_t *out);

// Multiplies each value by its rademacher draw.
void tr_apply_random_signs_f32(const tr_keys *keys, const tr_positions *at, bool x64, float *values);
void tr_apply_random_signs_f64(const tr_keys *keys, const tr_positions *at, bool x64, double *values);

// Moves `count` uniforms from [0, 1) to between their bounds, as jax.random.uniform does. With
// `are_constant`, only the first of each bound need be set. Both arrays of bounds are used up.
void tr_stretch_uniform_f32(float *u, float *low, float *high, bool are_constant, size_t count);
void tr_stretch_uniform_f64(double *u, double *low, double *high, bool are_constant, size_t count);

// A parameter's value for each draw. The second widens float32 ones.
void tr_parameter_f32(const tr_draws *draws, size_t which, float *out);
void tr_parameter_f64(const tr_draws *draws, size_t which, double *out);

// Divides each draw by a function of a parameter. Where the parameter is broadcast, XLA multiplies by the
// reciprocal instead, and so does this.
void tr_divide_f32(const tr_draws *draws, size_t which, float *x, const float *divisors);
void tr_divide_f64(const tr_draws *draws, size_t which, double *x, const double *divisors);

// For draws that must be above 0 and finite: whether all are, padding included, and replacing those that are
// not.
bool tr_are_positive_f32(const float *x, size_t count);
bool tr_are_positive_f64(const double *x, size_t count);
void tr_mend_positive_f32(const float *spare, float *x, size_t count);
void tr_mend_positive_f64(const double *spare, double *x, size_t count);

// Notes that each draw of a `mode` above the lowest takes two places in the stream.
TR_INLINE void tr_spend_on_mode(tr_job *job, tr_mode mode) {
  if (mode != TR_MODE_LOW) job->places *= 2;
}

// Define the kernel draw_<name> from <name>_f32 and <name>_f64, by the width of the result or the parameters.
#define TR_KERNEL_BY_DTYPE(name) TR_KERNEL_BY(dtype, name)
#define TR_KERNEL_BY_PARAMETERS(name) TR_KERNEL_BY(parameter_dtype, name)
#define TR_KERNEL_BY(field, name)                                  \
  static tr_status draw_##name(const tr_draws *draws, void *out) { \
    if (draws->job->field == TR_FLOAT64) {                         \
      name##_f64(draws, out);                                      \
    } else {                                                       \
      name##_f32(draws, out);                                      \
    }                                                              \
    return TR_OK;                                                  \
  }
