#include "numpy/standard.h"

#include <math.h>

#include "base/memory.h"
#include "math/elementary.h"
#include "math/lanes.h"
#include "math/libm.h"
#include "numpy/ziggurat.h"

// Marsaglia's polar method makes two normals of each point that falls inside the unit circle. Tries `tries`
// points, up to half a row, and returns how many normals it wrote.
static size_t polar_normals(tr_numpy_source *source, double *out, size_t tries) {
  double squares[TR_LANES], logs[TR_LANES];
  tr_numpy_units_f64(source, out, 2 * tries);
  size_t kept = 0;
  for (size_t i = 0; i < tries; i++) {
    const f64x2 point = 2 * load_f64x2(out + 2 * i) - 1, squared = point * point;
    const double square = squares[kept] = squared.x + squared.y;
    store_f64x2(out + 2 * kept, point.yx);
    kept += (square < 1) & (square != 0);
  }
  tr_libm_logs(squares, logs, kept);
  for (size_t i = 0; i < kept; i += 2)
    store_f64x2(logs + i, sqrt_f64x2(-2 * load_f64x2(logs + i) / load_f64x2(squares + i)));
  for (size_t i = 0; i < kept; i++) store_f64x2(out + 2 * i, logs[i] * load_f64x2(out + 2 * i));
  return 2 * kept;
}

// The same for one point, whose second normal is kept for the next call.
static double polar_normal(tr_numpy_source *source) {
  const double spare = source->spare_normal;
  source->spare_normal = 0;
  source->has_spare ^= 1;
  while (source->has_spare) {
    const double x = 2 * tr_numpy_unit_f64(source) - 1, y = 2 * tr_numpy_unit_f64(source) - 1,
                 square = x * x + y * y;
    if (square >= 1 || square == 0) continue;
    const double scale = sqrt(-2 * tr_libm_log(square) / square);
    source->spare_normal = scale * x;
    return scale * y;
  }
  return spare;
}

double tr_numpy_normal(tr_numpy_source *source) {
  return source->is_legacy ? polar_normal(source) : tr_ziggurat_f64(source, TR_NUMPY_NORMAL);
}

void tr_numpy_normals(tr_numpy_source *source, double *out, size_t count) {
  if (!source->is_legacy) {
    tr_ziggurat_fill_f64(source, TR_NUMPY_NORMAL, out, count);
    return;
  }
  for (const double *end = out + count; out < end;) {
    const size_t pairs = (size_t)(end - out) / 2;
    if (pairs == 0 || source->has_spare) {
      *out++ = polar_normal(source);
    } else {
      out += polar_normals(source, out, pairs);
    }
  }
}

void tr_numpy_negative_logs(const double *x, double *out, size_t count) {
  tr_libm_logs(x, out, count);
  for (size_t i = 0; i < count; i += 2) store_f64x2(out + i, -load_f64x2(out + i));
}

double tr_numpy_exponential(tr_numpy_source *source) {
  if (!source->is_legacy) return tr_ziggurat_f64(source, TR_NUMPY_EXPONENTIAL);
  return -tr_libm_log(1 - tr_numpy_unit_f64(source));
}

void tr_numpy_exponentials(tr_numpy_source *source, double *out, size_t count) {
  if (!source->is_legacy) {
    tr_ziggurat_fill_f64(source, TR_NUMPY_EXPONENTIAL, out, count);
    return;
  }
  double units[TR_LANES];
  tr_numpy_units_f64(source, units, count);
  for (size_t i = 0; i < count; i += 2) store_f64x2(units + i, 1 - load_f64x2(units + i));
  tr_numpy_negative_logs(units, out, count);
}

static float log_f32(float x) {
  float lanes[4] = {x, x, x, x};
  tr_libm_logs_f32(lanes, 1);
  return x > 0 ? lanes[0] : -INFINITY;
}

#define TR_TEMPLATE "numpy/standard.inc"
#include "math/each_real.h"

// x / (x + y), from their logarithms.
static double share_by_logs(const tr_numpy_source *source, double log_x, double log_y) {
  const double lead = log_x - log_y, log_share = TR_MIN(lead, 0), ratio = tr_libm_exp(-fabs(lead));
  return tr_libm_exp(log_share - (source->is_legacy ? tr_libm_log(1 + ratio) : tr_libm_log1p_f64(ratio)));
}

double tr_numpy_beta(tr_numpy_source *source, double a, double b) {
  if (a > 1 || b > 1) {
    const double x = tr_numpy_gamma_f64(source, a);
    return x / (x + tr_numpy_gamma_f64(source, b));
  }
  // Here every draw rounds to 0 or 1.
  if (!source->is_legacy && a < 3e-103 && b < 3e-103) return (a + b) * tr_numpy_unit_f64(source) < a;
  // Johnk's method.
  for (;;) {
    const double u = tr_numpy_unit_f64(source), v = tr_numpy_unit_f64(source);
    const double x = tr_libm_pow(u, 1 / a), y = tr_libm_pow(v, 1 / b);
    if (x + y > 1 || u + v == 0) continue;
    if (source->is_legacy ? x + y > 0 : x > 0 && y > 0) return x / (x + y);
    const double log_u = tr_libm_log(u), log_v = tr_libm_log(v),
                 share = share_by_logs(source, log_u / a, log_v / b);
    // A RandomState gives NaN where both logarithms overflow.
    return isnan(share) ? log_u * (b / a) > log_v : share;
  }
}
