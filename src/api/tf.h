// The wrapper's way into tf.random: describe a request, prepare it, then fill it a window at a time.
#pragma once

#include "tf/request.h"

// Replaces the two seeds held in `counter` by the key and counter that the stateless functions derive from
// them.
TR_API void tr_tf_seed(tr_tf_stream *stream);

// Rounds and checks the parameters, in place. Only a request with no fault may be filled.
TR_API tr_tf_fault tr_tf_prepare(tr_tf_request *request);

// How many elements of a result that has some are best made at a time: a multiple of 4, and at most
// TR_TF_WIDEST_WINDOW.
TR_API uint32_t tr_tf_window(const tr_tf_request *request);

// Writes `count` elements from `first` on, which is a multiple of 4.
TR_API void tr_tf_fill(const tr_tf_request *request, uint32_t first, uint32_t count, void *out);

// Shuffles rows in place, from the eager stream.
TR_API void tr_tf_shuffle(const tr_tf_stream *stream, void *rows, uint32_t count, size_t row_bytes);
