#include "tf/rounds.h"

#include "base/memory.h"
#include "engine/store.h"
#include "tf/parameters.h"

void tr_tf_next(tr_tf_batch *batch, const tr_lane_list *list, tr_tf_block_maker *make, double out[][2]) {
  uint64_t blocks[TR_TF_PADDED_LANES];
  for (uint32_t i = 0; i < list->count; i++) blocks[i] = batch->next_block[list->lane[i]]++;
  make(tr_tf_stream_of(batch->job), TR_FLOAT64, blocks, list->count, out);
}

// The stretches are numbered with the parameter as the slow index, though it is the result's fast one.
static void find_stretches(uint64_t first, uint32_t count, uint64_t sets, uint64_t samples,
                           uint64_t *blocks) {
  uint64_t set = first % sets, sample = first / sets;
  for (uint32_t i = 0; i < count; i++) {
    blocks[i] = (set * samples + sample) * TR_TF_BLOCKS_APART;
    if (++set < sets) continue;
    set = 0;
    sample++;
  }
}

tr_status tr_tf_draw_batches(const tr_draws *draws, void (*settle)(tr_tf_batch *batch), void *out) {
  const tr_job *job = draws->job;
  const tr_positions *at = &draws->at;
  const uint64_t sets = tr_tf_parameter_sets(job), samples = at->total / sets;
  tr_tf_batch batch;
  batch.job = job;
  for (uint32_t done = 0; done < at->count; done += TR_TF_LANES) {
    batch.count = TR_MIN(at->count - done, TR_TF_LANES);
    tr_tf_read_parameter(draws, 0, done, batch.count, batch.first);
    if (job->parameters[1].data) tr_tf_read_parameter(draws, 1, done, batch.count, batch.second);
    for (uint32_t run = 0, lane = 0; run < at->runs; lane += at->length[run++])
      find_stretches(at->first[run] + done, TR_MIN(at->length[run], batch.count), sets, samples,
                     batch.next_block + lane);
    settle(&batch);
    if (job->dtype == TR_FLOAT16) tr_tf_round_f64(job->dtype, batch.result, batch.count);
    tr_store_reals_f64(batch.result, batch.count, job->dtype,
                       (uint32_t *)out + (size_t)done * tr_tf_width(job->dtype));
  }
  return TR_OK;
}
