// float64 log and log1p, by fdlibm's method: log(1 + m) = 2 atanh(m / (2 + m)).
#include <float.h>
#include <math.h>

#include "math/elementary.h"
#include "math/polynomial.h"

static const double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;
static const uint64_t SQRT_HALF_BITS = 0x3FE6A09E667F3BCD, ONE_BITS = 0x3FF0000000000000;
static const uint64_t TWO_TO_52_BITS = 0x4330000000000000, FRACTION_MASK = ((uint64_t)1 << 52) - 1;

// log(x) + correction, for a correction below the result's last place.
TR_INLINE f64x2 corrected_log(f64x2 x, f64x2 correction) {
  static const double ODD[] = {1.479819860511658591e-1, 1.818357216161805012e-1, 2.857142874366239149e-1,
                               6.666666666666735130e-1};
  static const double EVEN[] = {1.531383769920937332e-1, 2.222219843214978396e-1, 3.999999999940941908e-1};
  const u64x2 shifted = (u64x2)x + (ONE_BITS - SQRT_HALF_BITS);
  const f64x2 exponent = (f64x2)(shifted >> 52 | TWO_TO_52_BITS) - (0x1p52 + 1023);
  const f64x2 m = (f64x2)((shifted & FRACTION_MASK) + SQRT_HALF_BITS) - 1;
  const f64x2 s = m / (2 + m), s2 = s * s, s4 = s2 * s2, half_square = 0.5 * m * m;
  const f64x2 series =
      s2 * polynomial_at_f64x2(TR_TERMS(ODD), s4) + s4 * polynomial_at_f64x2(TR_TERMS(EVEN), s4);
  const f64x2 tail = s * (half_square + series) + (exponent * LN2_LOW + correction);
  const f64x2 result = ((tail - half_square) + m) + exponent * LN2_HIGH;

  const i64x2 is_normal = (x >= DBL_MIN) & (x < INFINITY);
  if (__builtin_expect(set_lanes_i64x2(is_normal) == 3, true)) return result;
  return select_f64x2(is_normal, result,
                      select_f64x2(TR_ABS(x) < DBL_MIN, -INFINITY, select_f64x2(x > 0, x, NAN)));
}

void tr_log_f64(const double *x, double *out, size_t count) {
  for (size_t i = 0; i < count; i += 2) store_f64x2(out + i, corrected_log(load_f64x2(x + i), -0.0));
}

void tr_log1p_f64(const double *x, double *out, size_t count) {
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 value = load_f64x2(x + i), sum = 1 + value;
    const f64x2 result = corrected_log(sum, (value - (sum - 1)) / sum);
    // The sign is the argument's, even for a zero.
    store_f64x2(out + i, (f64x2)((u64x2)result | ((u64x2)value & (uint64_t)1 << 63)));
  }
}
