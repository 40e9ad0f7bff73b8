// The angle is a whole number of steps, whose sine and cosine are tabled to twice a double's length, and a
// small rest. A vector holds a sine and then a cosine.
#include "math/sincos_long.h"

#include "math/constants.h"
#include "math/exact.h"
#include "math/polynomial.h"

enum { STEPS = 256, QUARTER = STEPS / 4 };

// 2 pi / STEPS, in three parts. The first two have exact products with a number of steps.
static const double STEP[] = {0x1.921fb544p-6, 0x1.0b4611a6p-40, 0x1.3198a2e037073p-75};

static exact points[STEPS];

TR_INLINE exact quarter_turned(exact point) {
  const f64x2 signs = {1, -1};
  return (exact){point.rounded.yx * signs, point.error.yx * signs};
}

static exact long_product(exact a, f64x2 b, f64x2 b_error) {
  const exact product = exact_product(a.rounded, b);
  return (exact){product.rounded, product.error + a.rounded * b_error + a.error * b};
}

static TR_NOINLINE void make_points(void) {
  const exact step = {{0x1.92155f7a3667ep-6, 0x1.ffd886084cd0dp-1},
                      {-0x1.b1d63091a0130p-64, -0x1.1354d4556e4cbp-55}};
  exact point = {{0, 1}, 0};
  for (size_t i = 0; i < QUARTER; i++) {
    const exact along = long_product(point, step.rounded.y, step.error.y);
    const exact across = long_product(quarter_turned(point), step.rounded.x, step.error.x);
    const exact sum = exact_sum(along.rounded, across.rounded);
    points[i] = point;
    point = exact_sum(sum.rounded, sum.error + along.error + across.error);
  }
  for (size_t i = QUARTER; i < STEPS; i++) points[i] = quarter_turned(points[i - QUARTER]);
}

f64x2 tr_sincos_long(double angle, double tail) {
  static const double SINE[] = {-1.0 / 5040, 1.0 / 120, -1.0 / 6}, COSINE[] = {-1.0 / 720, 1.0 / 24, -0.5};
  if (points[0].rounded.y == 0) make_points();
  const f64x2 shifted = angle * 0x1.45f306dc9c883p5 + TR_ROUNDER, steps = shifted - TR_ROUNDER;
  const size_t index = ((u32x4)shifted).x;
  const exact point = points[index % STEPS], slope = points[(index + QUARTER) % STEPS];

  const exact rest = exact_sum(angle - steps * STEP[0], tail - steps * STEP[1]);
  const f64x2 r = rest.rounded, square = r * r;
  const f64x2 sine_less_r =
      r * square * polynomial_at_f64x2(TR_TERMS(SINE), square) + (rest.error - steps * STEP[2]);
  const f64x2 cosine_less_1 = square * polynomial_at_f64x2(TR_TERMS(COSINE), square);

  // The point is zero, or else greater than the rise, so this sum's error is exact.
  const exact rise = exact_product(slope.rounded, r);
  const f64x2 sum = point.rounded + rise.rounded, lost = point.rounded - sum + rise.rounded;
  const f64x2 errors = (point.error + slope.error * r) + (rise.error + lost);
  return sum + (errors + (slope.rounded * sine_less_r + point.rounded * cosine_less_1));
}
