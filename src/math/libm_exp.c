// exp x = 2^(k / 128) exp(r), where r is small. pow is exp(y log x), with a logarithm of about 68 bits.
#include <math.h>

#include "math/constants.h"
#include "math/libm_steps.h"

static const uint64_t LEAST_MANTISSA = 0x3FE6955500000000;

// 2^(i / 128) = power * (1 + tail).
static struct { double power, tail; } roots[TR_LIBM_PIECES];

// Of each piece's centre. The reciprocal has only 8 bits.
static struct { double reciprocal, log, log_tail; } centres[TR_LIBM_PIECES];

// a * b + c, to about 104 bits.
static TR_NOINLINE exact long_multiply_add(exact a, exact b, f64x2 c) {
  const exact product = exact_product(a.rounded, b.rounded), sum = exact_sum(product.rounded, c);
  return exact_sum(sum.rounded, sum.error + product.error + a.rounded * b.error + a.error * b.rounded);
}

// What `log` lacks of -log(x). It is 1 - x exp(log), by a series whose terms are scaled to be whole.
static double log_tail(double x, double log) {
  exact sum = {1, 0};
  double factorial = 1;
  for (int n = 18; n > 0; n--) sum = long_multiply_add(sum, (exact){log, 0}, factorial *= n);
  return long_multiply_add(sum, (exact){-x, 0}, factorial).rounded.x / factorial;
}

static TR_NOINLINE void make_tables(void) {
  const exact step = {0x1.0163da9fb3335p0, 0x1.b61299ab8cdb7p-54};
  exact root = {1, 0};
  for (size_t i = 0; i < TR_LIBM_PIECES; i++, root = long_multiply_add(root, step, 0)) {
    roots[i].power = root.rounded.x;
    roots[i].tail = root.error.x / root.rounded.x;
    const double centre = centre_of(i, LEAST_MANTISSA), places = centre < 1 ? 128 : 256;
    centres[i].reciprocal = floor(places / centre + 0.5) / places;
    centres[i].log = tabled_log(centres[i].reciprocal);
    centres[i].log_tail = log_tail(centres[i].reciprocal, centres[i].log);
  }
}

// exp(x + x_tail) / roots[k mod 128].power / 2^(k div 128) - 1.
TR_INLINE f64x2 excess(f64x2 x, f64x2 x_tail, f64x2 k, double root_tail, bool is_fused) {
  const f64x2 r = multiply_add(k, -0x1.cf79abc9e3b3ap-47, x - k * 0x1.62e42fefap-8, is_fused) + x_tail;
  const f64x2 second = multiply_add(r, 0x1.555555555543cp-3, 0x1.ffffffffffdbdp-2, is_fused);
  const f64x2 fourth = multiply_add(r, 0x1.1111167a4d017p-7, 0x1.55555cf172b91p-5, is_fused);
  const f64x2 square = r * r;
  return multiply_add(square * square, fourth, multiply_add(square, second, root_tail + r, is_fused),
                      is_fused);
}

// Where the result may be subnormal: `scale` is 2^1022 too large, and the sum is rounded once, beside 1.
static double tiny_exp(double scale, double small) {
  const double sum = scale + small, high = 1 + sum;
  return DBL_MIN * (sum < 1 ? (high + (1 - high + sum + (scale - sum + small))) - 1 : sum);
}

// With plain steps, it gives NaN where they do not settle the result.
TR_INLINE double exp_by_steps(double x, double x_tail, bool is_fused) {
  const f64x2 shifted = x * 0x1.71547652b82fep7 + TR_ROUNDER;
  const uint64_t bits = ((u64x2)shifted).x, piece = bits % TR_LIBM_PIECES;
  // Far from 0, part of the power of two is held back, so that the scale stays a normal number.
  const int64_t held_back = !is_fused || fabs(x) < 512 ? 0 : x < 0 ? -1022 : 1009;
  const f64x2 scale = (f64x2)((u64x2)(f64x2)roots[piece].power + ((bits / TR_LIBM_PIECES - held_back) << 52));
  const f64x2 rest = excess(x, x_tail, shifted - TR_ROUNDER, roots[piece].tail, is_fused),
              small = scale * rest;
  if (!is_fused)
    return set_lanes_i64x2(may_round_otherwise(scale, small, small * 0x1p-51)) ? NAN : (scale + small).x;
  if (held_back < 0) return tiny_exp(scale.x, small.x);
  return tr_libm_fused(scale, rest, scale).x * (held_back > 0 ? 0x1p1009 : 1);
}

// Out of line, since a call in a rare branch would have the common one keep its values on the stack.
static TR_NOINLINE double fused_exp(double x, double x_tail) {
  return fabs(x) < 1024 ? exp_by_steps(x, x_tail, true) : x < 0 ? 0 : x * INFINITY;
}

static double long_exp(double x, double x_tail) {
  const double plain = fabs(x) < 512 ? exp_by_steps(x, x_tail, false) : NAN;
  return isnan(plain) ? fused_exp(x, x_tail) : plain;
}

double tr_libm_exp(double x) {
  if (roots[0].power == 0) make_tables();
  return long_exp(x, 0);
}

TR_INLINE exact long_log(double x) {
  const parts z = parts_of(x, LEAST_MANTISSA);
  const size_t piece = z.piece.x;
  const f64x2 head = (f64x2)((u64x2)z.mantissa >> 32 << 32);
  const f64x2 r = (head * centres[piece].reciprocal - 1) + (z.mantissa - head) * centres[piece].reciprocal;
  const f64x2 whole = z.exponent * LN2_HIGH + centres[piece].log, first = whole + r;
  const exact square = exact_product(r * -0.5, r);
  const f64x2 s = square.rounded, high = first + s;
  const f64x2 series = (r * 0x1.0000000000006p-1 - 0x1.555555555556p-1) +
                       s * ((r * -0x1.555555529a47ap-1 + 0x1.999999959554ep-1) +
                            s * (r * 0x1.0002b8b263fc3p0 - 0x1.2495b9b4845e9p0));
  const f64x2 errors = (z.exponent * LN2_LOW + centres[piece].log_tail) + (whole - first + r) + square.error;
  const f64x2 low = (errors + (first - high + s)) + r * s * series, sum = high + low;
  return (exact){sum, high - sum + low};
}

double tr_libm_pow(double x, double y) {
  if (x == 0 || x == 1) return x;
  if (roots[0].power == 0) make_tables();
  const exact log = long_log(x), product = exact_product(log.rounded, y);
  return long_exp(product.rounded.x, (y * log.error + product.error).x);
}
