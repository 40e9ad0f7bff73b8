// The key functions of tilerand.h, which work on one packed key.
#include "base/memory.h"
#include "prng/impl.h"
#include "prng/keys.h"

enum { FEW_KEYS = 6 };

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

// The default generator's child `index`, which is both a split and a fold-in, without setting up any lanes.
static void threefry_child(const uint32_t key[2], uint32_t index, uint32_t child[2]) {
  const uint64_t block = tr_threefry2x32_block(key[0], key[1], index);
  child[0] = (uint32_t)(block >> 32);
  child[1] = (uint32_t)block;
}

tr_status tr_split(tr_prng prng, const uint32_t *key, uint32_t count, uint32_t *keys) {
  if (prng == TR_IMPL_THREEFRY2X32 && count <= FEW_KEYS) {
    for (size_t i = 0; i < count; i++) threefry_child(key, (uint32_t)i, keys + 2 * i);
    return TR_OK;
  }
  const uint32_t words = tr_key_words(prng);
  if (words == 0) return TR_INVALID_ARGUMENT;
  tr_keys parent;
  tr_keys children;
  tr_keys_load_one(&parent, prng, key);
  for (uint64_t first = 0; first < count; first += TR_LANES) {
    const uint32_t lanes = (uint32_t)TR_MIN(count - first, TR_LANES);
    const tr_positions at = tr_one_run(&first, &lanes, count);
    tr_keys_split_at(&parent, &at, &children);
    tr_keys_store(&children, keys + first * words);
  }
  return TR_OK;
}

tr_status tr_fold_in(tr_prng prng, const uint32_t *key, uint32_t data, uint32_t *folded) {
  if (prng == TR_IMPL_THREEFRY2X32) {
    threefry_child(key, data, folded);
    return TR_OK;
  }
  if (tr_key_words(prng) == 0) return TR_INVALID_ARGUMENT;
  tr_keys parent;
  tr_keys child;
  tr_row words;
  words[0] = data;
  tr_keys_load_one(&parent, prng, key);
  tr_keys_fold_in(&parent, words, 1, &child);
  tr_keys_store(&child, folded);
  return TR_OK;
}

void tr_threefry_2x32(const uint32_t key[2], uint32_t *counts, uint32_t count) {
  const size_t half = count - count / 2;
  tr_row blocks[2];
  for (size_t first = 0; first < half; first += TR_LANES) {
    const size_t lanes = TR_MIN(half - first, TR_LANES);
    const size_t seconds = TR_MIN(count - half - first, lanes);  // one fewer at the end of an odd count
    blocks[1][lanes - 1] = 0;
    __builtin_memcpy(blocks[0], counts + first, lanes * sizeof *counts);
    __builtin_memcpy(blocks[1], counts + half + first, seconds * sizeof *counts);
    tr_threefry2x32_shared(key[0], key[1], &(tr_counters){0, 0, blocks[0], blocks[1]}, TR_AS_ROWS, blocks[0],
                           lanes);
    __builtin_memcpy(counts + first, blocks[0], lanes * sizeof *counts);
    __builtin_memcpy(counts + half + first, blocks[1], seconds * sizeof *counts);
  }
}
