#include "field/lattice.h"

#include <string.h>

#include "base/memory.h"
#include "base/shape.h"
#include "base/vector.h"

enum { BLOCK = 4 };  // vectors summed at once, which keeps the adders busy

// The box of a convolution, led by axes of length 1 on which the kernel has no reach.
typedef struct {
  size_t size[TR_FIELD_MAX_RANK], radius[TR_FIELD_MAX_RANK];
  size_t row_step, plane_step;  // in the input
  size_t kernel_rows;
  size_t fold_step;  // between folded rows, which have a block to spare
} extent;

static extent extent_of(const tr_shape *size, uint32_t radius) {
  extent box;
  const uint32_t missing = TR_FIELD_MAX_RANK - size->rank;
  for (uint32_t axis = 0; axis < TR_FIELD_MAX_RANK; axis++) {
    box.size[axis] = axis < missing ? 1 : size->dims[axis - missing];
    box.radius[axis] = axis < missing ? 0 : radius;
  }
  box.row_step = box.size[2] + 2 * box.radius[2];
  box.plane_step = box.row_step * (box.size[1] + 2 * box.radius[1]);
  box.kernel_rows = (box.radius[0] + 1) * (box.radius[1] + 1);
  box.fold_step = (box.row_step / 4 + 1 + BLOCK) * 4;
  return box;
}

// The vectors that start at a `real *`.
#define VECTORS(pointer) (&VECTOR(pointer))

#define TR_TEMPLATE "field/lattice.inc"
#include "math/each_real.h"

void tr_field_refine(tr_dtype dtype, const tr_shape *shape, uint32_t axis, uint32_t phase, uint32_t length,
                     const void *coarse, void *fine) {
  size_t lines = 1, inner = 1;
  for (uint32_t a = 0; a < axis; a++) lines *= shape->dims[a];
  for (uint32_t a = axis + 1; a < shape->rank; a++) inner *= shape->dims[a];
  const size_t bytes = tr_dtype_bytes(dtype) * inner;
  for (size_t line = 0; line < lines; line++) {
    const void *from = (const char *)coarse + line * shape->dims[axis] * bytes;
    void *to = (char *)fine + line * length * bytes;
    (dtype == TR_FLOAT64 ? refine_f64 : refine_f32)(from, inner, 1 - phase, length, to);
  }
}

tr_status tr_field_convolve(tr_dtype dtype, const tr_shape *size, uint32_t radius, const double *kernel,
                            const void *in, const void *base, void *out) {
  const extent box = extent_of(size, radius);
  return dtype == TR_FLOAT64 ? convolve_f64(&box, kernel, in, base, out)
                             : convolve_f32(&box, kernel, in, base, out);
}
