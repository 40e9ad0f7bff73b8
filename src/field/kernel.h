// The kernel of an open field: the filter's response to one cell, tapered off at a radius.
#pragma once

#include "field/orthant.h"

// The unscaled DFT of an even array, in place on its orthant. It takes gains to a kernel and a kernel to
// gains.
TR_API tr_status tr_field_transform_even(const tr_shape *grid, double *values);

// The same, but only at indices up to `radius`. It sums cosines directly, so that a band's bits do not rest
// on the FFT's. The grid's sides must be equal.
TR_API tr_status tr_field_transform_near(const tr_shape *grid, uint32_t radius, double *values);

// The share of its energy that a kernel, the transform of tr_field_gains' result, keeps when tapered.
// `radius` must be less than half of every axis.
TR_API double tr_field_kept_energy(const tr_shape *grid, const double *kernel, uint32_t radius);

// Writes the tapered kernel, scaled to energy 1, as the orthant of another grid of the same rank.
TR_API void tr_field_taper(const tr_shape *grid, const double *kernel, uint32_t radius,
                           const tr_shape *out_grid, double *out);

// Takes a smooth bump from a kernel, so that it sums to 0 and leaks nothing into far coarser bands. The
// kernel fills its grid, whose sides are odd and equal.
TR_API void tr_field_remove_mean(const tr_shape *grid, double *kernel);
