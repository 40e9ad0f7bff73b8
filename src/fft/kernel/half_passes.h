// Radix-4 passes over real lines, a line to a lane, that work out only half of each spectrum.
//
// The spectrum of 2h real points fills h slots: bins 0 and h, which are real, share slot 0, and bin k is in
// slot k. A butterfly on bin k of four parts gives bins k, 2h - k, 2h + k and 4h - k of their join. So that
// those land where it read from, every second part is stored backwards, with bin k in slot h - k.
#pragma once

#include "fft/kernel/butterfly.h"
#include "fft/kernel/passes.h"

// From bin k of four parts, already twiddled, bins k, 2h - k, 2h + k and 4h - k.
TR_INLINE void join_bins(cvec v[4]) {
  cvec even_sum, even_difference;
  cross(&even_sum, &even_difference, v[0], v[2]);
  const cvec odd_sum = add(v[1], v[3]);
  const cvec turned = {v[1].i - v[3].i, v[3].r - v[1].r};
  v[0] = add(even_sum, odd_sum);
  v[1] = (cvec){even_difference.r - turned.r, turned.i - even_difference.i};
  v[2] = add(even_difference, turned);
  v[3] = (cvec){even_sum.r - odd_sum.r, odd_sum.i - even_sum.i};
}

// The transpose of join_bins.
TR_INLINE void split_bins(cvec v[4]) {
  cvec even_sum, odd_sum, even_difference, turned;
  cross(&even_sum, &odd_sum, v[0], conjugate(v[3]));
  cross(&even_difference, &turned, v[2], conjugate(v[1]));
  cross(&v[0], &v[2], even_sum, even_difference);
  cross_turned(&v[3], &v[1], odd_sum, turned);
}

// From slot 0 of four parts, slot 0 and bins h, 2h and 3h.
TR_INLINE void join_ends(cvec v[4]) {
  const cvec a = v[0], b = v[1], c = v[2], d = v[3];
  const vreal even = a.r + c.r;
  const vreal odd = b.r + d.r;
  const vreal across = (b.i - d.i) * SQRT_HALF;
  const vreal down = (b.i + d.i) * -SQRT_HALF;
  v[0] = (cvec){even + odd, even - odd};
  v[1] = (cvec){a.i + across, down - c.i};
  v[2] = (cvec){a.r - c.r, d.r - b.r};
  v[3] = (cvec){a.i - across, down + c.i};
}

// The transpose of join_ends.
TR_INLINE void split_ends(cvec v[4]) {
  const cvec a = v[0], b = v[1], c = v[2], d = v[3];
  const vreal even = a.r + a.i;
  const vreal odd = a.r - a.i;
  const vreal across = (b.r - d.r) * SQRT_HALF;
  const vreal down = (b.i + d.i) * -SQRT_HALF;
  v[0] = (cvec){even + c.r, b.r + d.r};
  v[1] = (cvec){odd - c.i, down + across};
  v[2] = (cvec){even - c.r, d.i - b.i};
  v[3] = (cvec){odd + c.i, down - across};
}

// A join that is stored backwards holds its parts in reverse order too.
TR_INLINE size_t part_at(size_t t, bool is_backwards) {
  return is_backwards ? 3 - t : t;
}

TR_INLINE void move_ends(bool inverse, bool is_backwards, size_t h, cvec *block) {
  cvec *parts[4];
  cvec *bins[4];
  TR_REPEAT (t, 4) {
    parts[t] = block + part_at(t, is_backwards) * h;
    bins[t] = block + (is_backwards ? -t % 4 : t) * h;
  }
  cvec v[4];
  TR_REPEAT (t, 4) v[t] = *(inverse ? bins : parts)[t];
  (inverse ? split_ends : join_ends)(v);
  TR_REPEAT (t, 4) *(inverse ? parts : bins)[t] = v[t];
}

// One join, or its transpose.
TR_INLINE void half_block(const pass *self, bool inverse, bool is_backwards, cvec *block) {
  const size_t h = self->span;
  const pair *twiddles = self->twiddles + 3;
  const pair *const last = self->twiddles + 3 * h;
  move_ends(inverse, is_backwards, h, block);
  cvec *rising = block + 1;
  cvec *falling = block + 2 * h - 1;
  do {
    cvec *const in_order[4] = {rising, falling, rising + 2 * h, falling + 2 * h};
    cvec *slots[4];
    TR_REPEAT (t, 4) slots[t] = in_order[part_at(t, is_backwards)];
    cvec v[4];
    if (inverse) {
      TR_REPEAT (t, 4) v[t] = *slots[t];
      split_bins(v);
      *slots[0] = v[0];
      TR_REPEAT (t, 3) *slots[t + 1] = multiply(v[t + 1], conjugate(splat(twiddles[t])));
    } else {
      TR_REPEAT (t, 3) v[t + 1] = *slots[t + 1];
      // Always taken. As in radix4_pass, a branch keeps V8 from mixing the products with the sums.
      if (twiddles < last)
        TR_REPEAT (t, 3) v[t + 1] = multiply(v[t + 1], splat(twiddles[t]));
      v[0] = *slots[0];
      join_bins(v);
      TR_REPEAT (t, 4) *slots[t] = v[t];
    }
    rising++;
    falling--;
    twiddles += 3;
  } while (twiddles != last);
}

TR_INLINE void half_pass(const pass *self, bool inverse, cvec *points, const cvec *end) {
  const size_t joined = 4 * self->span;
  const cvec *const origin = self->origin;
  do {
    if ((size_t)(points - origin) & joined) {
      half_block(self, inverse, true, points);
    } else {
      half_block(self, inverse, false, points);
    }
    points += joined;
  } while (points != end);
}

static void half_join_pass(const pass *self, cvec *points, const cvec *end) {
  half_pass(self, false, points, end);
}

static void half_split_pass(const pass *self, cvec *points, const cvec *end) {
  half_pass(self, true, points, end);
}
