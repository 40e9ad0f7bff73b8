#include "prng/mt19937.h"

#include "base/memory.h"

enum { WORDS = TR_MT19937_WORDS, AHEAD = 397, BEHIND = WORDS - AHEAD };
static const uint32_t TOP_BIT = 0x80000000, MATRIX = 0x9908b0df;

static uint32_t folded(uint32_t word) {
  return word ^ word >> 30;
}

void tr_mt19937_seed(tr_mt19937 *mt, uint32_t seed) {
  for (uint32_t i = 0; i < WORDS; i++) {
    mt->key[i] = seed;
    seed = 1812433253 * folded(seed) + i + 1;
  }
  mt->position = WORDS;
}

// Seeding goes round and round words 1 to 623, each mixed with the one written before it.
static uint32_t next_to_seed(uint32_t i) {
  return i + 1 < WORDS ? i + 1 : 1;
}

void tr_mt19937_seed_by_array(tr_mt19937 *mt, const uint32_t *words, size_t count) {
  tr_mt19937_seed(mt, 19650218);
  uint32_t *key = mt->key, last = key[0], i = 1;
  for (size_t step = 0; step < TR_MAX(count, WORDS); step++, i = next_to_seed(i)) {
    const uint32_t which = (uint32_t)(step % count);
    last = key[i] = (key[i] ^ folded(last) * 1664525) + words[which] + which;
  }
  for (size_t step = 1; step < WORDS; step++, i = next_to_seed(i))
    last = key[i] = (key[i] ^ folded(last) * 1566083941) - i;
  key[0] = TOP_BIT;
}

TR_INLINE u32x4 twisted(u32x4 word, u32x4 next, u32x4 far) {
  const u32x4 joined = (word & TOP_BIT) | (next & ~TOP_BIT);
  return far ^ joined >> 1 ^ (-(next & 1) & MATRIX);
}

TR_INLINE void twist_four(uint32_t *word, u32x4 next, u32x4 far) {
  store_u32x4(word, twisted(load_u32x4(word), next, far));
}

// Word i comes from words i + 1 and i + AHEAD, counted round the key. Two vectors straddle its end.
void tr_mt19937_twist(tr_mt19937 *mt) {
  uint32_t *key = mt->key, *word = key;
  for (; word + AHEAD + 4 <= key + WORDS; word += 4)
    twist_four(word, load_u32x4(word + 1), load_u32x4(word + AHEAD));
  const u32x4 first = load_u32x4(key), last = load_u32x4(key + WORDS - 4);
  const u32x4 round_the_end = TR_SHUFFLE(last, first, 1, 2, 3, 4);
  twist_four(word, load_u32x4(word + 1), round_the_end);
  for (word += 4; word + 4 < key + WORDS; word += 4)
    twist_four(word, load_u32x4(word + 1), load_u32x4(word - BEHIND));
  twist_four(word, round_the_end, load_u32x4(word - BEHIND));
  mt->position = 0;
}

// Writes exactly `count` words.
static void temper(const uint32_t *key, uint32_t *out, size_t count) {
  size_t i = 0;
  for (; i + 4 <= count; i += 4) {
    u32x4 words = load_u32x4(key + i);
    TR_MT19937_TEMPER(words);
    store_u32x4(out + i, words);
  }
  for (; i < count; i++) {
    out[i] = key[i];
    TR_MT19937_TEMPER(out[i]);
  }
}

void tr_mt19937_fill(tr_mt19937 *mt, uint32_t *out, size_t count) {
  while (count > 0) {
    if (mt->position >= WORDS) tr_mt19937_twist(mt);
    const size_t length = TR_MIN(count, WORDS - mt->position);
    temper(mt->key + mt->position, out, length);
    mt->position += length;
    out += length;
    count -= length;
  }
}
