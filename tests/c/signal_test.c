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
} round_trip;

static tr_status analyse_and_restore(void *context) {
  const round_trip *trip = context;
  enum { ROWS = 2, GROUP = 4 };
  const uint32_t padding = trip->frame_length / 2;
  const tr_stft_frames frames = {trip->row_length, trip->row_length + 2 * padding - trip->frame_length + 1,
                                 -(int32_t)padding, 1};
  const size_t size = (size_t)ROWS * trip->row_length;
  const uint32_t count = ROWS * frames.per_row;
  double *window = calloc(trip->frame_length, sizeof *window);
  float *samples = calloc(size, sizeof *samples);
  float *restored = calloc(size, sizeof *restored);
  float *weights = calloc(trip->row_length, sizeof *weights);
  float *spectra =
      calloc((size_t)(count + GROUP - 1) / GROUP * GROUP * (trip->fft_length / 2 + 1), 2 * sizeof *spectra);
  for (size_t i = 0; i < size; i++) samples[i] = (float)(i % 7);
  tr_signal_window_fill(TR_SIGNAL_WINDOW_HANN, trip->frame_length, window);

  tr_stft *stft = NULL;
  tr_status status = tr_stft_create(TR_FFT_TYPE_RFFT, TR_FLOAT32, window, trip->frame_length,
                                    trip->fft_length, GROUP, &stft);
  if (status == TR_OK) {
    tr_stft_analyse(stft, &frames, samples, 0, count, spectra);
    tr_stft_release(stft);
    status = tr_stft_create(TR_FFT_TYPE_IRFFT, TR_FLOAT32, window, trip->frame_length, trip->fft_length,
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
  const tr_status status = tr_convolve(job, a, b, out);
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

int main(void) {
  round_trip trips[] = {{1, 1, 1}, {2, 9, 9}, {50, 16, 21}, {33, 131, 131}};
  for (size_t i = 0; i < COUNT_OF(trips); i++)
    CHECK(fail_each_allocation(analyse_and_restore, &trips[i]) >= 4);

  // The shapes are the signal, kernel, start, size, step and block.
  tr_convolution jobs[] = {
      {TR_FLOAT64,
       3,
       true,
       {2, {19, 30}},
       {2, {3, 4}},
       {2, {0, 0}},
       {2, {21, 33}},
       {2, {21, 33}},
       {2, {23, 36}}},
      {TR_FLOAT64,
       3,
       true,
       {2, {19, 30}},
       {2, {3, 4}},
       {2, {1, 1}},
       {2, {19, 30}},
       {2, {4, 7}},
       {2, {6, 10}}},
      {TR_FLOAT64, 3, true, {2, {19, 30}}, {2, {3, 4}}, {2, {9, 14}}, {2, {3, 4}}, {2, {1, 1}}, {2, {3, 4}}},
      {TR_FLOAT64,
       3,
       false,
       {2, {19, 30}},
       {2, {11, 13}},
       {2, {5, 6}},
       {2, {19, 30}},
       {2, {19, 4}},
       {2, {24, 16}}},
      {TR_FLOAT64,
       2,
       false,
       {2, {3, 200}},
       {2, {1, 150}},
       {2, {0, 149}},
       {2, {3, 51}},
       {2, {2, 51}},
       {2, {2, 200}}},
      {TR_FLOAT64, 0, false, {2, {5, 1}}, {2, {1, 7}}, {2, {0, 0}}, {2, {5, 7}}, {2, {2, 3}}, {2, {2, 3}}},
  };
  for (size_t i = 0; i < COUNT_OF(jobs); i++) CHECK(fail_each_allocation(convolve_ones, &jobs[i]) >= 1);
  return 0;
}
