#include "field/kernel.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "fft/fft.h"
#include "math/constants.h"
#include "math/elementary.h"

// Transforms each line along one axis, whose kept cells lie `stride` apart.
static tr_status transform_axis(uint32_t period, size_t stride, double *values, size_t size) {
  const uint32_t kept = period / 2 + 1;
  const tr_shape shape = {1, {period}};
  const tr_fft_spec spec = tr_fft_trailing(TR_FFT_TYPE_RFFT, TR_FLOAT64, &shape, &shape);
  tr_fft_plan *plan = NULL;
  double *line = tr_alloc_array(kept, 2 * sizeof(double));
  const tr_status status = line ? tr_fft_plan_create(&spec, &plan) : TR_NO_MEMORY;
  for (size_t number = 0; status == TR_OK && number < size / kept; number++) {
    double *cells = values + number / stride * stride * kept + number % stride;
    for (size_t i = 0; i < kept; i++) line[i] = line[period - i] = cells[i * stride];
    tr_fft_plan_run(plan, line, line);
    for (size_t i = 0; i < kept; i++) cells[i * stride] = line[2 * i];
  }
  tr_fft_plan_release(plan);
  tr_free(line);
  return status;
}

tr_status tr_field_transform_even(const tr_shape *grid, double *values) {
  const size_t size = tr_orthant_of(grid).size;
  size_t stride = 1;
  for (uint32_t axis = grid->rank; axis-- > 0; stride *= grid->dims[axis] / 2 + 1) {
    TR_TRY(transform_axis(grid->dims[axis], stride, values, size));
  }
  return TR_OK;
}

// Transforms the line whose kept cells lie `stride` apart. `line` is room for a copy.
static void sum_cosines(const tr_orthant *orthant, const double *cosines, uint32_t radius, size_t stride,
                        double *line, double *cells) {
  const uint32_t period = orthant->period[2], kept = orthant->kept[2];
  for (uint32_t i = 0; i < kept; i++) line[i] = tr_orthant_copies(orthant, 2, i) * cells[i * stride];
  for (uint32_t n = 0; n <= radius; n++) {
    double sum = 0;
    for (uint32_t i = 0, turn = 0; i < kept; i++) {
      sum += line[i] * cosines[turn];
      turn += turn + n < period ? n : n - period;
    }
    cells[n * stride] = sum;
  }
}

tr_status tr_field_transform_near(const tr_shape *grid, uint32_t radius, double *values) {
  const tr_orthant orthant = tr_orthant_of(grid);
  const size_t period = orthant.period[2], kept = orthant.kept[2], padded = (period + 3) / 4 * 4;
  double *cosines = tr_alloc_array(2 * padded, sizeof *cosines);
  if (!cosines) return TR_NO_MEMORY;
  double *spare = cosines + padded;
  for (size_t i = 0; i < padded; i++) cosines[i] = 2 * TR_PI * (double)i / (double)period;
  tr_sincos_f64(cosines, spare, cosines, period);

  for (size_t stride = 1; stride < orthant.size; stride *= kept) {
    for (size_t number = 0; number < orthant.size / kept; number++) {
      // A line past the radius on an axis that is done is not needed.
      const size_t inner = number % stride;
      if (inner % kept > radius || inner / kept > radius) continue;
      sum_cosines(&orthant, cosines, radius, stride, spare, values + number / stride * stride * kept + inner);
    }
  }
  tr_free(cosines);
  return TR_OK;
}

// 1 out to three quarters of radius + 1, then a smoothstep down to 0 there.
static double taper(double distance, uint32_t radius) {
  const double t = 4 - 4 * distance / (radius + 1);
  if (t <= 0) return 0;
  return t >= 1 ? 1 : t * t * (3 - 2 * t);
}

// The energy of the tapered kernel times `scale`, which is also written to `out` unless that is NULL.
static double apply_taper(const tr_orthant *orthant, const double *kernel, uint32_t radius, double scale,
                          const tr_orthant *out_orthant, double *out) {
  double energy = 0;
  for (uint32_t i = 0; i < orthant->kept[0] && i <= radius; i++) {
    for (uint32_t j = 0; j < orthant->kept[1] && j <= radius; j++) {
      const double *row = kernel + tr_orthant_row(orthant, i, j);
      const uint32_t row_copies = tr_orthant_row_copies(orthant, i, j);
      for (uint32_t k = 0; k <= radius; k++) {
        const double value = row[k] * scale * taper(sqrt(i * i + j * j + (double)k * k), radius);
        energy += row_copies * tr_orthant_copies(orthant, 2, k) * value * value;
        if (out) out[tr_orthant_row(out_orthant, i, j) + k] = value;
      }
    }
  }
  return energy;
}

double tr_field_kept_energy(const tr_shape *grid, const double *kernel, uint32_t radius) {
  const tr_orthant orthant = tr_orthant_of(grid);
  // By Parseval's theorem, the whole kernel over the number of cells has energy 1.
  const double cells = (double)orthant.period[0] * orthant.period[1] * orthant.period[2];
  return apply_taper(&orthant, kernel, radius, 1 / cells, NULL, NULL);
}

void tr_field_taper(const tr_shape *grid, const double *kernel, uint32_t radius, const tr_shape *out_grid,
                    double *out) {
  const tr_orthant orthant = tr_orthant_of(grid);
  const tr_orthant out_orthant = tr_orthant_of(out_grid);
  const double energy = apply_taper(&orthant, kernel, radius, 1, NULL, NULL);
  memset(out, 0, out_orthant.size * sizeof *out);
  apply_taper(&orthant, kernel, radius, 1 / sqrt(energy), &out_orthant, out);
}

// (1 - (r / (radius + 1))^2)^2 at a kept cell's distance r from the centre, and 0 from radius + 1 on.
static double bump(const tr_orthant *orthant, uint32_t i, uint32_t j, uint32_t k) {
  const double reach = orthant->kept[2];
  const double inside = 1 - (i * i + j * j + k * k) / (reach * reach);
  return inside > 0 ? inside * inside : 0;
}

void tr_field_remove_mean(const tr_shape *grid, double *kernel) {
  const tr_orthant orthant = tr_orthant_of(grid);
  const uint32_t rows = orthant.kept[1], columns = orthant.kept[2];
  double kernel_sum = 0, bump_sum = 0;
  for (uint32_t at = 0; at < orthant.size; at++) {
    const uint32_t i = at / columns / rows, j = at / columns % rows, k = at % columns;
    const uint32_t copies = tr_orthant_row_copies(&orthant, i, j) * tr_orthant_copies(&orthant, 2, k);
    kernel_sum += copies * kernel[at];
    bump_sum += copies * bump(&orthant, i, j, k);
  }
  for (uint32_t at = 0; at < orthant.size; at++)
    kernel[at] -=
        kernel_sum / bump_sum * bump(&orthant, at / columns / rows, at / columns % rows, at % columns);
}
