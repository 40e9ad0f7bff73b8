// Distributions of coin tosses: bernoulli, geometric and rademacher.
#include <float.h>

#include "base/shape.h"
#include "engine/domain.h"
#include "jax/primitives.h"
#include "math/elementary.h"

// Of bernoulli.
enum { MODE };

#define TR_TEMPLATE "jax/coins.inc"
#include "math/each_real.h"

TR_KERNEL_BY_PARAMETERS(bernoulli)
TR_KERNEL_BY_PARAMETERS(geometric)

static tr_status draw_rademacher(const tr_draws *draws, void *out) {
  const tr_dtype dtype = draws->job->dtype;
  const size_t bytes = tr_dtype_bytes(dtype), count = draws->at.count;
  const bool is_float = dtype >= TR_FLOAT16;
  tr_row signs;
  tr_random_signs(draws->keys, &draws->at, draws->job->x64 || bytes == 8, signs);
  if (bytes == 8) {
    const u64x2 plus = is_float ? (u64x2)(f64x2)1 : 1, minus = is_float ? (u64x2)(f64x2)-1 : UINT64_MAX;
    for (size_t i = 0; i < count; i += 2) {
      store_u64x2((uint64_t *)out + i, select_u64x2((i64x2)(load_i32x4(signs + i) < 0).xxyy, minus, plus));
    }
  } else {
    const u32x4 plus = is_float ? (u32x4)(f32x4)1 : 1, minus = is_float ? (u32x4)(f32x4)-1 : UINT32_MAX;
    for (size_t i = 0; i < count; i += 4)
      store_u32x4(signs + i, select_u32x4(load_i32x4(signs + i) < 0, minus, plus));
    tr_narrow_words(signs, count, bytes, out);
  }
  return TR_OK;
}

static tr_rule admit_bernoulli(tr_job *job) {
  tr_spend_on_mode(job, job->settings[MODE]);
  return TR_RULE_NONE;
}

// Counts past the dtype's range saturate.
static tr_rule admit_geometric(tr_job *job) {
  const double p = tr_extremes(job, 0).low, largest = tr_largest_value(job->dtype);
  if (p * largest > 6) return TR_RULE_NONE;
  return tr_check_cut_off(job, 0, tr_of_one(tr_exp_f64, largest * tr_of_one(tr_log1p_f64, -p)));
}

static const tr_interval POSSIBLE = {DBL_TRUE_MIN, 1};

const tr_descriptor tr_jax_bernoulli_sampler = {&TR_BY_KEYS, draw_bernoulli, .dtypes = TR_DTYPE_BIT(TR_BOOL),
                                                .domains = {&TR_PROBABILITY}, .admit = admit_bernoulli};
const tr_descriptor tr_jax_geometric_sampler = {&TR_BY_KEYS, draw_geometric, .dtypes = TR_INTEGER_DTYPES,
                                                .domains = {&POSSIBLE}, .admit = admit_geometric};
const tr_descriptor tr_jax_rademacher_sampler = {
    &TR_BY_KEYS, draw_rademacher, .dtypes = TR_SIGNED_DTYPES | TR_HALF_DTYPES | TR_FLOAT_DTYPES};
