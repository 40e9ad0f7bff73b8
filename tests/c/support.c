#include "support.h"

#include <stdio.h>
#include <stdlib.h>

static unsigned allocations_until_failure;
static bool has_failed;

void fail_check(const char *file, int line, const char *condition) {
  fprintf(stderr, "%s:%d: check failed: %s\n", file, line, condition);
  abort();
}

void fail_allocation(unsigned nth) {
  allocations_until_failure = nth;
  has_failed = false;
}

bool allocation_failed(void) {
  return has_failed;
}

// The linker's --wrap sends tr_alloc's one call of the C library here, and dictates these names.
// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_aligned_alloc(size_t alignment, size_t bytes);

void *__wrap_aligned_alloc(size_t alignment, size_t bytes) {
  if (allocations_until_failure > 0 && --allocations_until_failure == 0) {
    has_failed = true;
    return NULL;
  }
  return __real_aligned_alloc(alignment, bytes);
}
// NOLINTEND(bugprone-reserved-identifier)

unsigned fail_each_allocation(tr_status (*job)(void *context), void *context) {
  for (unsigned failures = 0;; failures++) {
    fail_allocation(failures + 1);
    const tr_status status = job(context);
    const bool met_failure = allocation_failed();
    fail_allocation(0);
    CHECK(status == TR_OK || (met_failure && status == TR_NO_MEMORY));
    if (!met_failure) return failures;
  }
}
