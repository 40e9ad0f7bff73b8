#include "numpy/law.h"

#include <math.h>

#include "base/memory.h"
#include "engine/bias.h"
#include "engine/broadcast.h"

size_t tr_numpy_read_row(const tr_draws *draws, tr_numpy_row *row) {
  const tr_job *job = draws->job;
  const size_t second = job->parameters[1].data != NULL;
  const bool varies = !tr_parameters_are_constant(job, second + 1);
  const uint32_t length = varies ? (uint32_t)draws->at.count : 1;
  const tr_positions at = tr_one_run(draws->at.first, &length, draws->at.total);
  for (size_t p = 0; p < 2; p++) tr_parameter_values(job, p * second, &at, sizeof(double), row->reals[p]);
  return varies;
}

void tr_numpy_store(tr_dtype dtype, void *out, size_t place, double value) {
  if (dtype == TR_FLOAT64) {
    ((double *)out)[place] = value;
  } else if (dtype == TR_INT32) {
    ((int32_t *)out)[place] = (int32_t)value;
  } else {
    ((int64_t *)out)[place] = (int64_t)value;
  }
}

tr_status tr_numpy_draw_each(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const tr_numpy_law *law = (const tr_numpy_law *)job->sampler;
  tr_numpy_row row;
  const size_t step = tr_numpy_read_row(draws, &row);
  for (size_t i = 0; i < draws->at.count; i++) {
    const double a = row.reals[0][i * step], b = row.reals[1][i * step];
    const bool is_biased = tr_removes_bias(job) && law->bias(job->source, a, b) > TR_MOST_BIAS;
    tr_numpy_store(job->dtype, out, i, (is_biased ? law->draw_fairly : law->draw)(job->source, a, b));
  }
  return TR_OK;
}

tr_rule tr_numpy_check_each(tr_job *job) {
  const tr_numpy_law *law = (const tr_numpy_law *)job->sampler;
  double bias = 0;
  tr_pairs pairs;
  for (tr_pairs_start(&pairs, job, 0, law->engine.domains[1] != NULL); tr_pairs_next(&pairs);) {
    for (size_t i = 0; i < pairs.count; i++) {
      const double a = load_f64x2(pairs.values[0] + i).x, b = load_f64x2(pairs.values[1] + i).x;
      if (law->check) TR_REQUIRE(law->check(job, a, b));
      const double own = law->bias ? law->bias(job->source, a, b) : 0;
      bias = TR_MAX(bias, own);
    }
  }
  return tr_check_bias(job, law->biased_parameter, bias);
}

TR_INLINE bool is_outside(const tr_interval *domain, double value) {
  return domain && !(value >= domain->low && value <= domain->high);
}

double tr_numpy_draw_one(const tr_numpy_law *law, tr_numpy_source *source, double a, double b) {
  if (is_outside(law->engine.domains[0], a) || is_outside(law->engine.domains[1], b)) return NAN;
  if (law->engine.admit) {
    // Static, since zeroing its other fields would cost more than the draw.
    static tr_job job;
    job.source = source;
    job.dtype = TR_INT32;
    if (law->check && law->check(&job, a, b) != TR_RULE_NONE) return NAN;
    if (law->bias && law->bias(source, a, b) > TR_MOST_BIAS) return NAN;
  }
  return law->draw(source, a, b);
}

tr_rule tr_numpy_check_fit(tr_job *job, uint32_t which, double value, double largest) {
  const bool fits = largest < (job->dtype == TR_INT32 ? 0x1p31 : 0x1p63);
  return fits ? TR_RULE_NONE : tr_refuse(job, (tr_rule)TR_NUMPY_RULE_DTYPE, which, value);
}
