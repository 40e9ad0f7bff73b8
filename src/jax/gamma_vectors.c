// Vectors of gamma draws, normalised. Only the draws are made in the result's precision; the rest is float64.
#include <float.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "engine/either_real.h"
#include "jax/components.h"
#include "jax/gamma.h"
#include "jax/primitives.h"
#include "jax/weights.h"
#include "math/elementary.h"
#include "math/lanes.h"

// Replaces each component's alpha in `values` by its draw, or by the logarithm of that.
static void draw_gammas(const tr_draws *draws, const tr_keys *keys, bool as_logarithms, double *values) {
  const bool is_double = draws->job->dtype == TR_FLOAT64 || tr_removes_bias(draws->job);
  tr_components walk;
  for (tr_components_start(&walk, keys, &draws->at, draws->job->width, 1); tr_components_next(&walk);) {
    double *chunk = values + walk.done;
    const size_t count = walk.at.count;
    if (is_double) {
      double alphas[TR_ROW];
      memcpy(alphas, chunk, TR_PADDED(count) * sizeof *chunk);
      (as_logarithms ? tr_loggamma_f64 : tr_gamma_f64)(walk.keys, &walk.at, alphas, chunk);
    } else {
      float alphas[TR_ROW], drawn[TR_ROW];
      for (size_t i = 0; i < count; i += 2) store_f32x4(alphas + i, narrow_half(load_f64x2(chunk + i)));
      (as_logarithms ? tr_loggamma_f32 : tr_gamma_f32)(walk.keys, &walk.at, alphas, drawn);
      for (size_t i = 0; i < count; i += 4) store_widened(chunk + i, load_f32x4(drawn + i));
    }
  }
}

// Divides a row by its sum plus `extra`.
TR_NOINLINE static void normalize(double *row, size_t width, double extra) {
  double sum = extra;
  for (size_t j = 0; j < width; j++) sum += row[j];
  for (size_t j = 0; j < width; j++) row[j] /= sum;
}

static double alpha_at(const tr_job *job, size_t line, size_t component) {
  return tr_real_at(job->parameters[0].data, job->dtype, line * job->width + component);
}

static size_t likeliest_component(const tr_job *job, size_t line) {
  size_t best = 0;
  for (size_t j = 0; j < job->width; j++)
    best = alpha_at(job, line, j) > alpha_at(job, line, best) ? j : best;
  return best;
}

// By the greatest shape that a component and the rest of its vector both reach.
static double line_bias(const tr_job *job, size_t line) {
  double greatest = 0, rest = 0;
  for (size_t j = 0; j < job->width; j++) {
    rest += TR_MIN(alpha_at(job, line, j), greatest);
    greatest = TR_MAX(alpha_at(job, line, j), greatest);
  }
  return tr_large_shape_bias(job, TR_MIN(greatest, rest), greatest);
}

// Each draw's gammas, or their logarithms, scaled so that the greatest is 1 or 0. `lines` has its alphas.
static void draw_relative_gammas(const tr_draws *draws, const uint32_t *lines, bool as_logarithms,
                                 double *values) {
  const tr_job *job = draws->job;
  const size_t count = draws->at.count, width = job->width;
  for (size_t i = 0; i < count; i++) {
    for (size_t j = 0; j < width; j++) values[i * width + j] = alpha_at(job, lines[i], j);
  }
  draw_gammas(draws, draws->keys, as_logarithms, values);
  for (size_t i = 0; i < count; i++) {
    double *row = values + i * width;
    f64x2 greatest = -INFINITY;
    for (size_t j = 0; j < width; j++) greatest = at_least_f64x2(greatest, row[j]);
    // Even the logarithms may overflow.
    if (greatest.x == -INFINITY) greatest = row[likeliest_component(job, lines[i])] = 0;
    for (size_t j = 0; j < width; j++) row[j] = as_logarithms ? row[j] - greatest.x : row[j] / greatest.x;
  }
}

// A softmax of loggamma draws, so that small alphas do not leave 0 / 0.
static tr_status draw_dirichlet(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const size_t count = draws->at.count, width = job->width;
  const bool skips_logarithms = tr_skips_logarithms(job);
  double *values = tr_components_alloc(skips_logarithms ? 2 * count : count, width, sizeof *values);
  if (!values) return TR_NO_MEMORY;
  tr_row lines;
  tr_parameter_indices(job, 0, &draws->at, lines);
  draw_relative_gammas(draws, lines, true, values);
  tr_exp_f64(values, values, count * width);
  double *const gammas = values + count * width;
  if (skips_logarithms) draw_relative_gammas(draws, lines, false, gammas);
  for (size_t i = 0; i < count; i++) {
    double *row = values + i * width;
    if (skips_logarithms && line_bias(job, lines[i]) > TR_MOST_BIAS)
      memcpy(row, gammas + i * width, width * sizeof *row);
    normalize(row, width, 0);
  }
  tr_store_reals_f64(values, count * width, job->dtype, out);
  tr_free(values);
  return TR_OK;
}

// The same division, by logarithms.
static void normalize_logs(double *row, size_t width, double extra) {
  double sum = extra, chunk[TR_ROW];
  for (size_t first = 0; first < width; first += TR_LANES) {
    const size_t count = TR_MIN(width - first, TR_LANES);
    store_f64x2(chunk + count, 0);
    memcpy(chunk, row + first, count * sizeof *row);
    tr_exp_f64(chunk, chunk, count);
    for (size_t j = 0; j < count; j++) sum += chunk[j];
  }
  const double log_sum = tr_of_one(tr_log_f64, TR_MAX(sum, DBL_MIN));
  for (size_t j = 0; j < width; j++) row[j] -= log_sum;
}

// Barthe et al., "A probabilistic approach to the geometry of the l_p^n-ball", 2005. The p-th powers of the
// generalised normals are gamma draws, so the one root is taken last.
static tr_status draw_ball(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const size_t count = draws->at.count, width = job->width;
  double *values = tr_components_alloc(count, width, sizeof *values);
  if (!values) return TR_NO_MEMORY;
  const bool by_logs = tr_removes_bias(job);
  const double inverse_p = TR_MAX(1 / tr_real_at(job->parameters[0].data, job->dtype, 0), 1e-300);
  for (size_t i = 0; i < count * width; i++) values[i] = inverse_p;
  tr_keys normal_keys, keys;
  tr_keys_split(draws->keys, 2, 0, &normal_keys);
  tr_keys_split(&normal_keys, 2, 0, &keys);
  draw_gammas(draws, &keys, by_logs, values);

  double row[TR_ROW];
  float singles[TR_ROW];
  const bool is_double = job->dtype == TR_FLOAT64;
  tr_keys_split(draws->keys, 2, 1, &keys);
  if (is_double) {
    tr_exponential_f64(&keys, &draws->at, row);
  } else {
    tr_exponential_f32(&keys, &draws->at, singles);
  }
  for (size_t i = 0; i < count; i++)
    (by_logs ? normalize_logs : normalize)(values + i * width, width, is_double ? row[i] : singles[i]);

  tr_components walk;
  tr_keys_split(&normal_keys, 2, 1, &keys);
  for (tr_components_start(&walk, &keys, &draws->at, width, 1); tr_components_next(&walk);) {
    double *chunk = values + walk.done;
    for (size_t i = 0; i < walk.at.count; i += 2)
      store_f64x2(row + i, by_logs ? inverse_p * load_f64x2(chunk + i) : inverse_p);
    if (by_logs) {
      tr_exp_f64(row, chunk, walk.at.count);
    } else {
      tr_pow_f64(chunk, row, chunk, walk.at.count);
    }
    tr_apply_random_signs_f64(walk.keys, &walk.at, job->x64 || is_double, chunk);
  }
  tr_store_reals_f64(values, count * width, job->dtype, out);
  tr_free(values);
  return TR_OK;
}

static tr_rule admit_dirichlet(tr_job *job) {
  const size_t lines = (size_t)tr_shape_size(&job->parameters[0].shape);
  TR_REQUIRE(tr_check_weights(job, 0, (tr_lines){lines, job->width, 1}, 1));
  double greatest = 0;
  for (size_t line = 0; line < lines; line++) {
    const double bias = line_bias(job, line);
    greatest = TR_MAX(greatest, bias);
  }
  return tr_check_bias(job, 0, greatest);
}

static tr_rule admit_ball(tr_job *job) {
  return tr_check_bias(job, 0, tr_large_power_bias(job, tr_extremes(job, 0).high));
}

const tr_descriptor tr_jax_dirichlet_sampler = {&TR_BY_KEYS,
                                                draw_dirichlet,
                                                .dtypes = TR_FLOAT_DTYPES,
                                                .gives_vectors = true,
                                                .domains = {&TR_NOT_NEGATIVE},
                                                .admit = admit_dirichlet};
const tr_descriptor tr_jax_ball_sampler = {&TR_BY_KEYS,
                                           draw_ball,
                                           .dtypes = TR_FLOAT_DTYPES,
                                           .gives_vectors = true,
                                           .domains = {&TR_GAMMA_SHAPES},
                                           .admit = admit_ball};
