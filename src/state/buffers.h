// Hands out addresses in a run's memory. A buffer is used again once it is freed, so memory depends on what
// is live at once, not on a program's length or its loops' trips.
#pragma once

#include <stdint.h>

enum { VECTOR_BYTES = 16 };

// Buffers come in eight sizes for each doubling, so that finding a free one is a look-up.
enum { SIZES_PER_DOUBLING = 8, SIZE_CLASSES = 32 * SIZES_PER_DOUBLING };

typedef struct tr_buffer {
  uint32_t address, size_class;
  struct tr_buffer *next_free;
} tr_buffer;

typedef struct {
  uint64_t top;
  tr_buffer *next_record;  // in the caller's array, which has one for each call below
  tr_buffer *free_lists[SIZE_CLASSES];
} tr_buffers;

// Room for the whole run.
uint32_t tr_reserve(tr_buffers *buffers, uint64_t bytes);

// A buffer that no earlier value has been in.
tr_buffer *tr_fresh_buffer(tr_buffers *buffers, uint32_t bytes);

tr_buffer *tr_any_buffer(tr_buffers *buffers, uint32_t bytes);

void tr_free_buffer(tr_buffers *buffers, tr_buffer *buffer);
