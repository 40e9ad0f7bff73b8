// Most significant digit first: one pass cuts a large array into pieces that fit the L1 cache, the next
// leaves about one pair in every second bucket, and insertion mends the few that share one.
#include "sample/sort.h"

#include <string.h>

#include "base/memory.h"
#include "base/vector.h"

enum { WIDEST_DIGIT = 12, FEW = 20 };

TR_INLINE uint32_t key_of(uint64_t pair) {
  return (uint32_t)pair;
}

// Insertion sort; `to` may be `from`. Most pairs that move go back one place, which is done without a branch.
static void insert_all(const tr_pair *from, tr_pair *to, size_t count) {
  uint64_t greatest, next;
  memcpy(&greatest, from, sizeof greatest);
  for (size_t i = 1; i < count; i++) {
    memcpy(&next, from + i, sizeof next);
    const uint64_t lesser = key_of(next) < key_of(greatest) ? next : greatest;
    greatest ^= next ^ lesser;
    size_t place = i - 1;
    for (; place > 0 && to[place - 1].key > key_of(lesser); place--) to[place] = to[place - 1];
    memcpy(to + place, &lesser, sizeof lesser);
  }
  memcpy(to + count - 1, &greatest, sizeof greatest);
}

// The keys agree in all but their low `bits`. Each level takes at least 5 more, which bounds the recursion.
// NOLINTNEXTLINE(misc-no-recursion)
static void sort_low_bits(tr_pair *pairs, tr_pair *spare, size_t count, size_t wanted, uint32_t bits) {
  uint32_t width = 32 - (uint32_t)__builtin_clz((uint32_t)(2 * count - 1));
  if (width > WIDEST_DIGIT) width = TR_MIN(TR_MAX(width - (WIDEST_DIGIT - 1), 5), WIDEST_DIGIT);
  width = TR_MIN(width, bits);
  const uint32_t shift = bits - width, last_digit = (1U << width) - 1;

  uint32_t places[1 << WIDEST_DIGIT];
  memset(places, 0, sizeof *places << width);
  for (size_t i = 0; i < count; i++) places[pairs[i].key >> shift & last_digit]++;
  uint32_t sizes = 0;
  for (uint32_t digit = 0, start = 0; digit <= last_digit; digit++) {
    const uint32_t size = places[digit];
    places[digit] = start;
    start += size;
    sizes |= size;
  }
  for (size_t i = 0; i < count; i++) spare[places[pairs[i].key >> shift & last_digit]++] = pairs[i];

  size_t end = wanted < count || sizes > FEW ? 0 : count;
  for (uint32_t digit = 0; end < wanted; digit++) {
    const size_t start = end, size = places[digit] - start;
    end += size;
    if (size > FEW && shift > 0) sort_low_bits(spare + start, pairs + start, size, size, shift);
  }
  insert_all(spare, pairs, end);
}

void tr_sort_pairs(tr_pair *pairs, tr_pair *spare, size_t count, size_t wanted) {
  if (count > FEW) {
    sort_low_bits(pairs, spare, count, wanted, 32);
  } else {
    insert_all(pairs, pairs, count);
  }
}
