// What the rest of the module needs of the FFT beyond tilerand.h.
//
// The algorithm for an axis does not depend on the axes before it. So a batch gives the same bits however it
// is divided along the axes that lead every transformed one.
#pragma once

#include <stdbool.h>

#include "tilerand.h"

// The spec that transforms the last `lengths->rank` axes, cropping or padding them to `lengths`.
tr_fft_spec tr_fft_trailing(tr_fft_type type, tr_dtype dtype, const tr_shape *shape, const tr_shape *lengths);

// The same under lax.fft's rule: `lengths` must be the trailing shape, but for the n / 2 + 1 bins of an
// IRFFT. With no lengths lax.fft only converts its input, and that is left to the caller.
tr_status tr_fft_lax_spec(tr_fft_type type, tr_dtype dtype, const tr_shape *shape, const tr_shape *lengths,
                          tr_fft_spec *spec);

// tr_fft, by way of tr_fft_plan_run_in_range.
tr_status tr_fft_in_range(const tr_fft_spec *spec, void *input, void *output);

// The bytes that a plan would hold, or more than the working-set limit if it cannot be made. Allocates
// nothing.
uint64_t tr_fft_plan_bytes(const tr_fft_spec *spec);

// The same for a DCT.
uint64_t tr_dct_plan_bytes(const tr_fft_spec *spec);

// The best length to pad `length` points to, for real and complex transforms; 0 if that passes 2^32 - 1.
uint32_t tr_fft_next_fast_length(uint32_t length);

// Frees the released plans that are kept for reuse.
void tr_fft_clear_cache(void);

// The greatest magnitude of `count` real numbers, to 20 bits at least; NaN if any of them is.
double tr_rough_peak_f32(const void *values, size_t count);
double tr_rough_peak_f64(const void *values, size_t count);

// The magnitudes and angles of `count` complex numbers, within 2 and 4 ULP. Both arrays must have room for
// `count` rounded up to a multiple of 4, and `out` may start where `pairs` does.
void tr_magnitudes_f32(const float *pairs, size_t count, float *out);
void tr_magnitudes_f64(const double *pairs, size_t count, double *out);
void tr_angles_f32(const float *pairs, size_t count, bool in_degrees, float *out);
void tr_angles_f64(const double *pairs, size_t count, bool in_degrees, double *out);
