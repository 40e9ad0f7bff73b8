// Decimation in frequency, for one line whose length is a power of two. A cut divides each part of the line
// into shorter ones, each of which holds every second or fourth of its bins. Neighbouring points share a
// vector, so cuts go on until a part is one vector, and the lanes are joined last.
#pragma once

#include "fft/kernel/butterfly.h"
#include "fft/kernel/twiddles.h"

enum { MAX_CUTS = 13 };

typedef struct cut cut;

// Works on the columns that one block of twiddles covers, in each part from `points` to `end` and at least
// one. Only a line's first cut, which has one part, uses `line`.
typedef void cut_kernel(const cut *self, cvec *points, const cvec *end, const cvec *twiddles, vreal *line);

struct cut {
  cut_kernel *kernel;
  size_t span;  // vectors in each of the parts that it leaves
  twiddle_table twiddles;
  real scale;
};

#define DEFINE_CUT(name, call)                                                                          \
  static void name(const cut *self, cvec *points, const cvec *end, const cvec *twiddles, vreal *line) { \
    (void)self, (void)end, (void)line;                                                                  \
    call;                                                                                               \
  }

static bool suits_cuts(size_t n) {
  return (n & (n - 1)) == 0 && n >= (size_t)8 * LANES;
}

// A cut of parts `radix` times as long as the span, with `width` twiddles to a column.
static cut plan_cut(tr_fft_arena *arena, cut_kernel *kernel, size_t span, size_t radix, size_t width,
                    double scale) {
  const twiddle_rule rule = {LANES, LANE_NUMBERS, radix * span * LANES, width, scale};
  return (cut){kernel, span, plan_table(arena, rule, span), (real)scale};
}

// Cuts one part. A column takes `line_step` vectors of the line.
TR_INLINE void run_cut(const cut *self, cvec *part, vreal *line, size_t line_step) {
  size_t first = 0;
  do {
    self->kernel(self, part + first, part + first, twiddle_block(&self->twiddles, first),
                 line + first * line_step);
    first += self->twiddles.block;
  } while (first != self->span);
}

// Makes `count` cuts, from the last to the first, in each part from `points` to `end`; or, given kernels that
// undo them, from the first to the last. The first part takes its cuts from `leading`, if there are any.
// Depth first, so that each part is finished while it is in the cache.
static void run_cuts(const cut *cuts, const cut *leading, size_t count, bool undo, cvec *points,
                     const cvec *end) {
  if (end - points <= CACHED_POINTS) {
    for (size_t done = 0; done < count; done++) {
      const size_t i = undo ? done : count - 1 - done;
      cvec *rest = points;
      if (leading) {
        rest += 4 * leading[i].span;
        leading[i].kernel(&leading[i], points, rest, leading[i].twiddles.fine, NULL);
      }
      cuts[i].kernel(&cuts[i], rest, end, cuts[i].twiddles.fine, NULL);
    }
    return;
  }
  for (const size_t size = 4 * cuts[count - 1].span; points != end; points += size, leading = NULL) {
    if (undo) run_cuts(cuts, leading, count - 1, undo, points, points + size);
    run_cut(&(leading ? leading : cuts)[count - 1], points, &points->r, 0);
    if (!undo) run_cuts(cuts, leading, count - 1, undo, points, points + size);
  }
}

TR_INLINE size_t reversed_digit(size_t t, size_t radix) {
  return radix == 4 ? t / 2 + t % 2 * 2 : t;
}

// One vector from each of the four parts that a cut leaves.
typedef struct {
  cvec *at[4];
} column;

// Adding the span three times takes fewer registers than three multiples of it do.
TR_INLINE column column_at(cvec *points, size_t span) {
  column rows = {{points}};
  TR_REPEAT (t, 3) rows.at[t + 1] = rows.at[t] + span;
  return rows;
}

typedef void column_kernel(column rows, const cvec *twiddles);

// The loops of a cut into four. `kernel` must be a constant.
TR_INLINE void each_column(column_kernel *kernel, size_t width, const cut *self, cvec *points,
                           const cvec *end, const cvec *first) {
  const size_t span = self->span;
  const cvec *const last = first + width * self->twiddles.block;
  do {
    const cvec *twiddles = first;
    column rows;
    do {
      rows = column_at(points++, span);
      kernel(rows, twiddles);
      twiddles += width;
    } while (twiddles != last);
    points = rows.at[3] + 1;
  } while (points < end);
}
