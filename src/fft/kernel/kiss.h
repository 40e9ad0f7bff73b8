// KissFFT, compiled with a vector as its scalar. Its butterflies make the passes for every odd factor.
#pragma once

#define kiss_fft_scalar vreal
#define kiss_fft KISS_NAME(fft)
#define kiss_fft_alloc KISS_NAME(alloc)
#define kiss_fft_cleanup KISS_NAME(cleanup)
#define kiss_fft_next_fast_size KISS_NAME(next_fast_size)
#define kiss_fft_stride KISS_NAME(stride)

// The general butterfly wants room for one prime's worth of points. That is small, and the stack cannot
// refuse.
#define KISS_FFT_USE_ALLOCA

#include "kiss_fft.c"  // NOLINT(bugprone-suspicious-include)
