// A stable radix sort.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint32_t key, value;
} tr_pair;

// Puts the `wanted` pairs, at least one, of least key first, in order; the rest are left undefined. `spare`
// holds `count` too.
void tr_sort_pairs(tr_pair *pairs, tr_pair *spare, size_t count, size_t wanted);
