#include "signal/convolve.h"

#include "base/box.h"
#include "base/memory.h"
#include "base/shape.h"
#include "fft/fft.h"
#include "signal/direct.h"
#include "signal/elementwise.h"

// The circular convolution that stands in for the linear one.
typedef struct layout {
  const tr_elementwise *loops;
  tr_fft_spec forward;  // but for its input's shape
  tr_shape circular;
  tr_shape spectrum;
  size_t bin_bytes;
} layout;

static layout lay_out(const tr_convolution *job) {
  const tr_elementwise *loops = tr_elementwise_for(job->dtype);
  const bool is_real = job->dtype == loops->real_dtype;
  layout plan = {.loops = loops, .circular = job->a};
  tr_fft_spec *forward = &plan.forward;
  forward->type = is_real ? TR_FFT_TYPE_RFFT : TR_FFT_TYPE_FFT;
  forward->dtype = job->dtype;
  for (uint32_t axis = 0; axis < job->a.rank; axis++) {
    plan.circular.dims[axis] = TR_MAX(job->a.dims[axis], job->b.dims[axis]);
    if (!(job->axes >> axis & 1)) continue;
    // What wraps round may land anywhere outside the box, so this can be shorter than the full length.
    const uint32_t full = job->a.dims[axis] + job->b.dims[axis] - 1;
    const uint32_t start = job->start.dims[axis];
    plan.circular.dims[axis] = tr_fft_next_fast_length(TR_MAX(start + job->size.dims[axis], full - start));
    forward->axes[forward->axis_count] = axis;
    forward->lengths[forward->axis_count++] = plan.circular.dims[axis];
  }
  plan.spectrum = plan.circular;
  plan.bin_bytes = tr_dtype_bytes(forward->axis_count ? loops->complex_dtype : job->dtype);
  if (is_real && forward->axis_count) {
    uint32_t *halved = &plan.spectrum.dims[forward->axes[forward->axis_count - 1]];
    *halved = *halved / 2 + 1;
  }
  return plan;
}

double tr_convolve_bytes(const tr_convolution *job) {
  const layout plan = lay_out(job);
  return 3.0 * (double)tr_shape_size(&plan.spectrum) * (double)plan.bin_bytes;
}

// Transforms one operand and broadcasts it to the shape of the product.
static tr_status spread_spectrum(const layout *plan, const tr_shape *shape, const void *operand,
                                 void *scratch, void *spectrum) {
  tr_shape own = *shape;
  if (plan->forward.axis_count) {
    tr_fft_spec spec = plan->forward;
    tr_dtype dtype;
    spec.shape = *shape;
    TR_TRY(tr_fft_result(&spec, &own, &dtype));
    if (tr_shape_equal(&own, &plan->spectrum)) return tr_fft(&spec, operand, spectrum);
    TR_TRY(tr_fft(&spec, operand, scratch));
    operand = scratch;
  }
  tr_copy_box(&plan->spectrum, plan->bin_bytes, spectrum, (tr_corner){&plan->spectrum, NULL}, operand,
              (tr_corner){&own, NULL});
  return TR_OK;
}

// `room` holds three spectra.
static tr_status convolve_in(char *room, const layout *plan, const tr_convolution *job, const void *a,
                             const void *b, void *out) {
  const size_t bins = (size_t)tr_shape_size(&plan->spectrum);
  char *product = room;
  char *factor = product + bins * plan->bin_bytes;
  char *scratch = factor + bins * plan->bin_bytes;
  TR_TRY(spread_spectrum(plan, &job->a, a, scratch, product));
  TR_TRY(spread_spectrum(plan, &job->b, b, scratch, factor));
  if (plan->bin_bytes == plan->loops->bytes) {
    plan->loops->multiply(product, factor, product, bins);
  } else {
    plan->loops->multiply_complex(product, factor, bins);
  }

  const char *circular = product;
  if (plan->forward.axis_count) {
    tr_fft_spec inverse = plan->forward;
    inverse.type = inverse.type == TR_FFT_TYPE_RFFT ? TR_FFT_TYPE_IRFFT : TR_FFT_TYPE_IFFT;
    inverse.dtype = plan->loops->complex_dtype;
    inverse.shape = plan->spectrum;
    TR_TRY(tr_fft(&inverse, product, factor));
    circular = factor;
  }
  tr_copy_box(&job->size, tr_dtype_bytes(job->dtype), out, (tr_corner){&job->size, NULL}, circular,
              (tr_corner){&plan->circular, job->start.dims});
  return TR_OK;
}

tr_status tr_convolve(const tr_convolution *job, const void *a, const void *b, void *out) {
  if (tr_direct_is_quicker(job)) return tr_convolve_directly(job, a, b, out);
  const layout plan = lay_out(job);
  char *room = tr_alloc_array(tr_shape_size(&plan.spectrum), 3 * plan.bin_bytes);
  if (!room) return TR_NO_MEMORY;
  const tr_status status = convolve_in(room, &plan, job, a, b, out);
  tr_free(room);
  return status;
}
