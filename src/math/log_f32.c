// XLA's float32 log and log1p.
//
// Its recipes (from Cephes) take a dozen fused multiply-adds, which are slow to imitate, but those only
// produce the series' cubic part, which is small. So the vector path brackets that part with plain
// arithmetic and finishes the sum from both ends of the bracket. Rounding is monotonic: where the two agree,
// so does XLA. The few other lanes, and special values, go through the recipe itself.
#include "math/log_f32.h"

#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "math/elementary.h"
#include "math/polynomial.h"

static const float LN2_HIGH = 0x1.63p-1F, LN2_LOW = -0x1.bd0106p-13F;
static const float SMALL_ARGUMENT = 0.41421356237309505F;  // Below this, log1p has a recipe of its own.
enum { SQRT_HALF_BITS = 0x3F3504F3, FRACTION_BITS = 23, FRACTION_MASK = (1 << FRACTION_BITS) - 1 };

// x = (1 + fraction) * 2^exponent, with 1 + fraction in [sqrt(1/2), sqrt(2)).
typedef struct {
  f32x4 fraction, exponent;
} reduced;

TR_INLINE reduced reduce(f32x4 x) {
  const i32x4 shifted = (i32x4)((u32x4)x - SQRT_HALF_BITS);
  return (reduced){(f32x4)((shifted & FRACTION_MASK) + SQRT_HALF_BITS) - 1,
                   TR_CONVERT(shifted >> FRACTION_BITS, f32x4)};
}

static float log_at(float x) {
  static const float HIGH[] = {0x1.204376p-4F, -0x1.d7a37p-4F, 0x1.de4a34p-4F};
  static const float MIDDLE[] = {-0x1.fcba9ep-4F, 0x1.23d37ep-3F, -0x1.555cap-3F};
  static const float LOW[] = {0x1.999d58p-3F, -0x1.fffff8p-3F, 0x1.555554p-2F};
  if (!(x >= FLT_MIN)) return x > -FLT_MIN ? -INFINITY : NAN;
  if (x == INFINITY) return x;
  const reduced parts = reduce(x);
  const float m = parts.fraction.x, exponent = parts.exponent.x, square = m * m, cube = square * m;
  float series = fused(polynomial_at_f32(TR_TERMS(HIGH), m), cube, polynomial_at_f32(TR_TERMS(MIDDLE), m));
  series = fused(series, cube, polynomial_at_f32(TR_TERMS(LOW), m));
  return ((m - 0.5F * square) + fused(series, cube, exponent * LN2_LOW)) + exponent * LN2_HIGH;
}

float tr_log1p_at_f32(float x) {
  static const float NUMERATOR[] = {
      4.5270000862445199635e-5F, 0.49854102823193375972F, 6.5787325942061044847F, 29.911919328553073277F,
      60.949667980987787058F,    57.112963590585538103F,  20.039553499201281260F};
  static const float DENOMINATOR[] = {1,
                                      15.062909083469192043F,
                                      83.047565967967209469F,
                                      221.76239823732856465F,
                                      309.09872225312059775F,
                                      216.42788614495947685F,
                                      60.118660497603843919F};
  if (!(fabsf(x) < SMALL_ARGUMENT)) return log_at(1 + x);
  const float square = x * x;
  const float series =
      polynomial_at_f32(TR_TERMS(NUMERATOR), x) / polynomial_at_f32(TR_TERMS(DENOMINATOR), x);
  return x + (x * square * series - 0.5F * square);
}

// About log1p(m) - m + m^2/2, for |m| < SMALL_ARGUMENT. Paired terms keep the chain of dependencies short.
TR_INLINE f32x4 estimate_cubic_part(f32x4 m, f32x4 square) {
  static const float SERIES[] = {-0.12332624F, 0.13387124F,  -0.093501414F, 0.10413391F,  -0.12541247F,
                                 0.14329996F,  -0.16665768F, 0.19999035F,   -0.25000003F, 0.33333337F};
  f32x4 sum = SERIES[0] * m + SERIES[1];
  TR_UNROLL for (size_t i = 2; i < TR_LENGTH(SERIES); i += 2) sum =
      sum * square + (SERIES[i] * m + SERIES[i + 1]);
  return sum * (square * m);
}

static const float BRACKET_LOW = 1 - 16 * 0x1p-24F, BRACKET_HIGH = 1 + 10 * 0x1p-24F;

// Stores log(x), or log1p(x) + offset, and gives a bit for each lane where that is sure to be XLA's.
TR_INLINE uint32_t try_vector(f32x4 x, bool is_log1p, float offset, float *out) {
  const f32x4 argument = is_log1p ? 1 + x : x;
  const i32x4 is_small = is_log1p ? TR_ABS(x) < SMALL_ARGUMENT : 0;
  const reduced parts = reduce(argument);
  const f32x4 small = select_f32x4(is_small, x, 0), large = select_f32x4(is_small, 0, parts.fraction);
  const f32x4 exponent = select_f32x4(is_small, 0, parts.exponent);
  const f32x4 m = (f32x4)((u32x4)small | (u32x4)large), square = m * m;

  // The two recipes add the same terms in different orders.
  const f32x4 first = exponent * LN2_LOW, second = large - 0.5F * square;
  const f32x4 third = (f32x4)((u32x4)(exponent * LN2_HIGH) | (u32x4)small);
  const f32x4 cubic = estimate_cubic_part(m, square);
  f32x4 one_end = ((cubic * BRACKET_LOW + first) + second) + third;
  f32x4 other_end = ((cubic * BRACKET_HIGH + first) + second) + third;
  if (is_log1p) {
    one_end += offset;
    other_end += offset;
  }
  store_f32x4(out, one_end);
  const i32x4 is_normal = (i32x4)((u32x4)argument + (1 << FRACTION_BITS)) >= 2 << FRACTION_BITS;
  return set_lanes_i32x4((one_end == other_end) & is_normal);
}

TR_INLINE void logarithms(const float *x, bool is_log1p, float offset, float *out, size_t count) {
  for (size_t start = 0; start < count; start += TR_MATH_BLOCK) {
    const size_t length = TR_MIN(count - start, TR_MATH_BLOCK);
    float kept[TR_MATH_BLOCK];
    uint64_t sure = 0;
    for (size_t i = 0; i < length; i += 4) {
      const f32x4 value = load_f32x4(x + start + i);
      store_f32x4(kept + i, value);
      sure |= (uint64_t)try_vector(value, is_log1p, offset, out + start + i) << i;
    }
    for (uint64_t unsure = ~sure & UINT64_MAX >> (TR_MATH_BLOCK - length); unsure; unsure &= unsure - 1) {
      const size_t i = __builtin_ctzll(unsure);
      out[start + i] = is_log1p ? tr_log1p_at_f32(kept[i]) + offset : log_at(kept[i]);
    }
  }
}

void tr_log_f32(const float *x, float *out, size_t count) {
  logarithms(x, false, 0, out, count);
}

TR_NOINLINE void tr_log1p_plus_f32(const float *x, float offset, float *out, size_t count) {
  logarithms(x, true, offset, out, count);
}

void tr_log1p_f32(const float *x, float *out, size_t count) {
  tr_log1p_plus_f32(x, -0.0F, out, count);
}
