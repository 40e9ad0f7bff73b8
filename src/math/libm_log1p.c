// 1 + x = 2^k (1 + f), and log(1 + f) = 2 atanh(s), where s = f / (2 + f).
#include <math.h>

#include "base/vector.h"
#include "math/constants.h"
#include "math/libm.h"

static const double TERMS[] = {0x1.5555555555593p-1, 0x1.999999997fa04p-2, 0x1.2492494229359p-2,
                               0x1.c71c51d8e78afp-3, 0x1.7466496cb03dep-3, 0x1.39a09d078c69fp-3,
                               0x1.2f112df3e5244p-3};

// 2 atanh(s) / s - 2, from z = s^2. glibc orders its steps differently for each type.
static float series_f32(float z) {
  float sum = 0;
  for (int i = 6; i >= 0; i--) sum = (sum + (float)TERMS[i]) * z;
  return sum;
}

TR_INLINE double series_f64(double z) {
  const double z2 = z * z, z4 = z2 * z2;
  return z * TERMS[0] + z2 * (TERMS[1] + z * TERMS[2]) + z4 * (TERMS[3] + z * TERMS[4]) +
         z4 * z2 * (TERMS[5] + z * TERMS[6]);
}

#define TR_TEMPLATE "math/libm_log1p.inc"
#include "math/each_real.h"

double tr_libm_log1p_unit(double u) {
  if (u < 0x1p-29) return tr_libm_log1p_f64(-u);
  // 1 - u is exact, so nothing is lost.
  const i64x2 bits = (i64x2)(f64x2)(1 - u), exponent = (bits - 0x3FE6A09E00000000) >> 52;
  const double k = ((i32x4)exponent).x, f = ((f64x2)((u64x2)bits - ((u64x2)exponent << 52))).x - 1;
  const double half_square = f / 2 * f, s = f / (2 + f), rest = s * (half_square + series_f64(s * s));
  return k * TR_FDLIBM_LN2_HIGH - ((half_square - (rest + k * TR_FDLIBM_LN2_LOW)) - f);
}
