// TensorFlow's rejection samplers give every element a stretch of the stream to itself. So a batch of
// elements, one a lane, can go through its attempts in rounds: the lanes still at work are listed, and their
// blocks hashed and their logarithms taken as whole vectors.
#pragma once

#include <stdbool.h>

#include "math/lane_list.h"
#include "tf/blocks.h"

// Appends without a branch, since acceptance cannot be predicted.
TR_INLINE void tr_tf_list_if(tr_lane_list *list, uint32_t lane, bool wanted) {
  const uint32_t count = list->count;
  list->lane[count] = lane;
  list->count = count + wanted;
}

// Empties a list and gives its old length. Its lanes can still be read in order while some are listed again.
TR_INLINE uint32_t tr_tf_restart(tr_lane_list *list) {
  const uint32_t count = list->count;
  list->count = 0;
  return count;
}

typedef struct tr_tf_batch {
  const tr_job *job;
  uint32_t count;
  uint64_t next_block[TR_TF_LANES];
  double first[TR_TF_PADDED_LANES], second[TR_TF_PADDED_LANES];  // the parameters, as far as there are any
  double result[TR_TF_PADDED_LANES];
} tr_tf_batch;

// Two doubles from the next block of each listed lane, in the list's order.
void tr_tf_next(tr_tf_batch *batch, const tr_lane_list *list, tr_tf_block_maker *make, double out[][2]);

// Draws a batch at a time, and takes short runs. `settle` sets every lane's result.
tr_status tr_tf_draw_batches(const tr_draws *draws, void (*settle)(tr_tf_batch *batch), void *out);
