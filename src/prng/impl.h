// What a key implementation provides, as in JAX's PRNGImpl, but for a row of keys at a time.
//
// Each function finds a 64-bit number in rows 0 (high) and 1 (low) of `lanes`, may use all four rows, and
// leaves any keys that it makes in the first rows.
#pragma once

#include "prng/blocks.h"
#include "tilerand.h"

typedef struct {
  uint32_t words;
  // Turns the seed in lane 0 into a key.
  void (*seed)(tr_row lanes[4]);
  // Turns an index into split(key, total)[index]. NULL where that is fold_in of all 64 bits of the index.
  void (*split)(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total);
  // Turns 32 bits of data into fold_in(key, data).
  void (*fold_in)(const tr_row *keys, tr_row lanes[4], size_t count);
  // Writes each index's element of `total` draws of `width` bits, as tr_random_bits does.
  void (*bits)(const tr_row *keys, tr_row lanes[4], size_t count, uint64_t total, uint32_t width,
               uint32_t *out);
} tr_key_impl;

// NULL if `prng` names none.
const tr_key_impl *tr_impl_of(tr_prng prng);

// Writes an rbg key's draws of 1 or 2 words from `first` on, with one hash for every four words.
void tr_rbg_run(const uint32_t key[4], uint64_t first, uint32_t words_each, uint32_t *out, size_t count);
