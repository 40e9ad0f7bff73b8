// A real line of even length 2h, read as h complex points: the even samples real, the odd ones imaginary.
//
// One formula turns the transform Z of those points into the half spectrum X, and X back into half of Z:
//   out[k] = b + t[k] (a - b),  out[h - k] = conj(a - t[k] (a - b)),  where a = in[k] and b = conj(in[h -
//   k]).
#pragma once

#include "fft/kernel/complex_line.h"

typedef struct {
  size_t h;
  tr_fft_stage line;
  const cvec *twiddles;  // t[k] for k from 1 to h / 2, a block at a time
} packed_plan;

TR_INLINE void mix_block(cvec front, cvec back, cvec twiddle, pair *to_front, pair *to_back) {
  back = reversed(back);
  const cvec change = multiply((cvec){front.r - back.r, front.i + back.i}, twiddle);
  store_pairs(to_front, (cvec){change.r + back.r, change.i - back.i});
  store_pairs(to_back, reversed((cvec){front.r - change.r, change.i - front.i}));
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

static void packed_to_half(const void *prepared, const void *source, void *to) {
  const packed_plan *plan = prepared;
  pair *target = to;
  tr_fft_run_stage(&plan->line, source, target);
  mix_halves(plan, target, target);
  const pair sums = target[0];
  target[0] = (pair){sums.r + sums.i, 0};
  target[plan->h] = (pair){sums.r - sums.i, 0};
}

static void packed_from_half(const void *prepared, const void *from, void *target) {
  const packed_plan *plan = prepared;
  const pair *source = from;
  pair *points = target;
  const real first = source[0].r / 2;
  const real last = source[plan->h].r / 2;
  mix_halves(plan, source, points);
  points[0] = (pair){first + last, first - last};
  tr_fft_run_stage(&plan->line, points, points);
}

static tr_fft_stage plan_packed(tr_fft_arena *arena, const tr_fft_step *step) {
  const size_t count = step->n / 4;
  const bool to_half = step->source.form == TR_FFT_REAL;
  cvec *twiddles = tr_fft_take(arena, (count + LANES - 1) / LANES, sizeof(cvec));
  const packed_plan plan = {
      step->n / 2, plan_complex(arena, step->n / 2, step->inverse, (2 - to_half) * step->scale), twiddles};
  // t[k] = (1 -+ i w^k) / 2, with the upper sign on the way to the spectrum, and w the transform's own root.
  const f64x2 signs = {to_half ? -0.5 : 0.5, to_half == step->inverse ? -0.5 : 0.5};
  for (size_t k = 0; twiddles && k < count; k += LANES, twiddles++) {
    for (size_t lane = 0; lane < LANES; lane++) {
      const f64x2 w = tr_fft_root((uint32_t)(1 + block_start(k, count) + lane), (uint32_t)step->n) * signs;
      set_lane(twiddles, lane, (pair){(real)(0.5 + w.y), (real)w.x});
    }
  }
  return TR_FFT_KEEP(arena, to_half ? packed_to_half : packed_from_half, plan);
}
