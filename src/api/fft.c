#include "api/fft.h"

#include <string.h>

#include "fft/fft.h"
#include "fft/lengths.h"

double tr_fft_working_bytes(const tr_fft_spec *spec) {
  return (double)tr_fft_plan_bytes(spec);
}

double tr_fft_smooth_length(uint32_t length) {
  return (double)tr_fft_next_smooth(length, 1, 2 * (uint64_t)length);
}

void tr_fft_frequencies(uint32_t n, uint32_t count, uint32_t first_negative, double step,
                        double *frequencies) {
  for (uint32_t k = 0; k < count; k++) frequencies[k] = (int32_t)(k < first_negative ? k : k - n) * step;
}

static void roll(const uint32_t *dims, const uint32_t *shifts, size_t rank, size_t bytes,
                 const uint8_t *source, uint8_t *target) {
  const size_t slice = bytes / dims[0];
  const size_t moved = shifts[0] * slice;
  if (rank == 1) {
    memcpy(target + moved, source, bytes - moved);
    memcpy(target, source + bytes - moved, moved);
    return;
  }
  for (size_t at = 0; at < bytes; at += slice) {
    roll(dims + 1, shifts + 1, rank - 1, slice, source + at, target + (at + moved) % bytes);
  }
}

void tr_fft_roll(const tr_shape *shape, const tr_shape *shifts, size_t item_bytes, const void *source,
                 void *target) {
  size_t bytes = item_bytes;
  for (size_t axis = 0; axis < shape->rank; axis++) bytes *= shape->dims[axis];
  // Axes after the last one that moves are copied whole.
  size_t rank = shape->rank;
  while (rank > 0 && shifts->dims[rank - 1] == 0) rank--;
  if (rank == 0) {
    memcpy(target, source, bytes);
  } else {
    roll(shape->dims, shifts->dims, rank, bytes, source, target);
  }
}
