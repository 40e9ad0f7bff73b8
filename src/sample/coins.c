// Distributions of coin tosses: bernoulli, geometric and rademacher.
#include <float.h>

#include "base/shape.h"
#include "math/elementary.h"
#include "sample/direct.h"
#include "sample/primitives.h"

enum { MODE, P_IS_WIDE };

#define TR_TEMPLATE "sample/coins.inc"
#include "math/each_real.h"

tr_status tr_sample_bernoulli(const tr_draws *draws, void *out) {
  (draws->request->settings[P_IS_WIDE] ? bernoulli_f64 : bernoulli_f32)(draws, out);
  return TR_OK;
}

tr_status tr_sample_geometric(const tr_draws *draws, void *out) {
  (draws->request->settings[P_IS_WIDE] ? geometric_f64 : geometric_f32)(draws, out);
  return TR_OK;
}

tr_status tr_sample_rademacher(const tr_draws *draws, void *out) {
  const tr_dtype dtype = draws->request->dtype;
  const size_t bytes = tr_dtype_bytes(dtype), count = draws->at.count;
  const bool is_float = dtype >= TR_FLOAT16;
  tr_row signs;
  tr_random_signs(draws->keys, &draws->at, draws->request->x64 || bytes == 8, signs);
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
