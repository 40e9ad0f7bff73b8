// Counts of trials up to the first success, held in doubles.
#include <math.h>

#include "base/memory.h"
#include "math/libm.h"
#include "numpy/law.h"
#include "numpy/standard.h"

static double by_search(tr_numpy_source *source, double p) {
  const double u = tr_numpy_unit_f64(source);
  int trials = 1;
  for (double chance = p, sum = p; u > sum && chance > 0x1p-60; trials++) sum += chance *= 1 - p;
  return trials;
}

static double count_trials(tr_numpy_source *source, double p, bool is_old) {
  if (p >= 1.0 / 3) return by_search(source, p);
  static struct {
    double p, log_failure;
    bool is_old;
  } last;
  if (last.p != p || last.is_old != is_old)
    last = (__typeof__(last)){p, is_old ? tr_libm_log(1 - p) : tr_libm_log1p_f64(-p), is_old};
  const double exponential =
      is_old ? -tr_libm_log1p_f64(-tr_numpy_unit_f64(source)) : tr_numpy_exponential(source);
  // A RandomState divides by zero where 1 - p rounds to 1. Python then shows the least int64.
  return last.log_failure == 0 ? -0x1p63 : TR_MAX(ceil(-exponential / last.log_failure), 1);
}

static double geometric(tr_numpy_source *source, double p, TR_UNUSED double b) {
  return count_trials(source, p, source->is_legacy);
}

static double fair_geometric(tr_numpy_source *source, double p, TR_UNUSED double b) {
  return count_trials(source, p, false);
}

// A RandomState draws for the p that rounding 1 - p leaves.
static double geometric_bias(const tr_numpy_source *source, double p, TR_UNUSED double b) {
  return source->is_legacy && p < 1e-12 ? fabs(tr_libm_log((1 - (1 - p)) / p)) / 2.718 : 0;
}

// No exponential passes 44.5.
static tr_rule check_geometric(tr_job *job, double p, TR_UNUSED double b) {
  return tr_numpy_check_fit(job, 0, p, 44.5 / p);
}

const tr_numpy_law tr_numpy_geometric_sampler = {
    {&TR_ROWS_IN_TURN, tr_numpy_draw_each, TR_INDEX_DTYPES, .domains = {&(tr_interval){0x1p-1074, 1}},
     .admit = tr_numpy_check_each},
    geometric,
    check_geometric,
    geometric_bias,
    .draw_fairly = fair_geometric};
