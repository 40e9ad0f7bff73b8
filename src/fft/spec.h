// Turns a spec into its chain of steps.
#pragma once

#include "fft/step.h"

// A crop and a transform for each axis, and the weights of a transpose.
enum { TR_FFT_MAX_STEPS = 2 * TR_MAX_RANK + 1 };

typedef struct tr_fft_chain {
  tr_shape shape;  // of the result
  tr_dtype dtype;
  size_t real_bytes;
  uint32_t axes;  // a bit for each that is transformed
  tr_shape used;  // what cropping leaves of the input
  // The largest array on the way. The steps mean nothing if this passes the working-set limit.
  uint64_t most_bytes;
  size_t step_count;
  tr_fft_step steps[TR_FFT_MAX_STEPS];
} tr_fft_chain;

// A whole input or output. Its transforms use the corner `used`.
typedef struct tr_fft_side {
  tr_shape shape, used;
  size_t parts;
} tr_fft_side;

// A spec's separate transforms, one for each index on the other axes, as range.h sees them.
typedef struct tr_fft_batch {
  size_t count;
  uint32_t axes;
  tr_fft_side input, output;
  size_t input_reals;
  tr_fft_layout blocks;  // the input, with the axes from the first transformed one to the last seen as one
  bool is_long;          // enough for rounding among the subnormal numbers to add up
  void *factors;         // room for a real number for each
} tr_fft_batch;

static inline bool tr_fft_is_dct(const tr_fft_spec *spec) {
  return spec->type >= TR_FFT_TYPE_DCT1;
}

tr_status tr_fft_make_chain(const tr_fft_spec *spec, tr_fft_chain *chain);

// It has no room for factors yet.
tr_fft_batch tr_fft_batch_of(const tr_fft_spec *spec, const tr_fft_chain *chain);
