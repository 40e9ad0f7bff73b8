#include "api/take.h"

#include <string.h>

#include "base/box.h"

void tr_take(const void *source, uint32_t outer, uint32_t length, size_t inner_bytes, const uint32_t *indices,
             tr_dtype index_dtype, uint32_t batch, uint32_t count, void *out) {
  const size_t words = index_dtype == TR_INT64 ? 2 : 1;
  char *to = out;
  for (; batch-- > 0; indices += count * words) {
    for (size_t slab = 0; slab < outer; slab++) {
      const char *items = (const char *)source + slab * length * inner_bytes;
      for (size_t i = 0; i < count; i++, to += inner_bytes) {
        const char *from = items + indices[i * words] * inner_bytes;
        // A copy of known size is one instruction; any other is a call.
        if (inner_bytes == 4) {
          memcpy(to, from, 4);
        } else if (inner_bytes == 8) {
          memcpy(to, from, 8);
        } else {
          tr_copy(to, from, inner_bytes);
        }
      }
    }
  }
}
