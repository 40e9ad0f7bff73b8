#include "prng/keys.h"

#include <stdbool.h>

#include "prng/impl.h"

// From this mean length on, hashing each run on its own beats giving every lane a key and a counter.
enum { LONG_RUN = 64 };

uint32_t tr_key_words(tr_prng prng) {
  const tr_key_impl *impl = tr_impl_of(prng);
  return impl ? impl->words : 0;
}

void tr_keys_load_one(tr_keys *keys, tr_prng prng, const uint32_t *packed) {
  keys->prng = prng;
  keys->count = 1;
  for (uint32_t w = tr_key_words(prng); w-- > 0;) keys->word[w][0] = packed[w];
}

void tr_keys_store(const tr_keys *keys, uint32_t *packed) {
  const uint32_t words = tr_key_words(keys->prng);
  size_t done = 0;
  for (; words == 2 && done + 4 <= keys->count; done += 4) {
    tr_store_wide(packed + 2 * done, load_u32x4(keys->word[1] + done), load_u32x4(keys->word[0] + done));
  }
  for (size_t w = 0; w < words; w++) {
    for (size_t i = done; i < keys->count; i++) packed[i * words + w] = keys->word[w][i];
  }
}

// Sets a run of lanes, and up to 3 more, in two rows: the first to `upper`, the second to `lower` in steps.
TR_INLINE void fill_run(uint32_t *lane, u32x4 upper, u32x4 lower, u32x4 step, uint32_t length) {
  const uint32_t *end = lane + length;
  do {
    store_u32x4(lane, upper);
    store_u32x4(lane + TR_ROW, lower);
    lower += step;
    lane += 4;
  } while (lane < end);
}

static void spread(const tr_keys *keys, const tr_positions *at, tr_row *out) {
  const uint32_t words = tr_key_words(keys->prng);
  if (keys->count == at->count) {
    tr_copy_rows(out, keys->word, words, at->count);
  } else if (keys->count == 1) {
    for (size_t w = 0; w < words; w++) tr_splat_lanes(out[w], keys->word[w][0], at->count);
  } else {
    // Two words at a time, since walking the runs costs more than the stores.
    for (size_t w = 0; w < words; w += 2) {
      const uint32_t *key = keys->word[w];
      const uint32_t *length = at->length;
      for (uint32_t *lane = out[w], *end = lane + at->count; lane < end; lane += *length++, key++) {
        fill_run(lane, key[0], key[TR_ROW], 0, *length);
      }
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

TR_INLINE void set_index(uint32_t *lane, uint64_t index) {
  lane[0] = (uint32_t)(index >> 32);
  lane[TR_ROW] = (uint32_t)index;
}

// Writes each element's flat index, high word first.
static void lane_indices(const tr_positions *at, tr_row lanes[2]) {
  const uint64_t scale = at->scale;
  if (!at->first) {
    tr_splat_lanes(lanes[0], (uint32_t)(at->offset >> 32), at->count);
    tr_splat_lanes(lanes[1], (uint32_t)at->offset, at->count);
    return;
  }
  const uint64_t offset = at->offset;
  const uint64_t *first = at->first;
  uint32_t *lane = lanes[0];
  const uint32_t *end = lane + at->count;
  if (at->picks) {
    for (size_t i = 0; i < at->count; i++) set_index(lane + i, (*first + at->picks[i]) * scale + offset);
    return;
  }
  if (at->runs == at->count) {
    for (; scale == 1 && lane + 4 <= end; lane += 4, first += 4) {
      const u32x4 front = (u32x4)(load_u64x2(first) + offset), back = (u32x4)(load_u64x2(first + 2) + offset);
      store_u32x4(lane, TR_SHUFFLE(front, back, 1, 3, 5, 7));
      store_u32x4(lane + TR_ROW, TR_SHUFFLE(front, back, 0, 2, 4, 6));
    }
    for (; lane < end; lane++) set_index(lane, *first++ * scale + offset);
    return;
  }
  const u32x4 steps = (u32x4){0, 1, 2, 3} * (uint32_t)scale;
  const uint32_t wraps_from = scale < UINT32_MAX / TR_LANES ? UINT32_MAX - (uint32_t)scale * TR_LANES : 0;
  for (const uint32_t *length = at->length; lane < end; lane += *length++) {
    const uint64_t index = *first++ * scale + offset;
    if ((uint32_t)index < wraps_from) {
      fill_run(lane, (uint32_t)(index >> 32), (uint32_t)index + steps, 4 * (uint32_t)scale, *length);
    } else {
      for (uint32_t i = 0; i < *length; i++) set_index(lane + i, index + i * scale);
    }
  }
}

// Whether to hash run by run.
static bool has_long_runs(const tr_keys *keys, const tr_positions *at) {
  return at->first && at->length && at->scale == 1 && keys->count <= at->runs &&
         (at->runs == 1 || at->count >= at->runs * LONG_RUN);
}

// Returns false, with the work unfinished, if a run's low word might wrap.
static bool hash_threefry_runs(const tr_keys *keys, const tr_positions *at, tr_block_form form,
                               uint32_t *out) {
  const uint32_t words = form == TR_AS_WIDE ? 2 : 1;
  const uint32_t *end = out + (form == TR_AS_ROWS ? TR_ROW : TR_PADDED(at->count) * words);
  for (size_t run = 0; run < at->runs; run++) {
    const size_t k = keys->count == 1 ? 0 : run;
    const uint64_t index = at->first[run] + at->offset;
    const tr_counters counters = {(uint32_t)(index >> 32), (uint32_t)index, NULL, NULL};
    const uint32_t length = at->length[run];
    if (counters.low > UINT32_MAX - TR_LANES) return false;
    // The last runs may start so late that their padding would not fit.
    uint32_t spare[2 * TR_LANES];
    uint32_t *to = out + TR_PADDED(length) * words <= end ? out : spare;
    tr_threefry2x32_shared(keys->word[0][k], keys->word[1][k], &counters, form, to, length);
    if (to == spare) __builtin_memcpy(out, spare, length * sizeof *out * words);
    out += length * words;
  }
  return true;
}

// The default generator both splits and draws by hashing each element's index, which is quicker where many
// elements share a key. Returns whether this was such a case.
static bool hash_under_shared_keys(const tr_keys *keys, const tr_positions *at, tr_block_form form,
                                   uint32_t *out) {
  if (keys->prng != TR_IMPL_THREEFRY2X32) return false;
  const uint64_t index = (at->first ? *at->first * at->scale : 0) + at->offset;
  if (at->count == 1) {
    const uint64_t block = tr_threefry2x32_block(keys->word[0][0], keys->word[1][0],
                                                 index + (at->picks ? *at->picks * at->scale : 0));
    if (form == TR_AS_ROWS) {
      set_index(out, block);
    } else {
      store_u64x2(out, form == TR_AS_WIDE ? block : block ^ block >> 32);
    }
    return true;
  }
  if (has_long_runs(keys, at) && hash_threefry_runs(keys, at, form, out)) return true;
  if (keys->count > 1) return false;
  tr_row lanes[2];
  tr_counters counters = {(uint32_t)(index >> 32), (uint32_t)index, NULL, at->picks};
  if (!at->picks || at->scale != 1 || counters.low > UINT32_MAX - TR_LANES) {
    lane_indices(at, lanes);
    counters = (tr_counters){0, 0, lanes[0], lanes[1]};
  }
  tr_threefry2x32_shared(keys->word[0][0], keys->word[1][0], &counters, form, out, at->count);
  return true;
}

void tr_keys_split_at(const tr_keys *keys, const tr_positions *at, tr_keys *out) {
  out->prng = keys->prng;
  out->count = at->count;
  if (hash_under_shared_keys(keys, at, TR_AS_ROWS, out->word[0])) return;
  const tr_key_impl *impl = tr_impl_of(keys->prng);
  tr_row room[TR_MAX_KEY_WORDS];
  const tr_row *parents = lane_keys(keys, at, room);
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
  if (keys->prng == TR_IMPL_THREEFRY2X32 && keys->count == 1) {
    tr_threefry2x32_shared(keys->word[0][0], keys->word[1][0], &(tr_counters){.lows = data}, TR_AS_ROWS,
                           out->word[0], count);
    return;
  }
  tr_splat_lanes(out->word[0], 0, count);
  tr_copy_rows(out->word + 1, (const tr_row *)data, 1, count);
  tr_impl_of(keys->prng)->fold_in(lane_keys(keys, &at, room), out->word, count);
}

static void draw_rbg_runs(const tr_keys *keys, const tr_positions *at, uint32_t words, uint32_t *out) {
  for (size_t run = 0; run < at->runs; out += at->length[run++] * words) {
    const size_t k = keys->count == 1 ? 0 : run;
    const uint32_t key[4] = {keys->word[0][k], keys->word[1][k], keys->word[2][k], keys->word[3][k]};
    tr_rbg_run(key, at->first[run] + at->offset, words, out, at->length[run]);
  }
}

void tr_random_bits(const tr_keys *keys, const tr_positions *at, uint32_t width, void *out) {
  if (hash_under_shared_keys(keys, at, width == 64 ? TR_AS_WIDE : TR_AS_WORD, out)) return;
  if ((keys->prng & ~(uint32_t)TR_LEGACY_LAYOUT) >= TR_IMPL_RBG && has_long_runs(keys, at)) {
    draw_rbg_runs(keys, at, width == 64 ? 2 : 1, out);
    return;
  }
  tr_row room[TR_MAX_KEY_WORDS];
  tr_row lanes[4];
  lane_indices(at, lanes);
  tr_impl_of(keys->prng)->bits(lane_keys(keys, at, room), lanes, at->count, at->total, width, out);
}
