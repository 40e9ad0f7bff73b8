// The short-time Fourier transform of real signals, and its inverse.
#pragma once

#include "signal/boundary.h"
#include "signal/trend.h"

// The window, plan and frame buffer for one direction. Only creating it allocates.
typedef struct tr_stft tr_stft;

// How frames lie on a batch of rows. Frames are numbered on through the rows, so that a job can be cut
// anywhere.
typedef struct tr_stft_frames {
  uint32_t row_length;  // in samples
  uint32_t per_row;
  int32_t start;  // the sample at which the window of a row's first frame starts
  uint32_t hop;
  tr_boundary boundary;  // what a frame that overhangs its row sees there
  tr_trend trend;        // taken out of each frame before it is windowed
} tr_stft_frames;

// `type` is RFFT or IRFFT, and `dtype` that of the samples. The FFT sees `lead` zeros, the `frame_length`
// windowed samples, and more zeros up to `fft_length`. Frames are transformed `group` at a time, which fills
// the FFT's lanes and changes no bit; so every array of spectra needs room for a whole number of groups.
TR_API tr_status tr_stft_create(tr_fft_type type, tr_dtype dtype, const double *window, uint32_t frame_length,
                                uint32_t lead, uint32_t fft_length, uint32_t group, tr_stft **stft);
TR_API void tr_stft_release(tr_stft *stft);

// Writes the spectra of `count` frames from number `first` on.
TR_API void tr_stft_analyse(tr_stft *stft, const tr_stft_frames *frames, const void *samples, uint32_t first,
                            uint32_t count, void *spectra);

// Adds the windowed inverses of `count` spectra, those of the frames from number `first` on, to `samples`. It
// may change the spectra.
TR_API void tr_stft_overlap_add(tr_stft *stft, const tr_stft_frames *frames, void *spectra, uint32_t first,
                                uint32_t count, void *samples);

// Divides each row by the summed squared window. `weights` is one row of zeros to work in.
TR_API void tr_stft_normalise(const tr_stft *stft, const tr_stft_frames *frames, uint32_t rows, void *weights,
                              void *samples);
