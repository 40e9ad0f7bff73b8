#include "math/elementary.h"
#include "math/polynomial.h"
#include "math/special.h"

// Where XLA's erf becomes 1 inside truncated_normal. Called alone, it follows the ratio up to 3.83.
static const float SATURATION = 0x1.df38dp1F;

// XLA's rational function. tr_polynomial_f32 rounds to double first, which here would change one result in
// 10^8.
static void erf_block_f32(const float *x, float *out, size_t count) {
  static const float NUMERATOR[] = {0x1.e05aa2p-13F, 0x1.bebb44p-9F, 0x1.a16dd6p-5F, 0x1.7b4e8p-3F,
                                    0x1.20dd74p0F};
  static const float DENOMINATOR[] = {
      -0x1.fa720cp-24F, 0x1.8b11bep-16F, 0x1.0ada5p-10F, 0x1.cd0fa8p-7F, 0x1.c69842p-4F, 0x1.fd6894p-2F, 1};
  float squares[TR_MATH_BLOCK], above[TR_MATH_BLOCK], below[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += 4) store_f32x4(squares + i, load_f32x4(x + i) * load_f32x4(x + i));
  tr_exact_polynomial_f32(TR_TERMS(NUMERATOR), squares, above, count);
  tr_exact_polynomial_f32(TR_TERMS(DENOMINATOR), squares, below, count);
  for (size_t i = 0; i < count; i += 4) {
    const f32x4 value = load_f32x4(x + i), ratio = value * load_f32x4(above + i) / load_f32x4(below + i);
    store_f32x4(out + i, select_f32x4(TR_ABS(value) >= SATURATION, select_f32x4(value < 0, -1, 1), ratio));
  }
}

// Both polynomials interpolate at Chebyshev nodes. Below 1, erf x = x + x NEAR(x^2); from there to 6,
// where it rounds to 1, erf x = 1 - exp(-x^2) FAR((x - 3) / (x + 3)).
static void erf_block_f64(const double *x, double *out, size_t count) {
  static const double NEAR[] = {5.957176147748911e-11,   -1.1372848856791674e-09, 1.4659775274047436e-08,
                                -1.6350312701054695e-07, 1.6461000484121368e-06,  -1.4925595266831182e-05,
                                0.0001205533111164271,   -0.000854832698083379,   0.0052239776248180145,
                                -0.026866170645076792,   0.11283791670954879,     -0.3761263890318375,
                                0.1283791670955126};
  static const double FAR[] = {-2.035557564220086e-07, -2.6915157592850126e-07, 1.2459620847174093e-06,
                               2.1124428949403864e-06, -7.977696579644072e-06,  -1.2859347351455289e-05,
                               6.405657794051666e-05,  4.525520140579536e-05,   -0.0005970619531815352,
                               0.0007077464435611972,  0.004269136333077869,    -0.024392499318790735,
                               0.07166583719797331,    -0.15011593650077582,    0.24560380171233093,
                               -0.3262335600430372,    0.17900115118138996};
  double near[TR_MATH_BLOCK], far[TR_MATH_BLOCK], decay[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 size = at_most_f64x2(TR_ABS(load_f64x2(x + i)), 6);
    store_f64x2(near + i, size * size);
    store_f64x2(decay + i, -size * size);
    store_f64x2(far + i, (size - 3) / (size + 3));
  }
  tr_polynomial_f64(TR_TERMS(NEAR), near, near, count);
  tr_polynomial_f64(TR_TERMS(FAR), far, far, count);
  tr_exp_f64(decay, decay, count);
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 value = load_f64x2(x + i), size = 1 - load_f64x2(decay + i) * load_f64x2(far + i);
    store_f64x2(out + i, select_f64x2(TR_ABS(value) < 1, value + value * load_f64x2(near + i),
                                      select_f64x2(value < 0, -size, size)));
  }
}

void tr_erf_f32(const float *x, float *out, size_t count) {
  TR_EACH_BLOCK (i, length, count) erf_block_f32(x + i, out + i, length);
}

void tr_erf_f64(const double *x, double *out, size_t count) {
  TR_EACH_BLOCK (i, length, count) erf_block_f64(x + i, out + i, length);
}
