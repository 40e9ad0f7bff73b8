// JAX's key operations and raw draws, for up to TR_LANES elements at once. Elements may come from different
// keys and from anywhere in their arrays, which is what lets batches, windows and small tiles fill the
// vectors.
#pragma once

#include "prng/blocks.h"
#include "tilerand.h"

// Up to TR_LANES keys of one kind: key i is word[0][i], word[1][i], ...
typedef struct {
  tr_prng prng;
  size_t count;
  tr_row word[TR_MAX_KEY_WORDS];
} tr_keys;

// Which elements of an array to draw, as runs of neighbours. Element j of run r has the flat index
// (first[r] + j) * scale + offset. The keys that go with it are one for all, for each run or for each
// element.
typedef struct {
  size_t count;    // elements in all the runs
  uint64_t total;  // elements in the whole array, modulo 2^64
  size_t runs;
  const uint64_t *first;
  const uint32_t *length;  // each at least 1; may be NULL if all are 1
  uint64_t scale, offset;
  const uint32_t *picks;  // NULL, or with one run and no `length`, a whole tr_row: each element's j
} tr_positions;

// `*count` elements from `*first` on. Both must outlive the result.
TR_INLINE tr_positions tr_one_run(const uint64_t *first, const uint32_t *count, uint64_t total) {
  return (tr_positions){*count, total, 1, first, count, 1, 0, NULL};
}

// The elements at `indices`.
TR_INLINE tr_positions tr_scattered(const uint64_t *indices, size_t count, uint64_t total) {
  return (tr_positions){count, total, count, indices, NULL, 1, 0, NULL};
}

// The one element of a draw of shape (), for each of `count` keys.
TR_INLINE tr_positions tr_scalars(size_t count) {
  return (tr_positions){count, 1, count, NULL, NULL, 0, 0, NULL};
}

// The same elements of x[..., which], where x has a further last axis of `length`.
TR_INLINE tr_positions tr_along_last_axis(tr_positions at, uint64_t length, uint64_t which) {
  at.total *= length;
  at.scale *= length;
  at.offset = at.offset * length + which;
  return at;
}

// The same elements of x[which], where x has a further first axis of `length`.
TR_INLINE tr_positions tr_along_first_axis(tr_positions at, uint64_t length, uint64_t which) {
  at.offset += at.total * which;
  at.total *= length;
  return at;
}

TR_INLINE uint32_t tr_run_length(const tr_positions *at, size_t run) {
  return at->length ? at->length[run] : 1;
}

// Whether a key's values depend on the size of the array.
TR_INLINE bool tr_has_legacy_layout(tr_prng prng) {
  return prng == (TR_IMPL_THREEFRY2X32 | TR_LEGACY_LAYOUT) || prng == (TR_IMPL_RBG | TR_LEGACY_LAYOUT);
}

// From one packed key, and to keys packed one after another.
void tr_keys_load_one(tr_keys *keys, tr_prng prng, const uint32_t *packed);
void tr_keys_store(const tr_keys *keys, uint32_t *packed);

// In the rest, `out` must not be `keys`.

// Each element's own copy of its key.
void tr_keys_spread(const tr_keys *keys, const tr_positions *at, tr_keys *out);

// split(key, count)[which], for each key.
void tr_keys_split(const tr_keys *keys, uint64_t count, uint64_t which, tr_keys *out);

// split(key, total)[index], for each element.
void tr_keys_split_at(const tr_keys *keys, const tr_positions *at, tr_keys *out);

// fold_in(key, data[i]) for `count` words, with a key for each or one for all. Reads TR_PADDED(count) words.
void tr_keys_fold_in(const tr_keys *keys, const uint32_t *data, size_t count, tr_keys *out);

// Each element's random bits; `out` needs room for TR_PADDED(count) draws. A draw of 8, 16 or 32 bits takes a
// uint32_t, with arbitrary bits above it; one of 64 takes a uint64_t.
void tr_random_bits(const tr_keys *keys, const tr_positions *at, uint32_t width, void *out);
