// Uniform, normal and truncated normal: standard values first, then their scale.
#include "base/memory.h"
#include "math/elementary.h"
#include "math/half_open.h"
#include "math/lanes.h"
#include "math/special.h"
#include "tf/blocks.h"
#include "tf/box_muller.h"
#include "tf/parameters.h"
#include "tf/stream.h"

#define TR_TEMPLATE "tf/floats.inc"
#include "math/each_real.h"

// Where the uniforms under a draw come from.
typedef struct uniforms {
  const tr_tf_stream *stream;
  tr_dtype dtype;
  tr_tf_pairing pairing;  // of Threefry's words
} uniforms;

static void read_uniforms(const uniforms *source, uint64_t first, uint32_t count, uint32_t *out) {
  tr_tf_elements(source->stream, &source->pairing, source->dtype, first, count, out);
  tr_tf_words_to_unit(source->stream, source->dtype, out, count);
}

static void make_normal_pairs(const void *context, const tr_tf_patch *patch, tr_row halves[2]) {
  const uniforms *source = context;
  const uint64_t start = tr_tf_patch_start(patch);
  const uint32_t count = patch->rows * patch->length;
  if (patch->rows > 1) {
    TR_ALIGNED uint32_t laid_out[2 * TR_ROW];
    read_uniforms(source, start, 2 * count, laid_out);
    tr_tf_unzip(patch, laid_out, halves);
  } else {
    read_uniforms(source, start, count, halves[0]);
    read_uniforms(source, start + patch->distance, count, halves[1]);
  }
  tr_tf_box_muller(source->stream, source->dtype, halves, count);
}

// Standard values are worked out in float32 or float64. Only XLA's float16 and eager uniforms stay narrow.
static uniforms uniforms_of(const tr_job *job, bool is_uniform) {
  const tr_tf_stream *stream = tr_tf_stream_of(job);
  const tr_dtype dtype = job->dtype;
  const bool is_kept = dtype == TR_FLOAT64 || (stream->jit ? dtype == TR_FLOAT16 : is_uniform);
  return (uniforms){stream, is_kept ? dtype : TR_FLOAT32,
                    stream->jit ? tr_tf_pairing_of(job) : tr_tf_uncropped_pairing(1)};
}

static bool is_scalar(const tr_job *job, size_t which, double value) {
  const tr_job_parameter *parameter = &job->parameters[which];
  return parameter->shape.rank == 0 && tr_value_at(parameter->data, job->parameter_dtype, 0) == value;
}

// From standard values to the result.
static tr_status finish(const tr_draws *draws, bool is_uniform, void *out) {
  const tr_job *job = draws->job;
  const uint32_t count = draws->at.count;
  if (tr_tf_stream_of(job)->jit && job->dtype == TR_BFLOAT16) {
    // XLA drops the low bits, so that no uniform rounds up to 1.
    for (uint32_t *at = out; at < (uint32_t *)out + count; at += 4)
      store_u32x4(at, load_u32x4(at) & 0xFFFF0000);
  }
  tr_round_if_half_f32(job->dtype, out, count);
  if (!is_scalar(job, 0, 0) || !is_scalar(job, 1, 1))
    (job->dtype == TR_FLOAT64 ? scale_f64 : scale_f32)(draws, is_uniform, out);
  return TR_OK;
}

static tr_status draw_uniform(const tr_draws *draws, void *out) {
  const uniforms source = uniforms_of(draws->job, true);
  if (draws->at.runs > 1) {
    tr_tf_fill_by_blocks(draws, source.dtype, tr_tf_block_uniforms, out);
  } else {
    read_uniforms(&source, *draws->at.first, draws->at.count, out);
  }
  return finish(draws, true, out);
}

static tr_status draw_normal(const tr_draws *draws, void *out) {
  uniforms source = uniforms_of(draws->job, false);
  if (draws->at.runs > 1) {
    tr_tf_fill_by_blocks(draws, source.dtype, tr_tf_block_normals, out);
    return finish(draws, false, out);
  }
  const tr_tf_pairing pairing = source.pairing;
  // XLA draws the uniforms with the paired axis split in two, [half, 2]; Threefry pairs along the first that
  // is even.
  source.pairing =
      tr_tf_uncropped_pairing(pairing.half_length % 2 == 0 ? 2 * pairing.distance : pairing.distance);
  tr_tf_fill_paired(&pairing, tr_tf_width(source.dtype), make_normal_pairs, &source, *draws->at.first,
                    draws->at.count, out);
  return finish(draws, false, out);
}

static tr_status draw_truncated_normal(const tr_draws *draws, void *out) {
  const uniforms source = uniforms_of(draws->job, false);
  if (source.stream->jit) {
    read_uniforms(&source, *draws->at.first, draws->at.count, out);
    (source.dtype == TR_FLOAT64 ? truncate_f64 : truncate_f32)(source.dtype, out, draws->at.count);
  } else {
    tr_tf_fill_by_blocks(draws, source.dtype, tr_tf_block_truncated, out);
  }
  return finish(draws, false, out);
}

static tr_rule admit_from_uniforms(tr_job *job) {
  job->takes_short_runs = !tr_tf_stream_of(job)->jit;
  if (tr_tf_stream_of(job)->algorithm == TR_TF_THREEFRY) tr_tf_keep_pairs_together(job);
  return TR_RULE_NONE;
}

static tr_rule admit_uniform(tr_job *job) {
  TR_REQUIRE(admit_from_uniforms(job));
  return tr_check_order(job, 0, 1, TR_RULE_AT_LEAST, tr_largest_value(job->dtype));
}

static tr_rule admit_normal(tr_job *job) {
  job->takes_short_runs = !tr_tf_stream_of(job)->jit;
  if (tr_tf_stream_of(job)->jit) tr_tf_keep_pairs_together(job);
  return TR_RULE_NONE;
}

enum { ALL_FLOATS = TR_FLOAT_DTYPES | TR_HALF_DTYPES };

const tr_descriptor tr_tf_uniform_sampler = {&TR_BY_RUNS,
                                             draw_uniform,
                                             .dtypes = ALL_FLOATS,
                                             .domains = {&TR_FINITE, &TR_FINITE},
                                             .admit = admit_uniform,
                                             .prepare = tr_tf_prepare,
                                             .alters_parameters = true};
const tr_descriptor tr_tf_normal_sampler = {&TR_BY_RUNS,
                                            draw_normal,
                                            .dtypes = ALL_FLOATS,
                                            .domains = {&TR_FINITE, &TR_NOT_NEGATIVE},
                                            .admit = admit_normal,
                                            .prepare = tr_tf_prepare,
                                            .alters_parameters = true};
const tr_descriptor tr_tf_truncated_normal_sampler = {&TR_BY_RUNS,
                                                      draw_truncated_normal,
                                                      .dtypes = ALL_FLOATS,
                                                      .domains = {&TR_FINITE, &TR_NOT_NEGATIVE},
                                                      .admit = admit_from_uniforms,
                                                      .prepare = tr_tf_prepare,
                                                      .alters_parameters = true};
