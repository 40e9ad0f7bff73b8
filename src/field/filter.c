#include "field/filter.h"

#include "base/box.h"
#include "base/memory.h"
#include "base/shape.h"
#include "fft/fft.h"
#include "signal/elementwise.h"

tr_status tr_field_filter(tr_dtype dtype, const tr_shape *grid, const double *gains, const tr_shape *shape,
                          const void *noise, void *spectrum, void *out) {
  const tr_elementwise *loops = tr_elementwise_for(dtype);
  const tr_fft_spec forward = tr_fft_trailing(TR_FFT_TYPE_RFFT, dtype, shape, grid);
  TR_TRY(tr_fft(&forward, noise, spectrum));

  const tr_orthant orthant = tr_orthant_of(grid);
  const uint32_t bins = orthant.kept[2];
  char *row = spectrum;
  for (uint32_t i = 0; i < orthant.period[0]; i++) {
    for (uint32_t j = 0; j < orthant.period[1]; j++, row += 2 * loops->bytes * bins) {
      loops->scale_complex(row, gains + tr_orthant_row(&orthant, i, j), bins);
    }
  }

  tr_shape halved = *grid;
  halved.dims[grid->rank - 1] = bins;
  const tr_fft_spec inverse = tr_fft_trailing(TR_FFT_TYPE_IRFFT, loops->complex_dtype, &halved, grid);
  return tr_fft(&inverse, spectrum, out);
}

void tr_field_cut(tr_dtype dtype, const tr_shape *shape, const void *noise, const tr_shape *start,
                  const tr_shape *size, void *out) {
  tr_copy_box(size, tr_dtype_bytes(dtype), out, (tr_corner){size, NULL}, noise,
              (tr_corner){shape, start->dims});
}
