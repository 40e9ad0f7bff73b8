// Roots of unity.
#pragma once

#include "base/vector.h"

// The real and imaginary parts of exp(-2 pi i k / n), for k < n < 2^29. Each is within about an ulp, and
// those on the axes are exact.
f64x2 tr_fft_root(uint32_t k, uint32_t n);
