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

// exp(-2 pi i k t / p), for k from p / 2 down to 1, and t from 1 to p / 2.
static const pair *plan_prime_roots(tr_fft_arena *arena, size_t p) {
  const size_t half = p / 2;
  pair *roots = tr_fft_take(arena, half * half, sizeof *roots);
  for (size_t i = 0; roots && i < half * half; i++)
    roots[i] = root((half - i / half) * (i % half + 1) % p, p);
  return roots;
}

// KissFFT's butterfly for other primes forms every product. Pairing points t and p - t, and bins likewise,
// leaves a quarter of them. Point t's twiddle is twiddles[t * step].
TR_INLINE void prime_butterfly(size_t p, size_t span, const cvec *twiddles, size_t step, const pair *roots,
                               cvec *points) {
  struct paired {
    cvec sum, difference;
  } pairs[TR_FFT_LARGEST_RADIX / 2], *next = pairs;
  const struct paired *const last = pairs + p / 2;
  cvec *low = points;
  cvec *high = points + p * span;
  const cvec *high_twiddle = twiddles + p * step;
  const cvec first = *points;
  cvec total = first;
  do {
    cross(&next->sum, &next->difference, multiply(*(low += span), *(twiddles += step)),
          multiply(*(high -= span), *(high_twiddle -= step)));
    total = add(total, next->sum);
  } while (++next != last);
  *points = total;
  do {
    cvec cosines = first;
    cvec sines = {0};
    next = pairs;
    do {
      cosines = add(cosines, scaled(next->sum, roots->r));
      sines = add(sines, scaled(next->difference, roots->i));
      roots++;
    } while (++next != last);
    cross_turned(high, low, cosines, sines);
    high += span;
  } while ((low -= span) != points);
}

static void prime_pass(const pass *self, cvec *points, const cvec *end) {
  const size_t p = self->radix;
  const size_t span = self->span;
  const size_t stride = twiddle_stride(self);
  const cvec *twiddles = self->kiss->twiddles;
  const pair *roots = self->twiddles;
  for (; points != end; points += p * span) {
    for (size_t k = 0; k < span; k++) prime_butterfly(p, span, twiddles, k * stride, roots, points + k);
  }
}
