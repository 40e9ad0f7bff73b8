// Copies of runs of bytes, and between boxes of row-major arrays.
#pragma once

#include "tilerand.h"

// Copies `runs` runs of `bytes` each, a step of bytes apart on either side. Unlike memmove, it is quick when
// they are short. A run of `to` must not overlap `from` from above.
void tr_copy_runs(void *to, size_t to_step, const void *from, size_t from_step, size_t bytes, size_t runs);

// The same for one run.
void tr_copy(void *to, const void *from, size_t bytes);

// The numbers of `count` rows, `step` words apart.
typedef struct {
  const uint32_t *numbers;
  size_t step, count;
} tr_row_list;

// numpy.take along the middle axis of an array of `groups` x `length` x `row_bytes`.
void tr_take_rows(void *to, const void *from, size_t groups, size_t length, size_t row_bytes,
                  const tr_row_list *rows);

// Where a box lies: in an array of `shape`, from index `start` on. A NULL `start` is the array's first
// element.
typedef struct tr_corner {
  const tr_shape *shape;
  const uint32_t *start;
} tr_corner;

// Copies a box of `size` between two arrays of its rank, which must not overlap. An axis of length 1 in the
// source is broadcast.
void tr_copy_box(const tr_shape *size, size_t item_bytes, void *to, tr_corner to_corner, const void *from,
                 tr_corner from_corner);
