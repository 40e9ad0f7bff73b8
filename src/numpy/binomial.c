// Binomial counts, by inversion and by BTPE (Kachitvichyanukul and Schmeiser, 1988), in that paper's names.
#include "numpy/binomial.h"

#include <math.h>

#include "base/memory.h"
#include "math/libm.h"

const tr_interval TR_NUMPY_TRIALS = {0, 0x1p53 - 1};

static double by_inversion(tr_numpy_source *source, double n, double p, bool is_old) {
  static struct {
    double n, p, first, bound;
    bool is_old;
  } last = {.n = -1};
  const double q = 1 - p;
  if (last.n != n || last.p != p || last.is_old != is_old) {
    const double first = tr_libm_exp(n * (is_old ? tr_libm_log(q) : tr_libm_log1p_f64(-p)));
    last = (__typeof__(last)){n, p, first, TR_MIN(n, n * p + 10 * sqrt(n * p * q + 1)), is_old};
  }
  for (;;) {
    double u = tr_numpy_unit_f64(source), chance = last.first, x = 0;
    while (u > chance && ++x <= last.bound) {
      u -= chance;
      chance = (n - x + 1) * p * chance / (x * q);
    }
    if (x == 0 || x <= last.bound) return x;
  }
}

// The hat: a triangle up to p1, parallelograms to p2, and exponential tails to p3 and p4.
typedef struct {
  double n, p, m, x_m, x_l, x_r, c, lambda_l, lambda_r, p1, p2, p3, p4;
} hat;

static void fit_hat(hat *h, double n, double p) {
  const double q = 1 - p, f_m = n * p + p, m = floor(f_m), x_m = m + 0.5;
  const double p1 = floor(2.195 * sqrt(n * p * q) - 4.6 * q) + 0.5, x_l = x_m - p1, x_r = x_m + p1;
  const double c = 0.134 + 20.5 / (15.3 + m), a_l = (f_m - x_l) / (f_m - x_l * p),
               a_r = (x_r - f_m) / (x_r * q);
  const double lambda_l = a_l * (1 + a_l / 2), lambda_r = a_r * (1 + a_r / 2);
  const double p2 = p1 * (1 + 2 * c), p3 = p2 + c / lambda_l;
  *h = (hat){n, p, m, x_m, x_l, x_r, c, lambda_l, lambda_r, p1, p2, p3, p3 + c / lambda_r};
}

// A RandomState keeps a misprint in the first term.
static TR_NOINLINE double stirling_error(double x, bool is_legacy) {
  const double x2 = x * x;
  return ((is_legacy ? 13680 : 13860) - (462 - (132 - (99 - 140 / x2) / x2) / x2) / x2) / x / 166320;
}

// Whether v is at most the chance of y over that of the mode.
static bool is_under_curve(const hat *h, double y, double v, bool is_legacy) {
  const double n = h->n, p = h->p, q = 1 - p, m = h->m, k = fabs(y - m), variance = n * p * q;
  if (k <= 20 || k >= variance / 2 - 1) {
    const double odds = p / q, a = odds * (n + 1);
    double ratio = 1;
    for (int64_t step = 1; (double)step <= k; step++) {
      const double factor = a / (TR_MIN(m, y) + (double)step) - odds;
      ratio = m < y ? ratio * factor : ratio / factor;
    }
    return v <= ratio;
  }
  const double rho = (k / variance) * ((k * (k / 3 + 0.625) + 1.0 / 6) / variance + 0.5);
  const double t = -k * k / (2 * variance), log_v = tr_libm_log(v);
  if (log_v < t - rho || log_v > t + rho) return log_v < t - rho;
  const double x1 = y + 1, f1 = m + 1, z = n + 1 - m, w = n - y + 1;
  // It keeps the paper's wrong sign for the last two terms, too.
  const double sign = is_legacy ? 1 : -1;
  return log_v <= h->x_m * tr_libm_log(f1 / x1) + (n - m + 0.5) * tr_libm_log(z / w) +
                      (y - m) * tr_libm_log(w * p / (x1 * q)) + stirling_error(f1, is_legacy) +
                      stirling_error(z, is_legacy) + sign * stirling_error(x1, is_legacy) +
                      sign * stirling_error(w, is_legacy);
}

static double by_btpe(tr_numpy_source *source, double n, double p) {
  static hat h;
  if (h.n != n || h.p != p) fit_hat(&h, n, p);
  for (;;) {
    const double u = tr_numpy_unit_f64(source) * h.p4;
    double v = tr_numpy_unit_f64(source), x;
    if (u <= h.p1) return floor(h.x_m - h.p1 * v + u);
    if (u <= h.p2) {
      x = h.x_l + (u - h.p1) / h.c;
      v = v * h.c + 1 - fabs(h.m - x + 0.5) / h.p1;
    } else if (u <= h.p3) {
      x = h.x_l + tr_libm_log(v) / h.lambda_l;
      v = v * (u - h.p2) * h.lambda_l;
    } else {
      x = h.x_r - tr_libm_log(v) / h.lambda_r;
      v = v * (u - h.p3) * h.lambda_r;
    }
    const double y = floor(x);
    if (v <= 1 && y >= 0 && y <= n && is_under_curve(&h, y, v, source->is_legacy)) return y;
  }
}

static double count_successes(tr_numpy_source *source, double n, double p, bool is_old) {
  if (!source->is_legacy && (n == 0 || p == 0)) return 0;
  const double rarer = p <= 0.5 ? p : 1 - p;
  const double count = rarer * n <= 30 ? by_inversion(source, n, rarer, is_old) : by_btpe(source, n, rarer);
  return p <= 0.5 ? count : n - count;
}

static double binomial(tr_numpy_source *source, double n, double p) {
  return count_successes(source, n, p, source->is_legacy);
}

static double fair_binomial(tr_numpy_source *source, double n, double p) {
  return count_successes(source, n, p, false);
}

// A RandomState's inversion starts from the p that rounding 1 - p leaves. Where that is too small, its
// chances add up to more than 1, and it never reaches the last of them.
static double binomial_bias(const tr_numpy_source *source, double n, double p) {
  return source->is_legacy && n > 1e12 && p * n <= 30 ? 1 - tr_libm_exp(n * ((1 - (1 - p)) - p)) : 0;
}

static tr_rule check_binomial(tr_job *job, double n, double p) {
  if (n != floor(n)) return tr_refuse(job, (tr_rule)TR_NUMPY_RULE_WHOLE, 0, n);
  return tr_numpy_check_fit(job, 0, n, n < 0x1p31 ? n : n * p + 10 * sqrt(n * p + 1));
}

const tr_numpy_law tr_numpy_binomial_sampler = {
    {&TR_ROWS_IN_TURN, tr_numpy_draw_each, TR_INDEX_DTYPES, .domains = {&TR_NUMPY_TRIALS, &TR_PROBABILITY},
     .admit = tr_numpy_check_each},
    binomial,
    check_binomial,
    binomial_bias,
    1,
    fair_binomial};
