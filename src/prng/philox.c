// Philox with 10 rounds. The multipliers and the Weyl steps of the key are Random123's.
#include "base/memory.h"
#include "prng/blocks.h"

enum { ROUNDS = 10 };

static const uint32_t MULTIPLIER_2X32 = 0xD256D193;
static const uint32_t MULTIPLIERS_4X32[2] = {0xD2511F53, 0xCD9E8D57};
static const uint32_t KEY_STEPS[2] = {0x9E3779B9, 0xBB67AE85};

typedef struct {
  u32x4 high, low;
} product;

TR_INLINE product multiply(u32x4 a, u32x4 b) {
  u32x4 first;
  u32x4 second;
#ifdef __wasm_simd128__
  // Given a constant factor, LLVM picks i64x2.mul, which engines emulate with three multiplications.
  __asm__("local.get %1\nlocal.get %2\ni64x2.extmul_low_i32x4_u\nlocal.set %0"
          : "=r"(first)
          : "r"(a), "r"(b));
  __asm__("local.get %1\nlocal.get %2\ni64x2.extmul_high_i32x4_u\nlocal.set %0"
          : "=r"(second)
          : "r"(a), "r"(b));
#else
  first = (u32x4)(TR_CONVERT(a.lo, u64x2) * TR_CONVERT(b.lo, u64x2));
  second = (u32x4)(TR_CONVERT(a.hi, u64x2) * TR_CONVERT(b.hi, u64x2));
#endif
  return (product){TR_SHUFFLE(first, second, 1, 3, 5, 7), TR_SHUFFLE(first, second, 0, 2, 4, 6)};
}

// Philox on blocks of `pairs` pairs of words. Four multiplications run side by side, to hide their latency.
TR_INLINE void philox(const tr_row *keys, tr_row *blocks, size_t count, size_t pairs,
                      const uint32_t *multipliers) {
  const size_t vectors = 4 / pairs;
  for (size_t lane = 0; lane < count; lane += 4 * vectors) {
    u32x4 x[4][4];
    TR_REPEAT (v, vectors)
      TR_REPEAT (w, 2 * pairs) x[v][w] = load_u32x4(blocks[w] + lane + 4 * v);
    TR_ROLLED for (uint32_t round = 0; round < ROUNDS; round++) {
      TR_REPEAT (v, vectors) {
        product products[2];
        TR_REPEAT (p, pairs) products[p] = multiply(x[v][2 * p], multipliers[p]);
        TR_REPEAT (p, pairs) {
          const u32x4 key = load_u32x4(keys[p] + lane + 4 * v) + round * KEY_STEPS[p];
          x[v][2 * p] = products[pairs - 1 - p].high ^ (x[v][2 * p + 1] ^ key);
          x[v][2 * p + 1] = products[pairs - 1 - p].low;
        }
      }
    }
    TR_REPEAT (v, vectors)
      TR_REPEAT (w, 2 * pairs) store_u32x4(blocks[w] + lane + 4 * v, x[v][w]);
  }
}

void tr_philox2x32(const tr_row keys[1], tr_row blocks[2], size_t count) {
  philox(keys, blocks, count, 1, &MULTIPLIER_2X32);
}

void tr_philox4x32(const tr_row keys[2], tr_row blocks[4], size_t count) {
  philox(keys, blocks, count, 2, MULTIPLIERS_4X32);
}

static void interleave(const tr_row blocks[4], uint32_t *out, size_t count) {
  size_t lane = 0;
  for (; lane + 4 <= count; lane += 4) {
    u32x4 x[4];
    TR_REPEAT (w, 4) x[w] = load_u32x4(blocks[w] + lane);
    const u64x2 fronts[2] = {(u64x2)TR_SHUFFLE(x[0], x[1], 0, 4, 1, 5),
                             (u64x2)TR_SHUFFLE(x[0], x[1], 2, 6, 3, 7)};
    const u64x2 backs[2] = {(u64x2)TR_SHUFFLE(x[2], x[3], 0, 4, 1, 5),
                            (u64x2)TR_SHUFFLE(x[2], x[3], 2, 6, 3, 7)};
    TR_REPEAT (half, 2) {
      store_u64x2(out + 4 * lane + 8 * half, TR_SHUFFLE(fronts[half], backs[half], 0, 2));
      store_u64x2(out + 4 * lane + 8 * half + 4, TR_SHUFFLE(fronts[half], backs[half], 1, 3));
    }
  }
  for (size_t word = 4 * lane; word < 4 * count; word++) out[word] = blocks[word % 4][word / 4];
}

void tr_philox4x32_stream(const uint32_t key[2], const uint32_t counter[4], uint64_t skip, uint32_t *out,
                          size_t count) {
  tr_row keys[2];
  tr_row blocks[4];
  for (size_t w = 0; w < 2; w++) tr_splat_lanes(keys[w], key[w], TR_MIN(count, TR_LANES));
  while (count > 0) {
    const uint64_t low = ((uint64_t)counter[1] << 32 | counter[0]) + skip;
    const uint64_t high = ((uint64_t)counter[3] << 32 | counter[2]) + (low < skip);
    // Stop where the lowest word wraps, so that the others are the same in every lane.
    const size_t lanes = (size_t)TR_MIN(TR_MIN(count, TR_LANES) - 1, ~(uint32_t)low) + 1;
    tr_fill_lanes(blocks[0], (uint32_t)low, 1, lanes);
    tr_splat_lanes(blocks[1], (uint32_t)(low >> 32), lanes);
    tr_splat_lanes(blocks[2], (uint32_t)high, lanes);
    tr_splat_lanes(blocks[3], (uint32_t)(high >> 32), lanes);
    tr_philox4x32(keys, blocks, lanes);
    interleave(blocks, out, lanes);
    out += 4 * lanes;
    skip += lanes;
    count -= lanes;
  }
}
