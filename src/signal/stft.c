#include "signal/stft.h"

#include <float.h>
#include <string.h>

#include "base/box.h"
#include "base/memory.h"
#include "base/vector.h"
#include "fft/fft.h"
#include "signal/elementwise.h"

struct tr_stft {
  const tr_elementwise *loops;
  tr_fft_plan *plan;
  uint32_t frame_length;
  uint32_t group;
  size_t line_bytes;
  size_t spectrum_bytes;
  double least_weight;  // under this, a sample is lost in the rounding of its frame
  char *lines;          // a group of padded frames; analysis leaves the padding zero
  char *first_frame;    // within the first line
  TR_ALIGNED char window[];
};

tr_status tr_stft_create(tr_fft_type type, tr_dtype dtype, const double *window, uint32_t frame_length,
                         uint32_t lead, uint32_t fft_length, uint32_t group, tr_stft **stft) {
  const tr_elementwise *loops = tr_elementwise_for(dtype);
  const bool is_forward = type == TR_FFT_TYPE_RFFT;
  const uint32_t bins = fft_length / 2 + 1;
  const tr_shape line = {1, {fft_length}};
  const tr_shape input = {2, {group, is_forward ? fft_length : bins}};
  const tr_fft_spec spec = tr_fft_trailing(type, is_forward ? dtype : loops->complex_dtype, &input, &line);
  tr_fft_plan *plan = NULL;
  TR_TRY(tr_fft_plan_create(&spec, &plan));
  tr_stft *made =
      tr_alloc_array(sizeof *made + (frame_length + (uint64_t)group * fft_length) * loops->bytes, 1);
  if (!made) {
    tr_fft_plan_release(plan);
    return TR_NO_MEMORY;
  }

  double peak = 0;
  for (uint32_t i = 0; i < frame_length; i++) peak = TR_MAX(peak, __builtin_fabs(window[i]));
  made->loops = loops;
  made->plan = plan;
  made->frame_length = frame_length;
  made->spectrum_bytes = 2 * loops->bytes * bins;
  made->group = group;
  made->line_bytes = loops->bytes * fft_length;
  made->least_weight = peak * (dtype == TR_FLOAT32 ? FLT_EPSILON : DBL_EPSILON);
  made->lines = made->window + frame_length * loops->bytes;
  made->first_frame = made->lines + lead * loops->bytes;
  loops->from_double(window, made->window, frame_length);
  memset(made->lines, 0, group * made->line_bytes);
  *stft = made;
  return TR_OK;
}

void tr_stft_release(tr_stft *stft) {
  tr_fft_plan_release(stft->plan);
  tr_free(stft);
}

// Where a frame lies. Its `inside` samples from number `skipped` on are within the row.
typedef struct placement {
  size_t row_offset;  // in samples, as are the rest
  int64_t start;
  size_t skipped;
  size_t inside;
} placement;

static placement place(const tr_stft *stft, const tr_stft_frames *frames, uint32_t number) {
  const int64_t start = frames->start + (int64_t)(number % frames->per_row) * frames->hop;
  const int64_t first = TR_MAX(start, 0);
  const int64_t end = TR_MIN(start + stft->frame_length, (int64_t)frames->row_length);
  return (placement){(size_t)(number / frames->per_row) * frames->row_length, start, (size_t)(first - start),
                     (size_t)TR_MAX(end - first, 0)};
}

// Copies `count` samples from `position` on, of a row that goes on beyond its ends.
TR_NOINLINE static void copy_extended(const tr_stft_frames *frames, const char *row, int64_t position,
                                      uint32_t count, size_t bytes, char *to) {
  for (uint32_t done = 0; done < count;) {
    const tr_stretch stretch =
        tr_stretch_at(frames->boundary, frames->row_length, position + done, count - done);
    char *out = to + done * bytes;
    done += stretch.count;
    if (stretch.is_zero) {
      memset(out, 0, stretch.count * bytes);
    } else if (stretch.step == 1) {
      tr_copy(out, row + stretch.first * bytes, stretch.count * bytes);
    } else {
      for (uint32_t index = stretch.first; out < to + done * bytes; out += bytes, index += stretch.step) {
        // Copied as its first and last word, which for a float are the same one.
        memcpy(out, row + index * bytes, sizeof(float));
        memcpy(out + bytes - sizeof(float), row + (index + 1) * bytes - sizeof(float), sizeof(float));
      }
    }
  }
}

static void cut_windowed(const tr_stft *stft, const tr_stft_frames *frames, uint32_t number,
                         const char *samples, char *line) {
  const size_t bytes = stft->loops->bytes;
  const placement at = place(stft, frames, number);
  const char *row = samples + at.row_offset * bytes;
  const bool is_plain = at.inside == stft->frame_length && frames->trend == TR_TREND_NONE;
  if (!is_plain) copy_extended(frames, row, at.start, stft->frame_length, bytes, line);
  if (frames->trend != TR_TREND_NONE)
    tr_remove_trend(stft->loops->real_dtype, frames->trend, line, stft->frame_length);
  stft->loops->multiply(is_plain ? row + (size_t)at.start * bytes : line, stft->window, line,
                        stft->frame_length);
}

void tr_stft_analyse(tr_stft *stft, const tr_stft_frames *frames, const void *samples, uint32_t first,
                     uint32_t count, void *spectra) {
  for (uint32_t done = 0; done < count; done += stft->group) {
    for (uint32_t i = 0; i < stft->group && done + i < count; i++) {
      cut_windowed(stft, frames, first + done + i, samples, stft->first_frame + i * stft->line_bytes);
    }
    tr_fft_plan_run_in_range(stft->plan, stft->lines, (char *)spectra + done * stft->spectrum_bytes);
  }
}

// Adds the windowed `frame` to `samples`, at the place of frame `number`.
static void add_windowed(const tr_stft *stft, const tr_stft_frames *frames, uint32_t number,
                         const char *frame, char *samples) {
  const size_t bytes = stft->loops->bytes;
  const placement at = place(stft, frames, number);
  if (at.inside == 0) return;
  char *sum = samples + (at.row_offset + (size_t)at.start + at.skipped) * bytes;
  stft->loops->multiply_add(frame + at.skipped * bytes, stft->window + at.skipped * bytes, sum, at.inside);
}

void tr_stft_overlap_add(tr_stft *stft, const tr_stft_frames *frames, void *spectra, uint32_t first,
                         uint32_t count, void *samples) {
  for (uint32_t done = 0; done < count; done += stft->group) {
    tr_fft_plan_run_in_range(stft->plan, (char *)spectra + done * stft->spectrum_bytes, stft->lines);
    for (uint32_t i = 0; i < stft->group && done + i < count; i++) {
      add_windowed(stft, frames, first + done + i, stft->first_frame + i * stft->line_bytes, samples);
    }
  }
}

void tr_stft_normalise(const tr_stft *stft, const tr_stft_frames *frames, uint32_t rows, void *weights,
                       void *samples) {
  for (uint32_t number = 0; number < frames->per_row; number++)
    add_windowed(stft, frames, number, stft->window, weights);
  for (uint32_t row = 0; row < rows; row++) {
    stft->loops->divide_above((char *)samples + (size_t)row * frames->row_length * stft->loops->bytes,
                              weights, stft->least_weight * stft->least_weight, frames->row_length);
  }
}
