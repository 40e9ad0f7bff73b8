// One complex line whose length is a power of two. The first cut reads the source, and the rest is done in
// the target. The cuts leave the bins in bit-reversed order, which the pass that joins the lanes undoes.
#pragma once

#include "fft/kernel/across.h"
#include "fft/kernel/cuts.h"

// A square is LANES vectors, one from each of the line's LANES equal stretches. Joining its lanes gives the
// bins of the square with the reversed index, so squares are done two at a time and change places.
typedef struct {
  uint32_t from[2], to[2];
} exchange;

typedef struct twos_plan {
  size_t square_count, cut_count;
  cut first, cuts[MAX_CUTS];
  void (*last_pass)(const struct twos_plan *plan, cvec *points);
  const exchange *exchanges;
} twos_plan;

TR_INLINE void store_quarters(const cvec v[4], column rows, const cvec *twiddles) {
  *rows.at[0] = v[0];
  TR_REPEAT (place, 3) {
    const size_t t = reversed_digit(place + 1, 4);
    *rows.at[place + 1] = multiply(v[t], twiddles[t - 1]);
  }
}

TR_INLINE void quarter_column(column rows, const cvec *twiddles) {
  cvec v[4];
  TR_REPEAT (t, 4) v[t] = *rows.at[t];
  butterfly4(v);
  store_quarters(v, rows, twiddles);
}

// Only ever the last cut, whose span is one vector.
TR_INLINE void halve_parts(cvec *points, const cvec *end, cvec twiddle) {
  do {
    TR_REPEAT (i, 2) {
      cvec difference;
      cross(&points[0], &difference, points[0], points[1]);
      points[1] = multiply(difference, twiddle);
      points += 2;
    }
  } while (points != end);
}

TR_INLINE void first_cut(const cut *self, bool inverse, cvec *points, const cvec *twiddles,
                         const pair *line) {
  const size_t span = self->span;
  const vreal scale = self->scale;
  const cvec *const last = twiddles + 3 * self->twiddles.block;
  do {
    cvec v[4];
    TR_REPEAT (t, 4) v[t] = swapped_if(inverse, load_pairs(line + t * span * LANES));
    butterfly4(v);
    v[0] = scaled(v[0], scale);
    store_quarters(v, column_at(points++, span), twiddles);
    line += LANES;
    twiddles += 3;
  } while (twiddles != last);
}

DEFINE_CUT(quarter, each_column(quarter_column, 3, self, points, end, twiddles))
DEFINE_CUT(halve, halve_parts(points, end, *twiddles))
DEFINE_CUT(forward_first_cut, first_cut(self, false, points, twiddles, (const pair *)line))
DEFINE_CUT(inverse_first_cut, first_cut(self, true, points, twiddles, (const pair *)line))

TR_INLINE void join_square(bool inverse, const cvec square[LANES], cvec joined[LANES]) {
  vreal bins[2][LANES];
  TR_REPEAT (half, 2) {
    cvec parts[PAIRS];
    TR_REPEAT (k, PAIRS) parts[k] = square[reversed_digit(half * PAIRS + k, LANES)];
    join_lanes(inverse, parts, bins[half]);
  }
  TR_REPEAT (t, LANES) joined[t] = (cvec){bins[0][t], bins[1][t]};
}

TR_INLINE void exchange_squares(const twos_plan *plan, bool inverse, cvec *points) {
  const size_t span = plan->square_count;
  const exchange *next = plan->exchanges;
  const exchange *const end = next + span / 2;
  do {
    const exchange places = *next;
    cvec square[LANES];
    cvec joined[LANES];
    TR_REPEAT (t, LANES) square[t] = points[places.from[0] + t * span];
    join_square(inverse, square, joined);
    // Both squares do not fit the registers, so each vector is loaded just before it is overwritten.
    TR_REPEAT (t, LANES) {
      square[t] = points[places.from[1] + t * span];
      points[places.to[0] + t * span] = joined[t];
    }
    join_square(inverse, square, joined);
    TR_REPEAT (t, LANES) points[places.to[1] + t * span] = joined[t];
  } while (++next != end);
}

static void forward_exchanges(const twos_plan *plan, cvec *points) {
  exchange_squares(plan, false, points);
}

static void inverse_exchanges(const twos_plan *plan, cvec *points) {
  exchange_squares(plan, true, points);
}

static const exchange *plan_exchanges(tr_fft_arena *arena, uint32_t count) {
  exchange *const exchanges = tr_fft_take(arena, count / 2, sizeof *exchanges);
  exchange *next = exchanges;
  uint32_t waiting = count;  // a square that stays where it is
  for (uint32_t i = 0; exchanges && i < count; i++) {
    // Taking from both halves in turn, like the partners, uses all of each cache line at once.
    const uint32_t a = i / 2 + i % 2 * count / 2;
    const uint32_t b = __builtin_bitreverse32(a) >> __builtin_clz(count - 1);
    const uint32_t middle = (count / 2 - 1) & ~1U;
    if (a == b && waiting == count) {
      waiting = a;
    } else if (a == b) {
      *next++ = (exchange){{a, waiting}, {a, waiting}};
      waiting = count;
    } else if ((a ^ b) & middle ? (a & middle) < (b & middle) : a < b) {
      *next++ = (exchange){{a, b}, {b, a}};
    }
  }
  return exchanges;
}

static void run_twos(const void *prepared, const void *source, void *target) {
  const twos_plan *plan = prepared;
  cvec *const points = target;
  run_cut(&plan->first, points, (vreal *)source, 2);
  run_cuts(plan->cuts, NULL, plan->cut_count, false, points, points + plan->square_count * LANES);
  plan->last_pass(plan, points);
}

static tr_fft_stage plan_twos(tr_fft_arena *arena, size_t n, bool inverse, double scale) {
  const size_t top = n / LANES / 4;
  twos_plan plan = {n / LANES / LANES, .last_pass = inverse ? inverse_exchanges : forward_exchanges};
  plan.first = plan_cut(arena, inverse ? inverse_first_cut : forward_first_cut, top, 4, 3, scale);
  for (size_t span = 1, radix = __builtin_ctzl(top) % 2 ? 2 : 4; span < top; span *= radix, radix = 4) {
    plan.cuts[plan.cut_count++] = plan_cut(arena, radix == 2 ? halve : quarter, span, radix, radix - 1, 1);
  }
  plan.exchanges = plan_exchanges(arena, (uint32_t)plan.square_count);
  return TR_FFT_KEEP(arena, run_twos, plan);
}
