// stateless_parameterized_truncated_normal: rejection from a normal, a uniform or an exponential, after
// Robert, "Simulation of truncated normal variables" (1995). Unlike TensorFlow's other samplers it reads one
// stream from start to end, for each set of parameters in turn. All is worked in doubles, rounded to the
// dtype after each step.
#include <math.h>

#include "base/box.h"
#include "base/memory.h"
#include "engine/bias.h"
#include "engine/store.h"
#include "math/elementary.h"
#include "math/lanes.h"
#include "math/libm.h"
#include "tf/box_muller.h"
#include "tf/parameters.h"

enum { MEAN, STDDEV, MINVAL, MAXVAL };
enum { BOTH_INFINITE = TR_RULE_OWN, TOO_FAR_OUT };
enum { MOST_CANDIDATES = TR_LANES / 2 };

typedef enum { FROM_NORMAL, FROM_UNIFORM, FROM_EXPONENTIAL } proposal;

// A standard normal between `low` and `high`, which is then scaled. Where the bounds lie below the mean, or
// only the upper one is finite, `scale` is negative.
typedef struct {
  tr_dtype dtype;
  proposal method;
  double low, high, scale, mean, least, most;
  double rate;          // of the exponential
  double origin, best;  // where values are measured from, and the one that the exponential accepts most
} law;

TR_INLINE f64x2 rounded(tr_dtype dtype, f64x2 x) {
  if (dtype == TR_FLOAT64) return x;
  f32x4 singles = narrow_half(x);
  if (dtype == TR_FLOAT16) tr_tf_narrow(dtype, (float *)&singles, 4);
  return widen(singles).low;
}

// a * b + c. TensorFlow's compiler fuses the two steps, except in half precision.
TR_INLINE f64x2 multiply_add(tr_dtype dtype, f64x2 a, f64x2 b, f64x2 c) {
  return rounded(dtype, (dtype == TR_FLOAT16 ? rounded(dtype, a * b) : a * b) + c);
}

static double step(tr_dtype dtype, double x) {
  return rounded(dtype, x).x;
}

static law standardize(tr_dtype dtype, const double set[TR_JOB_PARAMETERS]) {
  const bool is_mirrored = set[MINVAL] == -INFINITY || set[MAXVAL] < set[MEAN];
  const double scale = is_mirrored ? -set[STDDEV] : set[STDDEV], largest = tr_largest_value(dtype);
  const double low = step(dtype, step(dtype, set[is_mirrored ? MAXVAL : MINVAL] - set[MEAN]) / scale);
  const double high = step(dtype, step(dtype, set[is_mirrored ? MINVAL : MAXVAL] - set[MEAN]) / scale);
  return (law){dtype,
               FROM_NORMAL,
               low,
               high,
               scale,
               set[MEAN],
               TR_MAX(set[MINVAL], -largest),
               TR_MIN(set[MAXVAL], largest),
               .rate = 0};
}

static void choose_method(law *of) {
  const tr_dtype dtype = of->dtype;
  const double low = of->low, wide_enough = step(dtype, 1.3);
  if ((low < -wide_enough && of->high >= 0) || (of->high > wide_enough && low <= 0)) return;
  const double root = step(dtype, sqrt(multiply_add(dtype, low, low, 4).x)), sum = step(dtype, low + root);
  double power[4] = {step(dtype, 0.5 + step(dtype, step(dtype, low * step(dtype, low - root)) / 4))};
  tr_exp_f64(power, power, 1);
  const double cutoff = step(dtype, 2 * step(dtype, *power) / sum);
  of->method = step(dtype, of->high - low) < cutoff ? FROM_UNIFORM : FROM_EXPONENTIAL;
  of->rate = of->best = step(dtype, sum / 2);
}

// Adding the mean back leaves a draw only as fine as its standard value is, however near 0 it lies.
static double bias_of(const law *of) {
  const double bound = fabs(of->scale < 0 ? of->most : of->least) / fabs(of->scale);
  const double epsilon = of->dtype == TR_FLOAT16 ? 0x1p-10 : tr_epsilon(of->dtype);
  const double width = TR_MIN((of->most - of->least) / fabs(of->scale), 1 / of->low);
  return of->low > 4 * bound ? epsilon * (of->low - 4 * bound) / width / 2 : 0;
}

// The same law in float64, measured from its nearer bound.
static law without_bias(law of) {
  const double scale = of.scale, bound = scale < 0 ? of.most : of.least;
  const double origin = (bound - of.mean) / scale, width = (of.most - of.least) / fabs(scale);
  const double best = 2 / (origin + sqrt(origin * origin + 4)), rate = origin + best;
  const proposal method = width * rate < 1 ? FROM_UNIFORM : FROM_EXPONENTIAL;
  return (law){TR_FLOAT64, method, 0, width, scale, bound, of.least, of.most, rate, origin, best};
}

static void read_set(const tr_job *job, uint64_t which, double set[TR_JOB_PARAMETERS]) {
  for (size_t p = 0; p < TR_JOB_PARAMETERS; p++) {
    double value[4];
    tr_tf_read_parameter(job, p, which, 1, value);
    set[p] = *value;
  }
}

static void to_doubles(tr_dtype dtype, const uint32_t *values, uint32_t count, double *out) {
  for (uint32_t i = 0; i < count; i += 4) {
    if (dtype == TR_FLOAT64) {
      TR_REPEAT (half, 2) store_f64x2(out + i + 2 * half, load_f64x2(values + 2 * i + 4 * half));
    } else {
      store_widened(out + i, load_f32x4(values + i));
    }
  }
}

// `count` pairs of uniforms from element `first` of the stream on, whose members lie `distance` apart.
static void read_pairs(const tr_tf_stream *stream, tr_dtype dtype, uint64_t first, uint32_t count,
                       uint32_t distance, uint32_t *laid_out, tr_row halves[2]) {
  tr_tf_elements(stream, NULL, dtype, first, 2 * count, laid_out);
  tr_tf_words_to_unit(stream, dtype, laid_out, 2 * count);
  tr_tf_unzip(&(tr_tf_patch){0, distance, count / distance, distance, tr_tf_width(dtype)}, laid_out, halves);
}

// Each proposal makes `count` candidates from element `first` on, with NaN in place of those that it rejects.

static void propose_normals(const tr_tf_stream *stream, const law *of, uint64_t first, uint32_t count,
                            double *z) {
  const tr_dtype working = of->dtype == TR_FLOAT64 ? TR_FLOAT64 : TR_FLOAT32;
  TR_ALIGNED uint32_t laid_out[2 * TR_ROW];
  TR_ALIGNED tr_row halves[2];
  read_pairs(stream, working, first, count / 2, 1, laid_out, halves);
  tr_tf_box_muller(stream, working, halves, count / 2);
  tr_tf_zip(&(tr_tf_patch){0, 1, count / 2, 1, tr_tf_width(working)}, halves, laid_out);
  tr_tf_narrow(of->dtype, (float *)laid_out, count);
  to_doubles(working, laid_out, count, z);
  for (uint32_t i = 0; i < count; i += 2) {
    const f64x2 normal = load_f64x2(z + i);
    store_f64x2(z + i, select_f64x2((normal >= of->low) & (normal <= of->high), normal, NAN));
  }
}

// Replaces uniforms by the proposal's values, and gives the logarithms of their chances.
static void bend_uniforms(const law *of, uint32_t *uniforms, uint32_t count, double *z, double *chances) {
  const tr_dtype dtype = of->dtype;
  to_doubles(dtype, uniforms, count, z);
  if (of->method == FROM_UNIFORM) {
    const double width = step(dtype, of->high - of->low),
                 peak = of->low < 0 ? 0 : step(dtype, of->low * of->low);
    for (uint32_t i = 0; i < count; i += 2) {
      const f64x2 value = multiply_add(dtype, load_f64x2(z + i), width, of->low);
      store_f64x2(z + i, value);
      store_f64x2(chances + i,
                  rounded(dtype, multiply_add(dtype, -value, value, peak) / 2) - value * of->origin);
    }
    return;
  }
  if (dtype == TR_FLOAT64) {
    tr_log_f64(z, (double *)uniforms, count);
  } else {
    tr_libm_logs_f32((float *)uniforms, count);
  }
  to_doubles(dtype, uniforms, count, chances);
  for (uint32_t i = 0; i < count; i += 2) {
    const f64x2 wait = rounded(dtype, -rounded(dtype, load_f64x2(chances + i)) / of->rate);
    const f64x2 value = rounded(dtype, wait + of->low);
    const f64x2 gap = rounded(dtype, of->low < of->rate ? of->best - value : (f64x2)(of->low - of->rate));
    store_f64x2(z + i, select_f64x2((load_f64x2(z + i) > 0) & (value < of->high), value, NAN));
    store_f64x2(chances + i, rounded(dtype, rounded(dtype, -gap * gap) / 2));
  }
}

static void propose_and_test(const tr_tf_stream *stream, const law *of, uint64_t first, uint32_t count,
                             double *z) {
  const tr_dtype dtype = of->dtype;
  TR_ALIGNED uint32_t laid_out[2 * TR_ROW];
  TR_ALIGNED tr_row halves[2];
  double chances[MOST_CANDIDATES], tests[MOST_CANDIDATES];
  // The uniform proposal takes a block of values, and then a block of tests.
  read_pairs(stream, dtype, first, count, of->method == FROM_UNIFORM ? 4 / tr_tf_width(dtype) : 1, laid_out,
             halves);
  bend_uniforms(of, halves[0], count, z, chances);
  to_doubles(dtype, halves[1], count, tests);
  tr_exp_f64(chances, chances, count);
  for (uint32_t i = 0; i < count; i += 2) {
    const i64x2 is_accepted = load_f64x2(tests + i) <= rounded(dtype, load_f64x2(chances + i));
    store_f64x2(z + i, select_f64x2(is_accepted, load_f64x2(z + i), NAN));
  }
}

// Rounding can carry a value past its bound, which TensorFlow lets stand.
static void scale_and_store(const law *of, tr_dtype dtype, double *z, uint32_t count, char *out,
                            size_t stride) {
  for (uint32_t i = 0; i < count; i += 2) {
    const f64x2 value = multiply_add(of->dtype, load_f64x2(z + i), of->scale, of->mean);
    store_f64x2(z + i, at_most_f64x2(at_least_f64x2(value, of->least), of->most));
  }
  const size_t bytes = tr_dtype_bytes(dtype);
  if (dtype != of->dtype) tr_tf_round(dtype, z, count);
  tr_store_reals_f64(z, count, dtype, z);
  tr_copy_runs(out, stride * bytes, z, bytes, bytes, count);
}

// Writes `count` draws, `stride` apart. The stream's `block` is where this law's candidates start, and
// `taken` how many of those are used up.
static void draw_law(const tr_job *job, const law *of, uint32_t count, char *out, size_t stride) {
  tr_tf_stream *stream = job->source;
  const uint32_t in_block = 4 / tr_tf_width(of->dtype), elements_each = of->method == FROM_NORMAL ? 1 : 2;
  while (count > 0) {
    double z[MOST_CANDIDATES + 4];
    const uint32_t skipped = stream->taken % 4,
                   made = TR_MIN((skipped + TR_MIN(count, MOST_CANDIDATES) * 2 + 3) & ~3U, MOST_CANDIDATES);
    const uint64_t first = stream->block * in_block + (stream->taken - skipped) * elements_each;
    (of->method == FROM_NORMAL ? propose_normals : propose_and_test)(stream, of, first, made, z);
    uint32_t kept = 0, next = skipped;
    for (; next < made && kept < count; next++) {
      z[kept] = z[next];
      kept += !isnan(z[next]);
    }
    stream->taken += next - skipped;
    scale_and_store(of, job->dtype, z, kept, out, stride);
    out += kept * stride * tr_dtype_bytes(job->dtype);
    count -= kept;
  }
}

// What is left of a law's last block, or pair of blocks, is not used.
static void end_law(tr_tf_stream *stream, const law *of) {
  const uint32_t in_block = 4 / tr_tf_width(of->dtype);
  const uint32_t in_group = of->method == FROM_EXPONENTIAL ? in_block / 2 : in_block;
  stream->block += (stream->taken + in_group - 1) / in_group * (of->method == FROM_UNIFORM ? 2 : 1);
  stream->taken = 0;
}

static tr_status draw_parameterized(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const size_t sets = (size_t)tr_tf_parameter_sets(job);
  for (size_t which = 0; which < sets; which++) {
    double set[TR_JOB_PARAMETERS];
    read_set(job, which, set);
    law of = standardize(job->dtype, set);
    choose_method(&of);
    if (tr_removes_bias(job) && bias_of(&of) > TR_MOST_BIAS) of = without_bias(of);
    draw_law(job, &of, draws->at.count / sets, (char *)out + which * tr_dtype_bytes(job->dtype), sets);
    if (sets > 1) end_law(job->source, &of);
  }
  return TR_OK;
}

static tr_rule admit_parameterized(tr_job *job) {
  TR_REQUIRE(tr_check_order(job, MINVAL, MAXVAL, TR_RULE_ABOVE, INFINITY));
  const uint64_t sets = job->draws > 0 ? tr_tf_parameter_sets(job) : 0;
  // Beyond this a bound's square overflows, and next to no candidate is accepted.
  const double farthest = job->fault.high = floor(sqrt(tr_largest_value(job->dtype)) / 2);
  if (tr_job_is_window(job)) return TR_RULE_WINDOW;
  double bias = 0;
  for (uint64_t which = 0; which < sets; which++) {
    double set[TR_JOB_PARAMETERS];
    read_set(job, which, set);
    if (isinf(set[MINVAL]) && isinf(set[MAXVAL]))
      return tr_refuse(job, (tr_rule)BOTH_INFINITE, MAXVAL, set[MAXVAL]);
    const law of = standardize(job->dtype, set);
    const uint32_t nearer = of.scale < 0 ? MAXVAL : MINVAL;
    if (!(of.low <= farthest)) return tr_refuse(job, (tr_rule)TOO_FAR_OUT, nearer, set[nearer]);
    bias = TR_MAX(bias, bias_of(&of));
  }
  // A set's draws are spread over the whole result.
  if (sets > 1) job->order = TR_ORDER_ALL_AT_ONCE;
  return tr_check_bias(job, MEAN, bias);
}

const tr_descriptor tr_tf_parameterized_truncated_normal_sampler = {
    &TR_IN_TURN,
    draw_parameterized,
    .dtypes = TR_FLOAT_DTYPES | TR_DTYPE_BIT(TR_FLOAT16),
    .domains = {&TR_FINITE, &TR_POSITIVE, &TR_ANY_NUMBER, &TR_ANY_NUMBER},
    .prepare = tr_tf_prepare,
    .admit = admit_parameterized,
    .alters_parameters = true};
