#include "fft/plan.h"

#include <string.h>

#include "base/memory.h"
#include "base/shape.h"
#include "fft/fft.h"

const tr_fft_family tr_fft_fourier = {false, tr_fft_prepare_f32, tr_fft_prepare_f64};
const tr_fft_family tr_fft_cosine = {true, tr_dct_prepare_f32, tr_dct_prepare_f64};

static uint64_t whole_cache_lines(uint64_t bytes) {
  return (bytes + TR_FFT_CACHE_LINE - 1) / TR_FFT_CACHE_LINE * TR_FFT_CACHE_LINE;
}

void *tr_fft_take(tr_fft_arena *arena, uint64_t count, size_t item_bytes) {
  void *items = arena->block ? arena->block + arena->used : NULL;
  arena->used += whole_cache_lines(count * item_bytes);
  return items;
}

tr_fft_stage tr_fft_keep(tr_fft_arena *arena, tr_fft_runner *run, const void *prepared, size_t bytes) {
  void *kept = tr_fft_take(arena, 1, bytes);
  if (kept) memcpy(kept, prepared, bytes);
  return (tr_fft_stage){run, kept};
}

static bool works_in_place(const tr_fft_step *step) {
  return step->source.length == step->target.length &&
         tr_fft_parts(step->source.form) == tr_fft_parts(step->target.form);
}

// Going backwards from the output, a step that cannot work in place reads from the other of two spare arrays.
static void assign_targets(tr_fft_arena *arena, const tr_fft_chain *chain, tr_fft_plan *plan) {
  enum { OUTPUT, FIRST_SPARE, SECOND_SPARE, ARRAYS };
  size_t reals[ARRAYS] = {0};
  uint8_t written[TR_FFT_MAX_STEPS];
  uint8_t array = OUTPUT;
  for (size_t i = chain->step_count; i-- > 0;) {
    const tr_fft_step *step = &chain->steps[i];
    written[i] = array;
    reals[array] = TR_MAX(reals[array], step->outer * tr_fft_slab_reals(&step->target));
    if (!works_in_place(step)) array = array == FIRST_SPARE ? SECOND_SPARE : FIRST_SPARE;
  }
  void *arrays[ARRAYS] = {NULL};
  for (size_t i = FIRST_SPARE; i < ARRAYS; i++) arrays[i] = tr_fft_take(arena, reals[i], chain->real_bytes);
  for (size_t i = 0; i < chain->step_count; i++) plan->targets[i] = arrays[written[i]];
}

static tr_status lay_out(tr_fft_arena *arena, const tr_fft_family *family, const tr_fft_spec *spec,
                         tr_fft_plan *plan) {
  tr_fft_chain chain;
  TR_TRY(tr_fft_make_chain(spec, &chain));
  *plan = (tr_fft_plan){.spec = *spec, .is_single = chain.real_bytes == sizeof(float)};
  if (chain.most_bytes > TR_MAX_WORKING_BYTES) {
    // That is too much already, and the steps' sizes may have overflowed.
    arena->used = chain.most_bytes;
    return TR_OK;
  }
  const size_t result_bytes = (size_t)tr_shape_size(&chain.shape) * tr_dtype_bytes(chain.dtype);
  if (result_bytes == 0 || tr_shape_size(&spec->shape) == 0) {
    plan->zero_bytes = result_bytes;
    return TR_OK;
  }
  plan->stage_count = chain.step_count;
  assign_targets(arena, &chain, plan);
  tr_fft_preparer *prepare = plan->is_single ? family->in_single : family->in_double;
  for (size_t i = 0; i < chain.step_count; i++) plan->stages[i] = prepare(arena, &chain.steps[i]);
  plan->batch = tr_fft_batch_of(spec, &chain);
  plan->batch.factors = tr_fft_take(arena, plan->batch.count, chain.real_bytes);
  return TR_OK;
}

tr_status tr_fft_measure(const tr_fft_family *family, const tr_fft_spec *spec, uint64_t *bytes) {
  tr_fft_plan plan;
  tr_fft_arena arena = {.used = sizeof plan + TR_FFT_CACHE_LINE};
  TR_TRY(lay_out(&arena, family, spec, &plan));
  *bytes = arena.used;
  return TR_OK;
}

static uint64_t plan_bytes(const tr_fft_family *family, const tr_fft_spec *spec) {
  if (tr_fft_is_dct(spec) != family->is_dct) return UINT64_MAX;
  uint64_t bytes;
  return tr_fft_measure(family, spec, &bytes) == TR_OK ? bytes : UINT64_MAX;
}

uint64_t tr_fft_plan_bytes(const tr_fft_spec *spec) {
  return plan_bytes(&tr_fft_fourier, spec);
}

uint64_t tr_dct_plan_bytes(const tr_fft_spec *spec) {
  return plan_bytes(&tr_fft_cosine, spec);
}

tr_fft_plan *tr_fft_build(const tr_fft_family *family, const tr_fft_spec *spec, size_t bytes) {
  tr_fft_plan *plan = tr_alloc(bytes);
  if (!plan) return NULL;
  uint8_t *rest = (uint8_t *)(plan + 1);
  const size_t padding = (size_t)(whole_cache_lines((uintptr_t)rest) - (uintptr_t)rest);
  tr_fft_arena arena = {.block = rest + padding};
  (void)lay_out(&arena, family, spec, plan);
  plan->bytes = bytes;
  return plan;
}

void tr_fft_plan_run(const tr_fft_plan *plan, const void *input, void *output) {
  tr_fft_run_stages(plan, input, output);
}

void tr_fft_plan_run_in_range(const tr_fft_plan *plan, void *input, void *output) {
  if (plan->is_single) {
    tr_fft_run_in_range_f32(plan, input, output);
  } else {
    tr_fft_run_in_range_f64(plan, input, output);
  }
}
