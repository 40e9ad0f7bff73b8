// Runs TensorFlow's samplers in buffers of exactly the promised size, under the sanitizers. They allocate
// nothing.
#include "api/tf.h"

#include <string.h>

#include "base/memory.h"
#include "base/shape.h"
#include "support.h"

static const tr_tf_stream STREAMS[] = {
    {.counter = {1, 2}, .algorithm = TR_TF_AUTO_SELECT},
    {.counter = {1, 2}, .algorithm = TR_TF_AUTO_SELECT, .jit = true},
    {.counter = {1, 2}, .algorithm = TR_TF_THREEFRY, .jit = true},
};

static const tr_shape SHAPES[] = {
    {0, {0}},    {1, {1}},       {1, {3}},      {1, {257}},       {2, {1, 1025}},
    {2, {6, 2}}, {3, {3, 5, 3}}, {2, {4, 515}}, {3, {7, 791, 3}}, {2, {2, 16387}},
};

static tr_tf_parameter constant(tr_shape shape, double value) {
  const size_t size = tr_shape_size(&shape);
  const tr_tf_parameter parameter = {tr_alloc(size * sizeof(double) + TR_TF_SPARE_BYTES), shape};
  for (size_t i = 0; i < size; i++) parameter.values[i] = value;
  return parameter;
}

// Gives the whole result, made `window` elements at a time.
static uint8_t *fill_by(const tr_tf_request *request, uint32_t window) {
  const uint32_t size = tr_shape_size(&request->shape);
  const size_t bytes = tr_dtype_bytes(request->dtype);
  uint8_t *whole = tr_alloc(size * bytes);
  for (uint32_t done = 0; done < size; done += window) {
    const uint32_t count = TR_MIN(size - done, window);
    void *part = tr_alloc(count * bytes + TR_TF_SPARE_BYTES);
    tr_tf_fill(request, done, count, part);
    memcpy(whole + done * bytes, part, count * bytes);
    tr_free(part);
  }
  return whole;
}

static void check_windows_agree(tr_tf_request request) {
  tr_tf_seed(&request.stream);
  CHECK(tr_tf_prepare(&request) == TR_TF_NO_FAULT);
  uint8_t *by_large = fill_by(&request, tr_tf_window(&request));
  uint8_t *by_small = fill_by(&request, 268);
  CHECK(memcmp(by_large, by_small, tr_shape_size(&request.shape) * tr_dtype_bytes(request.dtype)) == 0);
  tr_free(by_large);
  tr_free(by_small);
  tr_free(request.first.values);
  tr_free(request.second.values);
}

// The first parameter is an array along the last axis.
static void check_sampler(const tr_tf_stream *stream, tr_tf_distribution distribution, tr_dtype dtype,
                          double first, double second) {
  for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
    const tr_shape shape = SHAPES[i];
    const tr_shape last_axis = shape.rank > 0 ? (tr_shape){1, {shape.dims[shape.rank - 1]}} : shape;
    check_windows_agree((tr_tf_request){.stream = *stream,
                                        .distribution = distribution,
                                        .dtype = dtype,
                                        .shape = shape,
                                        .precision = TR_FLOAT32,
                                        .first = constant(last_axis, first),
                                        .second = constant(SHAPES[0], second),
                                        .joint_shape = last_axis,
                                        .span = 1000});
  }
}

static void check_categorical(const tr_tf_stream *stream, tr_dtype precision) {
  const tr_shape table = {2, {3, 7}};
  check_windows_agree((tr_tf_request){.stream = *stream,
                                      .distribution = TR_TF_DISTRIBUTION_CATEGORICAL,
                                      .dtype = TR_INT64,
                                      .shape = {2, {3, 331}},
                                      .precision = precision,
                                      .first = constant(table, 0.5),
                                      .second = constant(SHAPES[0], 0),
                                      .joint_shape = table});
}

// stateless_shuffle(range(8), [1, 2]), with each row a run of one byte.
static void check_shuffle(size_t row_bytes) {
  static const uint8_t ORDER[] = {4, 2, 1, 7, 3, 6, 0, 5};
  const size_t bytes = sizeof ORDER * row_bytes;
  tr_tf_stream stream = STREAMS[0];
  uint8_t *rows = tr_alloc(bytes);
  for (size_t i = 0; i < bytes; i++) rows[i] = i / row_bytes;
  tr_tf_seed(&stream);
  tr_tf_shuffle(&stream, rows, sizeof ORDER, row_bytes);
  for (size_t i = 0; i < bytes; i++) CHECK(rows[i] == ORDER[i / row_bytes]);
  tr_free(rows);
}

int main(void) {
  for (const tr_tf_stream *stream = STREAMS; stream < STREAMS + COUNT_OF(STREAMS); stream++) {
    check_sampler(stream, TR_TF_DISTRIBUTION_INTEGERS, TR_INT32, 0, 0);
    check_sampler(stream, TR_TF_DISTRIBUTION_INTEGERS, TR_INT64, 0, 0);
    for (tr_dtype dtype = TR_FLOAT16; dtype <= TR_FLOAT64; dtype++) {
      check_sampler(stream, TR_TF_DISTRIBUTION_UNIFORM, dtype, 1, 3);
      check_sampler(stream, TR_TF_DISTRIBUTION_NORMAL, dtype, 1, 3);
      check_sampler(stream, TR_TF_DISTRIBUTION_TRUNCATED_NORMAL, dtype, 1, 3);
    }
  }
  check_sampler(STREAMS, TR_TF_DISTRIBUTION_GAMMA, TR_FLOAT16, 0.5, 2);
  check_sampler(STREAMS, TR_TF_DISTRIBUTION_GAMMA, TR_FLOAT32, 1, 2);
  check_sampler(STREAMS, TR_TF_DISTRIBUTION_GAMMA, TR_FLOAT64, 1.5, 2);
  check_sampler(STREAMS, TR_TF_DISTRIBUTION_POISSON, TR_INT32, 9, 0);
  check_sampler(STREAMS, TR_TF_DISTRIBUTION_POISSON, TR_INT64, 10, 0);
  check_sampler(STREAMS, TR_TF_DISTRIBUTION_BINOMIAL, TR_INT32, 19, 0.5);
  check_sampler(STREAMS, TR_TF_DISTRIBUTION_BINOMIAL, TR_FLOAT32, 41, 0.75);
  check_categorical(STREAMS, TR_FLOAT32);
  check_categorical(STREAMS + 1, TR_FLOAT32);
  check_categorical(STREAMS + 1, TR_FLOAT64);
  check_shuffle(1);
  check_shuffle(23);
  return 0;
}
