// An eager uniform, normal or truncated normal depends only on the number of its Philox block, which it
// shares with its neighbours. So blocks from anywhere in the stream can be made together.
#pragma once

#include "tf/stream.h"

// Half of each block, two words, must fit in a row.
enum { TR_TF_LANES = TR_LANES / 2, TR_TF_PADDED_LANES = TR_TF_LANES + 4 };

// Makes four words of values from each of up to TR_TF_LANES blocks. Both arrays have room for a whole group.
typedef void tr_tf_block_maker(const tr_tf_stream *stream, tr_dtype dtype, const uint64_t *blocks,
                               uint32_t count, void *out);

// The blocks as they are; as uniforms; as standard normals; and as those within (-2, 2). The last two are
// float32 or float64.
tr_tf_block_maker tr_tf_block_words, tr_tf_block_uniforms, tr_tf_block_normals, tr_tf_block_truncated;

// Writes the draws, cut from the blocks that hold them.
void tr_tf_fill_by_blocks(const tr_draws *draws, tr_dtype dtype, tr_tf_block_maker *make, void *out);
