#include "api/take.h"

#include "base/box.h"

void tr_take(const void *source, uint32_t outer, uint32_t length, size_t inner_bytes, const uint32_t *indices,
             tr_dtype index_dtype, uint32_t batch, uint32_t count, void *out) {
  tr_row_list rows = {indices, index_dtype == TR_INT64 ? 2 : 1, count};
  for (char *to = out; batch-- > 0; rows.numbers += count * rows.step, to += outer * count * inner_bytes)
    tr_take_rows(to, source, outer, length, inner_bytes, &rows);
}
