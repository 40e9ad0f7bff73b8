// A real line of even length 2h, read as h complex points: the even samples real, the odd ones imaginary.
//
// One formula turns the transform Z of those points into the half spectrum X, and X back into Z:
//   out[k] = s + t[k] d,  out[h - k] = conj(s - t[k] d),  where s, d = in[k] +- conj(in[h - k]).
#pragma once

#include "fft/kernel/complex_line.h"

typedef struct {
  size_t h;
  complex_plan line;
  const cvec *twiddles;  // t[k] for k from 1 to h / 2, a block at a time
} packed_plan;

static void plan_packed(tr_fft_arena *arena, packed_plan *plan, const tr_fft_step *step) {
  const size_t count = step->n / 4;
  const bool to_half = step->source.form == TR_FFT_REAL;
  plan->h = step->n / 2;
  plan_complex(arena, &plan->line, plan->h, step->inverse, to_half ? step->scale / 2 : step->scale);
  cvec *twiddles = tr_fft_take(arena, (count + LANES - 1) / LANES, sizeof(cvec));
  plan->twiddles = twiddles;
  for (size_t k = 0; twiddles && k < count; k += LANES, twiddles++) {
    for (size_t lane = 0; lane < LANES; lane++) {
      pair w = root(1 + block_start(k, count) + lane, step->n);
      if (step->inverse) w.i = -w.i;
      set_lane(twiddles, lane, to_half ? (pair){w.i, -w.r} : (pair){-w.i, w.r});
    }
  }
}

TR_INLINE void mix_block(cvec front, cvec back, cvec twiddle, pair *to_front, pair *to_back) {
  back = reversed(back);
  const cvec s = {front.r + back.r, front.i - back.i};
  const cvec d = multiply((cvec){front.r - back.r, front.i + back.i}, twiddle);
  store_pairs(to_front, add(s, d));
  store_pairs(to_back, reversed((cvec){s.r - d.r, d.i - s.i}));
}

// Applies the formula to every k but 0. `target` may be `source`.
static void mix_halves(const packed_plan *plan, const pair *source, pair *target) {
  const size_t h = plan->h;
  const cvec *twiddles = plan->twiddles;
  // The middle block may overlap the one before, so it is read before that is written.
  const size_t middle = h / 2 - LANES + 1;
  const size_t mirror = h - LANES + 1;
  const cvec middle_front = load_pairs(source + middle);
  const cvec middle_back = load_pairs(source + mirror - middle);
  for (size_t k = 1; k < middle; k += LANES) {
    mix_block(load_pairs(source + k), load_pairs(source + mirror - k), *twiddles++, target + k,
              target + mirror - k);
  }
  mix_block(middle_front, middle_back, *twiddles, target + middle, target + mirror - middle);
}

static void packed_to_half(const packed_plan *plan, const real *source, pair *target) {
  run_complex(&plan->line, (const pair *)source, target);
  mix_halves(plan, target, target);
  const pair sums = target[0];
  target[0] = (pair){(sums.r + sums.i) * 2, 0};
  target[plan->h] = (pair){(sums.r - sums.i) * 2, 0};
}

static void packed_from_half(const packed_plan *plan, const pair *source, real *target) {
  pair *points = (pair *)target;
  const real first = source[0].r;
  const real last = source[plan->h].r;
  mix_halves(plan, source, points);
  points[0] = (pair){first + last, first - last};
  run_complex(&plan->line, points, points);
}
