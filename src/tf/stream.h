// TensorFlow's three streams of random words, and the uniform floats that it cuts from them.
// Unless it says otherwise, a function may write TR_TF_SPARE_BYTES past its output.
#pragma once

#include "tf/pairing.h"
#include "tf/request.h"

// Replaces the two seeds held in `counter` by the key and counter that the stateless functions derive from
// them.
void tr_tf_stream_from_seed(tr_tf_stream *stream);

// The words of elements [first, first + count). Only Threefry needs a pairing, and only Philox goes past
// 2^32.
void tr_tf_elements(const tr_tf_stream *stream, const tr_tf_pairing *pairing, tr_dtype dtype, uint64_t first,
                    uint32_t count, void *out);

// The Philox blocks at these offsets from the counter, four words each, in whole groups of TR_PHILOX_GROUP.
void tr_tf_blocks_at(const tr_tf_stream *stream, const uint64_t *offsets, uint32_t count, uint32_t *out);

// Turns the words of `count` elements into floats of [0, 1), in place.
void tr_tf_words_to_unit(const tr_tf_stream *stream, tr_dtype dtype, void *values, uint32_t count);

// Words an element.
static inline uint32_t tr_tf_width(tr_dtype dtype) {
  return dtype == TR_FLOAT64 || dtype == TR_INT64 || dtype == TR_UINT64 ? 2 : 1;
}
