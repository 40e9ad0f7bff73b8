// TensorFlow's rejection samplers give every element a stretch of the stream to itself. So a batch of
// elements, one a lane, can go through its attempts in rounds: the lanes still at work are listed, and their
// blocks hashed and their logarithms taken as whole vectors.
#pragma once

#include <stdbool.h>

#include "base/vector.h"
#include "tf/stream.h"

// Half of each lane's block, two words, must fit in a row.
enum { TR_TF_LANES = TR_LANES / 2, TR_TF_PADDED_LANES = TR_TF_LANES + 4 };

typedef struct tr_tf_list {
  uint32_t count;
  uint16_t lanes[TR_TF_LANES + 1];  // not bytes, which the compiler must assume to alias `count`
} tr_tf_list;

// Appends without a branch, since acceptance cannot be predicted.
TR_INLINE void tr_tf_list_if(tr_tf_list *list, uint32_t lane, bool wanted) {
  const uint32_t count = list->count;
  list->lanes[count] = lane;
  list->count = count + wanted;
}

// Empties a list and gives its old length. Its lanes can still be read in order while some are listed again.
TR_INLINE uint32_t tr_tf_restart(tr_tf_list *list) {
  const uint32_t count = list->count;
  list->count = 0;
  return count;
}

typedef struct tr_tf_batch {
  const tr_tf_request *request;
  uint32_t count;
  uint64_t next_block[TR_TF_LANES];
  double first[TR_TF_PADDED_LANES], second[TR_TF_PADDED_LANES];  // the parameters
  double result[TR_TF_PADDED_LANES];
} tr_tf_batch;

// The next block of each listed lane, in the list's order, as uniforms or as normals of float32 or float64.
void tr_tf_next_uniforms(tr_tf_batch *batch, const tr_tf_list *list, tr_dtype dtype, void *out);
void tr_tf_next_normals(tr_tf_batch *batch, const tr_tf_list *list, tr_dtype dtype, void *out);

// Each sets every lane's result.
void tr_tf_gamma(tr_tf_batch *batch);
void tr_tf_poisson(tr_tf_batch *batch);
void tr_tf_binomial(tr_tf_batch *batch);

// Sets the results of the listed lanes of a poisson or binomial batch, whose means are at least 10.
void tr_tf_transformed_rejection(tr_tf_batch *batch, tr_tf_list *active);
