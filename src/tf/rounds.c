// What the rejection samplers share, and the simplest of them, the eager truncated normal.
#include "tf/rounds.h"

#include "base/memory.h"
#include "base/shape.h"
#include "sample/primitives.h"
#include "tf/parameters.h"
#include "tf/samplers.h"

void tr_tf_next_uniforms(tr_tf_batch *batch, const tr_lane_list *list, tr_dtype dtype, void *out) {
  uint64_t offsets[TR_TF_PADDED_LANES];
  for (uint32_t i = 0; i < list->count; i++) offsets[i] = batch->next_block[list->lane[i]]++;
  tr_tf_blocks_at(&batch->request->stream, offsets, list->count, out);
  tr_tf_words_to_unit(&batch->request->stream, dtype, out, 4 * list->count / tr_tf_width(dtype));
}

void tr_tf_next_normals(tr_tf_batch *batch, const tr_lane_list *list, tr_dtype dtype, void *out) {
  TR_ALIGNED tr_row halves[2];
  const uint32_t width = tr_tf_width(dtype);
  const tr_tf_patch patch = {.rows = 2 * list->count / width, .length = 1, .distance = 1, .width = width};
  tr_tf_next_uniforms(batch, list, dtype, out);
  tr_tf_unzip(&patch, out, halves);
  tr_tf_box_muller(&batch->request->stream, dtype, halves, patch.rows);
  tr_tf_zip(&patch, halves, out);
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

// A lane is a group of elements as large as a block, filled from a stretch of the stream.
void tr_tf_fill_truncated(const tr_tf_request *request, tr_dtype dtype, uint32_t first, uint32_t count,
                          void *out) {
  const uint32_t width = tr_tf_width(dtype);
  const uint32_t groups = (count * width + 3) / 4;
  tr_tf_batch batch;
  batch.request = request;
  for (uint32_t done = 0; done < groups; done += TR_TF_LANES) {
    const uint32_t lanes = TR_MIN(groups - done, TR_TF_LANES);
    TR_ALIGNED uint32_t blocks[TR_TF_PADDED_LANES][4];
    TR_ALIGNED uint32_t found[TR_TF_LANES][8];
    uint8_t kept[TR_TF_LANES];
    tr_lane_list active;
    tr_list_all(&active, lanes);
    for (uint32_t lane = 0; lane < lanes; lane++) {
      batch.next_block[lane] = (uint64_t)(first / 4 * width + done + lane) * (TR_TF_BLOCKS_APART / width);
      kept[lane] = 0;
    }
    while (active.count > 0) {
      tr_tf_next_normals(&batch, &active, dtype, blocks);
      for (uint32_t i = 0, listed = tr_tf_restart(&active); i < listed; i++) {
        const uint32_t lane = active.lane[i];
        kept[lane] = keep_inner(blocks[i], width, found[lane], kept[lane]);
        tr_tf_list_if(&active, lane, kept[lane] < 4);
      }
    }
    for (uint32_t lane = 0; lane < lanes; lane++)
      store_u32x4((u32x4 *)out + done + lane, load_u32x4(found[lane]));
  }
}

void tr_tf_fill_rejection(const tr_tf_request *request, uint32_t first, uint32_t count, void *out) {
  const uint32_t parameters = tr_shape_size(&request->joint_shape);
  const uint32_t samples = tr_shape_size(&request->shape) / parameters;
  uint32_t parameter = first % parameters;
  uint32_t sample = first / parameters;
  tr_tf_batch batch;
  batch.request = request;
  for (uint32_t done = 0; done < count; done += TR_TF_LANES) {
    batch.count = TR_MIN(count - done, TR_TF_LANES);
    tr_tf_read_parameters(request, &request->shape, first + done, batch.count, batch.first, batch.second);
    // The stretches are numbered with the parameter as the slow index, though it is the result's fast one.
    for (uint32_t lane = 0; lane < batch.count; lane++) {
      batch.next_block[lane] = (uint64_t)(parameter * samples + sample) * TR_TF_BLOCKS_APART;
      if (++parameter == parameters) {
        parameter = 0;
        sample++;
      }
    }
    (request->distribution == TR_TF_DISTRIBUTION_GAMMA ? tr_tf_gamma : tr_tf_counts)(&batch);
    if (request->dtype == TR_FLOAT16) tr_tf_round(request->dtype, batch.result, batch.count);
    tr_store_reals_f64(batch.result, batch.count, request->dtype,
                       (uint32_t *)out + (size_t)done * tr_tf_width(request->dtype));
  }
}
