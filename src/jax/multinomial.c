// A binomial for each category in turn, of the trials that are left.
#include <math.h>

#include "base/box.h"
#include "base/memory.h"
#include "base/shape.h"
#include "engine/either_real.h"
#include "jax/components.h"
#include "jax/counts.h"
#include "jax/primitives.h"
#include "jax/unbiased.h"
#include "jax/weights.h"

// A row has a weight for each category, or one for all.
static double weight_at(const tr_job *job, size_t row, size_t category) {
  const tr_job_parameter *p = &job->parameters[1];
  const size_t given = p->shape.dims[p->shape.rank - 1];
  return tr_real_at(p->data, job->parameter_dtype, given == 1 ? row : row * given + category);
}

// Each category's probability given that no earlier one came up, as ratios[category * rows + row].
static void conditional_ratios(const tr_job *job, size_t rows, size_t categories, double *tails,
                               void *ratios) {
  const tr_dtype precision = job->parameter_dtype;
  for (size_t row = 0; row < rows; row++) {
    for (size_t c = 0; c < categories; c++) tails[c] = weight_at(job, row, c);
    tr_suffix_sums(tails, categories, precision);
    for (size_t c = 0; c < categories; c++) {
      const double weight = weight_at(job, row, c);
      tr_set_real(ratios, precision, c * rows + row, tails[c] > 0 ? TR_MIN(weight / tails[c], 1) : 0);
    }
  }
}

static tr_status draw_multinomial(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const tr_job_parameter *p = &job->parameters[1];
  const tr_dtype precision = job->parameter_dtype;
  const size_t bytes = tr_dtype_bytes(precision), last = job->rank - 1;
  const size_t categories = (size_t)job->axes[last].length;
  const size_t count = (size_t)draws->at.total / categories;

  // The job for one category, whose last axis has length 1.
  tr_job binomial = *job;
  tr_keys key;
  const tr_draws column = {&binomial, &key, {.total = count}};
  binomial.dtype = precision;
  binomial.axes[last].length = 1;
  binomial.parameters[1].shape.dims[p->shape.rank - 1] = 1;
  const size_t rows = (size_t)tr_shape_size(&binomial.parameters[1].shape);

  double *const tails = tr_alloc_array((rows + 1ULL) * categories + 2 * (count + 4ULL), sizeof *tails);
  if (!tails) return TR_NO_MEMORY;
  char *const ratios = (char *)(tails + categories), *const trials = ratios + rows * categories * bytes;
  char *const drawn = trials + (count + 4) * bytes;
  conditional_ratios(job, rows, categories, tails, ratios);
  tr_chunk part;
  for (size_t first = 0; tr_find_chunk(&part, &column, first); first += TR_LANES) {
    tr_parameter_values(&binomial, 0, &part.draws.at, bytes, trials + first * bytes);
  }
  tr_job_parameter *n = &binomial.parameters[0];
  n->data = trials;
  n->shape.rank = job->rank;
  for (size_t a = 0; a <= last; a++) n->shape.dims[a] = (uint32_t)binomial.axes[a].length;

  const size_t out_bytes = tr_dtype_bytes(job->dtype);
  tr_status status = TR_OK;
  for (size_t c = 0; c < categories && status == TR_OK; c++) {
    tr_keys_split(draws->keys, categories, c, &key);
    binomial.parameters[1].data = ratios + c * rows * bytes;
    if (!tr_removes_bias(job)) status = tr_draw_counts(&column, drawn);
    for (size_t first = 0; status == TR_OK && tr_find_chunk(&part, &column, first); first += TR_LANES) {
      double successes[TR_ROW];
      if (tr_removes_bias(job)) status = tr_draw_unbiased_counts(&part.draws, drawn + first * bytes);
      for (size_t i = first; i < first + part.count; i++) {
        successes[i - first] = tr_real_at(drawn, precision, i);
        tr_set_real(trials, precision, i, tr_real_at(trials, precision, i) - successes[i - first]);
      }
      tr_store_reals_f64(successes, part.count, job->dtype, successes);
      tr_copy_runs((char *)out + (first * categories + c) * out_bytes, categories * out_bytes, successes,
                   out_bytes, out_bytes, part.count);
    }
  }
  tr_free(tails);
  return status;
}

// Of a row of weights, at the mean number of trials that each category's binomial is left with.
static double row_bias(const tr_job *job, size_t row, double n) {
  const tr_dtype precision = job->parameter_dtype;
  const size_t categories = (size_t)job->axes[job->rank - 1].length;
  double total = 0, later = 0, greatest = 0;
  for (size_t c = 0; c < categories; c++) total += weight_at(job, row, c);
  for (size_t c = categories; c-- > 0;) {
    const double weight = weight_at(job, row, c), tail = weight + later;
    if (weight > 0 && later > 0) {
      const double trials = n * (tail / total), ratio = weight / tail, noise = trials * tr_epsilon(precision);
      // Rounding a ratio near 1, or the trials themselves, moves what is left for the later categories.
      const double shift = ratio > 0.5 || noise > 2 ? noise / 4 : 0;
      const double deviation = sqrt(trials * ratio * (later / tail));
      const double bias = tr_binomial_bias(trials, ratio, precision) + 0.4 * shift / TR_MAX(deviation, 0.4);
      greatest = TR_MAX(greatest, bias);
    }
    later = tail;
  }
  return greatest;
}

// Goes by the greatest n.
static double multinomial_bias(const tr_job *job, size_t rows, double n) {
  const bool is_harmless = n * tr_epsilon(job->parameter_dtype) < 0.01;
  double greatest = 0;
  for (size_t row = 0; row < rows && job->draws > 0 && !is_harmless; row++) {
    const double bias = row_bias(job, row, n);
    greatest = TR_MAX(greatest, bias);
  }
  return greatest;
}

// Its own rule: n does not fit an integer dtype.
static tr_rule admit_multinomial(tr_job *job) {
  const tr_shape *weights = &job->parameters[1].shape;
  if (weights->rank == 0) return TR_RULE_MALFORMED;
  tr_shape rows = *weights;
  rows.rank--;
  const tr_lines lines = {(size_t)tr_shape_size(&rows), weights->dims[rows.rank], 1};
  TR_REQUIRE(tr_check_weights(job, 1, lines, 1));
  const double n = tr_extremes(job, 0).high;
  if (job->dtype < TR_FLOAT16 && n > tr_largest_value(job->dtype)) return tr_refuse(job, TR_RULE_OWN, 0, n);
  TR_REQUIRE(tr_check_bias(job, 0, multinomial_bias(job, lines.lines, n)));
  return tr_take_unrounded(job, 2);
}

// The array's last axis is the categories.
const tr_descriptor tr_jax_multinomial_sampler = {
    &TR_WHOLE_BY_KEYS, draw_multinomial, .dtypes = TR_FLOAT_DTYPES | TR_INTEGER_DTYPES,
    .domains = {&TR_NOT_NEGATIVE, &TR_NOT_NEGATIVE}, .admit = admit_multinomial};
