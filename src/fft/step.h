// A transform is a chain of steps, each along one axis. The planner makes each into a stage.
#pragma once

#include <stdbool.h>

#include "tilerand.h"

// How a line of n points is stored.
typedef enum tr_fft_form {
  TR_FFT_REAL,     // n real numbers
  TR_FFT_COMPLEX,  // n complex numbers
  TR_FFT_HALF,     // the first n / 2 + 1 complex numbers of a Hermitian line
} tr_fft_form;

// An array seen as [outer, length, inner], with its lines along the middle axis.
typedef struct tr_fft_layout {
  tr_fft_form form;
  size_t length;
  size_t inner;
} tr_fft_layout;

typedef enum tr_fft_action {
  TR_FFT_TRANSFORM,
  TR_FFT_CROP,
  TR_FFT_WEIGH,  // scales the bins of a half spectrum that have no mirror image
  TR_FFT_DCT1,
  TR_FFT_DCT2,
  TR_FFT_DCT3,
  TR_FFT_DCT4,
} tr_fft_action;

typedef struct tr_fft_step {
  tr_fft_action action;
  size_t n;  // the source is cropped or padded to a line of this many points
  size_t outer;
  tr_fft_layout source, target;
  bool inverse;  // the exponent's sign is +
  double scale;
  bool is_orthogonal;  // a DCT weighs its end points so that its matrix is
} tr_fft_step;

static inline tr_fft_step tr_fft_transform_step(size_t n, size_t outer, tr_fft_layout source,
                                                tr_fft_layout target, bool inverse, double scale) {
  return (tr_fft_step){TR_FFT_TRANSFORM, n, outer, source, target, inverse, scale, false};
}

static inline size_t tr_fft_stored_length(tr_fft_form form, size_t n) {
  return form == TR_FFT_HALF ? n / 2 + 1 : n;
}

// Real numbers an element.
static inline size_t tr_fft_parts(tr_fft_form form) {
  return form == TR_FFT_REAL ? 1 : 2;
}

static inline size_t tr_fft_slab_reals(const tr_fft_layout *layout) {
  return layout->length * layout->inner * tr_fft_parts(layout->form);
}

// A plan is one block, laid out twice by the same code: first with no block, to learn its size.
typedef struct tr_fft_arena {
  uint8_t *block;
  uint64_t used;
} tr_fft_arena;

enum { TR_FFT_CACHE_LINE = 64 };

// The next `count` items of the block, or NULL while it is only being measured.
void *tr_fft_take(tr_fft_arena *arena, uint64_t count, size_t item_bytes);

typedef void tr_fft_runner(const void *prepared, const void *source, void *target);

// A step, or one line of it, that is ready to run. A line's target may be its source.
typedef struct tr_fft_stage {
  tr_fft_runner *run;
  const void *prepared;
} tr_fft_stage;

// Copies what a step prepared into the block.
tr_fft_stage tr_fft_keep(tr_fft_arena *arena, tr_fft_runner *run, const void *prepared, size_t bytes);
#define TR_FFT_KEEP(arena, run, plan) tr_fft_keep(arena, run, &(plan), sizeof(plan))

static inline void tr_fft_run_stage(const tr_fft_stage *stage, const void *source, void *target) {
  stage->run(stage->prepared, source, target);
}

// Makes a step into a stage.
typedef tr_fft_stage tr_fft_preparer(tr_fft_arena *arena, const tr_fft_step *step);

tr_fft_preparer tr_fft_prepare_f32, tr_fft_prepare_f64;
tr_fft_preparer tr_dct_prepare_f32, tr_dct_prepare_f64;
