// N-dimensional convolution: through the FFT, or summed directly where one array is small.
#pragma once

#include "tilerand.h"

// A box of the full convolution of two arrays of one rank and dtype, neither empty.
typedef struct tr_convolution {
  tr_dtype dtype;  // float32, float64, complex64 or complex128
  uint32_t axes;   // a bit for each axis to convolve; the others broadcast
  tr_shape a;
  tr_shape b;
  tr_shape start;
  tr_shape size;
} tr_convolution;

// What tr_convolve will allocate, beside its plans.
TR_API double tr_convolve_bytes(const tr_convolution *job);

TR_API tr_status tr_convolve(const tr_convolution *job, const void *a, const void *b, void *out);
