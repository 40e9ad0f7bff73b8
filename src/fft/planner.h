// The planner: every choice of method is made here, from the bottom upwards. A method that needs
// another transform is handed it. docs/architecture.md has a glossary.
//
// No choice depends on the axes before the step's own, so that a line gets the same bits in any batch.
// single.c and double.c each compile this file, and with it the methods, for their own precision.
#pragma once

#include "base/memory.h"
#include "fft/kernel/precision.h"
#include "fft/lengths.h"
#include "fft/methods/bluestein.h"
#include "fft/methods/crop_and_weigh.h"
#include "fft/methods/dif.h"
#include "fft/methods/dit.h"
#include "fft/methods/four_step.h"
#include "fft/methods/line_by_line.h"
#include "fft/methods/multiline.h"
#include "fft/methods/packed_real.h"
#include "fft/methods/real_four_step.h"
#include "fft/step.h"

// Doubles would gain a tenth from this method too, but stored float64 fields would lose their last bits.
#if REAL_BITS == 32
#include "fft/methods/real_dif.h"
#endif

// Where one method overtakes another, as measured.
enum {
  SHORTEST_LONE_ROW = 16,            // a shorter row is too little work for a call of its own
  LONGEST_MULTILINE_ROW = 128,       // longer rows fill the lanes by themselves
  LONGEST_MULTILINE_PRIME = 47,      // a longer prime row loses more alone than it gains in a batch
  LONGEST_MULTILINE_COLUMN = 65536,  // longer columns overflow the cache
  SHORTEST_PACKED = 10,              // shorter real lines lose more by untangling than they gain
  MOST_REAL_DIF_BYTES = 512 << 10,   // beyond this its second array leaves the cache, and packing wins
};

// Whether butterflies for n's prime factors are quicker than Bluestein's algorithm, given a line for every
// lane.
static bool is_smooth_in_lanes(size_t n) {
  return tr_fft_large_factor_sum(n) <= TR_FFT_LARGEST_RADIX;
}

// The same for a lone line, which leaves some lanes empty if it is short and does not divide among them.
static bool is_smooth(size_t n) {
  const size_t limit = n % 4 == 0 ? TR_FFT_LARGEST_RADIX : TR_MIN(13 + n / 16, TR_FFT_LARGEST_RADIX);
  return tr_fft_large_factor_sum(n) <= limit;
}

static bool suits_dif(size_t n) {
  return (n & (n - 1)) == 0 && n >= (size_t)8 * LANES;
}

static bool suits_dit(size_t n) {
  // With few factors of two, KissFFT's table of twiddles would be as large as a long line.
  return n % LANES == 0 && (n < TR_FFT_LONG_LINE || n % 64 == 0);
}

// Whether the step is an rfft or an irfft, and not the hfft or ihfft that has the other sign.
static bool has_usual_sign(const tr_fft_step *step) {
  return step->inverse == (step->source.form == TR_FFT_HALF);
}

static tr_fft_stage plan_smooth_line(tr_fft_arena *arena, size_t n, bool inverse, double scale) {
  if (suits_dif(n)) return plan_dif(arena, n, inverse, scale);
  if (suits_dit(n)) return plan_dit(arena, n, inverse, scale);
  return plan_four_step(arena, n, inverse, scale);
}

static tr_fft_stage plan_rough_line(tr_fft_arena *arena, size_t n, tr_fft_form from, bool inverse,
                                    double scale) {
  const size_t length = bluestein_length(n, from);
  convolution_transforms transforms = {.length = length};
  if (length >= TR_FFT_LONG_LINE && !suits_dif(length)) {
    transforms.there = plan_unordered_four_step(arena, length, false);
    transforms.back = plan_unordered_four_step(arena, length, true);
  } else {
    transforms.there = plan_smooth_line(arena, length, false, 1);
    transforms.back = transforms.there;
  }
  return plan_bluestein(arena, n, from, inverse, scale, transforms);
}

static tr_fft_stage plan_complex_line(tr_fft_arena *arena, size_t n, bool inverse, double scale) {
  if (is_smooth(n)) return plan_smooth_line(arena, n, inverse, scale);
  return plan_rough_line(arena, n, TR_FFT_COMPLEX, inverse, scale);
}

// To or from a half spectrum.
static tr_fft_stage plan_real_line(tr_fft_arena *arena, const tr_fft_step *step) {
  const size_t n = step->n;
#if REAL_BITS == 32
  if (suits_dif(n) && n <= MOST_REAL_DIF_BYTES / sizeof(real) && has_usual_sign(step)) {
    return plan_real_dif(arena, n, step->inverse, step->scale);
  }
#endif
  if (n % 2 == 0) {
    return plan_packed_real(arena, step, plan_complex_line(arena, n / 2, step->inverse, packed_scale(step)));
  }
  if (is_smooth(n)) return plan_real_four_step(arena, step);
  return plan_rough_line(arena, n, step->source.form, step->inverse, step->scale);
}

static bool suits_multiline(const tr_fft_step *step) {
  const size_t n = step->n;
  const size_t inner = step->source.inner;
  if (inner >= LANES) return n <= LONGEST_MULTILINE_COLUMN && is_smooth_in_lanes(n);
  const size_t points = step->source.form != TR_FFT_COMPLEX && n % 2 == 0 ? n / 2 : n;
  if (!is_smooth(points) && points > LONGEST_MULTILINE_PRIME) return false;
  if (inner > 1) return n <= LONGEST_MULTILINE_ROW;
  return points < SHORTEST_LONE_ROW || (points <= LONGEST_MULTILINE_ROW && !suits_dit(points));
}

static bool suits_multiline_packing(const tr_fft_step *step) {
  const bool has_half = step->source.form == TR_FFT_HALF || step->target.form == TR_FFT_HALF;
  return has_half && has_usual_sign(step) && step->n % 2 == 0 && step->n >= SHORTEST_PACKED;
}

tr_fft_stage FOR_REAL(tr_fft_prepare)(tr_fft_arena *arena, const tr_fft_step *step) {
  if (step->action == TR_FFT_CROP) return TR_FFT_KEEP(arena, run_crop, *step);
  if (step->action == TR_FFT_WEIGH) return TR_FFT_KEEP(arena, run_weigh, *step);
  if (suits_multiline(step)) {
    return plan_multiline(arena, step, (multiline_options){.is_packed = suits_multiline_packing(step)});
  }
  const tr_fft_stage line = step->source.form == TR_FFT_COMPLEX
                                ? plan_complex_line(arena, step->n, step->inverse, step->scale)
                                : plan_real_line(arena, step);
  return plan_line_by_line(arena, step, line);
}
