// The gamma distribution, and the samplers that JAX builds on it.
#pragma once

#include "sample/sampler.h"

// Buffers need room for TR_PADDED(count) values.
void tr_gamma_f32(const tr_keys *keys, const tr_positions *at, const float *alpha, float *out);
void tr_gamma_f64(const tr_keys *keys, const tr_positions *at, const double *alpha, double *out);

// The logarithms of the same draws, which stay finite where a small alpha makes those underflow.
void tr_loggamma_f32(const tr_keys *keys, const tr_positions *at, const float *alpha, float *out);
void tr_loggamma_f64(const tr_keys *keys, const tr_positions *at, const double *alpha, double *out);

tr_sampler_kernel tr_sample_gamma_family, tr_sample_dirichlet, tr_sample_ball;
