#include "signal/power.h"

#include <math.h>

#include "base/memory.h"
#include "fft/fft.h"
#include "math/elementary.h"
#include "signal/elementwise.h"

static const double DECIBELS_PER_LOG = 4.342944819032518;       // 10 / ln(10)
static const double DECIBELS_PER_DOUBLING = 3.010299956639812;  // 10 log10(2)

#define TR_TEMPLATE "signal/power.inc"
#include "math/each_real.h"

void tr_signal_powers(tr_dtype dtype, const void *spectra, uint32_t count, double exponent, void *powers) {
  (dtype == TR_FLOAT32 ? powers_f32 : powers_f64)(spectra, count, exponent, powers);
}

void tr_signal_sum_powers(tr_dtype dtype, void *spectra, uint32_t first, uint32_t count, uint32_t per_row,
                          uint32_t fft_length, double scale, double *sums) {
  (dtype == TR_FLOAT32 ? sum_powers_f32 : sum_powers_f64)(spectra, per_row - first % per_row, count, per_row,
                                                          fft_length, scale, sums);
}

uint32_t tr_signal_are_finite(tr_dtype dtype, const void *values, uint32_t count) {
  return tr_elementwise_for(dtype)->rough_peak(values, count) < INFINITY;
}

double tr_signal_peak(tr_dtype dtype, const void *values, uint32_t count, double least) {
  return (dtype == TR_FLOAT32 ? peak_f32 : peak_f64)(values, count, least);
}

void tr_signal_decibels(tr_dtype dtype, void *values, uint32_t count, double least, double reference,
                        double peak, double range) {
  (dtype == TR_FLOAT32 ? decibels_f32 : decibels_f64)(values, count, least, reference, peak, range);
}
