#include "base/box.h"

#include <string.h>

#include "base/shape.h"

// Fills in the byte strides of an array, and gives the offset of the corner.
static size_t locate(tr_corner corner, size_t item_bytes, size_t *strides) {
  size_t offset = 0;
  size_t stride = item_bytes;
  for (uint32_t axis = corner.shape->rank; axis-- > 0; stride *= corner.shape->dims[axis]) {
    strides[axis] = corner.shape->dims[axis] == 1 ? 0 : stride;
    if (corner.start) offset += corner.start[axis] * stride;
  }
  return offset;
}

// WebAssembly's memcpy leaves the module, which costs more than a short run does.
static void copy_run(char *to, const char *from, size_t bytes) {
  if (bytes == sizeof(uint32_t)) {
    memcpy(to, from, sizeof(uint32_t));
  } else if (bytes == sizeof(uint64_t)) {
    memcpy(to, from, sizeof(uint64_t));
  } else {
    memcpy(to, from, bytes);
  }
}

void tr_copy_box(const tr_shape *size, size_t item_bytes, void *to, tr_corner to_corner, const void *from,
                 tr_corner from_corner) {
  if (tr_shape_size(size) == 0) return;
  size_t to_strides[TR_MAX_RANK] = {0};
  size_t from_strides[TR_MAX_RANK] = {0};
  size_t to_offset = locate(to_corner, item_bytes, to_strides);
  size_t from_offset = locate(from_corner, item_bytes, from_strides);

  // Trailing axes that are contiguous on both sides make one run.
  uint32_t rank = size->rank;
  size_t run = item_bytes;
  while (rank > 0 &&
         (size->dims[rank - 1] == 1 || (to_strides[rank - 1] == run && from_strides[rank - 1] == run))) {
    run *= size->dims[--rank];
  }

  // The next axis has a loop of its own, since runs may be single items.
  const size_t runs = rank > 0 ? size->dims[--rank] : 1;
  const size_t to_step = to_strides[rank];
  const size_t from_step = from_strides[rank];
  uint32_t index[TR_MAX_RANK] = {0};
  for (;;) {
    for (size_t i = 0; i < runs; i++) {
      copy_run((char *)to + to_offset + i * to_step, (const char *)from + from_offset + i * from_step, run);
    }
    uint32_t axis = rank;
    for (;;) {
      if (axis-- == 0) return;
      to_offset += to_strides[axis];
      from_offset += from_strides[axis];
      if (++index[axis] < size->dims[axis]) break;
      to_offset -= index[axis] * to_strides[axis];
      from_offset -= index[axis] * from_strides[axis];
      index[axis] = 0;
    }
  }
}
