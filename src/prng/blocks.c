#include "prng/blocks.h"

// Loops, because a wasm engine makes memset and memcpy calls that cost more than a short row.

void tr_splat_lanes(uint32_t *lanes, uint32_t value, size_t count) {
  tr_fill_lanes(lanes, value, 0, count);
}

__attribute__((no_builtin("memcpy"))) void tr_copy_rows(tr_row *to, const tr_row *from, size_t rows,
                                                        size_t count) {
  for (size_t row = 0; row < rows; row++) {
    for (size_t i = 0; i < count; i += 4) store_u32x4(to[row] + i, load_u32x4(from[row] + i));
  }
}
