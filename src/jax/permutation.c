// JAX shuffles by sorting on random 32-bit keys, often enough that ties leave no trace.
#include "base/memory.h"
#include "engine/job.h"
#include "engine/store.h"
#include "jax/sort.h"

// ceil(3 log(size) / log(2^32 - 1)).
static uint32_t sorting_rounds(uint64_t size) {
  return (size > 1) + (size > 1625) + (size > 2642245);
}

// Lines that are shuffled together: as many as fill the lanes, or one long one.
typedef struct {
  size_t count, stride;       // pairs in all, and between the places of a line's neighbours
  uint64_t size;              // of the whole array
  uint64_t places[TR_LANES];  // of the first pairs
} lines;

// Gives each pair the random word of its place.
static void draw_sort_keys(const tr_keys *key, const lines *group, bool is_one_line, tr_pair *pairs) {
  for (uint64_t first = 0; first < group->count; first += TR_LANES) {
    const uint32_t count = (uint32_t)TR_MIN(group->count - first, TR_LANES);
    const tr_positions along = {count, group->size, 1, &first, &count, group->stride, group->places[0], NULL};
    const tr_positions at = is_one_line ? along : tr_scattered(group->places, count, group->size);
    tr_row words;
    tr_random_bits(key, &at, 32, words);
    for (size_t i = 0; i < count; i++) pairs[first + i].key = words[i];
  }
}

static tr_status draw_permutation(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const size_t length = job->settings[0], stride = job->settings[1];
  const uint64_t size = TR_MAX(draws->at.total, length), slab = (uint64_t)length * stride;
  if (length == 0 || stride == 0 || size % slab != 0 || size > INT32_MAX) return TR_INVALID_ARGUMENT;
  const size_t wanted = (size_t)TR_MIN(draws->at.total, length);
  const size_t line_count = (size_t)size / length,
               together = TR_MIN(TR_MAX(TR_LANES / length, 1), line_count);
  tr_pair *pairs = tr_alloc_array((uint64_t)(together + 1) * length, sizeof *pairs);
  if (!pairs) return TR_NO_MEMORY;

  // Each round splits the last one's first key, and draws from the second.
  const uint32_t rounds = sorting_rounds(size), words = tr_key_words(job->prng);
  uint32_t splits[4][2 * TR_MAX_KEY_WORDS];
  tr_keys_store(draws->keys, splits[0]);
  for (uint32_t round = 1; round <= rounds; round++) tr_split(job->prng, splits[round - 1], 2, splits[round]);

  lines group;
  group.stride = stride;
  group.size = size;
  for (size_t first = 0; first < line_count; first += together) {
    group.count = 0;
    for (size_t line = first; line < TR_MIN(first + together, line_count); line++) {
      const size_t start = line / stride * (size_t)slab + line % stride;
      for (size_t i = 0; i < length; i++) pairs[group.count++].value = (uint32_t)(start + i * stride);
    }
    for (size_t i = 0; i < TR_MIN(group.count, TR_LANES); i++) group.places[i] = pairs[i].value;
    for (uint32_t round = 1; round <= rounds; round++) {
      tr_keys key;
      tr_keys_load_one(&key, job->prng, splits[round] + words);
      draw_sort_keys(&key, &group, group.count == length, pairs);
      for (size_t at = 0; at < group.count; at += length)
        tr_sort_pairs(pairs + at, pairs + group.count, length, round == rounds ? wanted : length, true);
    }
    for (size_t at = 0; at < group.count; at += length) {
      const size_t start = (size_t)group.places[at];
      for (size_t i = 0; i < wanted; i++)
        tr_set_index(job->dtype, out, start + i * stride, pairs[at + i].value);
    }
  }
  tr_free(pairs);
  return TR_OK;
}

// Settings: the line's length, and the stride along it. Gives flat indices, or the first few of one line.
const tr_descriptor tr_jax_permutation_sampler = {&TR_WHOLE_BY_KEYS, draw_permutation,
                                                  .dtypes = TR_INDEX_DTYPES};
