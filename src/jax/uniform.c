// uniform and normal, in every dtype.
#include "engine/domain.h"
#include "jax/primitives.h"
#include "math/elementary.h"
#include "math/half.h"
#include "math/half_open.h"
#include "math/lanes.h"
#include "math/special.h"

static bool has_bounds(const tr_draws *draws) {
  return draws->job->parameters[0].data && draws->job->parameters[1].data;
}

#define TR_TEMPLATE "jax/uniform.inc"
#include "math/each_real.h"

// XLA computes each step of a 16-bit sampler in float32, and rounds after it.

static void half_unit_uniform(const tr_draws *draws, float *out) {
  const bool is_float16 = draws->job->dtype == TR_FLOAT16;
  const uint32_t width = is_float16 ? 16 : 8, fraction = is_float16 ? 0x7FE000 : 0x7F0000;
  tr_random_bits(draws->keys, &draws->at, width, out);
  for (size_t i = 0, count = draws->at.count; i < count; i += 4) {
    store_f32x4(out + i, (f32x4)((load_u32x4(out + i) << (23 - width) & fraction) | (u32x4)(f32x4)1) - 1);
  }
}

static void half_uniform(const tr_draws *draws, float *out) {
  const tr_dtype dtype = draws->job->dtype;
  const size_t count = draws->at.count;
  half_unit_uniform(draws, out);
  if (!has_bounds(draws)) return;
  float low[TR_ROW], span[TR_ROW];
  tr_parameter_f32(draws, 0, low);
  tr_parameter_f32(draws, 1, span);
  tr_round_if_half_f32(dtype, low, count);
  tr_round_if_half_f32(dtype, span, count);
  for (size_t i = 0; i < count; i += 4) {
    store_f32x4(low + i, flushed_f32x4(load_f32x4(low + i)));
    store_f32x4(span + i, flushed_f32x4(flushed_f32x4(load_f32x4(span + i)) - load_f32x4(low + i)));
  }
  tr_round_if_half_f32(dtype, span, count);
  for (size_t i = 0; i < count; i += 4)
    store_f32x4(out + i, flushed_f32x4(load_f32x4(out + i) * load_f32x4(span + i)));
  tr_round_if_half_f32(dtype, out, count);
  for (size_t i = 0; i < count; i += 4)
    store_f32x4(out + i, flushed_f32x4(load_f32x4(out + i) + load_f32x4(low + i)));
  tr_round_if_half_f32(dtype, out, count);
}

static void half_normal(const tr_draws *draws, float *out) {
  const tr_dtype dtype = draws->job->dtype;
  const size_t count = draws->at.count;
  const float above_minus_one = dtype == TR_FLOAT16 ? 0x1p-11F - 1 : 0x1p-8F - 1;
  const float sqrt_two = 1.4140625F;  // in both types
  half_unit_uniform(draws, out);
  for (size_t i = 0; i < count; i += 4) store_f32x4(out + i, 2 * load_f32x4(out + i) + above_minus_one);
  tr_erfinv_f32(out, out, count);
  tr_round_if_half_f32(dtype, out, count);
  for (size_t i = 0; i < count; i += 4) store_f32x4(out + i, load_f32x4(out + i) * sqrt_two);
  tr_round_if_half_f32(dtype, out, count);
}

static tr_status draw_uniform(const tr_draws *draws, void *out) {
  switch (draws->job->dtype) {
    case TR_FLOAT32:
      uniform_f32(draws, out);
      break;
    case TR_FLOAT64:
      uniform_f64(draws, out);
      break;
    default:
      half_uniform(draws, out);
  }
  return TR_OK;
}

static tr_status draw_normal(const tr_draws *draws, void *out) {
  switch (draws->job->dtype) {
    case TR_FLOAT32:
      tr_normal_f32(draws->keys, &draws->at, out);
      break;
    case TR_FLOAT64:
      tr_normal_f64(draws->keys, &draws->at, out);
      break;
    case TR_COMPLEX64:
      complex_normal_f32(draws, out);
      break;
    case TR_COMPLEX128:
      complex_normal_f64(draws, out);
      break;
    default:
      half_normal(draws, out);
  }
  return TR_OK;
}

// Both bounds are left out for [0, 1).
static tr_rule admit_uniform(tr_job *job) {
  if (!job->parameters[0].data || !job->parameters[1].data) return TR_RULE_NONE;
  const double largest = tr_largest_value(job->dtype);
  for (uint32_t which = 0; which < 2; which++)
    TR_REQUIRE(tr_check_interval(job, which, (tr_interval){-largest, largest}));
  return tr_check_order(job, 0, 1, TR_RULE_AT_LEAST, largest);
}

const tr_descriptor tr_jax_uniform_sampler = {
    &TR_BY_KEYS, draw_uniform, .dtypes = TR_FLOAT_DTYPES | TR_HALF_DTYPES, .admit = admit_uniform};
const tr_descriptor tr_jax_normal_sampler = {&TR_BY_KEYS, draw_normal,
                                             .dtypes = TR_FLOAT_DTYPES | TR_HALF_DTYPES | TR_COMPLEX_DTYPES};
