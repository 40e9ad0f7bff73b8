#pragma once

#include "tf/stream.h"

// In place, as the stream's kernels round it.
void tr_tf_log(const tr_tf_stream *stream, tr_dtype dtype, void *x, uint32_t count);

// Turns pairs of uniforms into pairs of normals.
void tr_tf_box_muller(const tr_tf_stream *stream, tr_dtype dtype, tr_row halves[2], uint32_t count);

// The same in place, for pairs of neighbours that take up to 2 * TR_LANES words.
void tr_tf_neighbours_to_normals(const tr_tf_stream *stream, tr_dtype dtype, void *values, uint32_t count);
