// What keeps a rejection loop on full vectors: after each attempt, the lanes that need another are packed
// together.
#pragma once

#include <stdbool.h>

#include "prng/keys.h"

// Lane numbers, in ascending order.
typedef struct {
  size_t count;
  tr_row lane;
} tr_lane_list;

// Lanes 0 to `count - 1`.
void tr_list_all(tr_lane_list *list, size_t count);

// For each mask of four lanes, those that are set, in order, and then the others, in reverse.
extern const u32x4 TR_SET_BITS[16];

// Appends `first + i` for each bit i set in `bits`, with no branch to mispredict.
TR_INLINE void tr_list_append(tr_lane_list *list, size_t first, uint32_t bits) {
  const size_t count = list->count;
  store_u32x4(list->lane + count, TR_SET_BITS[bits] + (uint32_t)first);
  list->count = count + (size_t)__builtin_popcount(bits);
}

// Ends a series of appends by dropping the padding lanes, those from `lanes` on. Returns whether any are
// left.
bool tr_list_close(tr_lane_list *list, size_t lanes);

// to[i] = from[lane i], for values of 4 or 8 bytes. `to` may be `from`, and is padded to a multiple of 4
// values.
void tr_gather(const void *from, size_t value_bytes, const tr_lane_list *list, void *to);
void tr_keys_gather(const tr_keys *from, const tr_lane_list *list, tr_keys *to);

// to[lane i] = from[i].
void tr_scatter(const void *from, size_t value_bytes, const tr_lane_list *list, void *to);

// Keeps the entries of `list` that `kept` numbers.
void tr_list_keep(tr_lane_list *list, const tr_lane_list *kept);

// Replaces each key by split(key, count)[which].
void tr_keys_advance(tr_keys *keys, uint32_t count, uint32_t which);
