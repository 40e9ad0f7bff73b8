// Feeds a kernel the runs of neighbouring elements that make up a box.
#include "base/memory.h"
#include "base/shape.h"
#include "engine/walk.h"

static tr_rule admit_runs(tr_job *job) {
  return job->tiling == TR_UNTILED && job->key_count == 1 ? TR_RULE_NONE : TR_RULE_MALFORMED;
}

static tr_status draw_run(const tr_job *job, uint64_t first, uint32_t count, void *out) {
  return job->sampler->kernel(&(tr_draws){job, NULL, tr_one_run(&first, &count, tr_job_elements(job))}, out);
}

static tr_status draw_in_turn(const tr_job *job, uint32_t first, uint32_t count, void *out) {
  return draw_run(job, first, count, out);
}

static tr_status draw_rows_in_turn(const tr_job *job, uint32_t first, uint32_t count, void *out) {
  const size_t draw_bytes = tr_dtype_bytes(job->dtype) * job->width;
  for (uint32_t done = 0, length; (length = TR_MIN(count - done, TR_LANES)) > 0; done += length)
    TR_TRY(draw_run(job, first + done, length, (char *)out + done * draw_bytes));
  return TR_OK;
}

static tr_status draw_runs(const tr_job *job, uint32_t first, uint32_t count, void *out) {
  if (!tr_job_is_window(job)) return draw_run(job, first, count, out);
  const size_t draw_bytes = tr_dtype_bytes(job->dtype) * job->width;
  tr_walk walk;
  tr_walk_start(&walk, job, first);
  for (char *next = out; count > 0;) {
    uint64_t starts[TR_SHORT_RUN_DRAWS];
    uint32_t lengths[TR_SHORT_RUN_DRAWS];
    lengths[0] = tr_walk_run(&walk, count, starts);
    tr_positions at = tr_one_run(starts, lengths, tr_job_elements(job));
    for (const uint32_t most = job->takes_short_runs ? TR_MIN(count, TR_SHORT_RUN_DRAWS) : 0; at.count < most;
         at.runs++)
      at.count += lengths[at.runs] = tr_walk_run(&walk, most - at.count, starts + at.runs);
    TR_TRY(job->sampler->kernel(&(tr_draws){job, NULL, at}, next));
    next += at.count * draw_bytes;
    count -= at.count;
  }
  return TR_OK;
}

const tr_driver TR_BY_RUNS = {TR_ORDER_ANY, admit_runs, draw_runs};
const tr_driver TR_IN_TURN = {TR_ORDER_IN_TURN, admit_runs, draw_in_turn};
const tr_driver TR_ROWS_IN_TURN = {TR_ORDER_IN_TURN, admit_runs, draw_rows_in_turn};
