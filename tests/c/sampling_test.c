// The engine, with results in blocks of exactly their size so that the sanitizers see any overrun.
#include <stdlib.h>
#include <string.h>

#include "base/shape.h"
#include "support.h"

static const uint32_t KEYS[12] = {0, 42, 7, 9, 1, 2, 3, 4, 5, 6, 7, 8};

static uint32_t next_below(uint32_t bound) {
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)(state >> 33) % bound;
}

// Random123's known answers for Threefry-2x32 with 20 rounds.
static void test_known_answers(void) {
  const uint32_t cases[][6] = {
      {0, 0, 0, 0, 0x6b200159, 0x99ba4efe},
      {0x13198a2e, 0x03707344, 0x243f6a88, 0x85a308d3, 0xc4923a9c, 0x483df7a0},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    uint32_t counts[2] = {cases[i][2], cases[i][3]};
    tr_threefry_2x32(cases[i], counts, 2);
    CHECK(counts[0] == cases[i][4] && counts[1] == cases[i][5]);
  }
}

static tr_request random_request(void) {
  tr_request request = {
      .sampler = TR_SAMPLER_BITS,
      .dtype = (tr_dtype)(TR_UINT8 + next_below(4)),
      .width = 1,
      .prng = next_below(6) | next_below(2) * TR_LEGACY_LAYOUT,
      .keys = KEYS,
      .key_count = 1 + next_below(3),
      .tiling = (tr_tiling)next_below(3),
      .rank = next_below(4),
  };
  for (uint32_t a = 0; a < request.rank; a++) {
    const uint32_t most = a + 1 == request.rank && next_below(2) ? 300 : 5;
    tr_axis *axis = &request.axes[a];
    *axis = (tr_axis){1 + next_below(most), (int64_t)next_below(2) * next_below(most), 1 + next_below(most),
                      1000};
    if (request.tiling == TR_UNTILED) axis->length = (uint64_t)axis->start + axis->size + next_below(2);
    if (request.tiling == TR_TILES_OPEN) axis->start -= 3;
  }
  return request;
}

static void test_pieces_make_the_whole(void) {
  for (int trial = 0; trial < 1500; trial++) {
    const tr_request request = random_request();
    const size_t bytes = tr_dtype_bytes(request.dtype);
    uint32_t count = request.key_count;
    for (uint32_t a = 0; a < request.rank; a++) count *= request.axes[a].size;
    const uint32_t first = next_below(count);
    const uint32_t length = 1 + next_below(count - first);
    char *whole = malloc(count * bytes);
    char *piece = malloc(length * bytes);
    CHECK(whole && piece);
    CHECK(tr_sample(&request, 0, count, whole) == TR_OK);
    CHECK(tr_sample(&request, first, length, piece) == TR_OK);
    CHECK(memcmp(whole + first * bytes, piece, length * bytes) == 0);
    free(whole);
    free(piece);
  }
}

int main(void) {
  test_known_answers();
  test_pieces_make_the_whole();
  return 0;
}
