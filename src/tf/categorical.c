// Eager TensorFlow searches each row's running total of weights; XLA takes the largest of logit + Gumbel
// noise.
#include <math.h>

#include "base/memory.h"
#include "base/vector.h"
#include "math/elementary.h"
#include "math/lanes.h"
#include "tf/samplers.h"
#include "tf/stream.h"

enum { CHUNK = 512 };

tr_tf_fault tr_tf_prepare_categorical(tr_tf_request *request) {
  const uint32_t classes = request->first.shape.dims[1];
  double *const logits = request->first.values;
  double *const end = logits + (size_t)request->first.shape.dims[0] * classes;
  for (double *row = logits; row < end; row += classes) {
    double largest = -INFINITY;
    for (uint32_t i = 0; i < classes; i++) largest = TR_MAX(largest, row[i]);
    request->refused = largest;
    if (largest == -INFINITY) return TR_TF_BAD_FIRST;
    for (uint32_t i = 0; i < classes && !request->stream.jit; i++) row[i] -= largest;
  }
  if (request->stream.jit) return TR_TF_NO_FAULT;
  tr_exp_f64(logits, logits, end - logits);
  for (double *row = logits; row < end; row += classes) {
    double total = 0;
    for (uint32_t i = 0; i < classes; i++) row[i] = total += row[i];
  }
  return TR_TF_NO_FAULT;
}

// The request's noise in stream order, made a chunk at a time.
typedef struct noise {
  const tr_tf_request *request;
  uint64_t next, end;
  uint32_t used;
  TR_ALIGNED double values[CHUNK + TR_TF_SPARE_BYTES / 8];
} noise;

// Uniforms when eager; Gumbel noise, -log(-log(uniform)), under jit.
static void refill(noise *source) {
  const tr_tf_stream *stream = &source->request->stream;
  const tr_dtype dtype = stream->jit ? source->request->precision : TR_FLOAT64;
  const uint32_t count = TR_MIN(source->end - source->next, CHUNK);
  double *values = source->values;
  tr_tf_elements(stream, NULL, dtype, source->next, count, values);
  tr_tf_words_to_unit(stream, dtype, values, count);
  source->next += count;
  source->used = 0;
  if (!stream->jit) return;
  if (dtype == TR_FLOAT64) {
    TR_ROLLED for (int twice = 0; twice < 2; twice++) {
      tr_log_f64(values, values, count);
      for (uint32_t i = 0; i < count; i += 2) store_f64x2(values + i, -load_f64x2(values + i));
    }
    return;
  }
  TR_ALIGNED float singles[CHUNK];
  for (uint32_t i = 0; i < count; i += 4) store_f32x4(singles + i, load_f32x4(values + i / 2) + 0x1p-126F);
  TR_ROLLED for (int twice = 0; twice < 2; twice++) {
    tr_log_f32(singles, singles, count);
    for (uint32_t i = 0; i < count; i += 4) store_f32x4(singles + i, -load_f32x4(singles + i));
  }
  for (uint32_t i = 0; i < count; i += 4) store_widened(values + i, load_f32x4(singles + i));
}

TR_INLINE double next_noise(noise *source) {
  if (source->used == CHUNK) refill(source);
  return source->values[source->used++];
}

static uint32_t first_above(const double *totals, uint32_t classes, double target) {
  uint32_t below = 0;
  for (uint32_t left = classes; left > 1; left -= left / 2) {
    below += totals[below + left / 2 - 1] <= target ? left / 2 : 0;
  }
  return below;
}

static uint32_t noisy_largest(const double *logits, uint32_t classes, noise *source) {
  const bool is_single = source->request->precision != TR_FLOAT64;
  double best_score = -INFINITY;
  uint32_t best = 0;
  for (uint32_t i = 0; i < classes; i++) {
    const double exact = logits[i] + next_noise(source);
    const double score = is_single ? (float)exact : exact;
    best = score > best_score ? i : best;
    best_score = TR_MAX(score, best_score);
  }
  return best;
}

void tr_tf_fill_categorical(const tr_tf_request *request, uint32_t first, uint32_t count, void *out) {
  const uint32_t classes = request->first.shape.dims[1];
  const uint64_t draws_each = request->stream.jit ? classes : 1;
  noise source;
  source.request = request;
  source.next = first * draws_each;
  source.end = source.next + count * draws_each;
  source.used = CHUNK;
  for (uint32_t i = 0; i < count; i++) {
    const double *row = request->first.values + (size_t)((first + i) / request->shape.dims[1]) * classes;
    const uint32_t pick = request->stream.jit
                              ? noisy_largest(row, classes, &source)
                              : first_above(row, classes, next_noise(&source) * row[classes - 1]);
    if (request->dtype == TR_INT64) {
      ((int64_t *)out)[i] = pick;
    } else {
      ((uint32_t *)out)[i] = pick;
    }
  }
}
