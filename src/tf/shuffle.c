#include "tf/shuffle.h"

#include <string.h>

#include "base/memory.h"
#include "engine/bias.h"
#include "tf/integers.h"

TR_INLINE void swap_bytes(uint8_t *a, uint8_t *b, size_t bytes) {
  uint8_t kept[2][16];
  memcpy(kept[0], a, bytes);
  memcpy(kept[1], b, bytes);
  memcpy(a, kept[1], bytes);
  memcpy(b, kept[0], bytes);
}

// Swaps each of `count` rows with the one that is its distance further on.
TR_INLINE void swap_rows(uint8_t *here, size_t row_bytes, const uint32_t *distances, uint32_t count) {
  for (uint32_t i = 0; i < count; i++, here += row_bytes) {
    uint8_t *there = here + distances[i] * row_bytes;
    size_t done = 0;
    for (; done + 16 <= row_bytes; done += 16) swap_bytes(here + done, there + done, 16);
    for (; done + 4 <= row_bytes; done += 4) swap_bytes(here + done, there + done, 4);
    for (; done < row_bytes; done++) swap_bytes(here + done, there + done, 1);
  }
}

// Fisher-Yates, from the front. With the distances known ahead, many cache misses overlap.
double tr_tf_shuffle(const tr_tf_stream *stream, uint8_t *rows, uint32_t count, size_t row_bytes,
                     tr_bias rule) {
  // Every span up to `count` comes up, so one is about as biased as any can be.
  const double bias = count * 0x1p-34;
  if (bias > TR_MOST_BIAS && rule == TR_BIAS_REFUSE) return bias;
  enum { CHUNK = 1024 };
  TR_ALIGNED uint32_t distances[CHUNK + TR_SPARE_BYTES / 4];
  for (uint32_t first = 0; first < count; first += CHUNK) {
    uint8_t *here = rows + first * row_bytes;
    const uint32_t length = TR_MIN(count - first, CHUNK);
    if (bias > TR_MOST_BIAS && rule == TR_BIAS_REMOVE) {
      tr_tf_unbiased_integers(stream, TR_UINT32, first, length, 0, count - first, 1, distances);
    } else {
      tr_tf_elements(stream, NULL, TR_UINT32, first, length, distances);
      tr_tf_remainders(distances, length, 0, count - first, 1);
    }
    if (row_bytes == 4) {
      swap_rows(here, 4, distances, length);
    } else {
      swap_rows(here, row_bytes, distances, length);
    }
  }
  return 0;
}
