// Runs TensorFlow's samplers in buffers of exactly the promised size, under the sanitizers. They allocate
// nothing.
#include "api/tf.h"

#include <string.h>

#include "base/memory.h"
#include "base/shape.h"
#include "support.h"

extern const tr_descriptor tr_tf_integers_sampler, tr_tf_uniform_sampler, tr_tf_normal_sampler,
    tr_tf_truncated_normal_sampler, tr_tf_gamma_sampler, tr_tf_poisson_sampler, tr_tf_binomial_sampler,
    tr_tf_categorical_sampler, tr_tf_parameterized_truncated_normal_sampler;

static const tr_tf_stream STREAMS[] = {
    {.counter = {1, 2}, .algorithm = TR_TF_AUTO_SELECT, .is_seed = true},
    {.counter = {1, 2}, .algorithm = TR_TF_AUTO_SELECT, .jit = true, .is_seed = true},
    {.counter = {1, 2}, .algorithm = TR_TF_THREEFRY, .jit = true, .is_seed = true},
};

static const tr_shape SHAPES[] = {
    {0, {0}},    {1, {1}},       {1, {3}},      {1, {257}},       {2, {1, 1025}},
    {2, {6, 2}}, {3, {3, 5, 3}}, {2, {4, 515}}, {3, {7, 791, 3}}, {2, {2, 16387}},
};

static tr_job_parameter constant(tr_shape shape, uint32_t values_each, double value) {
  const uint32_t count = (uint32_t)tr_shape_size(&shape) * values_each;
  double *values = tr_alloc(count * sizeof(double) + TR_SPARE_BYTES);
  for (size_t i = 0; i < count; i++) values[i] = value;
  return (tr_job_parameter){values, count, shape};
}

static tr_job job_of(const tr_descriptor *sampler, tr_dtype dtype, tr_shape shape) {
  tr_job job = {
      sampler, dtype, TR_FLOAT64, .width = 1, .key_count = 1, .rank = shape.rank, .settings = {TR_FLOAT32}};
  for (uint32_t a = 0; a < shape.rank; a++) job.axes[a] = (tr_axis){shape.dims[a], 0, shape.dims[a], 1};
  return job;
}

// Gives the whole result, made `piece` elements at a time.
static uint8_t *draw_by(tr_job job, tr_tf_stream stream, uint32_t piece) {
  const size_t bytes = tr_dtype_bytes(job.dtype);
  uint8_t *whole = tr_alloc(job.draws * bytes);
  job.source = &stream;
  if (job.order == TR_ORDER_ALL_AT_ONCE) piece = job.draws;
  for (uint32_t done = 0; done < job.draws; done += piece) {
    const uint32_t count = TR_MIN(job.draws - done, piece);
    void *part = tr_alloc(count * bytes + TR_SPARE_BYTES);
    CHECK(tr_job_draw(&job, done, count, part) == TR_OK);
    memcpy(whole + done * bytes, part, count * bytes);
    tr_free(part);
  }
  return whole;
}

static void check_pieces_agree(tr_job job, tr_tf_stream stream) {
  job.source = &stream;
  CHECK(tr_job_admit(&job) == TR_RULE_NONE);
  uint8_t *by_large = draw_by(job, stream, job.piece);
  uint8_t *by_small = draw_by(job, stream, 267);
  CHECK(memcmp(by_large, by_small, job.draws * tr_dtype_bytes(job.dtype)) == 0);
  tr_free(by_large);
  tr_free(by_small);
  for (size_t p = 0; p < TR_JOB_PARAMETERS; p++) tr_free(job.parameters[p].data);
}

static bool takes_singles(const tr_descriptor *sampler) {
  return sampler == &tr_tf_uniform_sampler || sampler == &tr_tf_normal_sampler ||
         sampler == &tr_tf_truncated_normal_sampler;
}

static void narrow_parameters(tr_job *job) {
  job->parameter_dtype = TR_FLOAT32;
  for (tr_job_parameter *parameter = job->parameters; parameter->data; parameter++) {
    float *singles = tr_alloc(parameter->count * sizeof(float) + TR_SPARE_BYTES);
    for (size_t i = 0; i < parameter->count; i++) singles[i] = (float)((double *)parameter->data)[i];
    tr_free(parameter->data);
    parameter->data = singles;
  }
}

// The first parameter is an array along the last axis. One that is 0 is left out.
static void check_sampler(const tr_tf_stream *stream, const tr_descriptor *sampler, tr_dtype dtype,
                          double first, double second) {
  for (size_t i = 0; i < 2 * COUNT_OF(SHAPES); i++) {
    const tr_shape shape = SHAPES[i / 2];
    const tr_shape last_axis = shape.rank > 0 ? (tr_shape){1, {shape.dims[shape.rank - 1]}} : shape;
    tr_job job = job_of(sampler, dtype, shape);
    if (i % 2 && shape.rank > 1) {
      // A window that leaves out the first column.
      job.axes[shape.rank - 1].start++;
      job.axes[shape.rank - 1].size--;
    }
    if (first != 0) job.parameters[0] = constant(last_axis, 1, first);
    if (second != 0) job.parameters[1] = constant(SHAPES[0], 1, second);
    if (dtype != TR_FLOAT64 && takes_singles(sampler)) narrow_parameters(&job);
    check_pieces_agree(job, *stream);
  }
}

static void check_categorical(const tr_tf_stream *stream, tr_dtype precision) {
  enum { ROWS = 3, CLASSES = 7 };
  tr_job job = job_of(&tr_tf_categorical_sampler, TR_INT64, (tr_shape){2, {ROWS, 331}});
  job.settings[0] = precision;
  job.settings[1] = CLASSES;
  job.parameters[0] = constant((tr_shape){2, {ROWS, 1}}, CLASSES, 0.5);
  check_pieces_agree(job, *stream);
}

// Each lower bound takes another proposal.
static void check_parameterized(tr_dtype dtype, tr_shape sets) {
  const double lows[] = {-2, 1.9, 0.3};
  for (size_t i = 0; i < COUNT_OF(lows); i++) {
    tr_job job = job_of(&tr_tf_parameterized_truncated_normal_sampler, dtype, (tr_shape){2, {701, 3}});
    const double values[] = {0, 1, lows[i], 2.1};
    for (size_t p = 0; p < COUNT_OF(values); p++) job.parameters[p] = constant(sets, 1, values[p]);
    check_pieces_agree(job, STREAMS[0]);
  }
}

// stateless_shuffle(range(8), [1, 2]), with each row a run of one byte.
static void check_shuffle(size_t row_bytes) {
  static const uint8_t ORDER[] = {4, 2, 1, 7, 3, 6, 0, 5};
  const size_t bytes = sizeof ORDER * row_bytes;
  tr_tf_stream stream = STREAMS[0];
  uint8_t *rows = tr_alloc(bytes);
  for (size_t i = 0; i < bytes; i++) rows[i] = i / row_bytes;
  tr_tf_seed(&stream);
  tr_tf_shuffle(&stream, rows, sizeof ORDER, row_bytes, TR_BIAS_REFUSE);
  for (size_t i = 0; i < bytes; i++) CHECK(rows[i] == ORDER[i / row_bytes]);
  tr_free(rows);
}

int main(void) {
  for (const tr_tf_stream *stream = STREAMS; stream < STREAMS + COUNT_OF(STREAMS); stream++) {
    check_sampler(stream, &tr_tf_integers_sampler, TR_INT32, 0, 0);
    check_sampler(stream, &tr_tf_integers_sampler, TR_INT64, 0, 0);
    for (tr_dtype dtype = TR_FLOAT16; dtype <= TR_FLOAT64; dtype++) {
      check_sampler(stream, &tr_tf_uniform_sampler, dtype, 1, 3);
      check_sampler(stream, &tr_tf_normal_sampler, dtype, 1, 3);
      check_sampler(stream, &tr_tf_truncated_normal_sampler, dtype, 1, 3);
    }
  }
  check_sampler(STREAMS, &tr_tf_gamma_sampler, TR_FLOAT16, 0.5, 2);
  check_sampler(STREAMS, &tr_tf_gamma_sampler, TR_FLOAT32, 1, 2);
  check_sampler(STREAMS, &tr_tf_gamma_sampler, TR_FLOAT64, 1.5, 2);
  check_sampler(STREAMS, &tr_tf_poisson_sampler, TR_INT32, 9, 0);
  check_sampler(STREAMS, &tr_tf_poisson_sampler, TR_INT64, 10, 0);
  check_sampler(STREAMS, &tr_tf_binomial_sampler, TR_INT32, 19, 0.5);
  check_sampler(STREAMS, &tr_tf_binomial_sampler, TR_FLOAT32, 41, 0.75);
  check_categorical(STREAMS, TR_FLOAT32);
  check_categorical(STREAMS + 1, TR_FLOAT32);
  check_categorical(STREAMS + 1, TR_FLOAT64);
  check_parameterized(TR_FLOAT16, SHAPES[0]);
  check_parameterized(TR_FLOAT32, SHAPES[2]);
  check_parameterized(TR_FLOAT64, SHAPES[0]);
  check_shuffle(1);
  check_shuffle(23);
  return 0;
}
