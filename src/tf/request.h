// A draw from tf.random, described whole, so that any run of its elements can be made alone.
#pragma once

#include <stdbool.h>

#include "tilerand.h"

// Numbered as tf.random.Algorithm.
typedef enum tr_tf_algorithm {
  TR_TF_PHILOX = 1,
  TR_TF_THREEFRY = 2,
  TR_TF_AUTO_SELECT = 3,
} tr_tf_algorithm;

typedef struct tr_tf_stream {
  uint64_t counter[2];  // low half first; Threefry uses that half alone
  uint64_t key;
  tr_tf_algorithm algorithm;
  uint32_t jit;  // whether XLA's kernels run, as they must for Threefry
} tr_tf_stream;

typedef enum tr_tf_distribution {
  TR_TF_DISTRIBUTION_INTEGERS,          // no parameters
  TR_TF_DISTRIBUTION_UNIFORM,           // minval, maxval
  TR_TF_DISTRIBUTION_NORMAL,            // mean, stddev
  TR_TF_DISTRIBUTION_TRUNCATED_NORMAL,  // mean, stddev
  TR_TF_DISTRIBUTION_GAMMA,             // alpha, beta
  TR_TF_DISTRIBUTION_POISSON,           // lam
  TR_TF_DISTRIBUTION_BINOMIAL,          // counts, probs
  TR_TF_DISTRIBUTION_CATEGORICAL,       // logits
} tr_tf_distribution;

typedef struct tr_tf_parameter {
  double *values;  // with room for a multiple of 4
  tr_shape shape;
} tr_tf_parameter;

typedef struct tr_tf_request {
  tr_tf_stream stream;
  tr_tf_distribution distribution;
  tr_dtype dtype;
  tr_shape shape;
  tr_dtype precision;             // what the parameters are rounded to
  tr_tf_parameter first, second;  // one that the distribution lacks is a scalar 0
  tr_shape joint_shape;           // of the two, broadcast together
  uint64_t lowest, span;          // of integers; a span of 0 is the dtype's whole range
  double refused;                 // the value that tr_tf_prepare objected to
} tr_tf_request;

typedef enum tr_tf_fault {
  TR_TF_NO_FAULT,
  TR_TF_BAD_FIRST,
  TR_TF_BAD_SECOND,
} tr_tf_fault;

enum {
  TR_TF_WINDOW = 16384,  // elements that tr_tf_fill usually makes at a time
  TR_TF_WIDEST_WINDOW = 1 << 21,
  TR_TF_SPARE_BYTES = 32,    // how far it may write past them
  TR_TF_BLOCKS_APART = 256,  // counter steps that TensorFlow sets aside for an element
};
