// Eager TensorFlow searches each row's running total of weights; XLA takes the largest of logit + Gumbel
// noise. The first also serves to remove a bias of the second.
#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "base/vector.h"
#include "engine/bias.h"
#include "engine/store.h"
#include "math/elementary.h"
#include "math/lanes.h"
#include "math/largest.h"
#include "tf/parameters.h"
#include "tf/stream.h"

enum { CHUNK = 512 };

// The result is [rows, samples]. The parameter's shape is [rows, 1], without the axis of the classes.
enum { CLASSES = 1 };  // a setting

// Turns each row of logits into its running total of weights.
static void accumulate(double *logits, size_t count, uint32_t classes) {
  for (double *row = logits; row < logits + count; row += classes) {
    const double largest = tr_largest(row, classes);
    for (uint32_t i = 0; i + 1 < classes; i += 2) store_f64x2(row + i, load_f64x2(row + i) - largest);
    if (classes % 2) row[classes - 1] -= largest;
  }
  tr_exp_f64(logits, logits, count);
  for (double *row = logits; row < logits + count; row += classes) {
    double total = 0;
    for (uint32_t i = 0; i < classes; i++) row[i] = total += row[i];
  }
}

static bool uses_gumbels(const tr_job *job) {
  return tr_tf_stream_of(job)->jit && !tr_removes_bias(job);
}

static tr_lines rows_of(const tr_job *job) {
  return (tr_lines){job->parameters[0].shape.dims[0], job->settings[CLASSES], 1};
}

static double logits_bias(tr_job *job) {
  const tr_gumbel_picks method = {rows_of(job), .picks = 1, .precision = tr_tf_precision(job),
                                  .is_coarse = true};
  return tr_tf_stream_of(job)->jit ? tr_gumbel_bias(job, &method) : 0;
}

// Whether a bias is removed decides the logits' precision.
static void prepare_categorical(tr_job *job) {
  if (job->bias == TR_BIAS_REMOVE) tr_check_bias(job, 0, logits_bias(job));
  tr_tf_prepare(job);
}

static tr_rule admit_categorical(tr_job *job) {
  const tr_job_parameter *logits = &job->parameters[0];
  const uint32_t classes = job->settings[CLASSES];
  TR_REQUIRE(tr_check_support(job, 0, rows_of(job), -DBL_MAX, 1));
  if (job->bias == TR_BIAS_REFUSE) TR_REQUIRE(tr_check_bias(job, 0, logits_bias(job)));
  if (!uses_gumbels(job)) {
    accumulate(logits->data, logits->count, classes);
  } else if (tr_saturating_product(tr_job_elements(job), classes) == UINT64_MAX) {
    return tr_refuse(job, TR_RULE_STREAM_END, 0, 2.0 * classes);
  }
  return TR_RULE_NONE;
}

// The job's noise in stream order, made a chunk at a time.
typedef struct noise {
  const tr_job *job;
  uint64_t next, end;
  uint32_t used;
  TR_ALIGNED double values[CHUNK + TR_SPARE_BYTES / 8];
} noise;

// Uniforms, or Gumbel noise: -log(-log(uniform)).
static void refill(noise *source) {
  const tr_tf_stream *stream = tr_tf_stream_of(source->job);
  const tr_dtype dtype = uses_gumbels(source->job) ? tr_tf_precision(source->job) : TR_FLOAT64;
  const uint32_t count = TR_MIN(source->end - source->next, CHUNK);
  double *values = source->values;
  tr_tf_elements(stream, NULL, dtype, source->next, count, values);
  tr_tf_words_to_unit(stream, dtype, values, count);
  source->next += count;
  source->used = 0;
  if (!uses_gumbels(source->job)) return;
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
  const bool is_single = tr_tf_precision(source->job) != TR_FLOAT64;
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

static tr_status draw_categorical(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const bool by_gumbels = uses_gumbels(job);
  const uint32_t classes = job->settings[CLASSES], count = draws->at.count;
  const uint64_t first = *draws->at.first, samples = job->axes[1].length,
                 draws_each = by_gumbels ? classes : 1;
  noise source;
  source.job = job;
  source.next = first * draws_each;
  source.end = source.next + count * draws_each;
  source.used = CHUNK;
  const double *row = (const double *)job->parameters[0].data + first / samples * classes;
  for (uint64_t i = 0, sample = first % samples; i < count; i++) {
    const uint32_t pick = by_gumbels ? noisy_largest(row, classes, &source)
                                     : first_above(row, classes, next_noise(&source) * row[classes - 1]);
    tr_set_index(job->dtype, out, (size_t)i, pick);
    if (++sample < samples) continue;
    sample = 0;
    row += classes;
  }
  return TR_OK;
}

static const tr_interval LOGITS = {-INFINITY, DBL_MAX};

const tr_descriptor tr_tf_categorical_sampler = {&TR_BY_RUNS,
                                                 draw_categorical,
                                                 .dtypes = TR_INDEX_DTYPES,
                                                 .domains = {&LOGITS},
                                                 .admit = admit_categorical,
                                                 .prepare = prepare_categorical,
                                                 .alters_parameters = true};
