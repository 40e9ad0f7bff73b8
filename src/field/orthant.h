// Spectra and kernels are even on every axis: on a periodic axis of n cells, cell i equals cell n - i. So
// only their orthant is kept, the first n / 2 + 1 cells of each axis, as row-major doubles.
#pragma once

#include "tilerand.h"

enum { TR_FIELD_MAX_RANK = 3 };

// A periodic grid, led by axes of length 1 so that one nest of loops serves every rank.
typedef struct tr_orthant {
  uint32_t period[TR_FIELD_MAX_RANK];
  uint32_t kept[TR_FIELD_MAX_RANK];
  size_t size;
} tr_orthant;

tr_orthant tr_orthant_of(const tr_shape *grid);

// How many cells of the whole axis a kept cell stands for.
static inline uint32_t tr_orthant_copies(const tr_orthant *orthant, int axis, uint32_t index) {
  return index == 0 || 2 * index == orthant->period[axis] ? 1 : 2;
}

// The same for a kept row.
static inline uint32_t tr_orthant_row_copies(const tr_orthant *orthant, uint32_t plane, uint32_t row) {
  return tr_orthant_copies(orthant, 0, plane) * tr_orthant_copies(orthant, 1, row);
}

// The offset of the kept row that a row of the whole grid equals.
static inline size_t tr_orthant_row(const tr_orthant *orthant, uint32_t plane, uint32_t row) {
  const size_t kept_plane = plane < orthant->kept[0] ? plane : orthant->period[0] - plane;
  const size_t kept_row = row < orthant->kept[1] ? row : orthant->period[1] - row;
  return (kept_plane * orthant->kept[1] + kept_row) * orthant->kept[2];
}
