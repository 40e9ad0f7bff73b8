#include "numpy/integers.h"

#include <string.h>

#include "base/memory.h"
#include "math/words.h"
#include "numpy/law.h"

// Integers narrower than a word share one, from its low end up.
static uint64_t next_field(tr_numpy_source *source, uint32_t bits) {
  if (bits >= 32) return bits == 32 ? tr_numpy_word_u32(source) : tr_numpy_word_u64(source);
  if (source->fields_left == 0) {
    source->fields = tr_numpy_word_u32(source);
    source->fields_left = 32;
  }
  const uint32_t field = source->fields & ((1U << bits) - 1);
  source->fields >>= bits;
  source->fields_left -= bits;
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

// `count` integers from `low` to `low + last`, for last > 0. Rejected words are written over, with no branch.
static void fill_words(tr_numpy_source *source, uint32_t low, uint32_t last, uint32_t *out, size_t count) {
  const uint64_t span = (uint64_t)last + 1;
  const uint32_t mask = (uint32_t)tr_numpy_mask(last),
                 least_fraction = (uint32_t)((UINT32_MAX - last) % span);
  for (const uint32_t *end = out + count; out < end;) {
    const uint32_t *word = out;
    tr_numpy_words_u32(source, out, (size_t)(end - out));
    if (source->is_legacy) {
      for (; word < end; word++) {
        const uint32_t masked = *word & mask;
        *out = low + masked;
        out += masked <= last;
      }
    } else {
      for (; word < end; word++) {
        const uint64_t product = *word * span;
        *out = low + (uint32_t)(product >> 32);
        out += (uint32_t)product >= least_fraction;
      }
    }
  }
}

// Parameters 0 and 1 are `low` and `high`, as int64 or uint64. Setting 0 says whether `high` itself can be
// drawn.
static tr_status draw_integers(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  tr_numpy_source *source = job->source;
  const size_t bytes = tr_dtype_bytes(job->dtype);
  const uint32_t bits = job->dtype == TR_BOOL ? 1 : 8 * (uint32_t)bytes, past = !job->settings[0];
  if (draws->at.first[0] == 0) source->fields_left = 0;
  TR_NUMPY_EACH_ROW(row, draws) {
    char *to = (char *)out + row.start * bytes;
    const uint64_t low = row.integers[0][0], last = row.integers[1][0] - past - low;
    if (row.step == 0 && bits == 32 && last > 0) {
      fill_words(source, (uint32_t)low, (uint32_t)last, (uint32_t *)to, row.count);
    } else if (row.step == 0 && bits == 64 && last > 0 && last <= UINT32_MAX) {
      tr_row words;
      fill_words(source, 0, (uint32_t)last, words, row.count);
      for (size_t i = 0; i < row.count; i++) ((uint64_t *)to)[i] = low + words[i];
    } else if (row.step == 0 && bits == 8 && last == UINT8_MAX && low == 0) {
      tr_numpy_words_u32(source, (uint32_t *)to, (row.count + 3) / 4);
    } else {
      // Each value's high bytes are written over by the next.
      for (size_t i = 0, at = 0; i < row.count; i++, at += row.step) {
        const uint64_t own_low = row.integers[0][at];
        const uint64_t value = own_low + field_up_to(source, row.integers[1][at] - past - own_low, bits);
        memcpy(to + i * bytes, &value, sizeof value);
      }
    }
  }
  return TR_OK;
}

static tr_rule admit_integers(tr_job *job) {
  const bool has_endpoint = job->settings[0];
  const size_t bits = job->dtype == TR_BOOL ? 1 : 8 * tr_dtype_bytes(job->dtype);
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
    &TR_IN_TURN, draw_integers, TR_INTEGER_DTYPES | TR_DTYPE_BIT(TR_BOOL),
    .domains = {&TR_ANY_NUMBER, &TR_ANY_NUMBER}, .admit = admit_integers};
