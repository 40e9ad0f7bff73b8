#include "signal/convolve.h"

#include <math.h>
#include <string.h>

#include "base/box.h"
#include "base/memory.h"
#include "base/shape.h"
#include "fft/fft.h"
#include "signal/elementwise.h"

enum { CACHE_LINE = 64 };

// What every block of a job shares.
typedef struct workspace {
  const tr_elementwise *loops;
  size_t item_bytes;
  size_t cells, bins;  // of a block, and of its spectrum
  char *values, *spectrum, *factors;
  tr_fft_spec forward, inverse;
} workspace;

uint32_t tr_convolve_length(uint32_t least) {
  return tr_fft_next_fast_length(least);
}

static bool is_convolved(const tr_convolution *job, uint32_t axis) {
  return job->axes >> axis & 1;
}

// Fills a block with an operand's elements from index `origin` on, and with zeros where it has none.
static void load_block(const workspace *work, const tr_shape *block, const tr_shape *shape,
                       const void *operand, const int32_t *origin) {
  tr_shape used = *block;
  uint32_t skipped[TR_MAX_RANK] = {0};
  uint32_t zeros[TR_MAX_RANK] = {0};
  for (uint32_t axis = 0; axis < used.rank; axis++) {
    if (shape->dims[axis] == 1) continue;
    skipped[axis] = TR_MAX(origin[axis], 0);
    zeros[axis] = skipped[axis] - origin[axis];
    used.dims[axis] = TR_MIN(shape->dims[axis] - skipped[axis], block->dims[axis] - zeros[axis]);
  }
  if (!tr_shape_equal(&used, block)) memset(work->values, 0, tr_shape_size(block) * work->item_bytes);
  tr_copy_box(&used, work->item_bytes, work->values, (tr_corner){block, zeros}, operand,
              (tr_corner){shape, skipped});
}

// A box of the signal, and its place in a block.
typedef struct piece {
  tr_shape size;
  uint32_t from[TR_MAX_RANK];
  uint32_t to[TR_MAX_RANK];
} piece;

// Copies every piece that has `part`'s place on the axes before `axis`.
static void copy_pieces(const workspace *work, const tr_convolution *job, const void *signal,
                        const int32_t *origin, const tr_shape *used, piece *part, uint32_t axis) {
  if (axis == used->rank) {
    tr_copy_box(&part->size, work->item_bytes, work->values, (tr_corner){&job->block, part->to}, signal,
                (tr_corner){&job->signal, part->from});
    return;
  }
  for (uint32_t done = 0; done < used->dims[axis]; done += part->size.dims[axis]) {
    const tr_stretch stretch = tr_stretch_at(job->boundary, job->signal.dims[axis],
                                             (int64_t)origin[axis] + done, used->dims[axis] - done);
    // A box runs forwards, or repeats an axis of length 1.
    part->size.dims[axis] = stretch.step == 1 || job->signal.dims[axis] == 1 ? stretch.count : 1;
    part->from[axis] = stretch.first;
    part->to[axis] = done;
    copy_pieces(work, job, signal, origin, used, part, axis + 1);
  }
}

// `load_block` for a signal that goes on beyond its ends, as far as a step of `size` reaches.
static void load_extended(const workspace *work, const tr_convolution *job, const void *signal,
                          const int32_t *origin, const tr_shape *size) {
  tr_shape used = *size;
  for (uint32_t axis = 0; axis < used.rank; axis++)
    used.dims[axis] += job->block.dims[axis] - job->step.dims[axis];
  if (!tr_shape_equal(&used, &job->block)) memset(work->values, 0, work->cells * work->item_bytes);
  piece part = {.size = used};
  copy_pieces(work, job, signal, origin, &used, &part, 0);
}

// Each tap lies at a fixed offset in a block, so one flat loop serves every rank; what it computes between
// the rows is cropped away. The sums start at the block's first cell, and this gives their number.
static size_t sum_directly(const workspace *work, const tr_convolution *job, const void *kernel) {
  uint32_t delays[TR_MOST_DIRECT_TAPS];
  delays[0] = 0;
  size_t taps = 1;
  for (uint32_t axis = job->block.rank, stride = 1; axis-- > 0; stride *= job->block.dims[axis]) {
    for (const size_t inner = taps; taps < inner * job->kernel.dims[axis]; taps++)
      delays[taps] = delays[taps - inner] + stride;
  }
  const size_t reach = delays[taps - 1];
  work->loops->correlate(work->values, reach, kernel, delays, taps, work->cells - reach);
  return work->cells - reach;
}

// With no axis to convolve, the spectra are the blocks themselves.
static tr_status transform(const workspace *work, const tr_fft_spec *spec, void *from, void *to) {
  // Only the inverse scales, and so could lose the digits of faint numbers. The wrapper mends overflows.
  if (spec->axis_count)
    return spec == &work->inverse ? tr_fft_in_range(spec, from, to) : tr_fft(spec, from, to);
  memcpy(to, from, work->cells * work->item_bytes);
  return TR_OK;
}

// Leaves the padding to the FFT, which skips the lines that are all zeros.
static tr_status transform_kernel(const workspace *work, const tr_convolution *job, const void *kernel,
                                  const int32_t *block_origin) {
  tr_fft_spec spec = work->forward;
  int32_t origin[TR_MAX_RANK] = {0};
  for (uint32_t axis = 0; axis < spec.shape.rank; axis++) {
    if (is_convolved(job, axis)) {
      spec.shape.dims[axis] = TR_MIN(spec.shape.dims[axis], job->kernel.dims[axis]);
    } else {
      origin[axis] = block_origin[axis];
    }
  }
  load_block(work, &spec.shape, &job->kernel, kernel, origin);
  return transform(work, &spec, work->values, work->factors);
}

static tr_status multiply_spectra(const workspace *work) {
  TR_TRY(transform(work, &work->forward, work->values, work->spectrum));
  if (work->inverse.dtype == work->loops->real_dtype) {
    work->loops->multiply(work->spectrum, work->factors, work->spectrum, work->bins);
  } else {
    work->loops->multiply_complex(work->spectrum, work->factors, work->bins);
  }
  return transform(work, &work->inverse, work->spectrum, work->values);
}

static tr_status convolve_blocks(const workspace *work, const tr_convolution *job, const void *signal,
                                 const void *kernel, void *out, uint32_t *are_finite) {
  uint32_t corner[TR_MAX_RANK] = {0};
  bool needs_factors = !job->is_direct;
  for (;;) {
    tr_shape size = job->step;
    uint32_t lead[TR_MAX_RANK];
    int32_t origin[TR_MAX_RANK] = {0};
    for (uint32_t axis = 0; axis < size.rank; axis++) {
      lead[axis] = job->block.dims[axis] - size.dims[axis];
      origin[axis] = (int32_t)(job->start.dims[axis] + corner[axis] - lead[axis]);
      size.dims[axis] = TR_MIN(size.dims[axis], job->size.dims[axis] - corner[axis]);
    }
    if (needs_factors) TR_TRY(transform_kernel(work, job, kernel, origin));
    if (job->boundary == TR_BOUNDARY_ZERO) {
      load_block(work, &job->block, &job->signal, signal, origin);
    } else {
      load_extended(work, job, signal, origin, &size);
    }
    size_t reals = work->cells * work->item_bytes / work->loops->bytes;
    if (job->is_direct) {
      reals = sum_directly(work, job, kernel);
    } else {
      TR_TRY(multiply_spectra(work));
    }
    *are_finite &= work->loops->rough_peak(work->values, reals) < INFINITY;
    tr_copy_box(&size, work->item_bytes, out, (tr_corner){&job->size, corner}, work->values,
                (tr_corner){&job->block, job->is_direct ? NULL : lead});

    needs_factors = false;
    for (uint32_t axis = size.rank;; corner[axis] = 0) {
      if (axis-- == 0) return TR_OK;
      if (job->step.dims[axis] >= job->size.dims[axis]) continue;
      // A move along a batch of kernels brings other kernels.
      needs_factors |= !is_convolved(job, axis) && job->kernel.dims[axis] > 1;
      corner[axis] += job->step.dims[axis];
      if (corner[axis] < job->size.dims[axis]) break;
    }
  }
}

tr_status tr_convolve(const tr_convolution *job, const void *signal, const void *kernel, void *out,
                      uint32_t *are_finite) {
  *are_finite = true;
  workspace work = {.loops = tr_elementwise_for(job->dtype), .item_bytes = tr_dtype_bytes(job->dtype)};
  const bool is_real = job->dtype == work.loops->real_dtype;
  tr_fft_spec *forward = &work.forward;
  forward->type = is_real ? TR_FFT_TYPE_RFFT : TR_FFT_TYPE_FFT;
  forward->dtype = job->dtype;
  forward->shape = job->block;
  for (uint32_t axis = 0; axis < job->block.rank && !job->is_direct; axis++) {
    if (!is_convolved(job, axis)) continue;
    forward->axes[forward->axis_count] = axis;
    forward->lengths[forward->axis_count++] = job->block.dims[axis];
  }
  work.inverse = *forward;
  work.inverse.type = is_real ? TR_FFT_TYPE_IRFFT : TR_FFT_TYPE_IFFT;
  if (forward->axis_count) TR_TRY(tr_fft_result(forward, &work.inverse.shape, &work.inverse.dtype));
  work.cells = (size_t)tr_shape_size(&job->block);
  work.bins = (size_t)tr_shape_size(&work.inverse.shape);

  // Direct sums use only the first of the three, and run over its end.
  const size_t bytes = (work.bins * tr_dtype_bytes(work.inverse.dtype) + CACHE_LINE) & -CACHE_LINE;
  work.values = tr_alloc_array(bytes, 3);
  if (!work.values) return TR_NO_MEMORY;
  work.spectrum = work.values + bytes;
  work.factors = work.spectrum + bytes;
  const tr_status status = convolve_blocks(&work, job, signal, kernel, out, are_finite);
  tr_free(work.values);
  return status;
}
