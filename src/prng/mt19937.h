// The Mersenne Twister (Matsumoto and Nishimura, 1998), under NumPy's RandomState and PyTorch's CPU
// generator.
#pragma once

#include "base/vector.h"

enum { TR_MT19937_WORDS = 624 };

typedef struct tr_mt19937 {
  uint32_t key[TR_MT19937_WORDS];
  uint32_t position;  // of the next word in `key`; TR_MT19937_WORDS when all are used
} tr_mt19937;

// The authors' init_genrand, and their init_by_array for one word or more.
void tr_mt19937_seed(tr_mt19937 *mt, uint32_t seed);
void tr_mt19937_seed_by_array(tr_mt19937 *mt, const uint32_t *words, size_t count);

// Makes the next key, and moves to its start. Like the references, callers wait until they need a word of it.
void tr_mt19937_twist(tr_mt19937 *mt);

// Writes exactly the next `count` words.
void tr_mt19937_fill(tr_mt19937 *mt, uint32_t *out, size_t count);

// For one word, or a vector of them.
#define TR_MT19937_TEMPER(y)        \
  do {                              \
    (y) ^= (y) >> 11;               \
    (y) ^= (y) << 7 & 0x9d2c5680U;  \
    (y) ^= (y) << 15 & 0xefc60000U; \
    (y) ^= (y) >> 18;               \
  } while (0)

TR_INLINE uint32_t tr_mt19937_next(tr_mt19937 *mt) {
  if (mt->position >= TR_MT19937_WORDS) tr_mt19937_twist(mt);
  uint32_t word = mt->key[mt->position++];
  TR_MT19937_TEMPER(word);
  return word;
}
