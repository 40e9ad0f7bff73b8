// Moves lines between the caller's layout and the lanes. Each lane has its own pointer, so one loop serves
// rows, columns and everything between.
#pragma once

#include "fft/kernel/cvec.h"

// LANES lines of an array. Spare lanes repeat its last line, and so store the same numbers to the same
// places.
typedef struct {
  size_t starts[LANES];  // in reals
} line_group;

// Walks the lines of an array in order.
typedef struct {
  size_t start, column, lines_left;
} line_cursor;

TR_INLINE line_group next_group(const tr_fft_layout *layout, line_cursor *cursor) {
  const size_t parts = tr_fft_parts(layout->form);
  line_group group;
  for (size_t lane = 0; lane < LANES; lane++) {
    group.starts[lane] = cursor->start + cursor->column * parts;
    if (cursor->lines_left == 1) continue;
    cursor->lines_left--;
    if (++cursor->column < layout->inner) continue;
    cursor->column = 0;
    cursor->start += layout->length * layout->inner * parts;
  }
  return group;
}

// The complex numbers at `at` in the PAIRS lines from `starts` on, as they are stored.
TR_INLINE vreal load_across(const real *at, const size_t *starts) {
  if (LANES == 2) return load_vector(at + starts[0]);
  uint64_t pairs[2];
  EACH(i, 2) __builtin_memcpy(&pairs[i], at + starts[i], sizeof *pairs);
  return (vreal)(u64x2){pairs[0], pairs[1]};
}

TR_INLINE void store_across(real *at, const size_t *starts, vreal value) {
  if (LANES == 2) {
    store_vector(at + starts[0], value);
    return;
  }
  const uint64_t pairs[2] = {((u64x2)value).x, ((u64x2)value).y};
  EACH(i, 2) __builtin_memcpy(at + starts[i], &pairs[i], sizeof *pairs);
}

// Points whose parts are addressed apart, so that an inverse transform can swap them for nothing.
typedef struct {
  vreal *r, *i;  // part of point k is at [2 * k]
} split_points;

TR_INLINE split_points split(cvec *points, bool inverse) {
  return (split_points){(vreal *)points + inverse, (vreal *)points + !inverse};
}

// Loads points `first` to `end` of each line, to their places in `order`.
static void gather(const tr_fft_layout *layout, const real *array, const line_group *lines, size_t first,
                   size_t end, const uint32_t *order, split_points to) {
  const line_group group = *lines;
  const size_t step = layout->inner * tr_fft_parts(layout->form);
  if (layout->form == TR_FFT_REAL) {
    for (size_t j = first; j < end; j++) {
      vreal value = 0;
      EACH(lane, LANES) value[lane] = array[j * step + group.starts[lane]];
      const size_t place = 2 * (size_t)order[j];
      to.r[place] = value;
      to.i[place] = 0;
    }
    return;
  }
  for (size_t j = first; j < end; j++) {
    const real *at = array + j * step;
    const cvec value = unzip(load_across(at, group.starts), load_across(at, group.starts + PAIRS));
    const size_t place = 2 * (size_t)order[j];
    to.r[place] = value.r;
    to.i[place] = value.i;
  }
}

// Stores points `first` to `end` of each line.
static void scatter(const tr_fft_layout *layout, real *array, const line_group *lines, size_t first,
                    size_t end, vreal scale, split_points from) {
  const line_group group = *lines;
  const size_t step = layout->inner * tr_fft_parts(layout->form);
  if (layout->form == TR_FFT_REAL) {
    for (size_t k = first; k < end; k++) {
      const vreal value = from.r[2 * k] * scale;
      EACH(lane, LANES) array[k * step + group.starts[lane]] = value[lane];
    }
    return;
  }
  for (size_t k = first; k < end; k++) {
    const zipped pairs = zip(from.r[2 * k] * scale, from.i[2 * k] * scale);
    store_across(array + k * step, group.starts, pairs.low);
    store_across(array + k * step, group.starts + PAIRS, pairs.high);
  }
}
