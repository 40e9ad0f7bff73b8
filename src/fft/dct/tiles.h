// Takes the lines of an array through a DCT of rows, a cached tile of them at a time. Columns, and rows that
// need padding, go by way of spare rows.
#pragma once

#include <string.h>

#include "base/memory.h"
#include "fft/dct/rows.h"
#include "fft/kernel/cvec.h"
#include "fft/step.h"

enum {
  TILE_BYTES = 8192,           // of rows, so that they and their spectra fit the first-level cache
  LONGEST_SHARING_ROW = 2048,  // a tile has a row for each lane, unless they are longer than this
  TILE_COLUMNS = 16,           // so that each cache line is fetched once
};

typedef struct {
  tr_fft_step step;  // of real numbers
  size_t tile_lines;
  dct_row row;
  dct_kernel *before, *after;
  tr_fft_stage fft;  // of a whole tile; with no `run` if `before` does all the work
  row_set spares, fft_input, fft_output;
} dct_plan;

static size_t lines_per_tile(const tr_fft_step *step) {
  const size_t fitting =
      step->n <= LONGEST_SHARING_ROW ? TR_MAX(TILE_BYTES / sizeof(real) / step->n, LANES) : 1;
  // Never much more than a quarter of long columns, to save memory.
  const size_t columns = TR_MIN((step->source.inner + 3) / 4, TILE_COLUMNS);
  const size_t lines = TR_MAX(fitting, columns);
  return TR_MIN(lines < LANES ? lines : lines - lines % LANES, step->outer * step->source.inner);
}

// `length` reals for each line of a tile.
static row_set take_rows(tr_fft_arena *arena, const dct_plan *plan, size_t length) {
  const uint64_t count = (uint64_t)plan->tile_lines * length;
  real *first = tr_fft_take(arena, count, sizeof(real));
  // The last tile may leave rows unused, which the FFT still reads.
  if (first) memset(first, 0, (size_t)count * sizeof(real));
  return (row_set){first, length};
}

TR_INLINE void transpose_block(const real *source, size_t from, real *target, size_t to) {
  _Alignas(16) vreal v[LANES];
  TR_REPEAT (t, LANES) v[t] = load_vector(source + t * from);
  FOR_VREAL(transpose)((void *)v);
  TR_REPEAT (t, LANES) store_vector(target + t * to, v[t]);
}

// Swaps the two axes of `length` points by `count` lines, whose steps in `source` and `target` are given.
typedef struct {
  size_t length, count;
  size_t point_step;  // among the columns, whose lines are neighbours
  size_t line_step;   // among the rows, whose points are
} transposition;

// `to_rows` must be a constant.
TR_INLINE void transpose(bool to_rows, transposition shape, real *columns, real *rows) {
  if (shape.length < LANES || shape.count < LANES) {
    for (size_t i = 0; i < shape.count; i++) {
      for (size_t j = 0; j < shape.length; j++) {
        real *in_column = columns + j * shape.point_step + i;
        real *in_row = rows + i * shape.line_step + j;
        if (to_rows) {
          *in_row = *in_column;
        } else {
          *in_column = *in_row;
        }
      }
    }
    return;
  }
  for (size_t next_point = 0; next_point < shape.length; next_point += LANES) {
    const size_t j = block_start(next_point, shape.length);
    for (size_t next_line = 0; next_line < shape.count; next_line += LANES) {
      const size_t i = block_start(next_line, shape.count);
      real *in_columns = columns + j * shape.point_step + i;
      real *in_rows = rows + i * shape.line_step + j;
      if (to_rows) {
        transpose_block(in_columns, shape.point_step, in_rows, shape.line_step);
      } else {
        transpose_block(in_rows, shape.line_step, in_columns, shape.point_step);
      }
    }
  }
}

// Copies `count` lines from line `first` on between an array and the spare rows.
TR_INLINE void move_lines(bool to_rows, const dct_plan *plan, size_t first, size_t count, real *array) {
  const tr_fft_layout layout = to_rows ? plan->step.source : plan->step.target;
  const size_t length = TR_MIN(layout.length, plan->step.n);
  real *rows = plan->spares.first;
  real *slab = array + first / layout.inner * tr_fft_slab_reals(&layout);
  for (size_t column = first % layout.inner; count > 0; column = 0, slab += tr_fft_slab_reals(&layout)) {
    const size_t neighbours = TR_MIN(count, layout.inner - column);
    transpose(to_rows, (transposition){length, neighbours, layout.inner, plan->spares.step}, slab + column,
              rows);
    rows += neighbours * plan->spares.step;
    count -= neighbours;
  }
}

static row_set read_tile(const dct_plan *plan, size_t first, size_t count, const real *source) {
  const size_t n = plan->step.n;
  const tr_fft_layout layout = plan->step.source;
  if (layout.inner == 1 && layout.length >= n)
    return (row_set){(real *)source + first * layout.length, layout.length};
  move_lines(true, plan, first, count, (real *)source);
  for (size_t i = 0; layout.length < n && i < count; i++) {
    memset(plan->spares.first + i * plan->spares.step + layout.length, 0, (n - layout.length) * sizeof(real));
  }
  return plan->spares;
}

static void run_dct(const void *prepared, const void *source, void *target) {
  const dct_plan *plan = prepared;
  const size_t n = plan->step.n;
  const size_t line_count = plan->step.outer * plan->step.source.inner;
  const bool has_columns = plan->step.source.inner > 1;
  for (size_t first = 0; first < line_count; first += plan->tile_lines) {
    const size_t count = TR_MIN(line_count - first, plan->tile_lines);
    const row_set rows = read_tile(plan, first, count, source);
    plan->before(&plan->row, count, &rows, &plan->fft_input);
    if (plan->fft.run) tr_fft_run_stage(&plan->fft, plan->fft_input.first, plan->fft_output.first);
    const row_set results = has_columns ? plan->spares : (row_set){(real *)target + first * n, n};
    plan->after(&plan->row, count, &plan->fft_output, &results);
    if (has_columns) move_lines(false, plan, first, count, target);
  }
}
