// Uniform integers, and the shuffle.
#include <string.h>

#include "base/memory.h"
#include "math/words.h"
#include "tf/samplers.h"
#include "tf/stream.h"

void tr_tf_fill_integers(const tr_tf_request *request, uint32_t first, uint32_t count, void *out) {
  const tr_tf_pairing pairing = tr_tf_pairing_of(&request->shape);
  const uint64_t lowest = request->lowest;
  const uint64_t span = request->span;
  tr_tf_elements(&request->stream, &pairing, request->dtype, first, count, out);
  if (span == 0) return;
  if (request->dtype == TR_INT64) {
    for (uint64_t *at = out; count-- > 0; at++) *at = lowest + *at % span;
  } else {
    const f64x2 divisor = (double)span;
    for (uint32_t *at = out; at < (uint32_t *)out + count; at += 4) {
      const widened words = widen_words(load_u32x4(at));
      store_u32x4(at,
                  (uint32_t)lowest + narrow_words(modulo(words.low, divisor), modulo(words.high, divisor)));
    }
  }
}

TR_INLINE void swap_bytes(uint8_t *a, uint8_t *b, size_t bytes) {
  uint8_t kept[2][16];
  memcpy(kept[0], a, bytes);
  memcpy(kept[1], b, bytes);
  memcpy(a, kept[1], bytes);
  memcpy(b, kept[0], bytes);
}

// Fisher-Yates, from the front.
void tr_tf_shuffle_rows(const tr_tf_stream *stream, uint8_t *rows, uint32_t count, size_t row_bytes) {
  enum { CHUNK = 1024 };
  TR_ALIGNED uint32_t draws[CHUNK + TR_TF_SPARE_BYTES / 4];
  for (uint32_t row = 0; row < count; row++) {
    if (row % CHUNK == 0) tr_tf_elements(stream, NULL, TR_UINT32, row, TR_MIN(count - row, CHUNK), draws);
    uint8_t *here = rows + row * row_bytes;
    uint8_t *there = here + draws[row % CHUNK] % (count - row) * row_bytes;
    size_t done = 0;
    for (; done + 16 <= row_bytes; done += 16) swap_bytes(here + done, there + done, 16);
    for (; done + 4 <= row_bytes; done += 4) swap_bytes(here + done, there + done, 4);
    for (; done < row_bytes; done++) swap_bytes(here + done, there + done, 1);
  }
}
