// float64 log and log1p. Both use XLA's series for a small log1p, after taking out a power of two if need be.
#include <float.h>
#include <math.h>

#include "math/cephes.h"
#include "math/constants.h"
#include "math/elementary.h"
#include "math/libm.h"
#include "math/polynomial.h"

static const double NUMERATOR[] = TR_LOG1P_NUMERATOR, DENOMINATOR[] = TR_LOG1P_DENOMINATOR;
static const uint64_t SQRT_HALF_BITS = 0x3FE6A09E667F3BCD, ONE_BITS = 0x3FF0000000000000;
static const uint64_t TWO_TO_52_BITS = 0x4330000000000000, FRACTION_MASK = ((uint64_t)1 << 52) - 1;

// For what is not positive, finite and normal. Put in the exponent's place, it carries through to the result.
TR_INLINE f64x2 special_log(f64x2 x) {
  return select_f64x2(TR_ABS(x) < DBL_MIN, -INFINITY, select_f64x2(x > 0, x, NAN));
}

// The logarithm of each 1 + x, or of each x. Three short loops overlap their trips better than one long one.
static void log_block(const double *x, bool is_log1p, double *out, size_t count) {
  f64x2 fractions[TR_MATH_BLOCK / 2], exponents[TR_MATH_BLOCK / 2], series[TR_MATH_BLOCK / 2];
  const f64x2 one_or_none = is_log1p ? 1 : 0;
  const f64x2 small = is_log1p ? TR_LOG1P_SMALL : 0;
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 value = load_f64x2(x + i), argument = value + one_or_none;
    const u64x2 shifted = (u64x2)argument + (ONE_BITS - SQRT_HALF_BITS);
    const i64x2 is_small = TR_ABS(value) < small;
    f64x2 exponent = select_f64x2(is_small, 0, (f64x2)(shifted >> 52 | TWO_TO_52_BITS) - (0x1p52 + 1023));
    const i64x2 is_normal = (argument >= DBL_MIN) & (argument < INFINITY);
    if (__builtin_expect(set_lanes_i64x2(is_normal) != 3, false))
      exponent = select_f64x2(is_normal, exponent, special_log(argument));
    fractions[i / 2] = select_f64x2(is_small, value, (f64x2)((shifted & FRACTION_MASK) + SQRT_HALF_BITS) - 1);
    exponents[i / 2] = exponent;
  }
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 m = fractions[i / 2];
    series[i / 2] =
        polynomial_at_f64x2(TR_TERMS(NUMERATOR), m) / polynomial_at_f64x2(TR_TERMS(DENOMINATOR), m);
  }
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 m = fractions[i / 2], exponent = exponents[i / 2];
    // Subtracting, and never adding, zeros keeps log1p(-0) negative.
    const f64x2 shortfall = 0.5 * (m * m) - (m * (m * m) * series[i / 2] + exponent * TR_FDLIBM_LN2_LOW);
    store_f64x2(out + i, (m - shortfall) - (0 - exponent * TR_FDLIBM_LN2_HIGH));
  }
}

void tr_log_f64(const double *x, double *out, size_t count) {
  TR_EACH_BLOCK (i, length, count) log_block(x + i, false, out + i, length);
}

void tr_log1p_f64(const double *x, double *out, size_t count) {
  TR_EACH_BLOCK (i, length, count) log_block(x + i, true, out + i, length);
}

// XLA's own series near zero, and glibc's logarithm elsewhere.
void tr_exact_log1p_f64(const double *x, double *out, size_t count) {
  double logs[TR_MATH_BLOCK], above[TR_MATH_BLOCK], below[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += 2) store_f64x2(logs + i, 1 + load_f64x2(x + i));
  tr_libm_rough_logs(logs, count);
  tr_exact_polynomial_f64(TR_TERMS(NUMERATOR), x, above, count);
  tr_exact_polynomial_f64(TR_TERMS(DENOMINATOR), x, below, count);
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 value = load_f64x2(x + i),
                series = TR_LOG1P_SERIES(value, load_f64x2(above + i), load_f64x2(below + i));
    store_f64x2(out + i, select_f64x2(TR_ABS(value) < TR_LOG1P_SMALL, series, load_f64x2(logs + i)));
  }
}
