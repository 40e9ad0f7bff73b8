// Hörmann's transformed rejection with squeeze (1993): PTRS for poisson and BTRS for binomial. An attempt
// bends a uniform u into a count k under a hat function; a second uniform v accepts it at once inside a box,
// and otherwise by comparing logarithms. The names a and b are the papers'.
#include <math.h>

#include "math/elementary.h"
#include "tf/parameters.h"
#include "tf/rounds.h"

typedef struct hat {
  double first, second;  // the parameters that it is for
  double a, b, centre, offset, height;
  double box_top;  // of v
  double tail;     // within this of either end of u, a larger v is rejected at once
  double most;     // of k
} hat;

static hat poisson_hat(double rate, double most) {
  const double b = 0.931 + 2.53 * sqrt(rate);
  return (hat){.first = rate,
               .a = -0.059 + 0.02483 * b,
               .b = b,
               .centre = rate,
               .offset = 0.43,
               .height = 1.1239 + 1.1328 / (b - 3.4),
               .box_top = 0.9277 - 3.6224 / (b - 2),
               .tail = 0.013,
               .most = most};
}

static hat binomial_hat(double trials, double chance) {
  const double deviation = sqrt(trials * chance * (1 - chance));
  const double b = 1.15 + 2.53 * deviation;
  return (hat){.first = trials,
               .second = chance,
               .a = -0.0873 + 0.0248 * b + 0.01 * chance,
               .b = b,
               .centre = trials * chance + 0.5,
               .height = (2.83 + 5.1 / b) * deviation,
               .box_top = 0.92 - 4.2 / b,
               .most = trials};
}

// log k! less Stirling's (k + 1/2) log(k + 1) - (k + 1) + log(2 pi) / 2. Floats do: the table only decides a
// comparison, and moves it in one draw of 10^8.
static double stirling_error(double k) {
  static const float SMALL[] = {0.081061467F, 0.041340696F, 0.027677926F, 0.020790672F, 0.016644691F,
                                0.013876129F, 0.011896710F, 0.010411265F, 0.009255462F, 0.008330563F};
  if (k <= 9) return SMALL[(int)k];
  const double inverse = 1 / (k + 1);
  return (1.0 / 12 - (1.0 / 360 - inverse * inverse * (1.0 / 1260)) * (inverse * inverse)) * inverse;
}

// Each log density is worked out in two steps, so that the logarithms between them can be taken together.

static void poisson_log_arguments(double rate, double k, double *arguments) {
  arguments[0] = rate;
  arguments[1] = arguments[2] = k + 1;
}

// At huge rates rounding decides the comparison, so log k! is summed in the order of glibc's lgamma.
static double poisson_log_density(double rate, double k, const double *logs) {
  const double log_factorial = (k + 0.5) * (logs[1] - 1) + (0.4189385332046727 + stirling_error(k));
  return k * logs[0] - rate - log_factorial;
}

static void binomial_log_arguments(double n, double chance, double k, double *arguments) {
  const double odds = chance / (1 - chance);
  const double mode = floor((n + 1) * chance);
  arguments[0] = (mode + 1) / (odds * (n - mode + 1));
  arguments[1] = (n - mode + 1) / (n - k + 1);
  arguments[2] = odds * (n - k + 1) / (k + 1);
}

// Relative to that of the mode.
static double binomial_log_density(double n, double chance, double k, const double *logs) {
  const double mode = floor((n + 1) * chance);
  return (mode + 0.5) * logs[0] + (n + 1) * logs[1] + (k + 0.5) * logs[2] + stirling_error(mode) +
         stirling_error(n - mode) - stirling_error(k) - stirling_error(n - k);
}

// Lists as active those doubtful lanes whose point lies above the density.
static void test_exactly(const tr_tf_batch *batch, const tr_tf_list *doubtful, const double *heights,
                         tr_tf_list *active) {
  const bool is_poisson = batch->request->distribution == TR_TF_DISTRIBUTION_POISSON;
  double logs[TR_TF_LANES][4];
  for (uint32_t i = 0; i < doubtful->count; i++) {
    const uint32_t lane = doubtful->lanes[i];
    if (is_poisson) {
      poisson_log_arguments(batch->first[lane], batch->result[lane], logs[i]);
    } else {
      binomial_log_arguments(batch->first[lane], batch->second[lane], batch->result[lane], logs[i]);
    }
    logs[i][3] = heights[lane];
  }
  tr_log_f64((double *)logs, (double *)logs, 4 * (size_t)doubtful->count);
  for (uint32_t i = 0; i < doubtful->count; i++) {
    const uint32_t lane = doubtful->lanes[i];
    const double k = batch->result[lane];
    const double bound = is_poisson
                             ? poisson_log_density(batch->first[lane], k, logs[i])
                             : binomial_log_density(batch->first[lane], batch->second[lane], k, logs[i]);
    tr_tf_list_if(active, lane, !(logs[i][3] <= bound));
  }
}

void tr_tf_transformed_rejection(tr_tf_batch *batch, tr_tf_list *active) {
  const bool is_poisson = batch->request->distribution == TR_TF_DISTRIBUTION_POISSON;
  const double highest = tr_tf_highest(batch->request->dtype);
  double pairs[TR_TF_PADDED_LANES][2];
  double heights[TR_TF_LANES];
  hat over = {0};
  while (active->count > 0) {
    tr_tf_list doubtful;
    doubtful.count = 0;
    tr_tf_next_uniforms(batch, active, TR_FLOAT64, pairs);
    for (uint32_t i = 0, listed = tr_tf_restart(active); i < listed; i++) {
      const uint32_t lane = active->lanes[i];
      const double first = batch->first[lane];
      const double second = batch->second[lane];
      if (first != over.first || second != over.second) {
        over = is_poisson ? poisson_hat(first, highest) : binomial_hat(first, second);
      }
      const double u = pairs[i][1] - 0.5;
      const double v = pairs[i][0];
      const double margin = 0.5 - fabs(u);
      const double k = floor((2 * over.a / margin + over.b) * u + over.centre + over.offset);
      const bool is_out = (k < 0) | (k > over.most) | ((margin < over.tail) & (v > margin));
      const bool is_in_box = (margin >= 0.07) & (v <= over.box_top);
      batch->result[lane] = k;
      heights[lane] = v * over.height / (over.a / (margin * margin) + over.b);
      tr_tf_list_if(active, lane, is_out);
      tr_tf_list_if(&doubtful, lane, !is_out & !is_in_box);
    }
    test_exactly(batch, &doubtful, heights, active);
  }
}
