#include "tf/box_muller.h"

#include "math/constants.h"
#include "math/elementary.h"
#include "math/lanes.h"
#include "math/libm.h"
#include "tf/parameters.h"

TR_INLINE f32x4 times_double_f32(f32x4 x, double factor) {
  const widened wide = widen(x);
  return narrow(wide.low * factor, wide.high * factor);
}

TR_INLINE f64x2 times_double_f64(f64x2 x, double factor) {
  return x * factor;
}

void tr_tf_log(const tr_tf_stream *stream, tr_dtype dtype, void *x, uint32_t count) {
  if (dtype == TR_FLOAT64) {
    tr_log_f64(x, x, count);
  } else if (stream->jit) {
    tr_log_f32(x, x, count);
  } else {
    tr_libm_logs_f32(x, count);
  }
}

#define TR_TEMPLATE "tf/box_muller.inc"
#include "math/each_real.h"

void tr_tf_box_muller(const tr_tf_stream *stream, tr_dtype dtype, tr_row halves[2], uint32_t count) {
  if (dtype == TR_FLOAT64) {
    box_muller_f64(stream, dtype, (double *)halves[0], (double *)halves[1], count);
  } else {
    box_muller_f32(stream, dtype, (float *)halves[0], (float *)halves[1], count);
  }
}

void tr_tf_neighbours_to_normals(const tr_tf_stream *stream, tr_dtype dtype, void *values, uint32_t count) {
  TR_ALIGNED tr_row halves[2];
  const tr_tf_patch patch = tr_tf_neighbours(dtype, count);
  tr_tf_unzip(&patch, values, halves);
  tr_tf_box_muller(stream, dtype, halves, patch.rows);
  tr_tf_zip(&patch, halves, values);
}
