#include "tf/integers.h"

#include "base/memory.h"
#include "engine/bias.h"
#include "math/words.h"
#include "tf/blocks.h"
#include "tf/parameters.h"

void tr_tf_remainders(uint32_t *words, uint32_t count, uint32_t lowest, double span, double step) {
  f64x2 divisors = {span, span - step};
  for (uint32_t *at = words; at < words + count; at += 4, divisors -= 4 * step) {
    const widened wide = widen_words(load_u32x4(at));
    store_u32x4(at,
                lowest + narrow_words(modulo(wide.low, divisors), modulo(wide.high, divisors - 2 * step)));
  }
}

void tr_tf_unbiased_integers(const tr_tf_stream *stream, tr_dtype dtype, uint64_t first, uint32_t count,
                             uint64_t lowest, uint64_t span, uint64_t step, void *out) {
  const uint32_t width = tr_tf_width(dtype);
  TR_ALIGNED uint64_t fractions[2 * TR_LANES + TR_SPARE_BYTES / 8];
  for (uint32_t done = 0; done < count; done += TR_LANES) {
    const uint32_t length = TR_MIN(count - done, TR_LANES);
    tr_tf_elements(stream, NULL, TR_UINT64, (first + done) * width, length * width, fractions);
    for (size_t i = 0; i < length; i++, span -= step) {
      if (width == 2) {
        ((uint64_t *)out)[done + i] = lowest + scale_fraction(fractions[2 * i], fractions[2 * i + 1], span);
      } else {
        ((uint32_t *)out)[done + i] = (uint32_t)(lowest + multiply_high(fractions[i], span));
      }
    }
  }
}

static uint64_t bound_of(const tr_job *job, size_t which) {
  return *(const uint64_t *)job->parameters[which].data;
}

// The parameters are int64 bounds, or are left out for the dtype's whole range.
static tr_status draw_integers(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const tr_tf_pairing pairing = tr_tf_pairing_of(job);
  const bool has_bounds = job->parameters[0].data;
  const uint64_t lowest = has_bounds ? bound_of(job, 0) : 0,
                 span = has_bounds ? bound_of(job, 1) - lowest : 0;
  uint32_t count = draws->at.count;
  if (has_bounds && tr_removes_bias(job)) {
    tr_tf_unbiased_integers(tr_tf_stream_of(job), job->dtype, *draws->at.first, count, lowest, span, 0, out);
    return TR_OK;
  }
  if (draws->at.runs > 1) {
    tr_tf_fill_by_blocks(draws, job->dtype, tr_tf_block_words, out);
  } else {
    tr_tf_elements(tr_tf_stream_of(job), &pairing, job->dtype, *draws->at.first, count, out);
  }
  if (!has_bounds) return TR_OK;
  if (job->dtype == TR_INT64) {
    for (uint64_t *at = out; count-- > 0; at++) *at = lowest + *at % span;
  } else {
    tr_tf_remainders(out, count, (uint32_t)lowest, (uint32_t)span, 0);
  }
  return TR_OK;
}

static tr_rule admit_integers(tr_job *job) {
  job->takes_short_runs = !tr_tf_stream_of(job)->jit && job->bias != TR_BIAS_REMOVE;
  if (tr_tf_stream_of(job)->algorithm == TR_TF_THREEFRY) tr_tf_keep_pairs_together(job);
  if (!job->parameters[0].data) return TR_RULE_NONE;
  TR_REQUIRE(tr_check_order(job, 0, 1, TR_RULE_ABOVE, __builtin_inf()));
  const double span = (double)(bound_of(job, 1) - bound_of(job, 0));
  return tr_check_bias(job, 1, tr_modulo_bias(span, job->dtype == TR_INT64 ? 0x1p64 : 0x1p32));
}

const tr_descriptor tr_tf_integers_sampler = {
    &TR_BY_RUNS,
    draw_integers,
    .dtypes = TR_INDEX_DTYPES | TR_DTYPE_BIT(TR_UINT32) | TR_DTYPE_BIT(TR_UINT64),
    .admit = admit_integers,
    .prepare = tr_tf_prepare,
    .alters_parameters = true};
