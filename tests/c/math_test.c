#include <float.h>
#include <math.h>
#include <string.h>

#include "math/elementary.h"
#include "math/half.h"
#include "math/special.h"
#include "support.h"

enum { SWEEP_LENGTH = 1 << 19, SAMPLES = 1 << 15 };

typedef void unary_f32(const float *x, float *out, size_t count);
typedef void unary_f64(const double *x, double *out, size_t count);

static float singles[4][SWEEP_LENGTH];
static double doubles[4][SAMPLES];

static uint64_t next_bits(void) {
  static uint64_t state = 1;
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return state;
}

static double between(double low, double high) {
  return low + (high - low) * ((double)(next_bits() >> 11) * 0x1p-53);
}

static void tr_sin_f32(const float *x, float *out, size_t count) {
  tr_sincos_f32(x, out, singles[3], count);
}

static void tr_cos_f32(const float *x, float *out, size_t count) {
  tr_sincos_f32(x, singles[3], out, count);
}

static void sine_f64(const double *x, double *out, size_t count) {
  tr_sincos_f64(x, out, doubles[3], count);
}

static void cosine_f64(const double *x, double *out, size_t count) {
  tr_sincos_f64(x, doubles[3], out, count);
}

static uint64_t sweep_checksum(unary_f32 *function, uint32_t first, uint32_t step, bool has_special) {
  static const float SPECIAL[] = {0.0F, -0.0F, 1, -1, INFINITY, -INFINITY, NAN, 2};
  float *x = singles[0];
  for (uint32_t i = 0, bits = first; i < SWEEP_LENGTH; i++, bits += step) memcpy(x + i, &bits, sizeof bits);
  if (has_special) memcpy(x, SPECIAL, sizeof SPECIAL);
  function(x, x, SWEEP_LENGTH);
  uint64_t sum = 0;
  for (uint64_t i = 0; i < SWEEP_LENGTH; i++) {
    uint32_t bits = 0x7FC00000;
    if (!isnan(x[i])) memcpy(&bits, x + i, sizeof bits);
    sum += bits * (2 * i + 1);
  }
  return sum;
}

static void float32_functions_match_xla(void) {
#define SWEEP(name, first, step, has_special, sum) \
  CHECK(sweep_checksum(tr_##name##_f32, first, step, has_special) == (sum));
#include "../vectors/elementary.inc"
}

static double ulps(double got, long double want, int precision) {
  return (double)(fabsl(got - want) / ldexpl(1, ilogbl(want) + 1 - precision));
}

static double worst_ulps(unary_f64 *function, long double (*reference)(long double), double low,
                         double high) {
  for (size_t i = 0; i < SAMPLES; i++) doubles[0][i] = between(low, high);
  function(doubles[0], doubles[1], SAMPLES);
  double worst = 0;
  for (size_t i = 0; i < SAMPLES; i++) {
    const double error = ulps(doubles[1][i], reference(doubles[0][i]), DBL_MANT_DIG);
    if (!(error <= worst)) worst = isnan(error) ? INFINITY : error;
  }
  return worst;
}

static void float64_functions_keep_their_bounds(void) {
  CHECK(worst_ulps(tr_log_f64, logl, 0, 3) < 1);
  CHECK(worst_ulps(tr_log_f64, logl, 1, 1e300) < 1);
  CHECK(worst_ulps(tr_log1p_f64, log1pl, -0.29, 3) < 2);
  CHECK(worst_ulps(tr_log1p_f64, log1pl, -1, 0) < 130);
  CHECK(worst_ulps(tr_log1p_f64, log1pl, -1e-12, 1e-12) < 2);
  CHECK(worst_ulps(tr_exp_f64, expl, -708, 709.7) < 2);
  CHECK(worst_ulps(tr_erf_f64, erfl, -7, 7) < 2);
  CHECK(worst_ulps(sine_f64, sinl, -100, 100) < 2);
  CHECK(worst_ulps(cosine_f64, cosl, -100, 100) < 2);
  CHECK(worst_ulps(tr_tan_f64, tanl, -100, 100) < 4);
}

static void powers_and_tangents_keep_their_bounds(void) {
  double *x = doubles[0], *y = doubles[1], *power = doubles[2];
  for (size_t i = 0; i < SAMPLES; i++) {
    x[i] = singles[0][i] = (float)between(0.001, 50);
    y[i] = singles[1][i] = (float)between(-9, 9);
  }
  tr_pow_f64(x, y, power, SAMPLES);
  tr_pow_f32(singles[0], singles[1], singles[2], SAMPLES);
  tr_tan_f32(singles[1], singles[3], SAMPLES);
  for (size_t i = 0; i < SAMPLES; i++) {
    CHECK(ulps(power[i], powl(x[i], y[i]), DBL_MANT_DIG) < 2 + 3 * fabs(y[i] * log(x[i])));
    CHECK(ulps(singles[2][i], powl(x[i], y[i]), FLT_MANT_DIG) < 1);
    CHECK(ulps(singles[3][i], tanl(y[i]), FLT_MANT_DIG) < 1);
  }
}

static void float64_erfinv_is_accurate(void) {
  double *x = doubles[0], *y = doubles[1];
  for (size_t i = 0; i < SAMPLES; i++) x[i] = erf(between(-5.8, 5.8));
  tr_erfinv_f64(x, y, SAMPLES);
  for (size_t i = 0; i < SAMPLES; i++)
    CHECK(fabsl(erfl(y[i]) - x[i]) < 1e-14 * fabs(x[i]) * exp(-y[i] * y[i]) + 1e-16);
}

static bool is_same(double a, double b) {
  return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

static bool gives(unary_f64 *function, double x, double want) {
  double values[4] = {x, 0.5};
  function(values, values, 1);
  return is_same(values[0], want);
}

static void float64_special_values_are_right(void) {
  CHECK(gives(tr_log_f64, 0, -INFINITY) && gives(tr_log_f64, -1, NAN) && gives(tr_log_f64, 1, 0));
  CHECK(gives(tr_log_f64, INFINITY, INFINITY) && gives(tr_log_f64, -INFINITY, NAN) &&
        gives(tr_log_f64, NAN, NAN));
  CHECK(gives(tr_log1p_f64, -1, -INFINITY) && gives(tr_log1p_f64, -0.0, -0.0) &&
        gives(tr_log1p_f64, -2, NAN));
  CHECK(gives(tr_exp_f64, -INFINITY, 0) && gives(tr_exp_f64, 709.8, INFINITY) && gives(tr_exp_f64, NAN, NAN));
  CHECK(gives(tr_exp_f64, 0, 1) && gives(tr_exp_f64, -709, 0) && gives(tr_exp_f64, INFINITY, INFINITY));
  CHECK(gives(tr_erf_f64, -INFINITY, -1) && gives(tr_erf_f64, -0.0, -0.0) && gives(tr_erf_f64, NAN, NAN));
  CHECK(gives(tr_erfinv_f64, -1, -INFINITY) && gives(tr_erfinv_f64, 1.5, NAN) && gives(tr_erfinv_f64, 0, 0));
  double x[4] = {0, 0, 1, INFINITY};
  tr_pow_f64(x, (const double[]){2, 0, INFINITY, -1}, x, 4);
  CHECK(x[0] == 0 && x[1] == 1 && x[2] == 1 && x[3] == 0);
}

// Few significant bits make ties, which a far smaller addend must then break.
static double awkward_number(int most_exponent) {
  static const double SPECIAL[] = {0.0, -0.0, INFINITY, NAN};
  if (next_bits() % 64 == 0) return SPECIAL[next_bits() % 4];
  const double digits = (double)((int64_t)next_bits() >> (10 + (next_bits() % 2 ? 0 : next_bits() % 53)));
  return ldexp(digits, (int)between(-most_exponent, most_exponent) - 30);
}

static void fma_rounds_once(int most_exponent) {
  for (size_t i = 0; i < SAMPLES; i++) {
    for (size_t k = 0; k < 3; k++) {
      doubles[k][i] = awkward_number(most_exponent);
      singles[k][i] = (float)awkward_number(most_exponent / 8);
    }
    if (i % 8 == 0) doubles[2][i] = -doubles[0][i] * doubles[1][i];
  }
  tr_fma_f64(doubles[0], doubles[1], doubles[2], doubles[3], SAMPLES);
  tr_fma_f32(singles[0], singles[1], singles[2], singles[3], SAMPLES);
  for (size_t i = 0; i < SAMPLES; i++) {
    const double a = doubles[0][i], b = doubles[1][i], c = doubles[2][i], want = fma(a, b, c);
    const bool underflows = fabs(want) < DBL_MIN && fabs(a * b) < 0x1p-900 && a != 0 && b != 0;
    if (!underflows && !isinf(a * b)) CHECK(is_same(doubles[3][i], want));
    CHECK(is_same(singles[3][i], fmaf(singles[0][i], singles[1][i], singles[2][i])));
  }
}

static void halves_round_to_even(void) {
  float x[8] = {1 + 0x1p-11F, 1 + 0x3p-11F, 65519, -65520, 0x3p-25F, -0x1p-25F, 3e38F, NAN};
  tr_round_if_half_f32(TR_FLOAT16, x, 8);
  CHECK(x[0] == 1 && x[1] == 1 + 0x1p-9F && x[2] == 65504 && x[3] == -INFINITY);
  CHECK(x[4] == 0x1p-23F && is_same(x[5], -0.0) && x[6] == INFINITY && isnan(x[7]));
  float y[4] = {1 + 0x1p-8F, -1 - 0x3p-8F, FLT_MAX, NAN};
  tr_round_if_half_f32(TR_BFLOAT16, y, 4);
  CHECK(y[0] == 1 && y[1] == -1 - 0x1p-6F && y[2] == INFINITY && isnan(y[3]));
}

// The buffers end with their last vector and start off its alignment, so the sanitizers see any stray access.
static void results_do_not_depend_on_length(unary_f32 *function) {
  enum { LONGEST = 600 };
  for (size_t i = 0; i < LONGEST; i++) singles[0][i] = (float)between(0.3, 1);
  function(singles[0], singles[1], LONGEST);
  for (size_t count = 0; count < LONGEST; count += 1 + count / 16) {
    const size_t padded = (count + 3) / 4 * 4;
    float *block = tr_alloc((4 + padded) * sizeof *block), *x = block + 4 - count % 2;
    memcpy(x, singles[0], padded * sizeof *x);
    function(x, x, count);
    for (size_t i = 0; i < count; i++) CHECK(x[i] == singles[1][i]);
    tr_free(block);
  }
}

int main(void) {
  float32_functions_match_xla();
  float64_functions_keep_their_bounds();
  powers_and_tangents_keep_their_bounds();
  float64_erfinv_is_accurate();
  float64_special_values_are_right();
  for (int most_exponent = 16; most_exponent <= 1024; most_exponent *= 2) fma_rounds_once(most_exponent);
  halves_round_to_even();
  unary_f32 *functions[] = {tr_log_f32, tr_log1p_f32,  tr_exp_f32,
                            tr_erf_f32, tr_erfinv_f32, tr_log_factorial_f32};
  for (size_t i = 0; i < COUNT_OF(functions); i++) results_do_not_depend_on_length(functions[i]);
  return 0;
}
