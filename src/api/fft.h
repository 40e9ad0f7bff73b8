// The FFT exports that only the wrapper uses.
#pragma once

#include "tilerand.h"

// The bytes that a spec's plan holds, or more than the working-set limit if it cannot be made.
TR_API double tr_fft_working_bytes(const tr_fft_spec *spec);

// The least length from `length` on with no prime factor above 5.
TR_API double tr_fft_smooth_length(uint32_t length);

// k * step for the first `count` bins of n, where k is negative from `first_negative` on.
TR_API void tr_fft_frequencies(uint32_t n, uint32_t count, uint32_t first_negative, double step,
                               double *frequencies);
