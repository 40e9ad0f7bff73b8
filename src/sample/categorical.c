// Picks by weight: by searching cumulative weights, or by the greatest sums of logits and Gumbel noise.
#include <math.h>

#include "base/memory.h"
#include "base/shape.h"
#include "math/elementary.h"
#include "sample/components.h"
#include "sample/picks.h"
#include "sample/primitives.h"
#include "sample/sort.h"

// The settings, as tilerand.h lists them.
enum { PRECISION, CATEGORIES, LATER_AXES, MODE };

// One block of tr_cumulative_weights.
enum { FEW_WEIGHTS = 16 };

// How far apart a draw's logits lie.
static size_t logit_stride(const tr_request *request) {
  const tr_shape *batch = &request->parameters[0].shape;
  size_t stride = 1;
  for (uint32_t a = batch->rank - request->settings[LATER_AXES]; a < batch->rank; a++)
    stride *= batch->dims[a];
  return stride;
}

// Where the logits of an element of the batch start.
static size_t first_logit(size_t element, size_t categories, size_t stride) {
  return element / stride * categories * stride + element % stride;
}

#define TR_TEMPLATE "sample/categorical.inc"
#include "math/each_real.h"

static bool is_sound(const tr_request *request) {
  return request->settings[CATEGORIES] > 0 &&
         request->settings[LATER_AXES] <= request->parameters[0].shape.rank;
}

static bool is_double(const tr_request *request) {
  return request->settings[PRECISION] == TR_FLOAT64;
}

tr_status tr_sample_weighted_choice(const tr_draws *draws, void *out) {
  if (!is_sound(draws->request)) return TR_INVALID_ARGUMENT;
  (is_double(draws->request) ? search_weights_f64 : search_weights_f32)(draws, out);
  return TR_OK;
}

tr_status tr_sample_categorical(const tr_draws *draws, void *out) {
  if (!is_sound(draws->request)) return TR_INVALID_ARGUMENT;
  (is_double(draws->request) ? best_categories_f64 : best_categories_f32)(draws, out);
  return TR_OK;
}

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

tr_status tr_sample_top_categories(const tr_draws *draws, void *out) {
  const tr_request *request = draws->request;
  if (!is_sound(request)) return TR_INVALID_ARGUMENT;
  const size_t categories = request->settings[CATEGORIES], stride = logit_stride(request);
  const size_t lines = (size_t)tr_shape_size(&request->parameters[0].shape);
  const size_t wanted = (size_t)draws->at.total / lines, words = is_double(request) ? 2 : 1;
  if (wanted > categories) return TR_INVALID_ARGUMENT;
  void *scores = tr_components_alloc(lines, categories, 4 * words);
  tr_pair *pairs = tr_alloc_array(categories, 2 * sizeof *pairs);
  const bool has_memory = scores && pairs;
  const tr_draws all = {request, draws->keys, {.total = (uint64_t)lines * categories}};
  if (has_memory) (is_double(request) ? score_all_f64 : score_all_f32)(&all, scores);
  for (size_t line = 0; line < lines && has_memory; line++) {
    const char *first = (const char *)scores + first_logit(line, categories, stride) * 4 * words;
    rank_scores(first, words, stride, pairs, categories, wanted);
    for (size_t i = 0; i < wanted; i++) tr_set_index(request->dtype, out, i * lines + line, pairs[i].value);
  }
  tr_free(scores);
  tr_free(pairs);
  return has_memory ? TR_OK : TR_NO_MEMORY;
}
