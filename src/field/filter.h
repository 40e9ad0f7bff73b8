// Filtering noise in the frequency domain.
#pragma once

#include "field/orthant.h"

// Convolves `noise` of `shape`, padded with zeros to `grid`, circularly with the filter whose orthant is
// `gains`. `spectrum` is room for the grid's real transform. `out` has the grid's shape, and may be `noise`.
TR_API tr_status tr_field_filter(tr_dtype dtype, const tr_shape *grid, const double *gains,
                                 const tr_shape *shape, const void *noise, void *spectrum, void *out);

// Copies the box of `size` at `start` out of noise of `shape`.
TR_API void tr_field_cut(tr_dtype dtype, const tr_shape *shape, const void *noise, const tr_shape *start,
                         const tr_shape *size, void *out);
