// The key functions of tilerand.h, which work on one packed key.
#include "base/memory.h"
#include "prng/impl.h"
#include "prng/keys.h"

tr_status tr_key(tr_prng prng, uint32_t seed_high, uint32_t seed_low, uint32_t *key) {
  const tr_key_impl *impl = tr_impl_of(prng);
  if (!impl) return TR_INVALID_ARGUMENT;
  tr_row lanes[4];
  lanes[0][0] = seed_high;
  lanes[1][0] = seed_low;
  impl->seed(lanes);
  for (size_t w = 0; w < impl->words; w++) key[w] = lanes[w][0];
  return TR_OK;
}

tr_status tr_split(tr_prng prng, const uint32_t *key, uint32_t count, uint32_t *keys) {
  const uint32_t words = tr_key_words(prng);
  if (words == 0) return TR_INVALID_ARGUMENT;
  tr_keys parent;
  tr_keys children;
  tr_keys_load(&parent, prng, key, 1);
  for (uint64_t first = 0; first < count; first += TR_LANES) {
    const uint32_t lanes = (uint32_t)TR_MIN(count - first, TR_LANES);
    const tr_positions at = tr_one_run(&first, &lanes, count);
    tr_keys_split_at(&parent, &at, &children);
    tr_keys_store(&children, keys + first * words);
  }
  return TR_OK;
}

tr_status tr_fold_in(tr_prng prng, const uint32_t *key, uint32_t data, uint32_t *folded) {
  const tr_key_impl *impl = tr_impl_of(prng);
  if (!impl) return TR_INVALID_ARGUMENT;
  tr_row parent[TR_MAX_KEY_WORDS];
  tr_row lanes[4];
  for (size_t w = 0; w < impl->words; w++) parent[w][0] = key[w];
  lanes[0][0] = 0;
  lanes[1][0] = data;
  impl->fold_in(parent, lanes, 1);
  for (size_t w = 0; w < impl->words; w++) folded[w] = lanes[w][0];
  return TR_OK;
}

void tr_threefry_2x32(const uint32_t key[2], uint32_t *counts, uint32_t count) {
  const size_t half = count - count / 2;
  tr_row keys[2];
  tr_row blocks[2];
  for (size_t w = 0; w < 2; w++) tr_splat_lanes(keys[w], key[w], TR_MIN(half, TR_LANES));
  for (size_t first = 0; first < half; first += TR_LANES) {
    const size_t lanes = TR_MIN(half - first, TR_LANES);
    const size_t seconds = TR_MIN(count - half - first, lanes);  // one fewer at the end of an odd count
    blocks[1][lanes - 1] = 0;
    __builtin_memcpy(blocks[0], counts + first, lanes * sizeof *counts);
    __builtin_memcpy(blocks[1], counts + half + first, seconds * sizeof *counts);
    tr_threefry2x32(keys, blocks, lanes);
    __builtin_memcpy(counts + first, blocks[0], lanes * sizeof *counts);
    __builtin_memcpy(counts + half + first, blocks[1], seconds * sizeof *counts);
  }
}
