// The large array is padded with zeros to the result's size plus the kernel's. Each tap then lies at a fixed
// offset in it, so one flat loop serves every rank; what it computes between the rows is cropped away.
#include "signal/direct.h"

#include <string.h>

#include "base/box.h"
#include "base/memory.h"
#include "base/shape.h"
#include "signal/elementwise.h"

// About where the FFT catches up, over one axis and over several.
enum { MOST_TAPS_IN_LINE = 48, MOST_TAPS = 96 };

static bool kernel_is_a(const tr_convolution *job) {
  return tr_shape_size(&job->a) < tr_shape_size(&job->b);
}

static tr_shape padded_shape(const tr_convolution *job, const tr_shape *kernel) {
  tr_shape padded = job->size;
  for (uint32_t axis = 0; axis < padded.rank; axis++) padded.dims[axis] += kernel->dims[axis] - 1;
  return padded;
}

bool tr_direct_is_quicker(const tr_convolution *job) {
  const tr_shape *kernel = kernel_is_a(job) ? &job->a : &job->b;
  for (uint32_t axis = 0; axis < kernel->rank; axis++) {
    const bool is_batch_of_kernels = !(job->axes >> axis & 1) && kernel->dims[axis] > 1;
    if (is_batch_of_kernels) return false;
  }
  const tr_shape padded = padded_shape(job, kernel);
  const bool is_one_axis = (job->axes & (job->axes - 1)) == 0;
  return job->dtype == tr_elementwise_for(job->dtype)->real_dtype &&
         tr_shape_size(kernel) <= (is_one_axis ? MOST_TAPS_IN_LINE : MOST_TAPS) &&
         tr_shape_size(&padded) / 2 <= tr_shape_size(&job->size) + MOST_TAPS;
}

// Convolution turns the kernel round, so its last tap is at offset 0.
static void list_offsets(const tr_shape *kernel, const tr_shape *padded, size_t taps, uint32_t *offsets) {
  for (size_t tap = 0; tap < taps; tap++) {
    size_t rest = taps - 1 - tap;
    uint32_t stride = 1;
    offsets[tap] = 0;
    for (uint32_t axis = kernel->rank; axis-- > 0; stride *= padded->dims[axis]) {
      offsets[tap] += rest % kernel->dims[axis] * stride;
      rest /= kernel->dims[axis];
    }
  }
}

// Copies in the part of the signal that reaches the result.
static void fill_padded(const tr_convolution *job, const tr_shape *kernel, const tr_shape *shape,
                        const void *signal, const tr_shape *padded, void *values) {
  tr_shape used = *shape;
  uint32_t skipped[TR_MAX_RANK];
  uint32_t zeros[TR_MAX_RANK];
  for (uint32_t axis = 0; axis < used.rank; axis++) {
    const uint32_t start = job->start.dims[axis];
    const uint32_t reach = kernel->dims[axis] - 1;
    skipped[axis] = start - TR_MIN(start, reach);
    zeros[axis] = reach - TR_MIN(start, reach);
    used.dims[axis] = TR_MIN(shape->dims[axis] - skipped[axis], padded->dims[axis] - zeros[axis]);
  }
  tr_copy_box(&used, tr_dtype_bytes(job->dtype), values, (tr_corner){padded, zeros}, signal,
              (tr_corner){shape, skipped});
}

tr_status tr_convolve_directly(const tr_convolution *job, const void *a, const void *b, void *out) {
  const tr_elementwise *loops = tr_elementwise_for(job->dtype);
  const bool swapped = kernel_is_a(job);
  const tr_shape *kernel = swapped ? &job->a : &job->b;
  const tr_shape padded = padded_shape(job, kernel);
  const size_t size = (size_t)tr_shape_size(&padded);
  char *values = tr_alloc_array(size + TR_CORRELATE_STEP, loops->bytes);
  if (!values) return TR_NO_MEMORY;
  memset(values, 0, (size + TR_CORRELATE_STEP) * loops->bytes);
  fill_padded(job, kernel, swapped ? &job->b : &job->a, swapped ? b : a, &padded, values);

  uint32_t offsets[MOST_TAPS] = {0};
  const size_t taps = (size_t)tr_shape_size(kernel);
  list_offsets(kernel, &padded, taps, offsets);
  const size_t steps = (size - offsets[0] + TR_CORRELATE_STEP - 1) / TR_CORRELATE_STEP;
  // In place, since no sum reads a value before its own.
  loops->correlate(values, swapped ? a : b, offsets, taps, values, steps * TR_CORRELATE_STEP);
  tr_copy_box(&job->size, loops->bytes, out, (tr_corner){&job->size, NULL}, values,
              (tr_corner){&padded, NULL});
  tr_free(values);
  return TR_OK;
}
