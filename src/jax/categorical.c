// Picks by the greatest sums of logits and Gumbel noise.
#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "base/shape.h"
#include "engine/domain.h"
#include "jax/components.h"
#include "jax/primitives.h"
#include "jax/sort.h"
#include "jax/unbiased.h"
#include "jax/weights.h"
#include "math/elementary.h"

// The settings. The parameter's shape leaves the categories' axis out; MODE is gumbel's.
enum { CATEGORIES, LATER_AXES, MODE };

static tr_lines lines_of(const tr_job *job) {
  const tr_shape *batch = &job->parameters[0].shape;
  size_t stride = 1;
  for (uint32_t a = batch->rank - job->settings[LATER_AXES]; a < batch->rank; a++) stride *= batch->dims[a];
  return (tr_lines){(size_t)tr_shape_size(batch), job->settings[CATEGORIES], stride};
}

enum { SHORT_LINE = 16 };

#define TR_TEMPLATE "jax/categorical.inc"
#include "math/each_real.h"

TR_KERNEL_BY_PARAMETERS(categorical)

// Sorts a line of scores into descending order, a word of each at a time from the least significant.
static void rank_scores(const void *scores, size_t words, size_t stride, tr_pair *pairs, size_t count,
                        size_t wanted) {
  for (size_t c = 0; c < count; c++) pairs[c].value = (uint32_t)c;
  for (size_t w = 0; w < words; w++) {
    const bool is_top = w + 1 == words;
    for (size_t c = 0; c < count; c++) {
      const char *score = (const char *)scores + pairs[c].value * stride * words * 4;
      uint32_t bits;
      __builtin_memcpy(&bits, score + 4 * w, 4);
      // A float's bits rise with its magnitude, so a positive one's are inverted, all but the sign.
      const uint32_t is_negative = (uint32_t)((int8_t)score[4 * words - 1] >> 7);
      pairs[c].key = bits ^ (~is_negative >> is_top);
    }
    tr_sort_pairs(pairs, pairs + count, count, is_top ? wanted : count, false);
  }
}

static tr_status draw_top_categories(const tr_draws *draws, bool are_weights, void *out) {
  const tr_job *job = draws->job;
  const tr_lines layout = lines_of(job);
  const size_t lines = layout.lines, categories = layout.length;
  const size_t wanted = (size_t)draws->at.total / lines, words = tr_dtype_bytes(job->parameter_dtype) / 4;
  void *scores = tr_components_alloc(lines, categories, 4 * words);
  tr_pair *pairs = tr_alloc_array(categories, 2 * sizeof *pairs);
  const bool has_memory = scores && pairs;
  const tr_draws all = {job, draws->keys, {.total = (uint64_t)lines * categories}};
  if (has_memory) (words == 2 ? score_all_f64 : score_all_f32)(&all, are_weights, scores);
  for (size_t line = 0; line < lines && has_memory; line++) {
    const char *first = (const char *)scores + tr_line_start(layout, line) * 4 * words;
    rank_scores(first, words, layout.stride, pairs, categories, wanted);
    for (size_t i = 0; i < wanted; i++) tr_set_index(job->dtype, out, i * lines + line, pairs[i].value);
  }
  tr_free(scores);
  tr_free(pairs);
  return has_memory ? TR_OK : TR_NO_MEMORY;
}

static tr_status draw_distinct_choice(const tr_draws *draws, void *out) {
  return draw_top_categories(draws, true, out);
}

static tr_status draw_distinct_categorical(const tr_draws *draws, void *out) {
  return draw_top_categories(draws, false, out);
}

// Makes each line's greatest logit 0, so that the noise is not lost in rounding.
static void centre_logits(double *logits, tr_lines lines) {
  // Distinct picks can reach even these, which then come in random order.
  const double remotest = -1e12;
  for (size_t line = 0; line < lines.lines; line++) {
    double *const first = logits + tr_line_start(lines, line), greatest = -INFINITY;
    for (size_t c = 0; c < lines.length; c++) greatest = TR_MAX(greatest, first[c * lines.stride]);
    for (size_t c = 0; c < lines.length; c++) {
      double *logit = first + c * lines.stride;
      if (*logit > -INFINITY) *logit = *logit < greatest ? TR_MAX(*logit - greatest, remotest) : 0;
    }
  }
}

// Checks that each line of weights or logits leaves enough to pick from, and is picked from fairly. A bias is
// removed by working in float64.
static tr_rule check_lines(tr_job *job, bool are_weights) {
  if (job->settings[LATER_AXES] > job->parameters[0].shape.rank) return TR_RULE_MALFORMED;
  const tr_lines lines = lines_of(job);
  const uint64_t picks = job->order == TR_ORDER_ANY ? 1 : tr_job_elements(job) / TR_MAX(lines.lines, 1);
  TR_REQUIRE(are_weights ? tr_check_weights(job, 0, lines, picks)
                         : tr_check_support(job, 0, lines, -DBL_MAX, picks));
  const tr_gumbel_picks method = {lines, picks, job->parameter_dtype, are_weights,
                                  .is_coarse = job->settings[MODE] == TR_MODE_LOW};
  TR_REQUIRE(tr_check_bias(job, 0, tr_gumbel_bias(job, &method)));
  TR_REQUIRE(tr_take_unrounded(job, 1));
  if (tr_removes_bias(job) && !are_weights) centre_logits(job->parameters[0].data, lines);
  return TR_RULE_NONE;
}

static tr_rule admit_weights(tr_job *job) {
  return check_lines(job, true);
}

static tr_rule admit_logits(tr_job *job) {
  TR_REQUIRE(check_lines(job, false));
  if (job->order != TR_ORDER_ANY) return TR_RULE_NONE;
  job->places = job->settings[CATEGORIES];
  job->word_count = 2;
  tr_spend_on_mode(job, job->settings[MODE]);
  return TR_RULE_NONE;
}

const tr_descriptor tr_jax_distinct_choice_sampler = {&TR_WHOLE_BY_KEYS, draw_distinct_choice,
                                                      .dtypes = TR_INDEX_DTYPES,
                                                      .domains = {&TR_NOT_NEGATIVE}, .admit = admit_weights};
const tr_descriptor tr_jax_categorical_sampler = {&TR_BY_KEYS, draw_categorical, .dtypes = TR_INDEX_DTYPES,
                                                  .domains = {&TR_ANY_NUMBER}, .admit = admit_logits};
const tr_descriptor tr_jax_distinct_categorical_sampler = {
    &TR_WHOLE_BY_KEYS, draw_distinct_categorical, .dtypes = TR_INDEX_DTYPES, .domains = {&TR_ANY_NUMBER},
    .admit = admit_logits};
