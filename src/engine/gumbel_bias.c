// The greatest sum of a logit and Gumbel noise is a fair pick only while rounding leaves the sums apart, and
// while the uniforms under the noise are fine enough for the rarest categories.
#include <math.h>

#include "base/memory.h"
#include "engine/bias.h"
#include "engine/either_real.h"
#include "math/elementary.h"
#include "math/lanes.h"

typedef struct {
  const tr_job *job;
  const tr_gumbel_picks *method;
  size_t first;
  double top;       // the greatest value that counts
  double softness;  // what divides the logits' distances from it
} line;

TR_INLINE double value_at(const line *of, size_t i) {
  return tr_real_at(of->job->parameters[0].data, of->job->parameter_dtype,
                    of->first + i * of->method->lines.stride);
}

// Whether a line is of neighbouring floats, which `four_from` reads.
static bool is_packed(const line *of) {
  return of->job->parameter_dtype == TR_FLOAT32 && of->method->lines.stride == 1;
}

TR_INLINE f32x4 four_from(const line *of, size_t i) {
  return load_f32x4((const float *)of->job->parameters[0].data + of->first + i);
}

// Sets `top` to the greatest value up to `ceiling`.
static void find_top(line *of, double ceiling) {
  const size_t length = of->method->lines.length;
  const bool packed = is_packed(of);
  f32x4 tops = -INFINITY;
  size_t i = 0;
  for (; packed && ceiling == INFINITY && i + 4 <= length; i += 4)
    tops = at_least_f32x4(tops, four_from(of, i));
  of->top = TR_MAX(TR_MAX(tops.x, tops.y), TR_MAX(tops.z, tops.w));
  for (; i < length; i++) {
    const double value = value_at(of, i);
    if (value > of->top && value <= ceiling) of->top = value;
  }
}

// Up to `most` weights from `first` on, where the top's is 1, padded with zeros. Gives their number.
static size_t weigh(const line *of, size_t first, size_t most, float *weights) {
  const size_t count = TR_MIN(of->method->lines.length - first, most);
  const bool are_weights = of->method->are_weights;
  const double top = of->top, scale = 1 / (are_weights ? top : of->softness);
  const bool packed = !are_weights && is_packed(of);
  size_t i = 0;
  for (; packed && i + 4 <= count; i += 4) {
    const f32x4 x = four_from(of, first + i), from = (float)top;
    store_f32x4(weights + i,
                select_f32x4(x < from, x - from, select_f32x4(x == from, 0, -INFINITY)) * (float)scale);
  }
  for (; i < count; i++) {
    const double value = value_at(of, first + i);
    const double logit = value < top ? value - top : value == top ? 0 : -INFINITY;
    weights[i] = (float)((are_weights ? value : logit) * scale);
  }
  store_f32x4(weights + count, 0);
  if (!are_weights) tr_exp_f32(weights, weights, count);
  store_f32x4(weights + count, 0);
  return count;
}

// The sum of the weights, each cut down to `most`.
static double capped_sum(const float *weights, size_t count, float most) {
  f32x4 sum = 0;
  for (size_t i = 0; i < count; i += 4) sum += at_most_f32x4(load_f32x4(weights + i), most);
  return (sum.x + sum.y) + (sum.z + sum.w);
}

enum { PARTS = 64 };

// A line's weight: in all, in each of a few equal parts, and of the categories that equal the top.
typedef struct {
  double total, parts[PARTS], equal;
} weighing;

static size_t part_of(const line *of, size_t category) {
  return category / (of->method->lines.length / PARTS + 1);
}

static weighing weigh_line(const line *of) {
  weighing sums = {0};
  for (size_t first = 0; first < of->method->lines.length; first += TR_LANES) {
    float weights[TR_ROW];
    const size_t count = weigh(of, first, TR_LANES, weights);
    const double sum = capped_sum(weights, count, 1);
    sums.total += sum;
    sums.parts[part_of(of, first)] += sum;
    for (size_t i = 0; i < count && sum >= 1; i += 4)
      sums.equal += __builtin_popcount(set_lanes_i32x4(load_f32x4(weights + i) == 1));
  }
  return sums;
}

// Sums that round to the same float go to the first category. Logits within `harmless` of 0 tie too seldom.
static double rounding_bias(line *of, double harmless) {
  find_top(of, INFINITY);
  if (fabs(of->top) < harmless) {
    uint64_t near = 0;
    for (size_t i = 0; i < of->method->lines.length; i++) near += value_at(of, i) > -harmless;
    if (near >= of->method->picks) return 0;
    find_top(of, -harmless);
  }
  const u64x2 exponent_bits = (u64x2)(f64x2)INFINITY;
  const double spacing =
      ((f64x2)((u64x2)(f64x2)of->top & exponent_bits)).x * tr_epsilon(of->method->precision);
  of->softness = spacing < INFINITY ? TR_MAX(spacing / 4, 1) : 1;
  const double rivals = 1 - 1 / weigh_line(of).total;
  return TR_MIN(rivals, 0.5) * TR_MIN(spacing, 4) / 4;
}

// Each category loses half a step of the uniform from its probability, or all of a smaller one. Adds up those
// losses, in all and in each part. No category loses much, so a sample of each chunk stands for it.
static double add_losses(const line *of, double total, double step, double losses[PARTS]) {
  enum { SAMPLE = 32 };
  double lost = 0;
  for (size_t first = 0, length = of->method->lines.length; first < length; first += TR_LANES) {
    float weights[TR_ROW];
    const size_t count = weigh(of, first, SAMPLE, weights);
    const double mean = capped_sum(weights, count, (float)(total * step / 2)) / total / (double)count;
    const double loss = mean * (double)TR_MIN(length - first, TR_LANES);
    losses[part_of(of, first)] += loss;
    lost += loss;
  }
  return lost;
}

// The others gain what is lost, in proportion to their probabilities. Categories of one weight also tie.
// Under `allowed`, the figure may be just a bound.
static double coarseness_bias(line *of, double step, double allowed) {
  find_top(of, INFINITY);
  of->softness = 1;
  // The top's weight is a least total, which settles most peaked lines without weighing them.
  const double most_ties = (double)of->method->lines.length * step / 8;
  const double bound = (add_losses(of, 1, step, (double[PARTS]){0}) + most_ties) / (double)of->method->picks;
  if (bound < allowed) return bound;

  const weighing sums = weigh_line(of);
  double losses[PARTS] = {0};
  const double lost = add_losses(of, sums.total, step, losses);
  double gap = 0, greatest = 0;
  for (size_t part = 0; part < PARTS; part++) {
    gap += losses[part] - sums.parts[part] / sums.total * lost;
    greatest = TR_MAX(greatest, fabs(gap));
  }
  return (greatest + sums.equal / sums.total * sums.equal * step / 8) / (double)of->method->picks;
}

double tr_gumbel_bias(tr_job *job, const tr_gumbel_picks *method) {
  if (job->bias == TR_BIAS_KEEP || method->picks == 0) return 0;
  const tr_lines lines = method->lines;
  const double step = tr_epsilon(method->precision), harmless = 0x1p-5 / step;
  const bool may_round =
      !method->are_weights && (tr_extremes(job, 0).high >= harmless ||
                               tr_check_support(job, 0, lines, -harmless, method->picks) != TR_RULE_NONE);
  const bool may_be_coarse =
      method->is_coarse && (double)lines.length * step / 2 > TR_MOST_BIAS * (double)method->picks;
  double greatest = 0;
  for (size_t number = 0; number < lines.lines && (may_round || may_be_coarse); number++) {
    line one = {job, method, .first = tr_line_start(lines, number)};
    double bias = may_round ? rounding_bias(&one, harmless) : 0;
    if (may_be_coarse) bias += coarseness_bias(&one, step, TR_MOST_BIAS - bias);
    greatest = TR_MAX(greatest, bias);
  }
  return greatest;
}
