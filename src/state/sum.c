// Adding one run of elements onto another, and sums built on that.

#include "base/memory.h"
#include "state/kernels.h"

// Groups are summed this many bytes at a time, so that the passes over them stay in the cache.
enum { BATCH_BYTES = 16384 };

// What is left of each run after its whole vectors is added a column at a time, in one long loop.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ACCUMULATE(vector, scalar)                                                         \
  for (uint32_t run = 0; run < end && whole > 0; run += stride) {                          \
    for (uint32_t at = run; at < run + whole; at += 16)                                    \
      store_##vector(totals + at, load_##vector(totals + at) + load_##vector(terms + at)); \
  }                                                                                        \
  for (uint32_t column = whole; column < bytes; column += sizeof(scalar)) {                \
    for (uint32_t at = column; at < end; at += stride)                                     \
      *(scalar *)(totals + at) += *(const scalar *)(terms + at);                           \
  }                                                                                        \
  break
// NOLINTEND(bugprone-macro-parentheses)

void tr_accumulate(uint32_t dtype, char *totals, const char *terms, uint32_t bytes, uint32_t runs,
                   uint32_t stride) {
  const uint32_t whole = bytes - bytes % 16;
  const uint32_t end = runs * stride;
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
  const uint32_t most = BATCH_BYTES / stride + 1;
  for (uint32_t group = 0; group < groups; group += most) {
    const uint32_t batch = TR_MIN(groups - group, most);
    char *terms = values + group * stride;
    for (uint32_t left = rows; left > 1; left -= left / 2)
      tr_accumulate(dtype, terms, terms + (left - left / 2) * row_bytes, left / 2 * row_bytes, batch, stride);
    tr_copy_runs(values + group * row_bytes, row_bytes, terms, stride, row_bytes, batch);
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
    sum_rows(source->type.dtype, values, groups, rows, row_bytes);
    rows = 1;
  }
}
