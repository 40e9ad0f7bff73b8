// What a length's factors mean for the choice of algorithm.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
  TR_FFT_LARGEST_RADIX = 97,
  TR_FFT_LONG_LINE = 1 << 20,  // from here on, plans give up some speed to save memory
};

// Whether butterflies for n's prime factors are quicker than Bluestein's algorithm, given a line for every
// lane.
bool tr_fft_is_smooth_in_lanes(size_t n);

// The same for a lone line, which leaves some lanes empty if it is short and does not divide among them.
bool tr_fft_is_smooth(size_t n);

// The largest factor of n that is at most its square root.
size_t tr_fft_middle_factor(size_t n);

// The least length from `least` on with no prime factor above 5.
uint64_t tr_fft_next_smooth(uint32_t least);

// The length to which Bluestein's algorithm pads a convolution of `least` points.
size_t tr_fft_convolution_length(size_t least);
