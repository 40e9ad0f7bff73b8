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
  return costs_at_most(n, n % 4 ? TR_MIN(TR_FFT_LARGEST_RADIX, 13 + n / 16) : TR_FFT_LARGEST_RADIX);
}

size_t tr_fft_middle_factor(size_t n) {
  size_t factor = (size_t)__builtin_sqrt((double)n);
  while (n % factor) factor--;
  return factor;
}

// The cheapest unit * 2^a * 3^b * 5^c from `least` on, with 3^b * 5^c at most `most_odd`. A point costs 24,
// and with `weighs` more for each odd pass, as measured.
static uint64_t cheapest_length(uint64_t least, uint64_t unit, uint64_t most_odd, bool weighs) {
  uint64_t best = 0;
  uint64_t least_cost = UINT64_MAX;
  for (uint64_t fives = 1, c = 0; fives <= most_odd; fives *= 5, c++) {
    for (uint64_t odd = fives, b = 0; odd <= most_odd; odd *= 3, b++) {
      uint64_t length = unit * odd;
      while (length < least) length *= 2;
      const uint64_t cost = length * (24 + weighs * (2 * b + 3 * c));
      if (cost < least_cost) {
        least_cost = cost;
        best = length;
      }
    }
  }
  return best;
}

uint64_t tr_fft_next_smooth(uint32_t least) {
  return cheapest_length(least, 1, 2 * (uint64_t)least, false);
}

size_t tr_fft_convolution_length(size_t least) {
  return (size_t)cheapest_length(least, 16, 135, least < TR_FFT_LONG_LINE);
}

uint32_t tr_fft_next_fast_length(uint32_t length) {
  if (length <= 6) return TR_MAX(length, 1);
  // A real line is packed into half as many complex points, which fill four lanes.
  const uint64_t fast = cheapest_length(length, 8, length, true);
  return fast > UINT32_MAX ? 0 : (uint32_t)fast;
}
