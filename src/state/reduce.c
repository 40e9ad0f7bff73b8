// Sums and extremes over axes, built on combining one run of elements with another.
#include "state/reduce.h"

#include <string.h>

#include "base/box.h"
#include "base/memory.h"
#include "state/maps.h"
#include "state/narrow.h"

// Groups are reduced this many bytes at a time, so that the passes over them stay in the cache.
enum { BATCH_BYTES = 16384 };

// Combines `runs` runs of totals with as many of terms, each `stride` bytes after the last.
typedef void combiner(char *totals, const char *terms, uint32_t bytes, uint32_t runs, uint32_t stride);

// What is left of each run after its whole vectors is done a column at a time, in one long loop.
#define DEFINE_COMBINER(op, lane, type, result)                                                              \
  static void combine_##op##_##lane(char *totals, const char *terms, uint32_t bytes, uint32_t runs,          \
                                    uint32_t stride) {                                                       \
    const uint32_t whole = bytes - bytes % 16, end = runs * stride, item_bytes = tr_lane_bytes(LANE_##lane); \
    for (uint32_t run = 0; run < end && whole > 0; run += stride) {                                          \
      for (uint32_t at = run; at < run + whole; at += 16) {                                                  \
        const type x = load_##type(totals + at), y = load_##type(terms + at);                                \
        store_##type(totals + at, result);                                                                   \
      }                                                                                                      \
    }                                                                                                        \
    for (uint32_t column = whole; column < bytes; column += item_bytes) {                                    \
      for (uint32_t at = column; at < end; at += stride) {                                                   \
        const type x = TR_SPLAT(type, totals + at), y = TR_SPLAT(type, terms + at);                          \
        TR_STORE_FIRST(type, totals + at, result);                                                           \
      }                                                                                                      \
    }                                                                                                        \
  }

#define COMBINERS(X)          \
  FOR_UNSIGNED(X, SUM, x + y) \
  FOR_FLOATS(X, SUM, x + y) FOR_EXTREME(X, REDUCE_MAX, max) FOR_EXTREME(X, REDUCE_MIN, min)

COMBINERS(DEFINE_COMBINER)

static combiner *combiner_for(tr_op op, tr_lane lane) {
#define LIST_COMBINER(op, lane, ...) [TR_OP_##op - TR_OP_SUM][LANE_##lane] = combine_##op##_##lane,
  static combiner *const combiners[][LANE_COUNT] = {COMBINERS(LIST_COMBINER)};
  return combiners[op - TR_OP_SUM][op == TR_OP_SUM ? tr_without_sign(lane) : lane];
}

void tr_accumulate(tr_lane lane, char *totals, const char *terms, uint32_t bytes) {
  combiner_for(TR_OP_SUM, lane)(totals, terms, bytes, 1, bytes);
}

// One pass, in place, over an array seen as [groups, rows, row], which leaves [groups, row] at its start.
typedef struct {
  tr_step step;
  combiner *combine;
  uint32_t groups, rows, row_bytes;
} reduction;

// Folds the last half of each group's rows onto the first until one is left, and closes the gaps. That is
// pairwise summation, whose error grows only with the logarithm of the length, and it fills vectors however
// short a row is.
static tr_fault run_reduction(const tr_step *step, tr_machine *machine) {
  const reduction *pass = (const reduction *)step;
  char *values = machine->memory + step->out;
  const uint32_t row_bytes = pass->row_bytes, stride = pass->rows * row_bytes;
  const uint32_t most = BATCH_BYTES / stride + 1;
  for (uint32_t group = 0; group < pass->groups; group += most) {
    const uint32_t batch = TR_MIN(pass->groups - group, most);
    char *terms = values + group * stride;
    for (uint32_t left = pass->rows; left > 1; left -= left / 2)
      pass->combine(terms, terms + (left - left / 2) * row_bytes, left / 2 * row_bytes, batch, stride);
    if (pass->groups > 1)
      tr_copy_runs(values + group * row_bytes, row_bytes, terms, stride, row_bytes, batch);
  }
  return TR_FAULT_NONE;
}

static tr_fault run_empty_sum(const tr_step *step, tr_machine *machine) {
  memset(machine->memory + step->out, 0, 4 * step->count);
  return TR_FAULT_NONE;
}

void tr_lower_reduction(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *source = tr_operand(lowering->program, equation, 0);
  const uint32_t out = tr_result_in_place(lowering, equation);
  if (source->count == 0) {
    tr_emit_plain(lowering, (tr_step){.call = run_empty_sum,
                                      .out = out,
                                      .count = tr_value_bytes(tr_result(lowering->program, equation)) / 4});
    return;
  }
  reduction pass = {{.call = run_reduction, .out = out, .count = source->count},
                    combiner_for(equation->op, tr_lane_of(source->type.dtype)),
                    .groups = 1,
                    .rows = 1,
                    .row_bytes = tr_value_bytes(source)};
  const uint32_t axes = equation->attributes.option;
  for (uint32_t axis = 0; axes >> axis; axis++) {
    const uint32_t length = source->type.shape.dims[axis];
    pass.row_bytes /= length;
    *(axes >> axis & 1 ? &pass.rows : &pass.groups) *= length;
    // Adjacent axes are reduced as one.
    if (pass.rows == 1 || axes >> axis & 2) continue;
    TR_EMIT(lowering, pass);
    pass.rows = 1;
  }
  tr_narrow_result(lowering, equation);
}
