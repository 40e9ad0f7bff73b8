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
      if (peak > 0 && peak < FAINT) return true;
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
  if (axis < side->shape.rank) {
    const size_t length = side->shape.dims[axis];
    const bool is_transformed = batch->axes >> axis & 1;
    for (size_t i = 0; i < side->used.dims[axis]; i++)
      walk(action, batch, array, axis + 1, element * length + i,
           is_transformed ? transform : transform * length + i);
    return;
  }
  real *factor = (real *)batch->factors + transform;
  TR_ROLLED for (real *x = array + element * side->parts; x != array + (element + 1) * side->parts; x++) {
    if (action == MULTIPLY) *x *= *factor;
    if (action == DIVIDE) *x /= *factor;
    if (action == FIND_PEAKS && TR_ABS(*x) > *factor) *factor = TR_ABS(*x);
  }
}

static TR_NOINLINE void run_with_factors(const tr_fft_plan *plan, void *input, void *output) {
  const tr_fft_batch *batch = &plan->batch;
  real *factors = batch->factors;
  memset(factors, 0, batch->count * sizeof(real));
  walk(FIND_PEAKS, batch, input, 0, 0, 0);
  TR_ROLLED for (size_t i = 0; i < batch->count; i++) factors[i] = factors[i] > LOUD ? 1 / ROOM
                                                                   : factors[i] < FAINT && batch->is_long
                                                                       ? ROOM
                                                                       : 1;
  walk(MULTIPLY, batch, input, 0, 0, 0);
  tr_fft_run_stages(plan, input, output);
  walk(DIVIDE, batch, output, 0, 0, 0);
}

void FOR_REAL(tr_fft_run_in_range)(const tr_fft_plan *plan, void *input, void *output) {
  const tr_fft_batch *batch = &plan->batch;
  if (!(rough_peak(input, batch->input_reals) <= LOUD) || (batch->is_long && is_any_faint(batch, input))) {
    run_with_factors(plan, input, output);
  } else {
    tr_fft_run_stages(plan, input, output);
  }
}
