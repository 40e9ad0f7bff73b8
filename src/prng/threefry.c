// Threefry with 20 rounds: five groups of four, with a key injection after each. Rotations and the parity
// word are Random123's.
//
// A round is a chain of dependent steps, so several vectors go through it side by side. The loop over the
// groups stays rolled: unrolled, newer V8 reorders the vectors one after another and runs 60% slower.
#include "prng/blocks.h"

enum { VECTORS = TR_GROUP / 4, INJECTIONS = 5, SCALAR_LANES = 2 };

static const uint32_t PARITY = 0x1BD11BDA;
static const int ROTATIONS_2X32[2][4] = {{13, 15, 26, 6}, {17, 29, 16, 24}};
static const int ROTATIONS_4X32[2][4][2] = {{{10, 26}, {11, 21}, {13, 27}, {23, 5}},
                                            {{6, 20}, {17, 11}, {25, 10}, {18, 20}}};

typedef uint16_t u16x8 __attribute__((ext_vector_type(8)));

TR_INLINE void mix(u32x4 *sum, u32x4 *rotated, int bits) {
  const u32x4 x = *rotated;
  *sum += x;
  // WebAssembly has no vector rotation, but one by half a word is a shuffle.
  const u32x4 turned = bits == 16 ? (u32x4)TR_SHUFFLE((u16x8)x, (u16x8)x, 1, 0, 3, 2, 5, 4, 7, 6)
                                  : x << bits | x >> (32 - bits);
  *rotated = turned ^ *sum;
}

TR_INLINE void four_rounds_2x32(u32x4 x0[VECTORS], u32x4 x1[VECTORS], uint32_t injection) {
  TR_REPEAT (half, 2) {
    if (injection % 2 == half) continue;
    TR_REPEAT (round, 4)
      TR_REPEAT (v, VECTORS) mix(&x0[v], &x1[v], ROTATIONS_2X32[half][round]);
  }
}

uint64_t tr_threefry2x32_block(uint32_t key0, uint32_t key1, uint64_t counter) {
  const uint32_t key[3] = {key0, key1, key0 ^ key1 ^ PARITY};
  uint32_t x0 = (uint32_t)(counter >> 32) + key0;
  uint32_t x1 = (uint32_t)counter + key1;
  TR_REPEAT (group, INJECTIONS) {
    TR_REPEAT (round, 4) {
      x0 += x1;
      x1 = __builtin_rotateleft32(x1, ROTATIONS_2X32[group % 2][round]) ^ x0;
    }
    x0 += key[(group + 1) % 3];
    x1 += key[(group + 2) % 3] + (uint32_t)group + 1;
  }
  return (uint64_t)x0 << 32 | x1;
}

void tr_threefry2x32(const tr_row keys[2], tr_row blocks[2], size_t count) {
  size_t lane = 0;
  for (; lane + SCALAR_LANES < count; lane += TR_GROUP) {
    u32x4 x0[VECTORS];
    u32x4 x1[VECTORS];
    uint32_t third_key[TR_GROUP];
    const uint32_t *key[3] = {keys[0] + lane, keys[1] + lane, third_key};
    TR_REPEAT (v, VECTORS) {
      const u32x4 key0 = load_u32x4(key[0] + 4 * v);
      const u32x4 key1 = load_u32x4(key[1] + 4 * v);
      store_u32x4(third_key + 4 * v, key0 ^ key1 ^ PARITY);
      x0[v] = load_u32x4(blocks[0] + lane + 4 * v) + key0;
      x1[v] = load_u32x4(blocks[1] + lane + 4 * v) + key1;
    }
    TR_ROLLED for (uint32_t injection = 1; injection <= INJECTIONS; injection++) {
      four_rounds_2x32(x0, x1, injection);
      const uint32_t *oldest = key[0];
      key[0] = key[1];
      key[1] = key[2];
      key[2] = oldest;
      TR_REPEAT (v, VECTORS) {
        x0[v] += load_u32x4(key[0] + 4 * v);
        x1[v] += load_u32x4(key[1] + 4 * v) + injection;
      }
    }
    TR_REPEAT (v, VECTORS) {
      store_u32x4(blocks[0] + lane + 4 * v, x0[v]);
      store_u32x4(blocks[1] + lane + 4 * v, x1[v]);
    }
  }
  for (; lane < count; lane++) {
    const uint64_t block = tr_threefry2x32_block(keys[0][lane], keys[1][lane], tr_wide_lane(blocks, lane));
    blocks[0][lane] = (uint32_t)(block >> 32);
    blocks[1][lane] = (uint32_t)block;
  }
}

void tr_threefry2x32_shared(uint32_t key0, uint32_t key1, const tr_counters *counters, tr_block_form form,
                            uint32_t *out, size_t count) {
  const uint32_t key[3] = {key0, key1, key0 ^ key1 ^ PARITY};
  u32x4 schedule[INJECTIONS][2];
  TR_REPEAT (group, INJECTIONS) {
    schedule[group][0] = key[(group + 1) % 3];
    schedule[group][1] = key[(group + 2) % 3] + (uint32_t)group + 1;
  }
  const uint32_t *highs = counters->highs, *lows = counters->lows;
  const u32x4 high = counters->high + key0, low = counters->low + key1;
  u32x4 next = low + (u32x4){0, 1, 2, 3};
  for (size_t lane = 0; lane < count; lane += TR_GROUP) {
    u32x4 x0[VECTORS];
    u32x4 x1[VECTORS];
    TR_REPEAT (v, VECTORS) {
      x0[v] = high;
      x1[v] = next;
      next += 4;
    }
    if (highs) {
      TR_REPEAT (v, VECTORS) x0[v] += load_u32x4(highs + lane + 4 * v);
    }
    if (lows) {
      TR_REPEAT (v, VECTORS) x1[v] = low + load_u32x4(lows + lane + 4 * v);
    }
    TR_ROLLED for (uint32_t injection = 1; injection <= INJECTIONS; injection++) {
      four_rounds_2x32(x0, x1, injection);
      TR_REPEAT (v, VECTORS) {
        x0[v] += schedule[injection - 1][0];
        x1[v] += schedule[injection - 1][1];
      }
    }
    if (form == TR_AS_WORD) {
      TR_REPEAT (v, VECTORS) store_u32x4(out + lane + 4 * v, x0[v] ^ x1[v]);
    } else if (form == TR_AS_WIDE) {
      TR_REPEAT (v, VECTORS) tr_store_wide(out + 2 * (lane + 4 * v), x0[v], x1[v]);
    } else {
      TR_REPEAT (v, VECTORS) {
        store_u32x4(out + lane + 4 * v, x0[v]);
        store_u32x4(out + TR_ROW + lane + 4 * v, x1[v]);
      }
    }
  }
}

// Each block already has two independent chains, so half as many vectors fill the registers.
enum { VECTORS_4X32 = VECTORS / 2 };

TR_INLINE void four_rounds_4x32(u32x4 x[VECTORS_4X32][4], uint32_t injection) {
  TR_REPEAT (half, 2) {
    if (injection % 2 == half) continue;
    TR_REPEAT (round, 4)
      TR_REPEAT (v, VECTORS_4X32) {
        mix(&x[v][0], &x[v][round % 2 ? 3 : 1], ROTATIONS_4X32[half][round][0]);
        mix(&x[v][2], &x[v][round % 2 ? 1 : 3], ROTATIONS_4X32[half][round][1]);
      }
  }
}

void tr_threefry4x32(const tr_row keys[4], tr_row blocks[4], size_t count) {
  for (size_t lane = 0; lane < count; lane += (size_t)4 * VECTORS_4X32) {
    u32x4 x[VECTORS_4X32][4];
    u32x4 key[INJECTIONS + 4][VECTORS_4X32];  // the five key words, repeated so that no index wraps
    TR_REPEAT (v, VECTORS_4X32) {
      u32x4 fifth = PARITY;
      TR_REPEAT (w, 4) {
        const u32x4 word = load_u32x4(keys[w] + lane + 4 * v);
        key[w][v] = key[w + 5][v] = word;
        fifth ^= word;
        x[v][w] = load_u32x4(blocks[w] + lane + 4 * v) + word;
      }
      key[4][v] = fifth;
    }
    TR_ROLLED for (uint32_t injection = 1; injection <= INJECTIONS; injection++) {
      four_rounds_4x32(x, injection);
      TR_REPEAT (v, VECTORS_4X32) {
        TR_REPEAT (w, 4) x[v][w] += key[injection + w][v];
        x[v][3] += injection;
      }
    }
    TR_REPEAT (v, VECTORS_4X32)
      TR_REPEAT (w, 4) store_u32x4(blocks[w] + lane + 4 * v, x[v][w]);
  }
}
