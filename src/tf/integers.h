// From the stream's words to integers in a range.
#pragma once

#include "tf/stream.h"

// Replaces words by `lowest` plus their remainders. The divisor starts at `span`, and drops by `step` a word.
void tr_tf_remainders(uint32_t *words, uint32_t count, uint32_t lowest, double span, double step);

// Integers below a span that drops by `step` each, from element `first` on. Each scales a fraction of twice
// the dtype's width.
void tr_tf_unbiased_integers(const tr_tf_stream *stream, tr_dtype dtype, uint64_t first, uint32_t count,
                             uint64_t lowest, uint64_t span, uint64_t step, void *out);
