// The passes for odd factors, which share KissFFT's table of twiddles.
#pragma once

#include "fft/kernel/butterfly.h"
#include "fft/kernel/passes.h"
#include "fft/lengths.h"

static kiss_fft_cfg plan_kiss(tr_fft_arena *arena, size_t n) {
  kiss_fft_cfg kiss = tr_fft_take(arena, 1, sizeof *kiss + n * sizeof(cvec));
  if (!kiss) return NULL;
  // kiss_fft_alloc would take these from the C library's sine, without the exact reduction.
  kiss->nfft = (int)n;
  cvec *twiddles = kiss->twiddles;
  for (size_t k = 0; k < n; k++) twiddles[k] = splat(root(k, n));
  return kiss;
}

TR_INLINE size_t twiddle_stride(const pass *self) {
  return (size_t)self->kiss->nfft / (self->radix * self->span);
}

static void radix3_pass(const pass *self, cvec *points, const cvec *end) {
  const size_t span = self->span;
  const size_t stride = twiddle_stride(self);
  for (; points != end; points += 3 * span) kf_bfly3(points, stride, self->kiss, span);
}

static void radix5_pass(const pass *self, cvec *points, const cvec *end) {
  const size_t span = self->span;
  const size_t stride = twiddle_stride(self);
  for (; points != end; points += 5 * span) kf_bfly5(points, stride, self->kiss, (int)span);
}

// KissFFT's butterfly for other primes forms every product. Pairing points t and p - t, and bins likewise,
// leaves a quarter of them. Point t's twiddle is twiddles[t * step], and twiddles[j * root_step] is exp(-2 pi
// i j / p).
TR_INLINE void prime_butterfly(size_t p, size_t span, const cvec *twiddles, size_t step, size_t root_step,
                               cvec *points) {
  cvec sums[TR_FFT_LARGEST_RADIX / 2 + 1];
  cvec differences[TR_FFT_LARGEST_RADIX / 2 + 1];
  const cvec first = points[0];
  cvec total = first;
  for (size_t t = 1; t <= p / 2; t++) {
    cross(&sums[t], &differences[t], multiply(points[t * span], twiddles[t * step]),
          multiply(points[(p - t) * span], twiddles[(p - t) * step]));
    total = add(total, sums[t]);
  }
  points[0] = total;
  for (size_t k = 1; k <= p / 2; k++) {
    cvec cosines = first;
    cvec sines = {0};
    for (size_t t = 1, j = k; t <= p / 2; t++, j = j + k < p ? j + k : j + k - p) {
      cosines = add(cosines, scaled(sums[t], twiddles[j * root_step].r));
      sines = add(sines, scaled(differences[t], twiddles[j * root_step].i));
    }
    cross_turned(&points[(p - k) * span], &points[k * span], cosines, sines);
  }
}

static void prime_pass(const pass *self, cvec *points, const cvec *end) {
  const size_t p = self->radix;
  const size_t span = self->span;
  const size_t stride = twiddle_stride(self);
  const cvec *twiddles = self->kiss->twiddles;
  for (; points != end; points += p * span) {
    for (size_t k = 0; k < span; k++)
      prime_butterfly(p, span, twiddles, k * stride, span * stride, points + k);
  }
}
