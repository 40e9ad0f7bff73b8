#include "fft/fft.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/shape.h"
#include "support.h"

// KissFFT by itself, on plain doubles, is the reference: it shares no pass for powers of two, no twiddle and
// no layout code with what is tested.
#define kiss_fft_scalar double
#include "kiss_fft.c"

static bool is_double(tr_dtype dtype) {
  return dtype == TR_FLOAT64 || dtype == TR_COMPLEX128;
}

static size_t parts_of(tr_dtype dtype) {
  return dtype >= TR_COMPLEX64 ? 2 : 1;
}

static double complex element(const void *data, tr_dtype dtype, size_t index) {
  double parts[2] = {0};
  for (size_t i = 0, at = index * parts_of(dtype); i < parts_of(dtype); i++, at++) {
    parts[i] = is_double(dtype) ? ((const double *)data)[at] : ((const float *)data)[at];
  }
  return parts[0] + parts[1] * I;
}

// Exactly as long as it need be, so that the sanitizer sees any overrun.
static void *noise(const tr_shape *shape, tr_dtype dtype) {
  static uint32_t state = 1;
  const size_t size = tr_shape_size(shape);
  void *data = malloc(TR_MAX(size * tr_dtype_bytes(dtype), 1));
  for (size_t i = 0; i < size * parts_of(dtype); i++) {
    state = (uint32_t)(state * UINT64_C(1664525) + 1013904223);
    if (is_double(dtype)) {
      ((double *)data)[i] = state * 0x1p-31 - 1;
    } else {
      ((float *)data)[i] = (float)state * 0x1p-31F - 1;
    }
  }
  return data;
}

static bool takes_half(tr_fft_type type) {
  return type == TR_FFT_TYPE_IRFFT || type == TR_FFT_TYPE_HFFT;
}

// The relative error of `output` along the middle axis of three.
static double error_of(const tr_fft_spec *spec, const void *input, const void *output, const tr_shape *shape,
                       tr_dtype dtype) {
  const size_t n = spec->lengths[0];
  const size_t inner = shape->dims[2];
  const size_t stored = spec->shape.dims[1];
  const bool inverse = spec->type % 2;
  kiss_fft_cfg reference = kiss_fft_alloc((int)n, inverse, NULL, NULL);
  double complex *line = malloc(2 * n * sizeof *line);
  double error = 0;
  double total = 1e-300;
  for (size_t i = 0; i < shape->dims[0] * inner; i++) {
    for (size_t j = 0; j < n; j++) {
      const size_t from = takes_half(spec->type) ? TR_MIN(j, n - j) : j;
      line[j] =
          from < stored ? element(input, spec->dtype, (i / inner * stored + from) * inner + i % inner) : 0;
      if (from != j) line[j] = conj(line[j]);
    }
    kiss_fft(reference, (kiss_fft_cpx *)line, (kiss_fft_cpx *)(line + n));
    for (size_t k = 0; k < shape->dims[1]; k++) {
      const double complex want =
          (takes_half(spec->type) ? creal(line[n + k]) : line[n + k]) / (inverse ? (double)n : 1);
      error +=
          pow(cabs(element(output, dtype, (i / inner * shape->dims[1] + k) * inner + i % inner) - want), 2);
      total += pow(cabs(want), 2);
    }
  }
  free(line);
  kiss_fft_free(reference);
  return sqrt(error / total);
}

static void check_axis(tr_fft_type type, tr_dtype dtype, tr_shape input_shape, uint32_t n) {
  const tr_fft_spec spec = {
      .type = type, .dtype = dtype, .shape = input_shape, .axis_count = 1, .axes = {1}, .lengths = {n}};
  tr_shape shape;
  tr_dtype output_dtype;
  CHECK(tr_fft_result(&spec, &shape, &output_dtype) == TR_OK);
  void *input = noise(&input_shape, dtype);
  void *output = noise(&shape, output_dtype);
  CHECK(tr_fft(&spec, input, output) == TR_OK);
  // This looks for wrong indices, against a reference that rounds too. The Jest suites measure the accuracy.
  CHECK(error_of(&spec, input, output, &shape, output_dtype) < (is_double(dtype) ? 1e-14 : 1e-6));
  free(input);
  free(output);
}

static void check_every_type(uint32_t outer, uint32_t n, uint32_t inner, int surplus) {
  for (tr_fft_type type = TR_FFT_TYPE_FFT; type <= TR_FFT_TYPE_IHFFT; type++) {
    for (tr_dtype dtype = TR_FLOAT32; dtype <= TR_COMPLEX128; dtype++) {
      if (type > TR_FFT_TYPE_IFFT && takes_half(type) != (parts_of(dtype) == 2)) continue;
      const int stored = (int)(takes_half(type) ? n / 2 + 1 : n) + surplus;
      check_axis(type, dtype, (tr_shape){3, {outer, (uint32_t)TR_MAX(stored, 0), inner}}, n);
    }
  }
}

static void test_rows_and_columns(void) {
  for (uint32_t n = 1; n <= 160; n++) {
    check_every_type(1 + n % 5, n, 1, 0);
    check_every_type(1 + n % 2, n, 2 + n % 3, 0);
    check_every_type(2, n, 1 + n % 2, (int)(n % 7) - 4);
  }
  check_every_type(2, 20, 37, 0);
  check_every_type(2, 148, 37, -3);
  const uint32_t lengths[] = {256,  400,  512,  47 * 3, 97 * 4, 4096,     16384,
                              1001, 1024, 1125, 1250,   2048,   7 * 1024, 16 * 37};
  for (size_t i = 0; i < COUNT_OF(lengths); i++) check_every_type(1, lengths[i], 1, 0);
  check_axis(TR_FFT_TYPE_FFT, TR_FLOAT32, (tr_shape){3, {1, 81920, 2}}, 81920);
  // Long enough that its twiddles are made as it runs.
  check_axis(TR_FFT_TYPE_IFFT, TR_COMPLEX128, (tr_shape){3, {1, 1 << 19, 1}}, 1 << 19);
}

static tr_fft_spec square_spec(tr_fft_type type, uint32_t side, uint32_t n) {
  return tr_fft_trailing(type, TR_COMPLEX64, &(tr_shape){2, {side, side}}, &(tr_shape){2, {n, n}});
}

static void test_in_place(void) {
  const tr_fft_spec specs[] = {square_spec(TR_FFT_TYPE_FFT, 37, 37), square_spec(TR_FFT_TYPE_IFFT, 32, 32),
                               square_spec(TR_FFT_TYPE_IRFFT, 40, 32)};
  for (size_t i = 0; i < COUNT_OF(specs); i++) {
    tr_shape shape;
    tr_dtype dtype;
    CHECK(tr_fft_result(&specs[i], &shape, &dtype) == TR_OK);
    void *data = noise(&specs[i].shape, TR_COMPLEX64);
    void *apart = noise(&shape, dtype);
    CHECK(tr_fft(&specs[i], data, apart) == TR_OK);
    CHECK(tr_fft(&specs[i], data, data) == TR_OK);
    CHECK(memcmp(data, apart, tr_shape_size(&shape) * tr_dtype_bytes(dtype)) == 0);
    free(data);
    free(apart);
  }
}

static void test_refusals(void) {
  const tr_fft_spec good = square_spec(TR_FFT_TYPE_FFT, 4, 4);
  tr_fft_spec bad[] = {good, good, good, good, good, good, good, good};
  bad[0].type = TR_FFT_TYPE_RFFT;
  bad[1].type = TR_FFT_TYPE_IHFFT + 1;
  bad[2].dtype = TR_INT32;
  bad[3].axes[1] = 2;
  bad[4].lengths[0] = 0;
  bad[5].axis_count = 0;
  bad[6].axis_count = TR_MAX_RANK + 1;
  bad[7].shape.rank = TR_MAX_RANK + 1;
  tr_fft_plan *plan;
  for (size_t i = 0; i < COUNT_OF(bad); i++) CHECK(tr_fft_plan_create(&bad[i], &plan) == TR_INVALID_ARGUMENT);

  const tr_fft_spec overflowing = square_spec(TR_FFT_TYPE_FFT, 4, UINT32_MAX);
  CHECK(tr_fft_plan_create(&overflowing, &plan) == TR_TOO_LARGE);
  const tr_shape prime = {1, {100000007}};
  const tr_fft_spec long_prime = tr_fft_trailing(TR_FFT_TYPE_FFT, TR_COMPLEX64, &prime, &prime);
  CHECK(tr_fft_plan_create(&long_prime, &plan) == TR_TOO_LARGE && !plan);

  tr_fft_spec spec;
  const tr_shape bins = {2, {3, 5}};
  CHECK(tr_fft_lax_spec(TR_FFT_TYPE_IRFFT, TR_COMPLEX64, &bins, &(tr_shape){1, {9}}, &spec) == TR_OK);
  CHECK(tr_fft_lax_spec(TR_FFT_TYPE_IRFFT, TR_COMPLEX64, &bins, &(tr_shape){1, {10}}, &spec) != TR_OK);
  CHECK(tr_fft_lax_spec(TR_FFT_TYPE_FFT, TR_COMPLEX64, &bins, &(tr_shape){3, {1, 3, 5}}, &spec) != TR_OK);
}

static void test_held_plan_outlives_the_cache(void) {
  const tr_fft_spec spec = square_spec(TR_FFT_TYPE_FFT, 1, 1);
  tr_fft_plan *first;
  tr_fft_plan *second;
  CHECK(tr_fft_plan_create(&spec, &first) == TR_OK);
  CHECK(tr_fft_plan_create(&spec, &second) == TR_OK && second == first);
  tr_fft_plan_release(second);
  tr_fft_clear_cache();
  float value[2] = {3, 4};
  tr_fft_plan_run(first, value, value);
  CHECK(value[0] == 3 && value[1] == 4);
  tr_fft_plan_release(first);
}

// The relative error of a DCT along the middle axis of three, against its definition.
static double dct_error(const tr_fft_spec *spec, const void *input, const void *output) {
  const int type = 1 + (int)(spec->type - TR_FFT_TYPE_DCT1);
  const size_t n = spec->lengths[0];
  const size_t stored = spec->shape.dims[1];
  const size_t inner = spec->shape.dims[2];
  const double step = acos(-1) / (double)(type == 1 ? n - 1 : n);
  double error = 0;
  double total = 1e-300;
  for (size_t i = 0; i < spec->shape.dims[0] * n * inner; i++) {
    const double k = (double)(i / inner % n) + (type > 2 ? 0.5 : 0);
    double complex want = 0;
    for (size_t j = 0; j < TR_MIN(n, stored); j++) {
      const bool is_end = (j == 0 && type % 2) || (j == n - 1 && type == 1);
      want += (is_end ? 1 : 2) * cos(step * k * ((double)j + (type % 2 ? 0 : 0.5))) *
              element(input, spec->dtype, (i / inner / n * stored + j) * inner + i % inner);
    }
    error += pow(cabs(element(output, spec->dtype, i) - want), 2);
    total += pow(cabs(want), 2);
  }
  return sqrt(error / total);
}

static void check_dcts(tr_dtype dtype, tr_shape shape, uint32_t n) {
  for (tr_fft_type type = TR_FFT_TYPE_DCT1; type <= TR_FFT_TYPE_DCT4; type++) {
    const tr_fft_spec spec = {
        .type = type, .dtype = dtype, .shape = shape, .axis_count = 1, .axes = {1}, .lengths = {n}};
    void *input = noise(&shape, dtype);
    void *output = noise(&(tr_shape){3, {shape.dims[0], n, shape.dims[2]}}, dtype);
    tr_fft_plan *plan;
    CHECK(tr_dct_plan_create(&spec, &plan) == TR_OK);
    tr_fft_plan_run_in_range(plan, input, output);
    CHECK(dct_error(&spec, input, output) < (is_double(dtype) ? 1e-13 : 1e-6));
    tr_fft_plan_release(plan);
    CHECK(tr_fft_plan_create(&spec, &plan) == TR_INVALID_ARGUMENT);
    free(input);
    free(output);
  }
}

static void test_dcts(void) {
  for (tr_dtype dtype = TR_FLOAT32; dtype <= TR_COMPLEX128; dtype++) {
    for (uint32_t n = 2; n <= 56; n++) {
      check_dcts(dtype, (tr_shape){3, {1 + n % 3, n, 1}}, n);
      check_dcts(dtype, (tr_shape){3, {2, n + n % 5 - 2, 1 + n % 7}}, n);
    }
    check_dcts(dtype, (tr_shape){3, {5, 30, 27}}, 30);
  }
}

static void test_extreme_columns(void) {
  enum { N = 20 };
  const tr_fft_spec spec = {
      .type = TR_FFT_TYPE_IFFT, .dtype = TR_FLOAT32, .shape = {2, {N, 3}}, .axis_count = 1, .lengths = {N}};
  const float levels[3] = {3e38F, 1, 2e-38F};
  float input[N * 3];
  float output[2 * N * 3];
  for (size_t i = 0; i < COUNT_OF(input); i++) input[i] = levels[i % 3];
  tr_fft_plan *plan;
  CHECK(tr_fft_plan_create(&spec, &plan) == TR_OK);
  tr_fft_plan_run_in_range(plan, input, output);
  for (size_t i = 0; i < 3; i++) CHECK(fabsf(output[2 * i] / levels[i] - 1) < 1e-6F);
  tr_fft_plan_release(plan);
}

static tr_status pad_an_impulse(void *context) {
  (void)context;
  enum { N = 37 };
  const tr_fft_spec spec = square_spec(TR_FFT_TYPE_FFT, 1, N);
  float output[2 * N * N];
  const tr_status status = tr_fft(&spec, (float[]){1, 0}, output);
  tr_fft_clear_cache();
  for (size_t k = 0; status == TR_OK && k < (size_t)N * N; k++) CHECK(fabsf(output[2 * k] - 1) < 1e-5F);
  return status;
}

int main(void) {
  test_rows_and_columns();
  test_in_place();
  test_refusals();
  test_dcts();
  test_extreme_columns();
  test_held_plan_outlives_the_cache();
  fail_each_allocation(pad_an_impulse, NULL);
}
