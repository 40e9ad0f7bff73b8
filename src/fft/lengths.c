#include "fft/lengths.h"

#include "base/memory.h"
#include "fft/fft.h"

// A prime factor p above 5 costs in proportion to p.
static bool costs_at_most(size_t n, size_t limit) {
  size_t cost = 0;
  for (size_t p = 2; p <= limit; p++) {
    for (; n % p == 0; n /= p) cost += p > 5 ? p : 0;
  }
  return n == 1 && cost <= limit;
}

bool tr_fft_is_smooth_in_lanes(size_t n) {
  return costs_at_most(n, TR_FFT_LARGEST_RADIX);
}

bool tr_fft_is_smooth(size_t n) {
  return costs_at_most(n, TR_MIN(TR_FFT_LARGEST_RADIX, 13 + n / 16));
}

size_t tr_fft_middle_factor(size_t n) {
  size_t factor = (size_t)__builtin_sqrt((double)n);
  while (n % factor) factor--;
  return factor;
}

uint64_t tr_fft_next_smooth(uint64_t least, uint64_t unit, uint64_t most_odd) {
  uint64_t best = UINT64_MAX;
  for (uint64_t fives = 1; fives <= most_odd; fives *= 5) {
    for (uint64_t odd = fives; odd <= most_odd; odd *= 3) {
      uint64_t length = unit * odd;
      while (length < least) length *= 2;
      best = TR_MIN(best, length);
    }
  }
  return best;
}

size_t tr_fft_convolution_length(size_t least) {
  // Odd passes are slower than even ones, so few are worth a shorter length until memory matters.
  return (size_t)tr_fft_next_smooth(least, 16, least < TR_FFT_LONG_LINE ? 15 : 135);
}

uint32_t tr_fft_next_fast_length(uint32_t length) {
  if (length <= 6) return TR_MAX(length, 1);
  // A real line is packed into half as many complex points, which fill four lanes.
  const uint64_t fast = tr_fft_next_smooth(length, 8, length);
  return fast > UINT32_MAX ? 0 : (uint32_t)fast;
}
