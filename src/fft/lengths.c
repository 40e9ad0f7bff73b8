#include "fft/lengths.h"

#include "base/memory.h"
#include "fft/fft.h"

// A prime factor p above 5 costs in proportion to p. Bluestein's algorithm costs about as much as the largest
// radix does when the lanes are full, and a short line leaves some empty.
bool tr_fft_is_smooth(size_t n) {
  const size_t limit = TR_MIN(TR_FFT_LARGEST_RADIX, 13 + n / 16);
  size_t cost = 0;
  for (size_t p = 2; p <= limit; p++) {
    for (; n % p == 0; n /= p) cost += p > 5 ? p : 0;
  }
  return n == 1 && cost <= limit;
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
  // Odd passes are slower than even ones, so only a few are worth the shorter length.
  return (size_t)tr_fft_next_smooth(least, 16, 15);
}

uint32_t tr_fft_next_fast_length(uint32_t length) {
  if (length <= 6) return TR_MAX(length, 1);
  // A real line is packed into half as many complex points, which fill four lanes.
  const uint64_t fast = tr_fft_next_smooth(length, 8, length);
  return fast > UINT32_MAX ? 0 : (uint32_t)fast;
}
