// JAX's six key implementations, and the legacy counter layout of those that split by Threefry-2x32.
#include "prng/impl.h"

#include <string.h>

static void clear_upper_rows(tr_row lanes[4], size_t count) {
  for (size_t w = 2; w < 4; w++) tr_splat_lanes(lanes[w], 0, count);
}

// The four-word generators keep splitting apart from drawing by the half of the counter that holds the index.
static void move_to_upper_rows(tr_row lanes[4], size_t count) {
  tr_copy_rows(lanes + 2, lanes, 2, count);
  for (size_t w = 0; w < 2; w++) tr_splat_lanes(lanes[w], 0, count);
}

// Writes draws from blocks of `words` words: all of them xored, or for 64 bits the even and the odd ones.
static void store_draws(const tr_row *blocks, size_t words, size_t count, uint32_t width, uint32_t *out) {
  for (size_t i = 0; i < count; i += 4) {
    u32x4 even = load_u32x4(blocks[0] + i), odd = words > 1 ? load_u32x4(blocks[1] + i) : 0;
    if (words > 2) {
      even ^= load_u32x4(blocks[2] + i);
      odd ^= load_u32x4(blocks[3] + i);
    }
    if (width == 64) {
      tr_store_wide(out + 2 * i, even, odd);
    } else {
      store_u32x4(out + i, even ^ odd);
    }
  }
}

static tr_row zero_key[2];  // not const, which would put the zeros in the module's bytes

// ---- threefry2x32 ----

static void threefry2x32_seed(tr_row lanes[4]) {
  (void)lanes;
}

static void threefry2x32_bits(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total,
                              uint32_t width, uint32_t *out) {
  (void)total;
  tr_threefry2x32(keys, lanes, count);
  store_draws(lanes, 2, count, width, out);
}

// Turns row 1 into those words of a legacy stream, in row 0. That stream pairs the first half of its counters
// with the second, padded with a zero, and lists all first outputs before all second ones.
static void legacy_words(const tr_row *keys, tr_row lanes[2], size_t count, uint32_t words) {
  const uint32_t half = words - words / 2;
  i32x4 is_second[TR_LANES / 4];
  for (size_t i = 0; i < count; i += 4) {
    const u32x4 word = load_u32x4(lanes[1] + i);
    is_second[i / 4] = word >= half;
    const u32x4 counter = word - ((u32x4)is_second[i / 4] & half);
    store_u32x4(lanes[0] + i, counter);
    store_u32x4(lanes[1] + i, (counter + half) & (u32x4)(counter + half < words));
  }
  tr_threefry2x32(keys, lanes, count);
  for (size_t i = 0; i < count; i += 4) {
    store_u32x4(lanes[0] + i,
                select_u32x4(is_second[i / 4], load_u32x4(lanes[1] + i), load_u32x4(lanes[0] + i)));
  }
}

static void legacy_split(const tr_row *keys, tr_row lanes[2], size_t count, uint64_t total) {
  tr_row odd[2];
  for (size_t i = 0; i < count; i += 4) {
    const u32x4 word = 2 * load_u32x4(lanes[1] + i);
    store_u32x4(lanes[1] + i, word);
    store_u32x4(odd[1] + i, word + 1);
  }
  legacy_words(keys, lanes, count, (uint32_t)(2 * total));
  legacy_words(keys, odd, count, (uint32_t)(2 * total));
  tr_copy_rows(lanes + 1, odd, 1, count);
}

static void legacy_bits(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total, uint32_t width,
                        uint32_t *out) {
  // Words i and total + i of the stream, which are the two outputs of one block.
  if (width == 64) {
    for (size_t i = 0; i < count; i += 4) {
      store_u32x4(lanes[0] + i, load_u32x4(lanes[1] + i));
      store_u32x4(lanes[1] + i, load_u32x4(lanes[1] + i) + (uint32_t)total);
    }
    tr_threefry2x32(keys, lanes, count);
    store_draws(lanes, 2, count, width, out);
    return;
  }
  const uint32_t packing = 5 - (uint32_t)__builtin_ctz(width);  // log2 of the draws in a word
  for (size_t i = 0; i < count; i += 4) {
    store_u32x4(lanes[2] + i, load_u32x4(lanes[1] + i) * width);
    store_u32x4(lanes[1] + i, load_u32x4(lanes[1] + i) >> packing);
  }
  legacy_words(keys, lanes, count, (uint32_t)((total * width + 31) / 32));
  for (size_t i = 0; i < count && packing > 0; i += 4) {
    const u32x4 shift = load_u32x4(lanes[2] + i);
    u32x4 word = load_u32x4(lanes[0] + i);
    word = select_u32x4((shift & 16) != 0, word >> 16, word);
    store_u32x4(lanes[0] + i, select_u32x4((shift & 8) != 0, word >> 8, word));
  }
  tr_copy_rows((tr_row *)out, lanes, 1, count);
}

// ---- threefry4x32 ----

static void threefry4x32_seed(tr_row lanes[4]) {
  tr_row keys[4];
  clear_upper_rows(lanes, 1);
  tr_copy_rows(keys, lanes, 4, 1);
  lanes[0][0] = lanes[1][0] = 0;
  tr_threefry4x32(keys, lanes, 1);
}

static void threefry4x32_fold_in(const tr_row *keys, tr_row lanes[4], size_t count) {
  move_to_upper_rows(lanes, count);
  tr_threefry4x32(keys, lanes, count);
}

static void threefry4x32_bits(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total,
                              uint32_t width, uint32_t *out) {
  (void)total;
  clear_upper_rows(lanes, count);
  tr_threefry4x32(keys, lanes, count);
  store_draws(lanes, 4, count, width, out);
}

// ---- philox2x32 and philox4x32 ----

static void philox2x32_seed(tr_row lanes[4]) {
  tr_philox2x32(zero_key, lanes, 1);
}

static void philox2x32_bits(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total, uint32_t width,
                            uint32_t *out) {
  (void)total;
  tr_philox2x32(keys, lanes, count);
  store_draws(lanes, 2, count, width, out);
}

static void philox4x32_seed(tr_row lanes[4]) {
  clear_upper_rows(lanes, 1);
  tr_philox4x32(zero_key, lanes, 1);
}

static void philox4x32_fold_in(const tr_row *keys, tr_row lanes[4], size_t count) {
  move_to_upper_rows(lanes, count);
  tr_philox4x32(keys, lanes, count);
}

static void philox4x32_bits(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total, uint32_t width,
                            uint32_t *out) {
  (void)total;
  clear_upper_rows(lanes, count);
  tr_philox4x32(keys, lanes, count);
  store_draws(lanes, width == 64 ? 2 : 4, count, width, out);
}

// ---- rbg and unsafe_rbg ----
// On a CPU, XLA's generator is Philox-4x32. Key words (a, b, c, d) give it the key (a, b) and the counter
// (c, d, a, b), low word first.

static void rbg_seed(tr_row lanes[4]) {
  tr_copy_rows(lanes + 2, lanes, 2, 1);
}

// Turns an index into block number `index * scale >> shift` of its key's stream.
static void rbg_blocks(const tr_row *keys, tr_row lanes[4], size_t count, uint32_t scale, uint32_t shift) {
  for (size_t i = 0; i < count; i++) {
    const uint64_t block = tr_wide_lane(lanes, i) * scale >> shift;
    const uint64_t low = ((uint64_t)keys[3][i] << 32 | keys[2][i]) + block;
    const uint64_t high = ((uint64_t)keys[1][i] << 32 | keys[0][i]) + (low < block);
    lanes[0][i] = (uint32_t)low;
    lanes[1][i] = (uint32_t)(low >> 32);
    lanes[2][i] = (uint32_t)high;
    lanes[3][i] = (uint32_t)(high >> 32);
  }
  tr_philox4x32(keys, lanes, count);
}

static void rbg_bits(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total, uint32_t width,
                     uint32_t *out) {
  (void)total;
  const uint32_t words = width == 64 ? 2 : 1;
  tr_row index;
  tr_copy_rows(&index, lanes + 1, 1, count);
  rbg_blocks(keys, lanes, count, 1, 3 - words);
  for (size_t i = 0; i < count; i++) {
    for (size_t w = 0; w < words; w++) *out++ = lanes[index[i] * words % 4 + w][i];
  }
}

void tr_rbg_run(const uint32_t key[4], uint64_t first, uint32_t words_each, uint32_t *out, size_t count) {
  const uint32_t counter[4] = {key[2], key[3], key[0], key[1]};
  const size_t skipped = first * words_each % 4;
  uint32_t words[2 * TR_LANES + 8];
  tr_philox4x32_stream(key, counter, first >> (3 - words_each), words,
                       (skipped + count * words_each + 3) / 4);
  memcpy(out, words + skipped, count * words_each * sizeof *out);
}

// rbg treats its key as two Threefry keys.
static void rbg_fold_in(const tr_row *keys, tr_row lanes[4], size_t count) {
  tr_copy_rows(lanes + 2, lanes, 2, count);
  for (size_t w = 0; w < 4; w += 2) tr_threefry2x32(keys + w, lanes + w, count);
}

static void rbg_legacy_split(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total) {
  tr_copy_rows(lanes + 2, lanes, 2, count);
  for (size_t w = 0; w < 4; w += 2) legacy_split(keys + w, lanes + w, count, total);
}

// unsafe_rbg makes keys from every tenth block of a stream.
enum { UNSAFE_STRIDE = 10 };

static void unsafe_rbg_split(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total) {
  (void)total;
  rbg_blocks(keys, lanes, count, UNSAFE_STRIDE, 0);
}

static void unsafe_rbg_fold_in(const tr_row *keys, tr_row lanes[4], size_t count) {
  tr_row data_keys[4];
  for (size_t w = 0; w < 4; w += 2) tr_copy_rows(data_keys + w, lanes, 2, count);
  tr_splat_lanes(lanes[1], UNSAFE_STRIDE - 1, count);
  rbg_blocks(data_keys, lanes, count, 1, 0);
  for (size_t w = 0; w < 4; w++) {
    for (size_t i = 0; i < count; i += 4)
      store_u32x4(lanes[w] + i, load_u32x4(lanes[w] + i) ^ load_u32x4(keys[w] + i));
  }
}

static const tr_key_impl IMPLS[] = {
    [TR_IMPL_THREEFRY2X32] = {2, threefry2x32_seed, NULL, tr_threefry2x32, threefry2x32_bits},
    [TR_IMPL_THREEFRY4X32] = {4, threefry4x32_seed, NULL, threefry4x32_fold_in, threefry4x32_bits},
    [TR_IMPL_PHILOX2X32] = {1, philox2x32_seed, NULL, tr_philox2x32, philox2x32_bits},
    [TR_IMPL_PHILOX4X32] = {2, philox4x32_seed, NULL, philox4x32_fold_in, philox4x32_bits},
    [TR_IMPL_RBG] = {4, rbg_seed, NULL, rbg_fold_in, rbg_bits},
    [TR_IMPL_UNSAFE_RBG] = {4, rbg_seed, unsafe_rbg_split, unsafe_rbg_fold_in, rbg_bits},
};
static const tr_key_impl LEGACY_THREEFRY = {2, threefry2x32_seed, legacy_split, tr_threefry2x32, legacy_bits};
static const tr_key_impl LEGACY_RBG = {4, rbg_seed, rbg_legacy_split, rbg_fold_in, rbg_bits};

const tr_key_impl *tr_impl_of(tr_prng prng) {
  if (prng == (TR_IMPL_THREEFRY2X32 | TR_LEGACY_LAYOUT)) return &LEGACY_THREEFRY;
  if (prng == (TR_IMPL_RBG | TR_LEGACY_LAYOUT)) return &LEGACY_RBG;
  const uint32_t impl = prng & ~(uint32_t)TR_LEGACY_LAYOUT;
  return impl < sizeof IMPLS / sizeof *IMPLS ? &IMPLS[impl] : NULL;
}
