// Carries out one step. single.c and double.c each compile this folder for their own `real`, `vreal` and
// LANES.
#pragma once

#include "fft/kernel/real_line.h"

enum {
  LONGEST_SWEPT_ROW = 128,       // longer rows fill the lanes by themselves
  LONGEST_SWEPT_COLUMN = 65536,  // longer columns would need too much room if there were few of them
};

typedef enum { SWEEP, COMPLEX_LINES, REAL_LINES } method;

typedef struct {
  tr_fft_step step;
  method method;
  pair *spare_line;  // for lines that are not contiguous, whole and in the form that the method takes
  bool copies_in, copies_out;
  union {
    sweep_plan sweep;
    line_plan line;
    real_plan real_line;
  };
} prepared_step;

// The number of lines plays no part, so that a line gets the same bits in any batch.
static method choose_method(const tr_fft_step *step) {
  const bool is_real = step->source.form == TR_FFT_REAL || step->target.form == TR_FFT_REAL;
  const bool has_real_plan = is_real && can_plan_real(step->n);
  const size_t points = has_real_plan && step->n % 2 == 0 ? step->n / 2 : step->n;
  const bool suits_sweep = step->source.inner > 1
                               ? step->n <= LONGEST_SWEPT_COLUMN
                               : points < 16 || (points <= LONGEST_SWEPT_ROW && !can_cross(points));
  if (suits_sweep && tr_fft_is_smooth(step->n)) return SWEEP;
  return has_real_plan ? REAL_LINES : COMPLEX_LINES;
}

static void plan_transform(tr_fft_arena *arena, prepared_step *self) {
  const tr_fft_step *step = &self->step;
  self->method = choose_method(step);
  if (self->method == SWEEP) {
    plan_sweep(arena, &self->sweep, step);
    return;
  }
  const bool is_strided = step->source.inner > 1;
  self->copies_in = is_strided || step->source.length < tr_fft_stored_length(step->source.form, step->n);
  self->copies_out = is_strided;
  if (self->method == REAL_LINES) {
    plan_real(arena, &self->real_line, step);
  } else {
    plan_line(arena, &self->line, step->n, step->inverse, step->scale);
    self->copies_in |= step->source.form != TR_FFT_COMPLEX;
    self->copies_out |= step->target.form != TR_FFT_COMPLEX;
    self->spare_line = self->line.padded;
    if (self->line.padded_length) return;
  }
  const bool is_halved = self->method == REAL_LINES && step->target.form != TR_FFT_COMPLEX;
  if (self->copies_in || self->copies_out) {
    self->spare_line = tr_fft_take(arena, is_halved ? step->n / 2 + 1 : step->n, sizeof(pair));
  }
}

static const void *prepare_step(tr_fft_arena *arena, const tr_fft_step *step) {
  prepared_step self = {.step = *step};
  if (step->action == TR_FFT_TRANSFORM) plan_transform(arena, &self);
  prepared_step *kept = tr_fft_take(arena, 1, sizeof self);
  if (kept) *kept = self;
  return kept;
}

// Copies `count` elements of `parts` reals, with steps counted in reals.
static void copy_elements(const real *source, size_t source_step, size_t parts, size_t count, real *target,
                          size_t target_step) {
  if (source_step == parts && target_step == parts) {
    memcpy(target, source, count * parts * sizeof(real));
  } else if (parts == 1) {
    for (size_t j = 0; j < count; j++) target[j * target_step] = source[j * source_step];
  } else {
    for (size_t j = 0; j < count; j++)
      *(pair *)(target + j * target_step) = *(const pair *)(source + j * source_step);
  }
}

// Makes a half spectrum whole.
static void mirror_half(pair *line, size_t n) {
  line[0].i = line[n % 2 ? 0 : n / 2].i = 0;
  copy_mirrored(line + 1, (n - 1) / 2, line + n / 2 + 1);
}

static void copy_in(const prepared_step *self, const real *source) {
  const tr_fft_layout *layout = &self->step.source;
  const size_t parts = tr_fft_parts(layout->form);
  const size_t needed = tr_fft_stored_length(layout->form, self->step.n);
  const size_t count = TR_MIN(layout->length, needed);
  const size_t step = self->method == REAL_LINES ? parts : 2;
  real *line = (real *)self->spare_line;
  const size_t overwritten = step == parts ? count : 0;
  memset(line + overwritten * step, 0, (needed - overwritten) * step * sizeof(real));
  copy_elements(source, layout->inner * parts, parts, count, line, step);
  if (self->method == COMPLEX_LINES && layout->form == TR_FFT_HALF)
    mirror_half(self->spare_line, self->step.n);
}

static void transform_line(const prepared_step *self, const real *source, real *target) {
  const tr_fft_step *step = &self->step;
  if (self->copies_in) {
    copy_in(self, source);
    source = (const real *)self->spare_line;
  }
  pair *result = self->copies_out ? self->spare_line : (pair *)target;
  if (self->method == COMPLEX_LINES) {
    run_line(&self->line, (const pair *)source, result);
    if (step->source.form == TR_FFT_REAL) result[0].i = 0;
  } else if (step->source.form == TR_FFT_REAL) {
    real_to_half(&self->real_line, source, result);
    if (step->target.form == TR_FFT_COMPLEX) mirror_half(result, step->n);
  } else {
    half_to_real(&self->real_line, (const pair *)source, (real *)result);
  }
  if (self->copies_out) {
    const size_t parts = tr_fft_parts(step->target.form);
    copy_elements((const real *)result, self->method == REAL_LINES ? parts : 2, parts, step->target.length,
                  target, step->target.inner * parts);
  }
}

static void weigh(const tr_fft_step *step, const real *source, real *target) {
  const size_t width = 2 * step->source.inner;
  for (size_t k = 0; k < step->source.length; k++) {
    const real weight = k == 0 || 2 * k == step->n ? 1 : (real)step->scale;
    for (size_t i = k * width; i < (k + 1) * width; i++) target[i] = source[i] * weight;
  }
}

static void run_step(const void *prepared, const void *from, void *to) {
  const prepared_step *self = prepared;
  const tr_fft_step *step = &self->step;
  const real *source = from;
  real *target = to;
  if (step->action == TR_FFT_TRANSFORM && self->method == SWEEP) {
    run_sweep(&self->sweep, source, target);
    return;
  }
  const size_t inner = step->source.inner;
  const size_t source_parts = tr_fft_parts(step->source.form);
  const size_t target_parts = tr_fft_parts(step->target.form);
  const size_t source_slab = step->source.length * inner * source_parts;
  const size_t target_slab = step->target.length * inner * target_parts;
  for (size_t slab = 0; slab < step->outer; slab++, source += source_slab, target += target_slab) {
    if (step->action == TR_FFT_TRANSFORM) {
      for (size_t i = 0; i < inner; i++)
        transform_line(self, source + i * source_parts, target + i * target_parts);
    } else if (step->action == TR_FFT_CROP) {
      memmove(target, source, target_slab * sizeof(real));
    } else {
      weigh(step, source, target);
    }
  }
}

const tr_fft_engine ENGINE = {prepare_step, run_step};
