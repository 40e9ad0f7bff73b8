#include "api/field.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/shape.h"
#include "fft/fft.h"
#include "support.h"

enum { RADIUS = 3 };

typedef struct {
  tr_shape grid;
  double *kernel;
  double *gains;
  double *values;
  double *spectrum;
} workspace;

// Designs a filter and applies it to one cell, which must give back a kernel of energy 1.
static tr_status filter_one_cell(const workspace *work) {
  const tr_shape *grid = &work->grid;
  tr_field_squared_frequencies(grid, (double[]){1, 1, 1}, work->kernel);
  tr_field_powers(0, 20, work->kernel, tr_orthant_of(grid).size);
  CHECK(tr_field_gains(grid, work->kernel) == TR_OK);
  TR_TRY(tr_field_transform_even(grid, work->kernel));
  const double kept = tr_field_kept_energy(grid, work->kernel, RADIUS);
  CHECK(kept > 0.99 && kept <= 1);
  tr_field_taper(grid, work->kernel, RADIUS, grid, work->gains);
  TR_TRY(tr_field_transform_even(grid, work->gains));

  const tr_shape cell = {grid->rank, {1, 1, 1}};
  work->values[0] = 1;
  TR_TRY(tr_field_filter(TR_FLOAT64, grid, work->gains, &cell, work->values, work->spectrum, work->values));
  double energy = 0;
  for (size_t i = 0; i < tr_shape_size(grid); i++) energy += work->values[i] * work->values[i];
  CHECK(fabs(energy - 1) < 1e-12);
  CHECK(fabs(work->values[RADIUS]) > 1e-9 && fabs(work->values[RADIUS + 1]) < 1e-14);
  return TR_OK;
}

static tr_status run(void *context) {
  const tr_shape *grid = context;
  const size_t kept = tr_orthant_of(grid).size;
  const size_t size = tr_shape_size(grid);
  const size_t last = grid->dims[grid->rank - 1];
  const workspace work = {*grid, calloc(kept + 3, sizeof(double)), calloc(kept, sizeof(double)),
                          calloc(size, sizeof(double)),
                          calloc(size / last * (last / 2 + 1), 2 * sizeof(double))};
  const tr_status status = filter_one_cell(&work);
  free(work.kernel);
  free(work.gains);
  free(work.values);
  free(work.spectrum);
  tr_fft_clear_cache();
  return status;
}

// The only band of a field keeps all of its power, and that of white noise has a kernel of one cell.
static tr_status design_band(void *context) {
  const tr_shape *grid = context;
  const size_t size = tr_orthant_of(grid).size;
  double *values = calloc(size, sizeof *values);
  for (size_t i = 0; i < size; i++) values[i] = 1;
  tr_band band = {.shifts = {0, 0, 0}, .next_shifts = {0, 0, 0}};
  tr_status status = tr_field_band_gains(grid, &band, values);
  if (status == TR_OK) status = tr_field_transform_near(grid, RADIUS, values);
  if (status == TR_OK) {
    CHECK(fabs(band.power - 1) < 1e-12 && fabs(band.energy - 1) < 1e-12);
    CHECK(fabs(values[0] / (double)tr_shape_size(grid) - 1) < 1e-12 && fabs(values[RADIUS]) < 1e-10);
  }
  free(values);
  return status;
}

// Ones, with no more room after them than the lattice's steps ask for.
static float *ones(size_t count) {
  float *values = calloc(count * sizeof *values + TR_FIELD_SPARE_BYTES, 1);
  for (size_t i = 0; i < count; i++) values[i] = 1;
  return values;
}

// Ones stay ones when refined, and a kernel of ones adds its number of cells to them.
static tr_status sum_ones(void *context) {
  const tr_shape *size = context;
  const size_t count = tr_shape_size(size);
  tr_shape halo = *size;
  double kernel[(RADIUS + 1) * (RADIUS + 1) * (RADIUS + 1)], kernel_sum = 1;
  for (size_t i = 0; i < COUNT_OF(kernel); i++) kernel[i] = 1;
  float *base = ones(count), *out = ones(count);
  for (uint32_t axis = 0; axis < size->rank; axis++) {
    tr_shape coarse = *size;
    coarse.dims[axis] = size->dims[axis] / 2 + 1 + 2 * TR_FIELD_REFINE_REACH;
    float *from = ones(tr_shape_size(&coarse));
    tr_field_refine(TR_FLOAT32, &coarse, axis, 1, size->dims[axis], from, base);
    free(from);
    halo.dims[axis] += 2 * RADIUS;
    kernel_sum *= 2 * RADIUS + 1;
  }
  float *in = ones(tr_shape_size(&halo));
  const tr_status status = tr_field_convolve(TR_FLOAT32, size, RADIUS, kernel, in, base, out);
  for (size_t i = 0; status == TR_OK && i < count; i++) CHECK(out[i] == 1 + kernel_sum);
  free(in);
  free(base);
  free(out);
  return status;
}

// A margin of one cell decides nothing, and a wide one decides all.
static tr_status scatter_darts(void *context) {
  enum { SIDE = 30, TILES = 10 };
  static uint32_t darts[TILES * TILES * TR_SCATTER_ROUNDS];
  static int32_t points[SIDE * SIDE * TR_SCATTER_CELL_POINTS * 2];
  uint64_t state = 1;
  for (size_t i = 0; i < COUNT_OF(darts); i++) {
    state = state * 6364136223846793005U + 1;
    darts[i] = state >> 32;
  }
  tr_scatter box = {.first = {3, 3}, .size = {SIDE, SIDE}, .margin = *(uint32_t *)context};
  TR_TRY(tr_field_scatter(&box, darts, points));
  CHECK(box.margin == 1 ? !box.is_decided : box.is_decided && box.count > 40 && box.count < 80);
  return TR_OK;
}

int main(void) {
  tr_shape grids[] = {{1, {64}}, {2, {16, 15}}, {3, {10, 9, 12}}};
  for (size_t i = 0; i < COUNT_OF(grids); i++) {
    CHECK(fail_each_allocation(run, &grids[i]) >= 4);
    CHECK(fail_each_allocation(design_band, &(tr_shape){grids[i].rank, {14, 14, 14}}) == 2);
    CHECK(fail_each_allocation(sum_ones, &grids[i]) == 2);
  }
  uint32_t margins[] = {1, 10};
  for (size_t i = 0; i < COUNT_OF(margins); i++) CHECK(fail_each_allocation(scatter_darts, &margins[i]) == 3);
  return 0;
}
