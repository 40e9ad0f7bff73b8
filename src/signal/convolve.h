// N-dimensional convolution, a block at a time: through the FFT, or summed directly where the kernel is
// small.
#pragma once

#include "signal/boundary.h"

enum { TR_MOST_DIRECT_TAPS = 96 };

// A box of the full convolution of two arrays of one rank and dtype, neither empty.
//
// Each `step` of the box comes from a `block` of the signal that ends where the step does. So on a convolved
// axis a block exceeds its step by the kernel's length less one; the FFT makes do with less where it would
// hold only zeros. On any other axis the two are equal.
typedef struct tr_convolution {
  tr_dtype dtype;        // float32, float64, complex64 or complex128
  uint32_t axes;         // a bit for each axis to convolve; the others broadcast
  uint32_t is_direct;    // only for one real kernel, of at most TR_MOST_DIRECT_TAPS
  tr_boundary boundary;  // beyond the signal's ends, on the convolved axes
  tr_shape signal;
  tr_shape kernel;
  tr_shape start;
  tr_shape size;
  tr_shape step;
  tr_shape block;
} tr_convolution;

// A length of at least `least` that is quick to transform.
TR_API uint32_t tr_convolve_length(uint32_t least);

// Allocates three blocks or their spectra, beside its plans. If `are_finite` is left true, so are all the
// sums.
TR_API tr_status tr_convolve(const tr_convolution *job, const void *signal, const void *kernel, void *out,
                             uint32_t *are_finite);
