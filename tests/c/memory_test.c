#include "base/memory.h"

#include <string.h>

#include "support.h"

static void blocks_are_aligned_and_have_a_spare_vector(void) {
  for (size_t count = 0; count < 40; count++) {
    char *block = tr_alloc_array(count, 3);
    CHECK(block != NULL && (uintptr_t)block % 16 == 0);
    memset(block, 1, count * 3 + 16);
    tr_free(block);
  }
}

static void sizes_past_the_limit_are_refused(void) {
  CHECK(tr_alloc(SIZE_MAX) == NULL);
  CHECK(tr_alloc_array(TR_MAX_WORKING_BYTES + 1, 1) == NULL);
  CHECK(tr_alloc_array(UINT64_C(1) << 61, 8) == NULL);
  CHECK(tr_saturating_product(UINT64_C(1) << 32, UINT64_C(1) << 32) == UINT64_MAX);
  CHECK(tr_saturating_product(UINT64_MAX, 0) == 0);
}

static tr_status allocate_twice(void *context) {
  (void)context;
  void *first = tr_alloc(8);
  void *second = tr_alloc_array(2, 8);
  const tr_status status = first && second ? TR_OK : TR_NO_MEMORY;
  tr_free(first);
  tr_free(second);
  return status;
}

int main(void) {
  blocks_are_aligned_and_have_a_spare_vector();
  sizes_past_the_limit_are_refused();
  CHECK(fail_each_allocation(allocate_twice, NULL) == 2);
  return 0;
}
