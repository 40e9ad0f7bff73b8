// Poisson counts, held in doubles.
#include <math.h>

#include "base/memory.h"
#include "engine/bias.h"
#include "math/libm.h"
#include "numpy/law.h"

static const double LOG_TWO_PI = 1.8378770664093453;

// log(k!), by Stirling's series from 6! on, and from there downward (Zhang and Jin, 1996).
static double log_factorial(double k) {
  static const double SERIES[] = {-1.39243221690590,      1.796443723688307e-01,  -2.955065359477124e-02,
                                  6.410256410256410e-03,  -1.917526917526918e-03, 8.417508417508418e-04,
                                  -5.952380952380952e-04, 7.936507936507937e-04,  -2.777777777777778e-03,
                                  8.333333333333333e-02};
  if (k <= 1) return 0;
  const double x = TR_MAX(k + 1, 7), inverse_square = (1 / x) * (1 / x);
  double sum = 0;
  for (size_t i = 0; i < 10; i++) sum = sum * inverse_square + SERIES[i];
  sum = sum / x + LOG_TWO_PI / 2 + (x - 0.5) * tr_libm_log(x) - x;
  for (int factor = 6; factor > k; factor--) sum -= tr_libm_log(factor);
  return sum;
}

// The logarithm of the chance of k. Its terms are far larger than it is, so a large rate leaves only their
// noise.
static double log_chance(double k, double rate, bool is_fair) {
  const double excess = (k - rate) / rate;
  if (!is_fair || fabs(excess) > 0.01) return -rate + k * tr_libm_log(rate) - log_factorial(k);
  return -rate * excess * excess * (0.5 - excess / 6 + excess * excess / 12) -
         (LOG_TWO_PI + tr_libm_log(k)) / 2;
}

// Counts the uniforms whose product stays above exp(-rate).
static double by_products(tr_numpy_source *source, double rate) {
  static double last_rate, least;
  if (rate != last_rate) least = tr_libm_exp(-(last_rate = rate));
  int count = 0;
  for (double product = 1; (product *= tr_numpy_unit_f64(source)) > least;) count++;
  return count;
}

// Hormann's PTRS (1993), in the paper's names.
static double by_rejection(tr_numpy_source *source, double rate, bool is_fair) {
  const double b = 0.931 + 2.53 * sqrt(rate), a = -0.059 + 0.02483 * b, v_r = 0.9277 - 3.6224 / (b - 2);
  for (;;) {
    const double u = tr_numpy_unit_f64(source) - 0.5, v = tr_numpy_unit_f64(source), u_s = 0.5 - fabs(u);
    const double k = floor((2 * a / u_s + b) * u + rate + 0.43);
    if (u_s >= 0.07 && v <= v_r) return k;
    if (k < 0 || k >= 0x1p63 || (u_s < 0.013 && v > u_s)) continue;
    const double log_hat =
        tr_libm_log(v) + tr_libm_log(1.1239 + 1.1328 / (b - 3.4)) - tr_libm_log(a / (u_s * u_s) + b);
    if (log_hat <= log_chance(k, rate, is_fair)) return k;
  }
}

static double poisson(tr_numpy_source *source, double rate, TR_UNUSED double b) {
  return rate == 0 ? 0 : rate < 10 ? by_products(source, rate) : by_rejection(source, rate, false);
}

static double fair_poisson(tr_numpy_source *source, double rate, TR_UNUSED double b) {
  return by_rejection(source, rate, true);
}

// Fitted. The true figure varies erratically with the rate, by a factor of about 2.
static double poisson_bias(TR_UNUSED const tr_numpy_source *source, double rate, TR_UNUSED double b) {
  return rate < 0x1p46 ? 0 : TR_MIN(TR_MOST_BIAS * sqrt(sqrt(rate / 0x1p46)), 0.02);
}

static tr_rule check_poisson(tr_job *job, double rate, TR_UNUSED double b) {
  return tr_numpy_check_fit(job, 0, rate, rate + 10 * sqrt(rate));
}

const tr_numpy_law tr_numpy_poisson_sampler = {{&TR_ROWS_IN_TURN, tr_numpy_draw_each, TR_INDEX_DTYPES,
                                                .domains = {&TR_NOT_NEGATIVE}, .admit = tr_numpy_check_each},
                                               poisson,
                                               check_poisson,
                                               poisson_bias,
                                               .draw_fairly = fair_poisson};
