// Giles, "Approximating the erfinv function" (2011), as XLA evaluates it: with w = -log(1 - x^2),
// erfinv x is x times a polynomial in w, or in sqrt(w) for the tails.
#include <math.h>

#include "math/elementary.h"
#include "math/lane_list.h"
#include "math/polynomial.h"
#include "math/special.h"

// The central polynomials take CENTRE - w, which spares a negation, so Giles's odd terms change sign.
static const float CENTRE_f32 = 2.5F;
static const float CENTRAL_f32[] = {2.81022636e-8F,  -3.43273939e-7F, -3.5233877e-6F,
                                    4.39150654e-6F,  0.00021858087F,  0.00125372503F,
                                    -0.00417768164F, -0.246640727F,   1.50140941F};
static const double CENTRE_f64 = 3.125;
static const double CENTRAL_f64[] = {
    -3.64441206401782e-21,   1.6850591381820166e-19,  1.28584807152564e-18,    -1.1157877678025181e-17,
    -1.333171662854621e-16,  -2.0972767875968562e-17, 6.637638134358324e-15,   4.054566272975207e-14,
    -8.151934197605472e-14,  -2.6335093153082323e-12, -1.2975133253453532e-11, 5.415412054294628e-11,
    1.0512122733215323e-09,  4.112633980346984e-09,   -2.9070369957882005e-08, -4.2347877827932404e-07,
    -1.3654692000834679e-06, 1.3882523362786469e-05,  0.00018673420803405714,  0.000740702534166267,
    -0.006033670871430149,   -0.24015818242558962,    1.6536545626831027};

// float32 always has XLA's bits; float64 has them only from the slower pair of these.
typedef struct {
  __typeof__(tr_log1p_f64) *log1p;
  __typeof__(tr_polynomial_f64) *polynomial;
} arithmetic;

static const arithmetic QUICK = {tr_log1p_f64, tr_polynomial_f64};
static const arithmetic EXACT = {tr_exact_log1p_f64, tr_exact_polynomial_f64};

static void centred_log_f32(const arithmetic *with, float *x, size_t count) {
  (void)with;
  tr_log1p_plus_f32(x, CENTRE_f32, x, count);
}

static void centred_log_f64(const arithmetic *with, double *x, size_t count) {
  with->log1p(x, x, count);
  for (size_t i = 0; i < count; i += 2) store_f64x2(x + i, load_f64x2(x + i) + CENTRE_f64);
}

static void central_factors_f32(const arithmetic *with, const float *centred, float *out, size_t count) {
  (void)with;
  tr_polynomial_f32(TR_TERMS(CENTRAL_f32), centred, out, count);
}

static void central_factors_f64(const arithmetic *with, const double *centred, double *out, size_t count) {
  with->polynomial(TR_TERMS(CENTRAL_f64), centred, out, count);
}

static void tail_factors_f32(const arithmetic *with, const float *w, float *out, size_t count) {
  (void)with;
  static const float TAIL_CENTRE_f32 = 3;
  static const float TAIL_f32[] = {-0.000200214257F, 0.000100950558F, 0.00134934322F,
                                   -0.00367342844F,  0.00573950773F,  -0.0076224613F,
                                   0.00943887047F,   1.00167406F,     2.83297682F};
  for (size_t i = 0; i < count; i += 4) store_f32x4(out + i, sqrt_f32x4(load_f32x4(w + i)) - TAIL_CENTRE_f32);
  tr_polynomial_f32(TR_TERMS(TAIL_f32), out, out, count);
}

static void tail_factors_f64(const arithmetic *with, const double *w, double *out, size_t count) {
  static const double NEAR[] = {
      2.2137376921775787e-09,  9.075656193888539e-08,  -2.7517406297064545e-07, 1.8239629214389228e-08,
      1.5027403968909828e-06,  -4.013867526981546e-06, 2.9234449089955446e-06,  1.2475304481671779e-05,
      -4.7318229009055734e-05, 6.828485145957318e-05,  2.4031110387097894e-05,  -0.0003550375203628475,
      0.0009532893797373805,   -0.0016882755560235047, 0.002491442096107851,    -0.003751208507569241,
      0.005370914553590064,    1.0052589676941592,     3.0838856104922208};
  static const double FAR[] = {-2.7109920616438573e-11, -2.555641816996525e-10,  1.5076572693500548e-09,
                               -3.789465440126737e-09,  7.61570120807834e-09,    -1.496002662714924e-08,
                               2.914795345090108e-08,   -6.771199775845234e-08,  2.2900482228026655e-07,
                               -9.9298272942317e-07,    4.526062597223154e-06,   -1.968177810553167e-05,
                               7.599527703001776e-05,   -0.00021503011930044477, -0.00013871931833623122,
                               1.0103004648645344,      4.849906401408584};
  double far[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 root = sqrt_f64x2(load_f64x2(w + i));
    store_f64x2(out + i, root - 3.25);
    store_f64x2(far + i, root - 5);
  }
  with->polynomial(TR_TERMS(NEAR), out, out, count);
  with->polynomial(TR_TERMS(FAR), far, far, count);
  for (size_t i = 0; i < count; i += 2)
    store_f64x2(out + i, select_f64x2(load_f64x2(w + i) < 16, load_f64x2(out + i), load_f64x2(far + i)));
}

#define TR_TEMPLATE "math/erfinv.inc"
#include "math/each_real.h"

void tr_erfinv_f32(const float *x, float *out, size_t count) {
  erfinv_f32(NULL, x, out, count);
}

void tr_erfinv_f64(const double *x, double *out, size_t count) {
  erfinv_f64(&QUICK, x, out, count);
}

void tr_exact_erfinv_f64(const double *x, double *out, size_t count) {
  erfinv_f64(&EXACT, x, out, count);
}
