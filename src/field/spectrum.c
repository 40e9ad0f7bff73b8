#include "field/spectrum.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "math/elementary.h"
#include "math/lanes.h"
#include "math/largest.h"

static double squared_frequency(const tr_orthant *orthant, const double *scales, int axis, uint32_t index) {
  const double frequency = (double)index / orthant->period[axis] * scales[axis];
  return frequency * frequency;
}

void tr_field_squared_frequencies(const tr_shape *grid, const double *scales, double *values) {
  const tr_orthant orthant = tr_orthant_of(grid);
  double padded[TR_FIELD_MAX_RANK] = {0};
  memcpy(padded + TR_FIELD_MAX_RANK - grid->rank, scales, grid->rank * sizeof *scales);
  // The first row is the last axis's own share of every row.
  for (uint32_t k = 0; k < orthant.kept[2]; k++) values[k] = squared_frequency(&orthant, padded, 2, k);
  double *next = values;
  for (uint32_t i = 0; i < orthant.kept[0]; i++) {
    for (uint32_t j = 0; j < orthant.kept[1]; j++) {
      const double outer =
          squared_frequency(&orthant, padded, 0, i) + squared_frequency(&orthant, padded, 1, j);
      for (uint32_t k = 0; k < orthant.kept[2]; k++) *next++ = outer + values[k];
    }
  }
}

static void scale_and_shift(double *values, size_t count, double factor, double shift) {
  for (size_t i = 0; i < count; i += 2) store_f64x2(values + i, load_f64x2(values + i) * factor + shift);
}

// The sum over a whole row of the grid, from its kept half.
static double row_sum(const tr_orthant *orthant, const double *row) {
  const uint32_t kept = orthant->kept[2];
  f64x2 sums = {kept % 2 ? row[kept - 1] : 0, 0};
  for (uint32_t k = 0; k + 2 <= kept; k += 2) sums += load_f64x2(row + k);
  return 2 * (sums.x + sums.y) - row[0] - (orthant->period[2] % 2 ? 0 : row[kept - 1]);
}

// Works on logarithms, less their largest, so that no steepness overflows.
void tr_field_powers(double knee, double steepness, double *values, size_t count) {
  const size_t first = isinf(knee) ? 1 : 0;
  if (isinf(knee)) {
    tr_log_f64(values, values, count);
  } else if (knee > 0) {
    scale_and_shift(values, count, knee, 0);
    tr_log1p_f64(values, values, count);
  }
  scale_and_shift(values, count, -steepness, 0);
  scale_and_shift(values, count, 1, -tr_largest(values + first, count - first));
  tr_exp_f64(values, values, count);
  if (first) values[0] = 0;
}

tr_status tr_field_gains(const tr_shape *grid, double *values) {
  const tr_orthant orthant = tr_orthant_of(grid);
  const double peak = tr_largest(values, orthant.size);
  if (peak < DBL_MIN) return TR_INVALID_ARGUMENT;
  // So that the sum cannot overflow.
  for (size_t i = 0; peak != 1 && i < orthant.size; i += 2)
    store_f64x2(values + i, load_f64x2(values + i) / peak);

  double total = 0;
  for (uint32_t i = 0; i < orthant.kept[0]; i++) {
    for (uint32_t j = 0; j < orthant.kept[1]; j++) {
      const double sum = row_sum(&orthant, values + tr_orthant_row(&orthant, i, j));
      total += tr_orthant_row_copies(&orthant, i, j) * sum;
    }
  }
  const double factor = (double)orthant.period[0] * orthant.period[1] * orthant.period[2] / total;
  for (size_t i = 0; i < orthant.size; i += 2)
    store_f64x2(values + i, sqrt_f64x2(load_f64x2(values + i) * factor));
  return TR_OK;
}
