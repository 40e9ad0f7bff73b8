#include "math/hormann.h"
#include "math/fused.h"
#include "math/libm.h"

#include "math/elementary.h"
#include "math/lane_list.h"
#include "math/lanes.h"
#include "math/special.h"

static const double STIRLING_TAILS[] = {0.0810614667953272,  0.0413406959554092, 0.0276779256849983,
                                        0.02079067210376509, 0.0166446911898211, 0.0138761288230707,
                                        0.0118967099458917,  0.010411265261972,  0.00925546218271273,
                                        0.00833056343336287, 0.00833056349206349};

static f64x2 stirling_tail_f64(bool is_tensorflow, f64x2 k);

// log P(k).
static void poisson_bound_f32(const float *k, const float *rate, float *out, size_t count) {
  float log_rate[TR_ROW];
  tr_log_factorial_f32(k, out, count);
  tr_log_f32(rate, log_rate, count);
  for (size_t i = 0; i < count; i += 4) {
    const f32x4 power =
        tr_fused(TR_IMITATED, load_f32x4(k + i), load_f32x4(log_rate + i), -load_f32x4(rate + i));
    store_f32x4(out + i, power - load_f32x4(out + i));
  }
}

// At huge rates the last bit of each term decides the comparison. So there, this redoes log(k + 1) and
// k log(rate) - rate as TensorFlow has them: with glibc's logarithm, and a fused multiply-add.
static void sharpen_terms(const double *ks, const double *rates, double *log_next, double *power,
                          size_t count) {
  tr_lane_list huge;
  huge.count = 0;
  for (size_t i = 0; i < count; i += 2)
    tr_list_append(&huge, i, set_lanes_i64x2((load_f64x2(rates + i) > 1e6) & (load_f64x2(ks + i) > 0)));
  if (!tr_list_close(&huge, count)) return;
  double k[TR_ROW], terms[TR_ROW], logs[2][TR_ROW];
  tr_gather(ks, sizeof *ks, &huge, k);
  tr_gather(rates, sizeof *rates, &huge, terms);
  for (size_t i = 0; i < huge.count; i += 2) {
    const f64x2 rate = load_f64x2(terms + i);
    store_f64x2(logs[0] + i,
                (rate - 1) + 1);  // which rounds only just past 2^53, where seeds keep their draws
    store_f64x2(logs[1] + i, load_f64x2(k + i) + 1);
    store_f64x2(terms + i, -rate);
  }
  for (size_t which = 0; which < 2; which++) tr_libm_rough_logs(logs[which], huge.count);
  tr_fma_f64(logs[0], k, terms, terms, huge.count);
  tr_scatter(terms, sizeof *terms, &huge, power);
  tr_scatter(logs[1], sizeof *log_next, &huge, log_next);
}

// log k! is summed in the order of glibc's lgamma.
static void poisson_bound_f64(const double *ks, const double *rate, double *out, size_t count) {
  double power[TR_ROW];
  for (size_t i = 0; i < count; i += 2) store_f64x2(out + i, load_f64x2(ks + i) + 1);
  tr_log_f64(out, out, count);
  tr_log_f64(rate, power, count);
  for (size_t i = 0; i < count; i += 2)
    store_f64x2(power + i, load_f64x2(ks + i) * load_f64x2(power + i) - load_f64x2(rate + i));
  sharpen_terms(ks, rate, out, power, count);
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 k = load_f64x2(ks + i);
    const f64x2 log_factorial =
        (k + 0.5) * (load_f64x2(out + i) - 1) + (0.4189385332046727 + stirling_tail_f64(true, k));
    store_f64x2(out + i, load_f64x2(power + i) - log_factorial);
  }
}

// The next two are the same quantities with Stirling's formula written about the mode, so that no term is
// larger than a count's distance from there.

static void unbiased_poisson_bound(const double *ks, const double *rates, const double *unused, double *out,
                                   size_t count) {
  (void)unused;
  double log_k[TR_ROW];
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 k = load_f64x2(ks + i), rate = load_f64x2(rates + i);
    store_f64x2(out + i, (k - rate + 1) / rate);
    store_f64x2(log_k + i, k + 1);
  }
  tr_log1p_f64(out, out, count);
  tr_log_f64(log_k, log_k, count);
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 k = load_f64x2(ks + i), excess = k - load_f64x2(rates + i) + 1;
    const f64x2 spread = load_f64x2(log_k + i) / 2 + TR_LOG_SQRT_TWO_PI + stirling_tail_f64(true, k);
    store_f64x2(out + i, excess - k * load_f64x2(out + i) - spread);
  }
}

static void unbiased_binomial_bound(const double *ks, const double *ns, const double *qs, double *out,
                                    size_t count) {
  double logs[3][TR_ROW];
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 n = load_f64x2(ns + i), q = load_f64x2(qs + i);
    const f64x2 mode = TR_FLOOR((n + 1) * q), excess = load_f64x2(ks + i) - mode;
    store_f64x2(logs[0] + i, excess / (mode + 1));
    store_f64x2(logs[1] + i, -excess / (n - mode + 1));
    store_f64x2(logs[2] + i, q / (1 - q) * (n - mode + 1) / (mode + 1) - 1);
  }
  for (size_t term = 0; term < 3; term++) tr_log1p_f64(logs[term], logs[term], count);
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 k = load_f64x2(ks + i), n = load_f64x2(ns + i), mode = TR_FLOOR((n + 1) * load_f64x2(qs + i));
    const f64x2 tails = stirling_tail_f64(true, mode) + stirling_tail_f64(true, n - mode) -
                        stirling_tail_f64(true, k) - stirling_tail_f64(true, n - k);
    store_f64x2(out + i, (k - mode) * load_f64x2(logs[2] + i) - (k + 0.5) * load_f64x2(logs[0] + i) -
                             (n - k + 0.5) * load_f64x2(logs[1] + i) + tails);
  }
}

#define TR_TEMPLATE "math/hormann.inc"
#include "math/each_real.h"
