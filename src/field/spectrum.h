// From a grid's frequencies to a filter's gains. Each step works in place on an orthant that has room for
// three more values.
#pragma once

#include "field/orthant.h"

// The squared frequency of each bin, with that along each axis, in cycles a point, first multiplied by its
// scale.
TR_API void tr_field_squared_frequencies(const tr_shape *grid, const double *scales, double *values);

// Turns squared frequencies into powers, of which the largest is 1:
// (1 + knee f^2)^-steepness. A knee of infinity means f^(-2 steepness) with P(0) = 0, and one of 0 means
// exp(-steepness f^2).
TR_API void tr_field_powers(double knee, double steepness, double *values, size_t count);

// Turns powers into gains whose mean square over the whole grid is 1. TR_INVALID_ARGUMENT if every power is
// 0 or subnormal.
TR_API tr_status tr_field_gains(const tr_shape *grid, double *values);
