// From spectra to powers, and from powers to decibels. `dtype` is float32 or float64.
#pragma once

#include "tilerand.h"

// Writes |z|^exponent of `count` complex numbers. It works on whole vectors, so both arrays need room for a
// multiple of 4 elements. `powers` may be `spectra`.
TR_API void tr_signal_powers(tr_dtype dtype, const void *spectra, uint32_t count, double exponent,
                             void *powers);

// Sums the one-sided powers of `scale` times each spectrum, over rows of `per_row` frames. These `count` are
// from number `first` on. Finished rows replace the spectra, and `sums`, zero at first, carries an unfinished
// one.
TR_API void tr_signal_sum_powers(tr_dtype dtype, void *spectra, uint32_t first, uint32_t count,
                                 uint32_t per_row, uint32_t fft_length, double scale, double *sums);

// Whether all of `count` real numbers, in the precision of `dtype`, are finite.
TR_API uint32_t tr_signal_are_finite(tr_dtype dtype, const void *values, uint32_t count);

// The greatest of `least` and the finite values.
TR_API double tr_signal_peak(tr_dtype dtype, const void *values, uint32_t count, double least);

// Turns powers into decibels above `reference`, in place. A power counts as `least` at least, and no result
// lies more than `range` decibels under that of `peak`. Those three powers are positive and normal in
// `dtype`.
TR_API void tr_signal_decibels(tr_dtype dtype, void *values, uint32_t count, double least, double reference,
                               double peak, double range);
