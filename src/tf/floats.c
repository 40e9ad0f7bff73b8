// Uniform, normal and truncated normal: standard values first, then their scale.
#include "base/memory.h"
#include "math/elementary.h"
#include "math/lanes.h"
#include "math/special.h"
#include "tf/parameters.h"
#include "tf/samplers.h"
#include "tf/single_log.h"
#include "tf/stream.h"

enum { CHUNK = TR_LANES };

static const double TWO_PI = 6.283185307179586;

TR_INLINE f32x4 times_double_f32(f32x4 x, double factor) {
  const widened wide = widen(x);
  return narrow(wide.low * factor, wide.high * factor);
}

TR_INLINE f64x2 times_double_f64(f64x2 x, double factor) {
  return x * factor;
}

static void log_in_place_f32(bool jit, float *x, size_t count) {
  if (jit) {
    tr_log_f32(x, x, count);
  } else {
    tr_tf_glibc_log(x, count);
  }
}

static void log_in_place_f64(bool jit, double *x, size_t count) {
  (void)jit;
  tr_log_f64(x, x, count);
}

#define TR_TEMPLATE "tf/floats.inc"
#include "math/each_real.h"

// Where the uniforms under a draw come from.
typedef struct uniforms {
  const tr_tf_stream *stream;
  tr_dtype dtype;
  tr_tf_pairing pairing;  // of Threefry's words
} uniforms;

static void read_uniforms(const uniforms *source, uint32_t first, uint32_t count, uint32_t *out) {
  tr_tf_elements(source->stream, &source->pairing, source->dtype, first, count, out);
  tr_tf_words_to_unit(source->stream, source->dtype, out, count);
}

void tr_tf_box_muller(const tr_tf_stream *stream, tr_dtype dtype, tr_row halves[2], uint32_t count) {
  if (dtype == TR_FLOAT64) {
    box_muller_f64(stream->jit, dtype, (double *)halves[0], (double *)halves[1], count);
  } else {
    box_muller_f32(stream->jit, dtype, (float *)halves[0], (float *)halves[1], count);
  }
}

static void make_normal_pairs(const void *context, const tr_tf_patch *patch, tr_row halves[2]) {
  const uniforms *source = context;
  const uint32_t start = tr_tf_patch_start(patch);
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

// The type that standard values are worked out in. Only XLA's float16 and eager uniforms stay narrow.
static tr_dtype working_dtype(const tr_tf_request *request) {
  const tr_dtype dtype = request->dtype;
  const bool is_kept =
      request->stream.jit ? dtype == TR_FLOAT16 : request->distribution == TR_TF_DISTRIBUTION_UNIFORM;
  return is_kept || dtype == TR_FLOAT64 ? dtype : TR_FLOAT32;
}

static void fill_standard(const tr_tf_request *request, uint32_t first, uint32_t count, void *out) {
  const bool jit = request->stream.jit;
  const bool is_truncated = request->distribution == TR_TF_DISTRIBUTION_TRUNCATED_NORMAL;
  uniforms source = {&request->stream, working_dtype(request), tr_tf_pairing_of(&request->shape)};
  if (request->distribution == TR_TF_DISTRIBUTION_NORMAL) {
    const tr_tf_pairing pairing = jit ? source.pairing : tr_tf_uncropped_pairing(1);
    // XLA draws the uniforms with the paired axis split in two, [half, 2]; Threefry pairs along the first
    // that is even.
    source.pairing =
        tr_tf_uncropped_pairing(pairing.half_length % 2 == 0 ? 2 * pairing.distance : pairing.distance);
    tr_tf_fill_paired(&pairing, tr_tf_width(source.dtype), make_normal_pairs, &source, first, count, out);
  } else if (is_truncated && !jit) {
    tr_tf_fill_truncated(request, source.dtype, first, count, out);
  } else {
    read_uniforms(&source, first, count, out);
    for (uint32_t done = 0; is_truncated && done < count; done += CHUNK) {
      const uint32_t length = TR_MIN(count - done, CHUNK);
      if (source.dtype == TR_FLOAT64) {
        truncated_from_unit_f64(source.dtype, (double *)out + done, length);
      } else {
        truncated_from_unit_f32(source.dtype, (float *)out + done, length);
      }
    }
  }
}

// Applies minval and maxval, or mean and stddev, to standard values.
static void scale(const tr_tf_request *request, uint32_t first, uint32_t count, void *x) {
  const tr_dtype dtype = request->dtype;
  double terms[CHUNK + 1], factors[CHUNK + 1];
  for (uint32_t done = 0; done < count; done += CHUNK) {
    const uint32_t length = TR_MIN(count - done, CHUNK);
    if (request->joint_shape.rank > 0 || done == 0) {
      tr_tf_read_parameters(request, &request->shape, first + done, length, terms, factors);
      if (request->distribution == TR_TF_DISTRIBUTION_UNIFORM) {
        for (uint32_t i = 0; i < length; i += 2)
          store_f64x2(factors + i, load_f64x2(factors + i) - load_f64x2(terms + i));
        tr_tf_round(dtype, factors, length);
      }
      // Floats take the doubles' place.
      for (uint32_t i = 0; i < length && dtype != TR_FLOAT64; i += 4) {
        store_f32x4((float *)terms + i, narrow(load_f64x2(terms + i), load_f64x2(terms + i + 2)));
        store_f32x4((float *)factors + i, narrow(load_f64x2(factors + i), load_f64x2(factors + i + 2)));
      }
    }
    if (dtype == TR_FLOAT64) {
      multiply_add_f64(request->stream.jit, dtype, (double *)x + done, factors, terms, length);
    } else {
      multiply_add_f32(request->stream.jit, dtype, (float *)x + done, (float *)factors, (float *)terms,
                       length);
    }
  }
}

void tr_tf_fill_floats(const tr_tf_request *request, uint32_t first, uint32_t count, void *out) {
  fill_standard(request, first, count, out);
  if (request->stream.jit && request->dtype == TR_BFLOAT16) {
    // XLA drops the low bits, so that no uniform rounds up to 1.
    for (uint32_t *at = out; at < (uint32_t *)out + count; at += 4)
      store_u32x4(at, load_u32x4(at) & 0xFFFF0000);
  }
  tr_tf_narrow(request->dtype, out, count);
  if (request->joint_shape.rank > 0 || request->first.values[0] != 0 || request->second.values[0] != 1)
    scale(request, first, count, out);
}
