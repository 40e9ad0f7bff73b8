#include "sample/uniform.h"

#include "math/normal.h"

// The top bits become the fraction of a number in [1, 2).
tr_status tr_sample_uniform(const tr_draws *draws, void *out) {
  const size_t count = draws->at.count;
  if (draws->request->dtype == TR_FLOAT32) {
    tr_random_bits(draws->keys, &draws->at, 32, out);
    for (float *x = out; x < (float *)out + count; x += TR_GROUP) {
      TR_REPEAT (v, TR_GROUP / 4)
        store_f32x4(x + 4 * v, (f32x4)(load_u32x4(x + 4 * v) >> 9 | (u32x4)(f32x4)1) - 1);
    }
  } else {
    tr_random_bits(draws->keys, &draws->at, 64, out);
    for (double *x = out; x < (double *)out + count; x += 2) {
      store_f64x2(x, (f64x2)(load_u64x2(x) >> 12 | (u64x2)(f64x2)1) - 1);
    }
  }
  return TR_OK;
}

tr_status tr_sample_normal(const tr_draws *draws, void *out) {
  const bool is_single = draws->request->dtype == TR_FLOAT32;
  tr_random_bits(draws->keys, &draws->at, is_single ? 32 : 64, out);
  if (is_single) {
    tr_normal_from_bits_f32(out, out, draws->at.count);
  } else {
    tr_normal_from_bits_f64(out, out, draws->at.count);
  }
  return TR_OK;
}
