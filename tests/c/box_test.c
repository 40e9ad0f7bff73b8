#include "base/box.h"

#include <string.h>

#include "support.h"

static const uint8_t SOURCE[] = {1, 2, 3, 4, 5, 6};

// Copies a box of SOURCE, seen as `shape`, into zeros of shape [3, 3].
static void check_copy(tr_shape shape, const uint32_t *from, tr_shape size, const uint32_t *to,
                       const uint8_t *want) {
  const tr_shape target = {2, {3, 3}};
  uint8_t got[9] = {0};
  tr_copy_box(&size, 1, got, (tr_corner){&target, to}, SOURCE, (tr_corner){&shape, from});
  CHECK(memcmp(got, want, sizeof got) == 0);
}

// Runs of every short length move down over themselves, and leave the bytes between them alone.
static void check_runs(size_t bytes, size_t shift) {
  enum { RUNS = 3, STEP = 310 };
  uint8_t got[RUNS * STEP];
  uint8_t want[RUNS * STEP];
  for (size_t i = 0; i < sizeof got; i++) got[i] = want[i] = (uint8_t)(i * 7);
  for (size_t run = 0; run < RUNS; run++) memmove(want + run * (STEP - 1), want + shift + run * STEP, bytes);
  tr_copy_runs(got, STEP - 1, got + shift, STEP, bytes, RUNS);
  CHECK(memcmp(got, want, sizeof got) == 0);
}

int main(void) {
  for (size_t bytes = 0; bytes <= 270; bytes++) {
    for (size_t shift = 0; shift <= 40; shift += 5) check_runs(bytes, shift);
  }
  const tr_shape two_rows = {2, {2, 3}};
  check_copy(two_rows, NULL, two_rows, (uint32_t[]){1, 0}, (uint8_t[]){0, 0, 0, 1, 2, 3, 4, 5, 6});
  check_copy(two_rows, (uint32_t[]){0, 1}, (tr_shape){2, {2, 2}}, NULL,
             (uint8_t[]){2, 3, 0, 5, 6, 0, 0, 0, 0});
  check_copy(two_rows, (uint32_t[]){0, 2}, (tr_shape){2, {2, 1}}, (uint32_t[]){1, 1},
             (uint8_t[]){0, 0, 0, 0, 3, 0, 0, 6, 0});
  check_copy(two_rows, NULL, (tr_shape){2, {2, 0}}, NULL, (uint8_t[9]){0});
  check_copy((tr_shape){2, {1, 3}}, NULL, two_rows, NULL, (uint8_t[]){1, 2, 3, 1, 2, 3, 0, 0, 0});
  check_copy((tr_shape){2, {2, 1}}, NULL, two_rows, NULL, (uint8_t[]){1, 1, 1, 2, 2, 2, 0, 0, 0});
  return 0;
}
