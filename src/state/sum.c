// Adding one run of elements onto another, and sums built on that.

#include "base/vector.h"
#include "state/kernels.h"

// NOLINTBEGIN(bugprone-macro-parentheses)
#define ACCUMULATE(vector, scalar)                                                                      \
  for (; runs > 0; runs--, totals += stride, terms += stride) {                                         \
    uint32_t at = 0;                                                                                    \
    for (; at + 16 <= bytes; at += 16) {                                                                \
      store_##vector(totals + at, load_##vector(totals + at) + load_##vector(terms + at));              \
    }                                                                                                   \
    for (; at < bytes; at += sizeof(scalar)) *(scalar *)(totals + at) += *(const scalar *)(terms + at); \
  }                                                                                                     \
  break
// NOLINTEND(bugprone-macro-parentheses)

void tr_accumulate(uint32_t dtype, char *totals, const char *terms, uint32_t bytes, uint32_t runs,
                   uint32_t stride) {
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

// Folds the last half of each group's rows onto the first until one is left, and closes the gaps. That is
// pairwise summation, whose error grows only with the logarithm of the length, and it fills vectors however
// short a row is.
static void sum_rows(uint32_t dtype, char *values, uint32_t groups, uint32_t rows, uint32_t row_bytes) {
  const uint32_t stride = rows * row_bytes;
  while (rows > 1) {
    const uint32_t half = rows / 2;
    rows -= half;
    tr_accumulate(dtype, values, values + rows * row_bytes, half * row_bytes, groups, stride);
  }
  for (uint32_t group = 1; group < groups; group++)
    tr_copy(values + group * row_bytes, values + group * stride, row_bytes);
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
    sum_rows(source->type.dtype, values, groups, rows, row_bytes);
    rows = 1;
  }
}
