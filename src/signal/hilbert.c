#include "signal/hilbert.h"

#include "base/memory.h"
#include "base/shape.h"
#include "fft/fft.h"

#define TR_TEMPLATE "signal/hilbert.inc"
#include "math/each_real.h"

static tr_fft_spec forward_spec(tr_dtype dtype, const tr_shape *shape) {
  return (tr_fft_spec){.type = TR_FFT_TYPE_RFFT,
                       .dtype = dtype,
                       .shape = *shape,
                       .axis_count = 1,
                       .axes = {1},
                       .lengths = {shape->dims[1]}};
}

double tr_signal_hilbert_bytes(tr_dtype dtype, const tr_shape *shape) {
  const tr_fft_spec forward = forward_spec(dtype, shape);
  return 4 * (double)tr_shape_size(shape) * (double)tr_dtype_bytes(dtype) +
         2 * (double)tr_fft_plan_bytes(&forward);
}

// H(x) is real, so two real transforms do the work of SciPy's two complex ones. Turning the bins at 0 and
// Nyquist makes them imaginary, and the inverse drops those, as it should.
tr_status tr_signal_hilbert(tr_dtype dtype, const tr_shape *shape, const void *x, void *analytic) {
  const bool is_single = dtype == TR_FLOAT32;
  const tr_fft_spec forward = forward_spec(dtype, shape);
  tr_fft_spec inverse = forward;
  inverse.type = TR_FFT_TYPE_IRFFT;
  TR_TRY(tr_fft_result(&forward, &inverse.shape, &inverse.dtype));
  TR_TRY(tr_fft(&forward, x, analytic));
  (is_single ? turn_f32 : turn_f64)(analytic, (size_t)tr_shape_size(&inverse.shape));

  const size_t count = (size_t)tr_shape_size(shape);
  void *transformed = tr_alloc_array(count, tr_dtype_bytes(dtype));
  if (!transformed) return TR_NO_MEMORY;
  const tr_status status = tr_fft_in_range(&inverse, analytic, transformed);
  if (status == TR_OK) (is_single ? interleave_f32 : interleave_f64)(x, transformed, count, analytic);
  tr_free(transformed);
  return status;
}
