// The parts of Cephes's logarithms, from which XLA and PyTorch each put together their own.
#pragma once

#include "base/vector.h"

// log 2 in two parts. The first one's product with an exponent is exact.
static const float TR_CEPHES_LN2_HIGH = 0x1.63p-1F, TR_CEPHES_LN2_LOW = -0x1.bd0106p-13F;

// x = (1 + fraction) * 2^exponent, with 1 + fraction in [sqrt(1/2), sqrt(2)).
typedef struct {
  f32x4 fraction, exponent;
} tr_log_parts;

TR_INLINE tr_log_parts tr_log_parts_of(f32x4 x) {
  enum { SQRT_HALF_BITS = 0x3F3504F3, FRACTION_BITS = 23, FRACTION_MASK = (1 << FRACTION_BITS) - 1 };
  const i32x4 shifted = (i32x4)((u32x4)x - SQRT_HALF_BITS);
  return (tr_log_parts){(f32x4)((shifted & FRACTION_MASK) + SQRT_HALF_BITS) - 1,
                        TR_CONVERT(shifted >> FRACTION_BITS, f32x4)};
}

// In float32, log(1 + m) = m - m^2/2 + m^3 TR_LOG_SERIES(m) for such a fraction.
static const float TR_LOG_SERIES[] = {0x1.204376p-4F,  -0x1.d7a37p-4F,  0x1.de4a34p-4F,
                                      -0x1.fcba9ep-4F, 0x1.23d37ep-3F,  -0x1.555cap-3F,
                                      0x1.999d58p-3F,  -0x1.fffff8p-3F, 0x1.555554p-2F};

// Below TR_LOG1P_SMALL, XLA takes log1p(x) = x - x^2/2 + x^3 NUMERATOR(x) / DENOMINATOR(x).
#define TR_LOG1P_SMALL 0.41421356237309505
#define TR_LOG1P_SERIES(x, numerator, denominator) \
  ((x) + ((x) * ((x) * (x)) * ((numerator) / (denominator)) - 0.5F * ((x) * (x))))
#define TR_LOG1P_NUMERATOR                                                                          \
  {                                                                                                 \
    4.5270000862445199635e-5, 0.49854102823193375972, 6.5787325942061044847, 29.911919328553073277, \
        60.949667980987787058, 57.112963590585538103, 20.039553499201281260                         \
  }
#define TR_LOG1P_DENOMINATOR                                                                       \
  {                                                                                                \
    1, 15.062909083469192043, 83.047565967967209469, 221.76239823732856465, 309.09872225312059775, \
        216.42788614495947685, 60.118660497603843919                                               \
  }
