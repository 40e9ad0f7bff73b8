#include "sample/raw.h"

#include "base/shape.h"

static tr_status store_keys(const tr_draws *draws, const tr_keys *keys, void *out) {
  if (draws->request->width != tr_key_words(keys->prng)) return TR_INVALID_ARGUMENT;
  tr_keys_store(keys, out);
  return TR_OK;
}

tr_status tr_sample_key(const tr_draws *draws, void *out) {
  tr_keys keys;
  tr_keys_spread(draws->keys, &draws->at, &keys);
  return store_keys(draws, &keys, out);
}

tr_status tr_sample_split(const tr_draws *draws, void *out) {
  tr_keys keys;
  tr_keys_split_at(draws->keys, &draws->at, &keys);
  return store_keys(draws, &keys, out);
}

tr_status tr_sample_fold_in(const tr_draws *draws, void *out) {
  tr_row data;
  tr_keys parents;
  tr_keys keys;
  tr_parameter_values(draws->request, 0, &draws->at, sizeof *data, data);
  const bool has_one_key = draws->keys->count == 1;
  if (!has_one_key) tr_keys_spread(draws->keys, &draws->at, &parents);
  tr_keys_fold_in(has_one_key ? draws->keys : &parents, data, draws->at.count, &keys);
  return store_keys(draws, &keys, out);
}

void tr_narrow_words(const uint32_t *words, size_t count, size_t bytes, void *out) {
  typedef uint16_t u16x4 __attribute__((ext_vector_type(4)));
  typedef uint8_t u8x4 __attribute__((ext_vector_type(4)));
  for (size_t i = 0; i < count; i += 4) {
    const u32x4 wide = load_u32x4(words + i);
    char *to = (char *)out + i * bytes;
    if (bytes == 4) {
      store_u32x4(to, wide);
    } else if (bytes == 2) {
      const u16x4 narrow = TR_CONVERT(wide, u16x4);
      __builtin_memcpy(to, &narrow, sizeof narrow);
    } else {
      const u8x4 narrow = TR_CONVERT(wide, u8x4);
      __builtin_memcpy(to, &narrow, sizeof narrow);
    }
  }
}

tr_status tr_sample_bits(const tr_draws *draws, void *out) {
  const size_t bytes = tr_dtype_bytes(draws->request->dtype);
  tr_row words;
  tr_random_bits(draws->keys, &draws->at, (uint32_t)(8 * bytes), bytes < 4 ? words : out);
  if (bytes < 4) tr_narrow_words(words, draws->at.count, bytes, out);
  return TR_OK;
}
