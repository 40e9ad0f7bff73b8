#include "numpy/integers.h"

#include <string.h>

#include "base/memory.h"
#include "math/words.h"
#include "numpy/law.h"

// Fields narrower than a word share one, from its low end up.
static void next_fields(tr_numpy_source *source, uint32_t bits, uint32_t *out, size_t count) {
  uint32_t word = source->fields, left = source->fields_left;
  for (size_t i = 0; i < count; i++, word >>= bits, left -= bits) {
    if (left == 0) word = tr_numpy_word_u32(source), left = 32;
    out[i] = word & ((1U << bits) - 1);
  }
  source->fields = word;
  source->fields_left = left;
}

static uint64_t next_field(tr_numpy_source *source, uint32_t bits) {
  if (bits >= 32) return bits == 32 ? tr_numpy_word_u32(source) : tr_numpy_word_u64(source);
  uint32_t field;
  next_fields(source, bits, &field, 1);
  return field;
}

// From 0 to `last`, for a dtype of so many bits. A wide one takes 32-bit words where they are enough.
static uint64_t field_up_to(tr_numpy_source *source, uint64_t last, uint32_t bits) {
  if (last == 0) return 0;
  if (bits == 64 && last <= UINT32_MAX) bits = 32;
  const uint64_t all = UINT64_MAX >> (64 - bits), span = last + 1;
  for (;;) {
    const uint64_t field = next_field(source, bits);
    if (source->is_legacy || last == all) {
      if ((field & tr_numpy_mask(last)) <= last) return field & tr_numpy_mask(last);
    } else {
      const uint64_t product = field * span, fraction = product & all;
      if (fraction >= span || fraction >= (all - last) % span)
        return bits == 64 ? multiply_high(field, span) : product >> bits;
    }
  }
}

uint64_t tr_numpy_up_to(tr_numpy_source *source, uint64_t last) {
  return field_up_to(source, last, 64);
}

int32_t tr_numpy_draw_integer(tr_numpy_source *source, int32_t low, int32_t high) {
  return (int32_t)((uint32_t)low + (uint32_t)field_up_to(source, (uint32_t)high - (uint32_t)low - 1, 32));
}

// `count` integers from `low` to `low + last`, for last > 0 and up to 32 bits. Rejected fields are written
// over, with no branch.
static void fill_words(tr_numpy_source *source, uint32_t low, uint32_t last, uint32_t bits, uint32_t *out,
                       size_t count) {
  const uint64_t span = (uint64_t)last + 1;
  const uint32_t all = UINT32_MAX >> (32 - bits), mask = (uint32_t)tr_numpy_mask(last);
  const uint32_t least_fraction = (uint32_t)((all - last) % span);
  for (const uint32_t *end = out + count; out < end;) {
    const uint32_t *field = out;
    if (bits == 32) {
      tr_numpy_words_u32(source, out, (size_t)(end - out));
    } else {
      next_fields(source, bits, out, (size_t)(end - out));
    }
    if (source->is_legacy) {
      for (; field < end; field++) {
        const uint32_t masked = *field & mask;
        *out = low + masked;
        out += masked <= last;
      }
    } else {
      for (; field < end; field++) {
        const uint64_t product = *field * span;
        *out = low + (uint32_t)(product >> bits);
        out += ((uint32_t)product & all) >= least_fraction;
      }
    }
  }
}

static uint32_t bits_of(tr_dtype dtype) {
  return dtype == TR_BOOL ? 1 : 8 * (uint32_t)tr_dtype_bytes(dtype);
}

// Parameters 0 and 1 are `low` and `high`, as int64 or uint64. Setting 0 says whether `high` itself can be
// drawn.
static tr_status draw_integers(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  tr_numpy_source *source = job->source;
  const size_t bytes = tr_dtype_bytes(job->dtype), count = draws->at.count;
  const uint32_t bits = bits_of(job->dtype), past = !job->settings[0];
  if (draws->at.first[0] == 0) source->fields_left = 0;
  tr_numpy_row row;
  const size_t step = tr_numpy_read_row(draws, &row);
  const uint64_t *lows = row.integers[0], *highs = row.integers[1], last = *highs - past - *lows;
  // Where a value is copied as 64 bits, the next is written over those that its dtype lacks.
  if (step > 0 || last == 0 || last > UINT32_MAX) {
    for (size_t i = 0; i < count; i++) {
      const uint64_t low = lows[i * step],
                     value = low + field_up_to(source, highs[i * step] - past - low, bits);
      memcpy((char *)out + i * bytes, &value, sizeof value);
    }
  } else if (bits == 32) {
    fill_words(source, (uint32_t)*lows, (uint32_t)last, bits, out, count);
  } else if (bits == 8 && last == UINT8_MAX && *lows == 0) {
    tr_numpy_words_u32(source, out, (count + 3) / 4);
  } else {
    tr_row words;
    fill_words(source, 0, (uint32_t)last, TR_MIN(bits, 32), words, count);
    for (size_t i = 0; i < count; i++)
      memcpy((char *)out + i * bytes, &(uint64_t){*lows + words[i]}, sizeof *lows);
  }
  return TR_OK;
}

static tr_rule admit_integers(tr_job *job) {
  const bool has_endpoint = job->settings[0];
  const uint32_t bits = bits_of(job->dtype);
  if (bits < 64) {
    const double values = (double)((uint64_t)1 << bits),
                 least = TR_SIGNED_DTYPES & TR_DTYPE_BIT(job->dtype) ? -values / 2 : 0;
    TR_REQUIRE(tr_check_interval(job, 0, (tr_interval){least, least + values - 1}));
    TR_REQUIRE(tr_check_interval(job, 1, (tr_interval){least, least + values - has_endpoint}));
  }
  // As in NumPy, an empty range may give an empty array.
  return job->draws == 0
             ? TR_RULE_NONE
             : tr_check_order(job, 0, 1, has_endpoint ? TR_RULE_AT_LEAST : TR_RULE_ABOVE, __builtin_inf());
}

const tr_descriptor tr_numpy_integers_sampler = {
    &TR_ROWS_IN_TURN, draw_integers, TR_INTEGER_DTYPES | TR_DTYPE_BIT(TR_BOOL),
    .domains = {&TR_ANY_NUMBER, &TR_ANY_NUMBER}, .admit = admit_integers};
