// sin, cos and tan. x = n pi/2 + r with |r| <= pi/4; n's last two bits swap and negate sin r and cos r.
#include "math/constants.h"
#include "math/elementary.h"
#include "math/polynomial.h"

static const double TWO_OVER_PI = 0x1.45f306dc9c883p-1;

typedef struct {
  f64x2 sine, cosine;
} pair;

TR_INLINE pair rotate(f64x2 sine, f64x2 cosine, u64x2 quadrant) {
  const uint64_t sign = (uint64_t)1 << 63;
  const i64x2 is_odd = (i64x2)(-(quadrant & 1));
  return (pair){(f64x2)((u64x2)select_f64x2(is_odd, cosine, sine) ^ (quadrant << 62 & sign)),
                (f64x2)((u64x2)select_f64x2(is_odd, sine, cosine) ^ ((quadrant + 1) << 62 & sign))};
}

// glibc's polynomials for sincosf, which are good to about 2^-28.
TR_INLINE pair sincos_for_float(f64x2 x) {
  static const double SINE[] = {-0x1.994eb3774cf24p-13, 0x1.1107605230bc4p-7, -0x1.555545995a603p-3, 1};
  static const double COSINE[] = {0x1.99343027bf8c3p-16, -0x1.6c087e89a359dp-10, 0x1.55553e1068f19p-5,
                                  -0x1.ffffffd0c621cp-2, 1};
  const f64x2 quadrant = x * TWO_OVER_PI + TR_ROUNDER, n = quadrant - TR_ROUNDER;
  // The double nearest pi/2, in two parts whose products with n are exact.
  const f64x2 r = (x - n * 0x1.921fb544p0) - n * 0x4.2d18p-36, square = r * r;
  return rotate(r * polynomial_at_f64x2(TR_TERMS(SINE), square),
                polynomial_at_f64x2(TR_TERMS(COSINE), square), (u64x2)quadrant);
}

void tr_sincos_f32(const float *x, float *sine, float *cosine, size_t count) {
  for (size_t i = 0; i < count; i += 4) {
    const widened angle = widen(load_f32x4(x + i));
    const pair low = sincos_for_float(angle.low), high = sincos_for_float(angle.high);
    store_f32x4(sine + i, narrow(low.sine, high.sine));
    store_f32x4(cosine + i, narrow(low.cosine, high.cosine));
  }
}

// A Pade approximant of tan r, good to about 2^-35; odd quadrants take minus its reciprocal.
TR_INLINE f64x2 tan_for_float(f64x2 x) {
  static const double NUMERATOR[] = {21, -1260, 10395}, DENOMINATOR[] = {-1, 210, -4725, 10395};
  const f64x2 quadrant = x * TWO_OVER_PI + TR_ROUNDER, n = quadrant - TR_ROUNDER;
  const f64x2 r = (x - n * 0x1.921fb544p0) - n * 0x1.0b4611a626331p-34, square = r * r;
  const f64x2 above = r * polynomial_at_f64x2(TR_TERMS(NUMERATOR), square);
  const f64x2 below = polynomial_at_f64x2(TR_TERMS(DENOMINATOR), square);
  const i64x2 is_odd = (i64x2)(-((u64x2)quadrant & 1));
  return select_f64x2(is_odd, -below, above) / select_f64x2(is_odd, above, below);
}

void tr_tan_f32(const float *x, float *out, size_t count) {
  for (size_t i = 0; i < count; i += 4) {
    const widened angle = widen(load_f32x4(x + i));
    store_f32x4(out + i, narrow(tan_for_float(angle.low), tan_for_float(angle.high)));
  }
}

// fdlibm's polynomials, with pi/2 in three parts so that r keeps its precision near a zero.
void tr_sincos_f64(const double *x, double *sine, double *cosine, size_t count) {
  static const double SINE[] = {1.58969099521155010221e-10, -2.50507602534068634195e-8,
                                2.75573137070700676789e-6,  -1.98412698298579493134e-4,
                                8.33333333332248946124e-3,  -1.66666666666666324348e-1};
  static const double COSINE[] = {-1.13596475577881948265e-11, 2.08757232129817482790e-9,
                                  -2.75573143513906633035e-7,  2.48015872894767294178e-5,
                                  -1.38888888888741095749e-3,  4.16666666666666019037e-2};
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 angle = load_f64x2(x + i), quadrant = angle * TWO_OVER_PI + TR_ROUNDER,
                n = quadrant - TR_ROUNDER;
    const f64x2 r = ((angle - n * 0x1.921fb544p0) - n * 0x1.0b4611a6p-34) - n * 0x1.3198a2e037073p-69;
    const f64x2 square = r * r;
    const pair result =
        rotate(r + r * square * polynomial_at_f64x2(TR_TERMS(SINE), square),
               1 - square * (0.5 - square * polynomial_at_f64x2(TR_TERMS(COSINE), square)), (u64x2)quadrant);
    store_f64x2(sine + i, result.sine);
    store_f64x2(cosine + i, result.cosine);
  }
}

void tr_tan_f64(const double *x, double *out, size_t count) {
  TR_EACH_BLOCK (start, length, count) {
    double sine[TR_MATH_BLOCK], cosine[TR_MATH_BLOCK];
    tr_sincos_f64(x + start, sine, cosine, length);
    for (size_t i = 0; i < length; i += 2)
      store_f64x2(out + start + i, load_f64x2(sine + i) / load_f64x2(cosine + i));
  }
}
