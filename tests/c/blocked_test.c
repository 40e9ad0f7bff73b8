// A sampler that draws each tile whole, into a region that cuts through tiles.
#include <string.h>

#include "support.h"

enum { TILE = 5, TILES = 3, START = 3, SIZE = 9 };

static tr_status draw(int64_t start, uint32_t size, int32_t *out) {
  static const uint32_t key[] = {0, 42};
  const tr_request request = {
      .sampler = TR_SAMPLER_PERMUTATION,
      .dtype = TR_INT32,
      .width = 1,
      .keys = key,
      .key_count = 1,
      .tiling = TR_TILES_NUMBERED,
      .rank = 1,
      .settings = {TILE, 1},
      .axes = {{TILE, start, size, TILES}},
  };
  return tr_sample(&request, 0, size, out);
}

static tr_status region_is_a_slice(void *context) {
  const int32_t *whole = context;
  int32_t region[SIZE];
  const tr_status status = draw(START, SIZE, region);
  CHECK(status != TR_OK || memcmp(region, whole + START, sizeof region) == 0);
  return status;
}

int main(void) {
  int32_t whole[TILE * TILES];
  CHECK(draw(0, COUNT_OF(whole), whole) == TR_OK);
  // The tile's own buffer, and at least one allocation in each tile's sort.
  CHECK(fail_each_allocation(region_is_a_slice, whole) > TILES);
  return 0;
}
