// The gamma distribution, and the samplers that JAX builds on it.
#pragma once

#include "engine/job.h"

// Buffers need room for TR_PADDED(count) values.
void tr_gamma_f32(const tr_keys *keys, const tr_positions *at, const float *alpha, float *out);
void tr_gamma_f64(const tr_keys *keys, const tr_positions *at, const double *alpha, double *out);

// The logarithms of the same draws, which stay finite where a small alpha makes those underflow.
void tr_loggamma_f32(const tr_keys *keys, const tr_positions *at, const float *alpha, float *out);
void tr_loggamma_f64(const tr_keys *keys, const tr_positions *at, const double *alpha, double *out);

// Positive, and large enough that the logarithm of a float32 draw cannot overflow, which would leave NaN.
extern const tr_interval TR_GAMMA_SHAPES;

// The bias of a draw that JAX takes the logarithm of and back: at a large `shape`, that rounds it by much of
// its spread. In a ratio of gammas, the `largest` shape rounds the most.
double tr_large_shape_bias(const tr_job *job, double shape, double largest);

// That bias is removed from a float32 draw by working in float64, and from a float64 one by this.
static inline bool tr_skips_logarithms(const tr_job *job) {
  return job->removes_bias && job->dtype == TR_FLOAT64;
}

// That of the p-th root of a gamma of shape 1 / p. At a large p, many of those gammas underflow, and leave 0.
double tr_large_power_bias(const tr_job *job, double p);
