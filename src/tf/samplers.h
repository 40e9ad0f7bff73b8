// Each tr_tf_fill_ function writes elements [first, first + count) of a request, and up to TR_TF_SPARE_BYTES
// more. `first` is a multiple of 4.
#pragma once

#include "tf/pairing.h"
#include "tf/request.h"

void tr_tf_fill_integers(const tr_tf_request *request, uint32_t first, uint32_t count, void *out);

// Uniform, normal and truncated normal.
void tr_tf_fill_floats(const tr_tf_request *request, uint32_t first, uint32_t count, void *out);

// Standard truncated normals of the eager stream, in float32 or float64.
void tr_tf_fill_truncated(const tr_tf_request *request, tr_dtype dtype, uint32_t first, uint32_t count,
                          void *out);

// Gamma, poisson and binomial.
void tr_tf_fill_rejection(const tr_tf_request *request, uint32_t first, uint32_t count, void *out);

// Turns the logits into what tr_tf_fill_categorical reads. A row with no finite logit is a fault.
tr_tf_fault tr_tf_prepare_categorical(tr_tf_request *request);
void tr_tf_fill_categorical(const tr_tf_request *request, uint32_t first, uint32_t count, void *out);

// Of the eager stream, in place.
void tr_tf_shuffle_rows(const tr_tf_stream *stream, uint8_t *rows, uint32_t count, size_t row_bytes);

// Turns pairs of uniforms into pairs of normals.
void tr_tf_box_muller(const tr_tf_stream *stream, tr_dtype dtype, tr_row halves[2], uint32_t count);
