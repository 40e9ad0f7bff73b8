// Every array here has exactly its size, so that the sanitizers see any step outside it.
#include "api/signal.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/shape.h"
#include "fft/fft.h"
#include "support.h"

typedef struct {
  uint32_t row_length;
  uint32_t frame_length;
  uint32_t fft_length;
  tr_boundary boundary;
} round_trip;

static tr_status analyse_and_restore(void *context) {
  const round_trip *trip = context;
  enum { ROWS = 2, GROUP = 4 };
  const uint32_t padding = trip->frame_length / 2;
  const uint32_t lead = (trip->fft_length - trip->frame_length) / 2;
  const tr_stft_frames frames = {.row_length = trip->row_length,
                                 .per_row = trip->row_length + 2 * padding - trip->frame_length + 1,
                                 .start = -(int32_t)padding,
                                 .hop = 1,
                                 .boundary = trip->boundary};
  const size_t size = (size_t)ROWS * trip->row_length;
  const uint32_t count = ROWS * frames.per_row;
  double *window = calloc(trip->frame_length, sizeof *window);
  float *samples = calloc(size, sizeof *samples);
  float *restored = calloc(size, sizeof *restored);
  float *weights = calloc(trip->row_length, sizeof *weights);
  float *spectra =
      calloc((size_t)(count + GROUP - 1) / GROUP * GROUP * (trip->fft_length / 2 + 1), 2 * sizeof *spectra);
  for (size_t i = 0; i < size; i++) samples[i] = (float)(i % 7);
  tr_signal_window_fill(TR_SIGNAL_WINDOW_HANN, trip->frame_length, trip->frame_length % 2, window);

  tr_stft *stft = NULL;
  tr_status status = tr_stft_create(TR_FFT_TYPE_RFFT, TR_FLOAT32, window, trip->frame_length, lead,
                                    trip->fft_length, GROUP, &stft);
  if (status == TR_OK) {
    tr_stft_analyse(stft, &frames, samples, 0, count, spectra);
    tr_stft_release(stft);
    status = tr_stft_create(TR_FFT_TYPE_IRFFT, TR_FLOAT32, window, trip->frame_length, lead, trip->fft_length,
                            GROUP, &stft);
  }
  if (status == TR_OK) {
    tr_stft_overlap_add(stft, &frames, spectra, 0, count, restored);
    tr_stft_normalise(stft, &frames, ROWS, weights, restored);
    tr_stft_release(stft);
    for (size_t i = 0; i < size; i++) CHECK(fabsf(restored[i] - samples[i]) < 1e-4F);
  }
  free(window);
  free(samples);
  free(restored);
  free(weights);
  free(spectra);
  tr_fft_clear_cache();
  return status;
}

// How many terms of two runs of ones meet at an index of their full convolution.
static uint32_t overlap(const tr_convolution *job, uint32_t axis, uint32_t index) {
  const uint32_t a = job->signal.dims[axis];
  const uint32_t b = job->kernel.dims[axis];
  if (job->boundary != TR_BOUNDARY_ZERO) return b;
  const uint32_t at = job->start.dims[axis] + index;
  return TR_MIN(TR_MIN(a, b), TR_MIN(at + 1, a + b - 1 - at));
}

static double *filled_with_ones(const tr_shape *shape) {
  double *values = calloc(tr_shape_size(shape), sizeof *values);
  for (size_t i = 0; i < tr_shape_size(shape); i++) values[i] = 1;
  return values;
}

static tr_status convolve_ones(void *context) {
  const tr_convolution *job = context;
  double *a = filled_with_ones(&job->signal);
  double *b = filled_with_ones(&job->kernel);
  double *out = filled_with_ones(&job->size);
  uint32_t are_finite;
  const tr_status status = tr_convolve(job, a, b, out, &are_finite);
  CHECK(status != TR_OK || are_finite);
  const uint32_t width = job->size.dims[1];
  for (uint32_t i = 0; status == TR_OK && i < tr_shape_size(&job->size); i++) {
    CHECK(fabs(out[i] - overlap(job, 0, i / width) * overlap(job, 1, i % width)) < 1e-10);
  }
  free(a);
  free(b);
  free(out);
  tr_fft_clear_cache();
  return status;
}

static tr_shape matrix(const uint32_t *dims) {
  return (tr_shape){2, {dims[0], dims[1]}};
}

static void check_convolutions(void) {
  // The shapes are the signal, kernel, start, size, step and block.
  static const struct {
    uint32_t axes;
    bool is_direct;
    tr_boundary boundary;
    uint32_t shapes[6][2];
  } CASES[] = {
      {3, true, TR_BOUNDARY_ZERO, {{19, 30}, {3, 4}, {0, 0}, {21, 33}, {21, 33}, {23, 36}}},
      {3, true, TR_BOUNDARY_ZERO, {{19, 30}, {3, 4}, {1, 1}, {19, 30}, {4, 7}, {6, 10}}},
      {3, true, TR_BOUNDARY_ZERO, {{19, 30}, {3, 4}, {9, 14}, {3, 4}, {1, 1}, {3, 4}}},
      {3, false, TR_BOUNDARY_ZERO, {{19, 30}, {11, 13}, {5, 6}, {19, 30}, {19, 4}, {24, 16}}},
      {2, false, TR_BOUNDARY_ZERO, {{3, 200}, {1, 150}, {0, 149}, {3, 51}, {2, 51}, {2, 200}}},
      {0, false, TR_BOUNDARY_ZERO, {{5, 1}, {1, 7}, {0, 0}, {5, 7}, {2, 3}, {2, 3}}},
      {3, true, TR_BOUNDARY_REFLECT, {{19, 30}, {3, 4}, {1, 1}, {19, 30}, {4, 7}, {6, 10}}},
      {3, false, TR_BOUNDARY_MIRROR, {{1, 3}, {11, 13}, {5, 6}, {1, 3}, {1, 3}, {12, 16}}},
      {3, false, TR_BOUNDARY_WRAP, {{19, 30}, {11, 13}, {5, 6}, {19, 30}, {19, 4}, {32, 16}}},
      {2, true, TR_BOUNDARY_NEAREST, {{3, 2}, {1, 9}, {0, 4}, {3, 2}, {2, 2}, {2, 10}}},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    const uint32_t(*shapes)[2] = CASES[i].shapes;
    tr_convolution job = {TR_FLOAT64,        CASES[i].axes,     CASES[i].is_direct, CASES[i].boundary,
                          matrix(shapes[0]), matrix(shapes[1]), matrix(shapes[2]),  matrix(shapes[3]),
                          matrix(shapes[4]), matrix(shapes[5])};
    CHECK(fail_each_allocation(convolve_ones, &job) >= 1);
  }
}

// Ones through a kernel of ones count up to its length.
static tr_status stream_ones(void *context) {
  const uint32_t taps = *(const uint32_t *)context;
  enum { PIECE = 101 };
  double *kernel = filled_with_ones(&(tr_shape){1, {taps}});
  tr_convolver *convolver = NULL;
  const tr_status status = tr_convolver_create(TR_FLOAT64, kernel, taps, &convolver);
  for (uint32_t first = 0; status == TR_OK && first < 2 * taps; first += PIECE) {
    double *samples = filled_with_ones(&(tr_shape){1, {PIECE}});
    tr_convolver_process(convolver, samples, PIECE);
    for (uint32_t i = 0; i < PIECE; i++) CHECK(fabs(samples[i] - TR_MIN(first + i + 1, taps)) < 1e-9);
    free(samples);
  }
  if (status == TR_OK) tr_convolver_release(convolver);
  free(kernel);
  tr_fft_clear_cache();
  return status;
}

// A constant is its own analytic signal.
static tr_status analyse_ones(void *context) {
  const tr_shape *shape = context;
  const size_t size = tr_shape_size(shape);
  double *x = filled_with_ones(shape);
  double *analytic = calloc(2 * size, sizeof *analytic);
  const tr_status status = tr_signal_hilbert(TR_FLOAT64, shape, x, analytic);
  for (size_t i = 0; status == TR_OK && i < 2 * size; i++) CHECK(fabs(analytic[i] - (i % 2 == 0)) < 1e-12);
  free(x);
  free(analytic);
  tr_fft_clear_cache();
  return status;
}

// Even powers in even bands have one level, which is all in coefficient 0.
static void check_features(uint32_t frames) {
  enum { MELS = 3, BINS = 4, COEFFICIENTS = 3, SPARE = 4 };
  const uint32_t edges[MELS + 2] = {0, 1, 2, 3, 4};
  const float weights[2 * BINS] = {1, 1, 1, 1, 1, 1, 1, 1};
  float *powers = calloc((size_t)2 * frames * BINS, sizeof *powers);
  float *bands = calloc((size_t)frames * MELS, sizeof *bands);
  float *cepstra = calloc((size_t)frames * COEFFICIENTS + SPARE, sizeof *cepstra);
  float basis[MELS * COEFFICIENTS + SPARE] = {0};
  for (uint32_t i = 0; i < 2 * frames * BINS; i++) powers[i] = 5;
  tr_signal_powers(TR_FLOAT32, powers, frames * BINS, 2, powers);
  tr_mel_bands(TR_FLOAT32, edges, weights, BINS, MELS, powers, frames, bands);
  CHECK(tr_signal_peak(TR_FLOAT32, bands, frames * MELS, 0) == 100);
  tr_signal_decibels(TR_FLOAT32, bands, frames * MELS, 1e-10, 1, 100, 80);
  tr_mel_cepstral_basis(TR_FLOAT32, MELS, COEFFICIENTS, basis);
  tr_mel_cepstra(TR_FLOAT32, basis, MELS, COEFFICIENTS, bands, frames, cepstra);
  for (uint32_t i = 0; i < frames * COEFFICIENTS; i++)
    CHECK(fabs(cepstra[i] - (i % COEFFICIENTS ? 0 : 20 * sqrt(MELS))) < 1e-4);
  free(powers);
  free(bands);
  free(cepstra);
}

static void check_trend(uint32_t count) {
  double *line = calloc(count, sizeof *line);
  for (uint32_t i = 0; i < count; i++) line[i] = 3 + 2.0 * i;
  tr_remove_trend(TR_FLOAT64, TR_TREND_LINEAR, line, count);
  for (uint32_t i = 0; i < count; i++) CHECK(fabs(line[i]) < 1e-11);
  free(line);
}

int main(void) {
  round_trip trips[] = {{1, 1, 1, TR_BOUNDARY_MIRROR},
                        {2, 9, 9, TR_BOUNDARY_MIRROR},
                        {50, 16, 21, TR_BOUNDARY_ZERO},
                        {33, 131, 131, TR_BOUNDARY_NEAREST}};
  for (size_t i = 0; i < COUNT_OF(trips); i++)
    CHECK(fail_each_allocation(analyse_and_restore, &trips[i]) >= 4);
  check_convolutions();

  uint32_t taps[] = {1, 64, 65, 513, 9000};
  for (size_t i = 0; i < COUNT_OF(taps); i++) CHECK(fail_each_allocation(stream_ones, &taps[i]) >= 1);
  tr_shape lines[] = {{3, {1, 1, 1}}, {3, {2, 7, 3}}, {3, {3, 134, 1}}};
  for (size_t i = 0; i < COUNT_OF(lines); i++) CHECK(fail_each_allocation(analyse_ones, &lines[i]) >= 3);
  const uint32_t counts[] = {1, 2, 7, 2051};
  for (size_t i = 0; i < COUNT_OF(counts); i++) {
    check_features(counts[i]);
    check_trend(counts[i]);
  }
  return 0;
}
