#include "prng/keys.h"

#include <stdbool.h>

#include "prng/impl.h"

// From this mean length on, hashing each run on its own beats giving every lane a key and a counter.
enum { LONG_RUN = 64 };

uint32_t tr_key_words(tr_prng prng) {
  const tr_key_impl *impl = tr_impl_of(prng);
  return impl ? impl->words : 0;
}

void tr_keys_load(tr_keys *keys, tr_prng prng, const uint32_t *packed, size_t count) {
  const uint32_t words = tr_key_words(prng);
  keys->prng = prng;
  keys->count = count;
  for (size_t i = 0; i < count; i++) {
    for (size_t w = 0; w < words; w++) keys->word[w][i] = *packed++;
  }
}

void tr_keys_store(const tr_keys *keys, uint32_t *packed) {
  const uint32_t words = tr_key_words(keys->prng);
  for (size_t w = 0; w < words; w++) {
    for (size_t i = 0; i < keys->count; i++) packed[i * words + w] = keys->word[w][i];
  }
}

static void spread(const tr_keys *keys, const tr_positions *at, tr_row *out) {
  const uint32_t words = tr_key_words(keys->prng);
  for (size_t w = 0; w < words; w++) {
    if (keys->count == 1) {
      tr_splat_lanes(out[w], keys->word[w][0], at->count);
      continue;
    }
    for (size_t run = 0, lane = 0; run < at->runs; run++) {
      const uint32_t length = tr_run_length(at, run);
      tr_fill_lanes(out[w] + lane, keys->word[w][run], 0, length);
      lane += length;
    }
  }
}

// A key for each lane: the keys as they are, or spread into `room`.
static const tr_row *lane_keys(const tr_keys *keys, const tr_positions *at, tr_row *room) {
  if (keys->count == at->count) return keys->word;
  spread(keys, at, room);
  return room;
}

void tr_keys_spread(const tr_keys *keys, const tr_positions *at, tr_keys *out) {
  out->prng = keys->prng;
  out->count = at->count;
  spread(keys, at, out->word);
}

// Writes each element's flat index, high word first.
static void lane_indices(const tr_positions *at, tr_row lanes[2]) {
  const uint64_t scale = at->scale;
  if (!at->first) {
    tr_splat_lanes(lanes[0], (uint32_t)(at->offset >> 32), at->count);
    tr_splat_lanes(lanes[1], (uint32_t)at->offset, at->count);
    return;
  }
  for (size_t run = 0, lane = 0; run < at->runs; run++) {
    const uint32_t length = tr_run_length(at, run);
    uint64_t index = at->first[run] * scale + at->offset;
    if (length > 2 && (index + (length - 1) * scale) >> 32 == index >> 32) {
      tr_fill_lanes(lanes[0] + lane, (uint32_t)(index >> 32), 0, length);
      tr_fill_lanes(lanes[1] + lane, (uint32_t)index, (uint32_t)scale, length);
    } else {
      for (size_t i = lane; i < lane + length; i++, index += scale) {
        lanes[0][i] = (uint32_t)(index >> 32);
        lanes[1][i] = (uint32_t)index;
      }
    }
    lane += length;
  }
}

void tr_keys_split_at(const tr_keys *keys, const tr_positions *at, tr_keys *out) {
  const tr_key_impl *impl = tr_impl_of(keys->prng);
  tr_row room[TR_MAX_KEY_WORDS];
  const tr_row *parents = lane_keys(keys, at, room);
  out->prng = keys->prng;
  out->count = at->count;
  lane_indices(at, out->word);
  if (impl->split) {
    impl->split(parents, out->word, at->count, at->total);
  } else {
    impl->fold_in(parents, out->word, at->count);
  }
}

void tr_keys_split(const tr_keys *keys, uint64_t count, uint64_t which, tr_keys *out) {
  const tr_positions at = tr_along_first_axis(tr_scalars(keys->count), count, which);
  tr_keys_split_at(keys, &at, out);
}

void tr_keys_fold_in(const tr_keys *keys, const uint32_t *data, size_t count, tr_keys *out) {
  const tr_positions at = tr_scalars(count);
  tr_row room[TR_MAX_KEY_WORDS];
  out->prng = keys->prng;
  out->count = count;
  for (size_t i = 0; i < count; i++) {
    out->word[0][i] = 0;
    out->word[1][i] = data[i];
  }
  tr_impl_of(keys->prng)->fold_in(lane_keys(keys, &at, room), out->word, count);
}

// Draws run by run where the generator has a kernel for that. Returns whether it did.
static bool draw_long_runs(const tr_keys *keys, const tr_positions *at, uint32_t width, uint32_t *out) {
  const bool is_rbg = (keys->prng & ~(uint32_t)TR_LEGACY_LAYOUT) >= TR_IMPL_RBG;
  const bool has_kernel = is_rbg || keys->prng == TR_IMPL_THREEFRY2X32;
  if (!has_kernel || width == 64 || at->scale != 1 || at->count < at->runs * LONG_RUN) return false;
  tr_row words;
  uint32_t *next = at->runs == 1 ? out : words;  // later runs start off the padding's grid
  for (size_t run = 0; run < at->runs; run++) {
    const size_t k = keys->count == 1 ? 0 : run;
    const uint64_t index = at->first[run] + at->offset;
    const uint32_t length = at->length[run];
    if (is_rbg) {
      const uint32_t key[4] = {keys->word[0][k], keys->word[1][k], keys->word[2][k], keys->word[3][k]};
      tr_rbg_words(key, index, next, length);
    } else if (length - 1 <= ~(uint32_t)index) {
      tr_threefry2x32_run(keys->word[0][k], keys->word[1][k], (uint32_t)(index >> 32), (uint32_t)index, next,
                          length);
    } else {
      return false;
    }
    next += length;
  }
  if (at->runs > 1) tr_copy_rows((tr_row *)out, &words, 1, at->count);
  return true;
}

void tr_random_bits(const tr_keys *keys, const tr_positions *at, uint32_t width, void *out) {
  if (draw_long_runs(keys, at, width, out)) return;
  tr_row room[TR_MAX_KEY_WORDS];
  tr_row lanes[4];
  lane_indices(at, lanes);
  tr_impl_of(keys->prng)->bits(lane_keys(keys, at, room), lanes, at->count, at->total, width);
  if (width < 64) {
    tr_copy_rows(out, lanes, 1, at->count);
    return;
  }
  for (size_t i = 0; i < at->count; i += 4) {
    const u32x4 high = load_u32x4(lanes[0] + i);
    const u32x4 low = load_u32x4(lanes[1] + i);
    store_u32x4((uint64_t *)out + i, TR_SHUFFLE(low, high, 0, 4, 1, 5));
    store_u32x4((uint64_t *)out + i + 2, TR_SHUFFLE(low, high, 2, 6, 3, 7));
  }
}
