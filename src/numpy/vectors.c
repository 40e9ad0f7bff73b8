// multinomial and dirichlet, whose draws are vectors of `job->width` values.
#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "engine/bias.h"
#include "engine/broadcast.h"
#include "math/libm.h"
#include "numpy/binomial.h"
#include "numpy/picks.h"
#include "numpy/standard.h"

// ---- multinomial: parameter 0 is the trials, and 1 the lines of probabilities ----

// NumPy gives the last category whatever the others leave, whatever its own probability.
static tr_rule admit_multinomial(tr_job *job) {
  const double *trials = job->parameters[0].data;
  for (size_t i = 0; i < job->parameters[0].count; i++)
    TR_REQUIRE(tr_numpy_binomial_sampler.check(job, trials[i], 1));
  double *lines = job->parameters[1].data, *end = lines + job->parameters[1].count, bias = 0;
  for (const double *line = lines; line < end; line += job->width) {
    const double leading = tr_numpy_sum(line, job->width - 1), sum = leading + line[job->width - 1];
    if (leading > 1 + 1e-12 || sum == 0) return tr_refuse(job, (tr_rule)TR_NUMPY_RULE_SUM, 1, sum);
    bias = TR_MAX(bias, fabs(leading - leading / sum));
  }
  TR_REQUIRE(tr_check_bias(job, 1, bias));
  for (double *line = lines; line < end && tr_removes_bias(job); line += job->width) {
    const double sum = tr_numpy_sum(line, job->width);
    for (size_t i = 0; i < job->width; i++) line[i] /= sum;
  }
  return TR_RULE_NONE;
}

static void deal_trials(const tr_job *job, double trials, const double *chances, void *out, size_t first) {
  const size_t last = job->width - 1;
  double rest = 1, last_count = 0;
  size_t last_possible = last;
  for (size_t i = 0; i < last; i++) {
    const double count = trials > 0 || i == 0 ? tr_numpy_binomial_sampler.draw(job->source, trials,
                                                                               TR_MIN(chances[i] / rest, 1))
                                              : 0;
    tr_numpy_store(job->dtype, out, first + i, count);
    trials -= count;
    rest -= chances[i];
    if (chances[i] > 0) last_possible = i, last_count = count;
  }
  // What rounding alone has left over must not go to a category that has no chance.
  const bool is_impossible = chances[last] == 0 && rest <= TR_MOST_BIAS;
  tr_numpy_store(job->dtype, out, first + last, is_impossible ? 0 : trials);
  if (is_impossible) tr_numpy_store(job->dtype, out, first + last_possible, last_count + trials);
}

static tr_status draw_multinomials(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const double *trials = job->parameters[0].data, *lines = job->parameters[1].data;
  tr_row which[2];
  for (size_t p = 0; p < 2; p++) tr_parameter_indices(job, p, &draws->at, which[p]);
  for (size_t i = 0; i < draws->at.count; i++)
    deal_trials(job, trials[which[0][i]], lines + (size_t)which[1][i] * job->width, out, i * job->width);
  return TR_OK;
}

const tr_descriptor tr_numpy_multinomial_sampler = {&TR_ROWS_IN_TURN,
                                                    draw_multinomials,
                                                    TR_INDEX_DTYPES,
                                                    .gives_vectors = true,
                                                    .domains = {&TR_NUMPY_TRIALS, &TR_PROBABILITY},
                                                    .admit = admit_multinomial,
                                                    .alters_parameters = true};

// ---- dirichlet: parameter 0 is one line of shapes ----

// A RandomState divides gammas by their sum, though all may underflow.
static tr_rule admit_dirichlet(tr_job *job) {
  const bool is_legacy = ((tr_numpy_source *)job->source)->is_legacy;
  if (is_legacy) TR_REQUIRE(tr_check_interval(job, 0, TR_POSITIVE));
  const double sum = tr_numpy_sum(job->parameters[0].data, job->width);
  if (!(sum > 0 && sum <= 1e307)) return tr_refuse(job, (tr_rule)TR_NUMPY_RULE_SUM, 0, sum);
  return tr_check_bias(job, 0, is_legacy ? tr_libm_exp(-744 * sum) : 0);
}

// Each share is a beta's part of what those before it leave.
static void break_stick(tr_numpy_source *source, const double *shapes, size_t width, double *out) {
  // Until its own turn, each place holds the sum of the shapes after it.
  out[width - 1] = 0;
  for (size_t i = width - 1; i > 0; i--) out[i - 1] = out[i] + shapes[i];
  double stick = 1;
  for (size_t i = 0; i + 1 < width; i++) {
    const double part = shapes[i] + out[i] > 0 ? tr_numpy_beta(source, shapes[i], out[i]) : 0;
    out[i] = stick * part;
    stick *= 1 - part;
  }
  out[width - 1] = stick;
}

static void share_gammas(tr_numpy_source *source, const double *shapes, size_t width, double *out) {
  double sum = 0;
  size_t likeliest = 0;
  for (size_t i = 0; i < width; i++) {
    sum += out[i] = tr_numpy_gamma_f64(source, shapes[i]);
    if (shapes[i] > shapes[likeliest]) likeliest = i;
  }
  // Where NumPy gives NaN or an infinity, since the sum has underflowed.
  if (sum == 0) sum = out[likeliest] = 1;
  const double scale = 1 / sum;
  for (size_t i = 0; i < width; i++) out[i] = scale <= DBL_MAX ? out[i] * scale : out[i] / sum;
}

static tr_status draw_dirichlets(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  tr_numpy_source *source = job->source;
  const bool are_small = source->is_legacy ? tr_removes_bias(job) : tr_extremes(job, 0).high < 0.1;
  for (size_t i = 0; i < draws->at.count; i++)
    (are_small ? break_stick : share_gammas)(source, job->parameters[0].data, job->width,
                                             (double *)out + i * job->width);
  return TR_OK;
}

const tr_descriptor tr_numpy_dirichlet_sampler = {&TR_ROWS_IN_TURN,
                                                  draw_dirichlets,
                                                  TR_DTYPE_BIT(TR_FLOAT64),
                                                  .gives_vectors = true,
                                                  .domains = {&TR_NOT_NEGATIVE},
                                                  .admit = admit_dirichlet};
