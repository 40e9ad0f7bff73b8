#include "sample/sums.h"

#include "base/memory.h"

enum { BLOCK = 16, LEVELS = 8 };  // 16^8 covers any 32-bit count

#define TR_TEMPLATE "sample/sums.inc"
#include "math/each_real.h"

void tr_cumulative_weights(tr_dtype dtype, void *weights, uint32_t count) {
  if (dtype == TR_FLOAT64) {
    tr_prefix_sums_f64(weights, count);
  } else {
    tr_prefix_sums_f32(weights, count);
  }
}
