#include "base/box.h"

#include <string.h>

#include "base/shape.h"
#include "base/vector.h"

// Below this, the call that memory.copy makes into the engine costs more than it saves.
enum { LONG_RUN_BYTES = 256 };

// A run that is no multiple of a piece ends with one that overlaps the piece before.
TR_INLINE void copy_in_words(char *out, const char *in, size_t bytes) {
  uint64_t last;
  memcpy(&last, in + bytes - 8, 8);
  memmove(out, in, 8);
  memcpy(out + bytes - 8, &last, 8);
}

TR_INLINE void copy_in_vectors(char *out, const char *in, size_t bytes) {
  const u32x4 last = load_u32x4(in + bytes - 16);
  for (size_t at = 0; at < bytes - 16; at += 16) store_u32x4(out + at, load_u32x4(in + at));
  store_u32x4(out + bytes - 16, last);
}

// Copies `bytes` from `in` to `out` on each trip of `loop`, having chosen how just once.
#define COPY_EACH(loop, out, in, bytes)                  \
  if ((bytes) == 4) {                                    \
    loop memmove(out, in, 4);                            \
  } else if ((bytes) == 8) {                             \
    loop memmove(out, in, 8);                            \
  } else if ((bytes) < 8 || (bytes) >= LONG_RUN_BYTES) { \
    loop memmove(out, in, bytes);                        \
  } else if ((bytes) < 16) {                             \
    loop copy_in_words(out, in, bytes);                  \
  } else {                                               \
    loop copy_in_vectors(out, in, bytes);                \
  }

void tr_copy_runs(void *to, size_t to_step, const void *from, size_t from_step, size_t bytes, size_t runs) {
  char *out = to;
  const char *in = from;
#define EACH_RUN for (; runs > 0; runs--, out += to_step, in += from_step)
  COPY_EACH(EACH_RUN, out, in, bytes)
}

void tr_take_rows(void *to, const void *from, size_t groups, size_t length, size_t row_bytes,
                  const tr_row_list *rows) {
  const size_t step = rows->step;
  const uint32_t *const first = rows->numbers, *const end = first + rows->count * step;
  char *out = to;
  const char *group = from;
#define EACH_ROW                                            \
  for (; groups > 0; groups--, group += length * row_bytes) \
    for (const uint32_t *row = first; row < end; row += step, out += row_bytes)
  COPY_EACH(EACH_ROW, out, group + *row * row_bytes, row_bytes)
}

TR_NOINLINE void tr_copy(void *to, const void *from, size_t bytes) {
  tr_copy_runs(to, 0, from, 0, bytes, 1);
}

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
    tr_copy_runs((char *)to + to_offset, to_step, (const char *)from + from_offset, from_step, run, runs);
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
