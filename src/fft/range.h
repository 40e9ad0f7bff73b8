// Keeps transforms of very large or very small numbers within the range of their precision.
//
// On the way to a result, sums grow by up to the length, and scaling shrinks them by as much. A transform
// that lacks the room for that is moved by a power of two, which is exact, and its result is moved back.
#pragma once

#include <string.h>

#include "fft/kernel/cvec.h"
#include "fft/kernel/precision.h"
#include "fft/peak.h"
#include "fft/stages.h"
#include "fft/step.h"

static const real ROOM = (real)0x1p48;
static const real LOUD = GREATEST_FINITE / ROOM;
static const real FAINT = LEAST_NORMAL * ROOM;

TR_INLINE bool is_faint(double peak) {
  return peak > 0 && peak < FAINT;
}

// Strided reads are slow, so this stops once the column is known not to be faint.
static real peak_of_column(const real *x, const tr_fft_layout *layout) {
  const size_t parts = tr_fft_parts(layout->form);
  vreal peak = 0;
  for (size_t j = 0; j < layout->length && peak.x < FAINT; j++, x += layout->inner * parts)
    peak = at_least(at_least(peak, TR_ABS(x[0])), TR_ABS(x[parts - 1]));
  return peak.x;
}

// Most transforms are cleared by their first and middle numbers.
TR_INLINE bool is_any_faint(const tr_fft_batch *batch, const real *input) {
  const tr_fft_layout *layout = &batch->blocks;
  const size_t parts = tr_fft_parts(layout->form);
  const size_t width = layout->inner * parts;
  const size_t slab = layout->length * width;
  const size_t middle = layout->length / 2 * width;
  for (const real *const end = input + batch->input_reals; input != end; input += slab) {
    for (const real *x = input; x != input + width; x += parts) {
      if (TR_ABS(x[0]) + TR_ABS(x[middle]) >= 2 * FAINT) continue;
      const double peak = layout->inner == 1 ? FOR_REAL(tr_rough_peak)(x, slab) : peak_of_column(x, layout);
      if (is_faint(peak)) return true;
    }
  }
  return false;
}

typedef enum { FIND_PEAKS, MULTIPLY, DIVIDE } range_action;

// Acts on each number that a transform uses, with that transform's factor. `element` and `transform` are
// indices over the axes before `axis`.
static TR_NOINLINE void walk(range_action action, const tr_fft_batch *batch, real *array, uint32_t axis,
                             size_t element, size_t transform) {
  const tr_fft_side *side = action == DIVIDE ? &batch->output : &batch->input;
  const size_t length = side->shape.dims[axis];
  const size_t used = side->used.dims[axis];
  const size_t step = !(batch->axes >> axis & 1);  // from one index's transform to the next one's
  element *= length;
  if (step) transform *= length;
  if (axis + 1 < side->shape.rank) {
    for (size_t i = 0; i < used; i++) walk(action, batch, array, axis + 1, element + i, transform + i * step);
    return;
  }
  // A real number is its own last part.
  const size_t last = side->parts - 1;
  real *x = array + element * side->parts;
  real *factor = (real *)batch->factors + transform;
  for (size_t i = 0; i < used; i++, x += last + 1, factor += step) {
    const pair parts = {x[0], x[last]};
    if (action == FIND_PEAKS) {
      if (TR_ABS(parts.r) > *factor) *factor = TR_ABS(parts.r);
      if (TR_ABS(parts.i) > *factor) *factor = TR_ABS(parts.i);
    } else {
      const real by = action == MULTIPLY ? *factor : 1 / *factor;
      x[0] = parts.r * by;
      x[last] = parts.i * by;
    }
  }
}

static TR_NOINLINE void run_with_factors(const tr_fft_plan *plan, void *input, void *output) {
  const tr_fft_batch *batch = &plan->batch;
  real *factors = batch->factors;
  memset(factors, 0, batch->count * sizeof(real));
  walk(FIND_PEAKS, batch, input, 0, 0, 0);
  bool is_moved = false;
  TR_ROLLED for (size_t i = 0; i < batch->count; i++) {
    const real peak = factors[i];
    factors[i] = peak > LOUD ? 1 / ROOM : batch->is_long && is_faint(peak) ? ROOM : 1;
    is_moved |= factors[i] != 1;
  }
  if (is_moved) walk(MULTIPLY, batch, input, 0, 0, 0);
  tr_fft_run_stages(plan, input, output);
  if (is_moved) walk(DIVIDE, batch, output, 0, 0, 0);
}

void FOR_REAL(tr_fft_run_in_range)(const tr_fft_plan *plan, void *input, void *output) {
  const tr_fft_batch *batch = &plan->batch;
  if (!(rough_peak(input, batch->input_reals) <= LOUD) || (batch->is_long && is_any_faint(batch, input))) {
    run_with_factors(plan, input, output);
  } else {
    tr_fft_run_stages(plan, input, output);
  }
}
