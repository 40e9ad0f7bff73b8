// Copying and adding one run of elements onto another, and sums built on those.
#include <string.h>

#include "base/vector.h"
#include "state/kernels.h"

// Below this, the call that memory.copy makes into the engine costs more than it saves.
enum { LONG_COPY_BYTES = 256 };

void tr_copy(char *to, const char *from, uint32_t bytes) {
  if (bytes >= LONG_COPY_BYTES) {
    memmove(to, from, bytes);
    return;
  }
  uint32_t at = 0;
  for (; at + 16 <= bytes; at += 16) store_u32x4(to + at, load_u32x4(from + at));
  for (; at < bytes; at += 4) memmove(to + at, from + at, 4);
}

#define ACCUMULATE(vector, scalar)                                                 \
  for (; terms + 16 <= end; terms += 16, totals += 16) {                           \
    store_##vector(totals, load_##vector(totals) + load_##vector(terms));          \
  }                                                                                \
  for (; terms < end; terms += sizeof(scalar), totals += sizeof(scalar)) {         \
    *(scalar *)totals += *(const scalar *)terms; /* NOLINT(*-macro-parentheses) */ \
  }                                                                                \
  break

void tr_accumulate(uint32_t dtype, char *totals, const char *terms, uint32_t bytes) {
  const char *end = terms + bytes;
  switch (tr_lane_of(dtype)) {
    case LANE_F32:
      ACCUMULATE(f32x4, float);
    case LANE_F64:
      ACCUMULATE(f64x2, double);
    case LANE_I32:
    case LANE_U32:
      ACCUMULATE(u32x4, uint32_t);
    default:
      ACCUMULATE(u64x2, uint64_t);
  }
}

// Folds the last half of the rows onto the first until one is left. That is pairwise summation, whose error
// grows only with the logarithm of the length, and it fills vectors however short a row is.
static void fold(uint32_t dtype, char *rows, uint32_t count, uint32_t row_bytes) {
  while (count > 1) {
    const uint32_t half = count / 2;
    count -= half;
    tr_accumulate(dtype, rows, rows + count * row_bytes, half * row_bytes);
  }
}

void tr_sum_in_place(const tr_equation *source, uint32_t axes, char *values) {
  const tr_shape *shape = &source->type.shape;
  uint32_t groups = 1;
  uint32_t rows = 1;
  uint32_t row_bytes = tr_value_bytes(source);
  for (uint32_t axis = 0; axes >> axis; axis++) {
    row_bytes /= shape->dims[axis];
    *(axes >> axis & 1 ? &rows : &groups) *= shape->dims[axis];
    // Adjacent axes are summed as one.
    if (rows == 1 || axes >> axis & 2) continue;
    for (uint32_t group = 0; group < groups; group++) {
      char *first = values + group * rows * row_bytes;
      fold(source->type.dtype, first, rows, row_bytes);
      tr_copy(values + group * row_bytes, first, row_bytes);
    }
    rows = 1;
  }
}
