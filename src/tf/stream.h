// TensorFlow's three streams of random words, and the uniform floats that it cuts from them.
// Unless it says otherwise, a function may write TR_SPARE_BYTES past its output.
#pragma once

#include "engine/job.h"
#include "tf/pairing.h"

// Numbered as tf.random.Algorithm.
typedef enum tr_tf_algorithm {
  TR_TF_PHILOX = 1,
  TR_TF_THREEFRY = 2,
  TR_TF_AUTO_SELECT = 3,
} tr_tf_algorithm;

// The `source` of a job.
typedef struct tr_tf_stream {
  uint64_t counter[2];  // low half first; Threefry uses that half alone
  uint64_t key;
  tr_tf_algorithm algorithm;
  uint32_t jit;           // whether XLA's kernels run, as they must for Threefry
  uint32_t is_seed;       // whether `counter` still holds a stateless function's two seeds
  uint64_t block, taken;  // how far a sampler that draws in turn has come
} tr_tf_stream;

enum { TR_TF_BLOCKS_APART = 256 };  // counter steps that TensorFlow sets aside for an element

static inline const tr_tf_stream *tr_tf_stream_of(const tr_job *job) {
  return job->source;
}

// Replaces any seeds by the key and counter that the stateless functions derive from them.
TR_API void tr_tf_seed(tr_tf_stream *stream);

// The words of elements [first, first + count). Only Threefry needs a pairing.
void tr_tf_elements(const tr_tf_stream *stream, const tr_tf_pairing *pairing, tr_dtype dtype, uint64_t first,
                    uint32_t count, void *out);

// The Philox blocks at these offsets from the counter, four words each, in whole groups of TR_PHILOX_GROUP.
void tr_tf_blocks_at(const tr_tf_stream *stream, const uint64_t *offsets, uint32_t count, uint32_t *out);

// Turns the words of `count` elements into floats of [0, 1), in place.
void tr_tf_words_to_unit(const tr_tf_stream *stream, tr_dtype dtype, void *values, uint32_t count);

// Widens a job's pieces to hold both values of the pairs that XLA lays far apart, or each would be made
// twice.
void tr_tf_keep_pairs_together(tr_job *job);

// Words an element.
static inline uint32_t tr_tf_width(tr_dtype dtype) {
  return dtype == TR_FLOAT64 || dtype == TR_INT64 || dtype == TR_UINT64 ? 2 : 1;
}

// `count` elements, of which each two neighbours are a pair.
static inline tr_tf_patch tr_tf_neighbours(tr_dtype dtype, uint32_t count) {
  return (tr_tf_patch){.distance = 1, .rows = count / 2, .length = 1, .width = tr_tf_width(dtype)};
}
