#include "tf/blocks.h"

#include "base/memory.h"
#include "tf/box_muller.h"

void tr_tf_block_words(const tr_tf_stream *stream, tr_dtype dtype, const uint64_t *blocks, uint32_t count,
                       void *out) {
  (void)dtype;
  tr_tf_blocks_at(stream, blocks, count, out);
}

void tr_tf_block_uniforms(const tr_tf_stream *stream, tr_dtype dtype, const uint64_t *blocks, uint32_t count,
                          void *out) {
  tr_tf_blocks_at(stream, blocks, count, out);
  tr_tf_words_to_unit(stream, dtype, out, 4 * count / tr_tf_width(dtype));
}

void tr_tf_block_normals(const tr_tf_stream *stream, tr_dtype dtype, const uint64_t *blocks, uint32_t count,
                         void *out) {
  tr_tf_block_uniforms(stream, dtype, blocks, count, out);
  tr_tf_neighbours_to_normals(stream, dtype, out, 4 * count / tr_tf_width(dtype));
}

// Appends the values of a block that lie within (-2, 2) to the `kept` words of a group, and gives their new
// number.
TR_INLINE uint32_t keep_inner(const uint32_t *block, uint32_t width, uint32_t *group, uint32_t kept) {
  TR_REPEAT (i, 4) {
    group[kept] = block[i];
    // In either width, the top bit of the exponent is set from 2 on.
    kept += ~block[i | (width - 1)] >> 30 & 1;
  }
  return kept;
}

// A group of elements as large as a block is filled from a stretch of the stream.
void tr_tf_block_truncated(const tr_tf_stream *stream, tr_dtype dtype, const uint64_t *blocks, uint32_t count,
                           void *out) {
  const uint32_t width = tr_tf_width(dtype);
  TR_ALIGNED uint32_t normals[TR_TF_PADDED_LANES][4], groups[TR_TF_LANES][8];
  uint64_t next[TR_TF_PADDED_LANES];
  uint32_t unfilled[TR_TF_LANES], kept[TR_TF_LANES];
  for (uint32_t i = 0; i < count; i++) {
    next[i] = blocks[i] * (TR_TF_BLOCKS_APART / width);
    unfilled[i] = i;
    kept[i] = 0;
  }
  for (uint32_t left = count; left > 0;) {
    tr_tf_block_normals(stream, dtype, next, left, normals);
    const uint32_t tried = left;
    left = 0;
    for (uint32_t i = 0; i < tried; i++) {
      const uint32_t group = unfilled[left] = unfilled[i];
      next[left] = next[i] + 1;
      kept[group] = keep_inner(normals[i], width, groups[group], kept[group]);
      left += kept[group] < 4;
    }
  }
  for (uint32_t i = 0; i < count; i++) store_u32x4((u32x4 *)out + i, load_u32x4(groups[i]));
}

void tr_tf_fill_by_blocks(const tr_draws *draws, tr_dtype dtype, tr_tf_block_maker *make, void *out) {
  const uint32_t width = tr_tf_width(dtype);
  const tr_positions *at = &draws->at;
  uint32_t *to = out;
  size_t run = 0;
  uint64_t word = at->first[0] * width, end = word + (uint64_t)at->length[0] * width;
  while (word < end) {
    uint64_t blocks[TR_TF_PADDED_LANES];
    struct {
      uint32_t first, count;
    } wanted[TR_TF_LANES];  // of the words made, for each run
    uint32_t count = 0, runs = 0;
    for (; count < TR_TF_LANES && word < end; runs++) {
      const uint64_t stop = TR_MIN(end, (word / 4 + TR_TF_LANES - count) * 4);
      wanted[runs].first = 4 * count + word % 4;
      wanted[runs].count = stop - word;
      for (uint64_t block = word / 4; 4 * block < stop; block++) blocks[count++] = block;
      word = stop;
      if (word < end || ++run == at->runs) continue;
      word = at->first[run] * width;
      end = word + (uint64_t)at->length[run] * width;
    }
    TR_ALIGNED uint32_t made[4 * TR_TF_PADDED_LANES];
    make(tr_tf_stream_of(draws->job), dtype, blocks, count, made);
    for (size_t i = 0; i < runs; to += wanted[i++].count) {
      for (size_t j = 0; j < wanted[i].count; j += 4)
        store_u32x4(to + j, load_u32x4(made + wanted[i].first + j));
    }
  }
}
