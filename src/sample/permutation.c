// JAX shuffles by sorting on random 32-bit keys, often enough that ties leave no trace.
#include "base/memory.h"
#include "sample/picks.h"
#include "sample/sort.h"

// ceil(3 log(size) / log(2^32 - 1)).
static uint32_t sorting_rounds(uint64_t size) {
  return (size > 1) + (size > 1625) + (size > 2642245);
}

// Gives each pair the random word of its place, on the line that begins at `start` in an array of `size`.
static void draw_sort_keys(const tr_keys *key, size_t start, size_t length, size_t stride, uint64_t size,
                           tr_pair *pairs) {
  for (uint64_t first = 0; first < length; first += TR_LANES) {
    const uint32_t count = (uint32_t)TR_MIN(length - first, TR_LANES);
    const tr_positions at = {count, size, 1, &first, &count, stride, start, NULL};
    tr_row words;
    tr_random_bits(key, &at, 32, words);
    for (size_t i = 0; i < count; i++) pairs[first + i].key = words[i];
  }
}

tr_status tr_sample_permutation(const tr_draws *draws, void *out) {
  const tr_request *request = draws->request;
  const size_t length = request->settings[0], stride = request->settings[1];
  const uint64_t size = TR_MAX(draws->at.total, length), slab = (uint64_t)length * stride;
  if (length == 0 || stride == 0 || size % slab != 0 || size > INT32_MAX) return TR_INVALID_ARGUMENT;
  const size_t wanted = (size_t)TR_MIN(draws->at.total, length);
  tr_pair *pairs = tr_alloc_array(length, 2 * sizeof *pairs);
  if (!pairs) return TR_NO_MEMORY;

  // Each round splits the last one's first key, and draws from the second.
  const uint32_t rounds = sorting_rounds(size), words = tr_key_words(request->prng);
  uint32_t splits[4][2 * TR_MAX_KEY_WORDS];
  tr_keys_store(draws->keys, splits[0]);
  for (uint32_t round = 1; round <= rounds; round++)
    tr_split(request->prng, splits[round - 1], 2, splits[round]);

  for (size_t line = 0; line < size / length; line++) {
    const size_t start = line / stride * (size_t)slab + line % stride;
    for (size_t i = 0; i < length; i++) pairs[i].value = (uint32_t)(start + i * stride);
    for (uint32_t round = 1; round <= rounds; round++) {
      tr_keys key;
      tr_keys_load(&key, request->prng, splits[round] + words, 1);
      draw_sort_keys(&key, start, length, stride, size, pairs);
      tr_sort_pairs(pairs, pairs + length, length, round == rounds ? wanted : length, true);
    }
    for (size_t i = 0; i < wanted; i++) tr_set_index(request->dtype, out, start + i * stride, pairs[i].value);
  }
  tr_free(pairs);
  return TR_OK;
}
