// The elementwise loops round a transform, for single and double precision alike.
#pragma once

#include <stdbool.h>

#include "tilerand.h"

enum { TR_CORRELATE_BYTES = 112 };

// Counts are exact: nothing past them is read or written. `out` may be one of the inputs.
typedef struct tr_elementwise {
  size_t bytes;  // of one real number
  tr_dtype real_dtype;
  tr_dtype complex_dtype;
  // out = from, rounded.
  void (*from_double)(const double *from, void *out, size_t count);
  // As in fft/fft.h. It is finite only if all the values are.
  double (*rough_peak)(const void *values, size_t count);
  // out = a * b.
  void (*multiply)(const void *a, const void *b, void *out, size_t count);
  // sum += a * b.
  void (*multiply_add)(const void *a, const void *b, void *sum, size_t count);
  // values /= divisors, or 0 where a divisor is `least` or under.
  void (*divide_above)(void *values, const void *divisors, double least, size_t count);
  // values *= factors, over `count` complex numbers of each.
  void (*multiply_complex)(void *values, const void *factors, size_t count);
  // values *= gains, over `count` complex values and real gains.
  void (*scale_complex)(void *values, const double *gains, size_t count);
  // x[i] = the sum over t of weights[t] * x[i + reach - delays[t]], where no delay passes `reach`. Unlike the
  // others it rounds `count` up, to a multiple of TR_CORRELATE_BYTES.
  void (*correlate)(void *x, size_t reach, const void *weights, const uint32_t *delays, size_t taps,
                    size_t count);
} tr_elementwise;

// The loops in the precision of a float or complex dtype.
const tr_elementwise *tr_elementwise_for(tr_dtype dtype);
