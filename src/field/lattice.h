// The two steps that sum a field's bands. A value never depends on the box that it is computed in, which is
// why regions agree to the last bit.
#pragma once

#include "field/orthant.h"

enum {
  TR_FIELD_SPARE_BYTES = 32,  // what these may read or write past the end of each array
  TR_FIELD_REFINE_REACH = 2,  // coarse points on either side
};

// Halves the spacing along one axis, by subdividing the B-spline of degree 7 whose coefficients are `coarse`.
// `fine` has its shape, but for `length` points on that axis. The first lies `phase` (0 or 1) half spacings
// before coarse point TR_FIELD_REFINE_REACH.
TR_API void tr_field_refine(tr_dtype dtype, const tr_shape *shape, uint32_t axis, uint32_t phase,
                            uint32_t length, const void *coarse, void *fine);

// Convolves `in`, which passes `size` by `radius` on every side, with the even kernel whose orthant is given.
// Writes the result plus `base`, unless that is NULL, to `out`, which must be neither.
TR_API tr_status tr_field_convolve(tr_dtype dtype, const tr_shape *size, uint32_t radius,
                                   const double *kernel, const void *in, const void *base, void *out);
