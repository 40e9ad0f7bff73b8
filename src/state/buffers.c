#include "state/buffers.h"

uint32_t tr_reserve(tr_buffers *buffers, uint64_t bytes) {
  const uint32_t address = (uint32_t)buffers->top;
  buffers->top += (bytes + VECTOR_BYTES - 1) / VECTOR_BYTES * VECTOR_BYTES;
  return address;
}

static uint32_t size_class_of(uint32_t bytes, uint64_t *class_bytes) {
  // A spare vector lets kernels run over the end.
  uint32_t vectors = (bytes + VECTOR_BYTES - 1) / VECTOR_BYTES + 1;
  uint32_t doublings = 0;
  for (; vectors > 2 * SIZES_PER_DOUBLING; doublings++) vectors = (vectors + 1) / 2;
  *class_bytes = (uint64_t)vectors * VECTOR_BYTES << doublings;
  return doublings * SIZES_PER_DOUBLING + vectors;
}

tr_buffer *tr_fresh_buffer(tr_buffers *buffers, uint32_t bytes) {
  tr_buffer *buffer = buffers->next_record++;
  uint64_t class_bytes;
  buffer->size_class = size_class_of(bytes, &class_bytes);
  buffer->address = tr_reserve(buffers, class_bytes);
  return buffer;
}

tr_buffer *tr_any_buffer(tr_buffers *buffers, uint32_t bytes) {
  uint64_t class_bytes;
  tr_buffer **list = &buffers->free_lists[size_class_of(bytes, &class_bytes)];
  tr_buffer *buffer = *list;
  if (!buffer) return tr_fresh_buffer(buffers, bytes);
  *list = buffer->next_free;
  return buffer;
}

void tr_free_buffer(tr_buffers *buffers, tr_buffer *buffer) {
  buffer->next_free = buffers->free_lists[buffer->size_class];
  buffers->free_lists[buffer->size_class] = buffer;
}
