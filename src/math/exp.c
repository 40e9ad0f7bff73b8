// exp and pow. exp(x) = 2^n exp(r), where r = x - n log 2 is small.
#include <float.h>
#include <math.h>

#include "math/cephes.h"
#include "math/elementary.h"
#include "math/fused.h"
#include "math/polynomial.h"

// XLA's recipe, from Cephes.
TR_INLINE void exp_block_f32(tr_fusing how, const float *x, float *out, size_t count) {
  static const float SERIES[] = {0x1.a0d2cep-13F, 0x1.6e879cp-10F, 0x1.11121p-7F,
                                 0x1.555382p-5F,  0x1.555554p-3F,  0.5F};
  float remainders[TR_MATH_BLOCK], scales[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += 4) {
    const f32x4 value = at_most_f32x4(at_least_f32x4(load_f32x4(x + i), -87.8F), 88.8F);
    const f32x4 n = at_most_f32x4(TR_FLOOR(tr_fused(how, value, 0x1.715476p0F, 0.5F)), 127);
    store_f32x4(remainders + i, tr_fused(how, n, -TR_CEPHES_LN2_LOW, value - n * TR_CEPHES_LN2_HIGH));
    store_u32x4(scales + i, (u32x4)(n + (0x1p23F + 127)) << 23);
  }
  tr_polynomial_f32(TR_TERMS(SERIES), remainders, out, count);
  for (size_t i = 0; i < count; i += 4) {
    const f32x4 r = load_f32x4(remainders + i);
    const f32x4 result = (1 + tr_fused(how, load_f32x4(out + i), r * r, r)) * load_f32x4(scales + i);
    store_f32x4(out + i, select_f32x4(result < FLT_MIN, 0, result));
  }
}

void tr_exp_f32(const float *x, float *out, size_t count) {
  TR_EACH_BLOCK (i, length, count) TR_WITH_BEST_FUSING(exp_block_f32, x + i, out + i, length);
}

// XLA's recipe too, a Pade approximant from Cephes, but with no step fused. Short loops overlap their trips
// better than a long one.
static void exp_block_f64(const double *x, double *out, size_t count) {
  static const double ODD[] = {0x1.089cdd5e44be8p-13, 0x1.f06d10cca2c7ep-6, 1};
  static const double EVEN[] = {0x1.92eb6bc365fap-19, 0x1.4ae39b508b6cp-9, 0x1.d17099887e074p-3, 2};
  f64x2 exponents[TR_MATH_BLOCK / 2];
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 value = at_most_f64x2(at_least_f64x2(load_f64x2(x + i), -708.5), 710);
    const f64x2 n = exponents[i / 2] = TR_FLOOR(value * 0x1.71547652b82fep0 + 0.5);
    store_f64x2(out + i, (value - n * 0x1.62e4p-1) - n * 0x1.7f7d1cf79abcap-20);
  }
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 r = load_f64x2(out + i), square = r * r, odd = r * polynomial_at_f64x2(TR_TERMS(ODD), square);
    store_f64x2(out + i, odd / (polynomial_at_f64x2(TR_TERMS(EVEN), square) - odd));
  }
  for (size_t i = 0; i < count; i += 2) {
    // 2^1024 is no double, so positive powers leave a factor of 2 until last.
    const f64x2 n = exponents[i / 2], last = select_f64x2(n > 0, 1, 0);
    const f64x2 scale = (f64x2)((u64x2)((n - last) + (0x1p52 + 1023)) << 52);
    const f64x2 result = (2 * load_f64x2(out + i) + 1) * scale * (1 + last);
    store_f64x2(out + i, select_f64x2(result < DBL_MIN, 0, result));
  }
}

void tr_exp_f64(const double *x, double *out, size_t count) {
  TR_EACH_BLOCK (i, length, count) exp_block_f64(x + i, out + i, length);
}

void tr_pow_f64(const double *x, const double *y, double *out, size_t count) {
  TR_EACH_BLOCK (start, length, count) {
    double logs[TR_MATH_BLOCK];
    tr_log_f64(x + start, logs, length);
    for (size_t i = 0; i < length; i += 2) {
      const f64x2 logarithm = load_f64x2(logs + i), power = load_f64x2(y + start + i);
      // x^0 and 1^y are 1 even where the product would be NaN.
      store_f64x2(logs + i, select_f64x2((logarithm == 0) | (power == 0), 0, logarithm * power));
    }
    tr_exp_f64(logs, out + start, length);
  }
}

void tr_pow_f32(const float *x, const float *y, float *out, size_t count) {
  TR_EACH_BLOCK (start, length, count) {
    double bases[TR_MATH_BLOCK], powers[TR_MATH_BLOCK];
    for (size_t i = 0; i < length; i += 4) {
      store_widened(bases + i, load_f32x4(x + start + i));
      store_widened(powers + i, load_f32x4(y + start + i));
    }
    tr_pow_f64(bases, powers, bases, length);
    for (size_t i = 0; i < length; i += 4) {
      const f32x4 result = narrow(load_f64x2(bases + i), load_f64x2(bases + i + 2));
      store_f32x4(out + start + i, select_f32x4(result < FLT_MIN, 0, result));
    }
  }
}
