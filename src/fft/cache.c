// Hands out plans. Equal specs share one, and released ones are kept for a while.
#include "base/memory.h"
#include "base/shape.h"
#include "fft/fft.h"
#include "fft/plan.h"

enum { MOST_PLANS = 64, MOST_BYTES = 64 << 20 };

// The most recently used first. A plan that leaves the list while it is held is freed by its last holder, so
// the list counts as a holder too.
static tr_fft_plan *newest;

static bool same_spec(const tr_fft_spec *a, const tr_fft_spec *b) {
  if (a->type != b->type || a->dtype != b->dtype || a->norm != b->norm || a->transposed != b->transposed ||
      a->axis_count != b->axis_count) {
    return false;
  }
  for (size_t i = 0; i < a->axis_count; i++) {
    if (a->axes[i] != b->axes[i] || a->lengths[i] != b->lengths[i]) return false;
  }
  return tr_shape_equal(&a->shape, &b->shape);
}

// Takes the plan for a spec out of the list, if it is there.
static tr_fft_plan *unlist(const tr_fft_spec *spec) {
  for (tr_fft_plan **link = &newest; *link; link = &(*link)->older) {
    tr_fft_plan *plan = *link;
    if (!same_spec(&plan->spec, spec)) continue;
    *link = plan->older;
    return plan;
  }
  return NULL;
}

// Keeps the newest plans that fit beside `needed` bytes.
static void make_room(size_t needed) {
  size_t count = 1;
  for (tr_fft_plan **link = &newest; *link;) {
    tr_fft_plan *plan = *link;
    if (count < MOST_PLANS && needed + plan->bytes <= MOST_BYTES) {
      count++;
      needed += plan->bytes;
      link = &plan->older;
    } else {
      *link = plan->older;
      tr_fft_plan_release(plan);
    }
  }
}

void tr_fft_clear_cache(void) {
  make_room(MOST_BYTES);
}

static tr_status create(const tr_fft_family *family, const tr_fft_spec *spec, tr_fft_plan **plan) {
  *plan = NULL;
  if (tr_fft_is_dct(spec) != family->is_dct) return TR_INVALID_ARGUMENT;
  *plan = unlist(spec);
  if (!*plan) {
    uint64_t bytes;
    TR_TRY(tr_fft_measure(family, spec, &bytes));
    if (bytes > TR_MAX_WORKING_BYTES) return TR_TOO_LARGE;
    const bool is_listed = bytes <= MOST_BYTES;
    if (is_listed) make_room((size_t)bytes);
    *plan = tr_fft_build(family, spec, (size_t)bytes);
    if (!*plan) return TR_NO_MEMORY;
    (*plan)->holders = 1;
    if (!is_listed) return TR_OK;
  }
  (*plan)->holders++;
  (*plan)->older = newest;
  newest = *plan;
  return TR_OK;
}

tr_status tr_fft_plan_create(const tr_fft_spec *spec, tr_fft_plan **plan) {
  return create(&tr_fft_fourier, spec, plan);
}

tr_status tr_dct_plan_create(const tr_fft_spec *spec, tr_fft_plan **plan) {
  return create(&tr_fft_cosine, spec, plan);
}

void tr_fft_plan_release(tr_fft_plan *plan) {
  if (plan && --plan->holders == 0) tr_free(plan);
}

tr_status tr_fft(const tr_fft_spec *spec, const void *input, void *output) {
  tr_fft_plan *plan;
  TR_TRY(tr_fft_plan_create(spec, &plan));
  tr_fft_plan_run(plan, input, output);
  tr_fft_plan_release(plan);
  return TR_OK;
}

tr_status tr_fft_in_range(const tr_fft_spec *spec, void *input, void *output) {
  tr_fft_plan *plan;
  TR_TRY(tr_fft_plan_create(spec, &plan));
  tr_fft_plan_run_in_range(plan, input, output);
  tr_fft_plan_release(plan);
  return TR_OK;
}
