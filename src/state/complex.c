// The elementwise ops that treat a complex number as more than two reals. They compute in double precision.
#include <math.h>

#include "math/lanes.h"
#include "state/kernels.h"

// Smith's method, which avoids squaring the divisor.
static f64x2 divide(f64x2 x, f64x2 y) {
  if (fabs(y.x) < fabs(y.y)) {
    x = (f64x2){x.y, -x.x};
    y = (f64x2){y.y, -y.x};
  }
  const double ratio = y.x == 0 ? y.y : y.y / y.x;
  return (x + x.yx * (f64x2){ratio, -ratio}) / (y.x + y.y * ratio);
}

static double magnitude(f64x2 x) {
  const double size = fabs(x.x) + fabs(x.y);
  // Scaling by a power of two is exact, and keeps the squares in range.
  const double scale = size > 0x1p500 ? 0x1p-600 : size < 0x1p-500 ? 0x1p600 : 1;
  const f64x2 squares = (x * scale) * (x * scale);
  return sqrt(squares.x + squares.y) / scale;
}

// A float's square cannot overflow a double, so these need no scaling.
static void single_magnitudes(char *out, const char *in, uint32_t count) {
  for (uint32_t i = 0; i < count; i += 2) {
    const widened parts = widen(load_f32x4(in + 8 * i).xzyw);
    const f64x2 sizes = sqrt_f64x2(parts.low * parts.low + parts.high * parts.high);
    store_f32x4(out + 4 * i, narrow(sizes, 0));
  }
}

void tr_map_complex(tr_op op, bool is_single, char *out, tr_stream a, tr_stream b, uint32_t count) {
  if (op == TR_OP_ABS && is_single) {
    single_magnitudes(out, a.at, count);
    return;
  }
  const uint32_t item_bytes = is_single ? 8 : 16;
  const bool gives_real = op == TR_OP_ABS || op == TR_OP_REAL || op == TR_OP_IMAG;
  const uint32_t out_step = op == TR_OP_EQ ? 4 : item_bytes >> gives_real;
  // Each store's excess is overwritten by the next.
  for (; count > 0; count--, out += out_step) {
    f64x2 x = is_single ? widen(load_f32x4(a.at)).low : load_f64x2(a.at);
    const f64x2 y = is_single ? widen(load_f32x4(b.at)).low : load_f64x2(b.at);
    a.at += a.advances ? item_bytes : 0;
    b.at += b.advances ? item_bytes : 0;
    if (op == TR_OP_MUL) {
      x = x.xx * y + x.yy * y.yx * (f64x2){-1, 1};
    } else if (op == TR_OP_CONJ) {
      x.y = -x.y;
    } else if (op == TR_OP_IMAG) {
      x = x.yy;
    } else if (op == TR_OP_DIV) {
      x = divide(x, y);
    } else if (op == TR_OP_ABS) {
      x = magnitude(x);
    } else if (op == TR_OP_EQ) {
      store_i32x4(out, x.x == y.x && x.y == y.y);
      continue;
    }
    store_f32x4(out, is_single ? narrow(x, 0) : (f32x4)x);
  }
}
