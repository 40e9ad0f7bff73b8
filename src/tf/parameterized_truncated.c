// stateless_parameterized_truncated_normal. Unlike TensorFlow's other samplers it reads one stream from start
// to end, for each set of parameters in turn.
#include <math.h>

#include "engine/either_real.h"
#include "math/elementary.h"
#include "tf/box_muller.h"
#include "tf/truncated_law.h"

enum { MOST_CANDIDATES = TR_LANES / 2 };

// A stretch of the stream as one proposal uses it: normals; uniforms; or the logarithms of uniforms, each
// followed by a plain one. None depends on the law, so many sets that take few values each can share it.
typedef struct {
  tr_dtype dtype;
  uint64_t first, end;
  TR_ALIGNED double values[TR_ROW];
} supply;

static void refill(supply *made, const tr_tf_stream *stream, const law *of, uint64_t first, uint32_t count) {
  const tr_dtype dtype = of->method == FROM_NORMAL && of->dtype == TR_FLOAT16 ? TR_FLOAT32 : of->dtype;
  TR_ALIGNED float singles[TR_ROW];
  void *values = dtype == TR_FLOAT64 ? (void *)made->values : singles;
  tr_tf_elements(stream, NULL, dtype, first, count, values);
  tr_tf_words_to_unit(stream, dtype, values, count);
  if (of->method == FROM_NORMAL) {
    tr_tf_neighbours_to_normals(stream, dtype, values, count);
    tr_round_if_half_f32(of->dtype, values, count);
  } else if (of->method == FROM_EXPONENTIAL) {
    TR_ALIGNED tr_row halves[2];
    const tr_tf_patch pairs = tr_tf_neighbours(dtype, count);
    tr_tf_unzip(&pairs, values, halves);
    tr_tf_log(stream, dtype, halves[0], pairs.rows);
    tr_tf_zip(&pairs, halves, values);
  }
  for (uint32_t i = 0; i < count && dtype != TR_FLOAT64; i += 4)
    store_widened(made->values + i, load_f32x4(singles + i));
  made->dtype = of->dtype;
  made->first = first;
  made->end = first + count;
}

// Each proposal makes `count` candidates from its supply, with NaN in place of those that it rejects. These
// two also give each one's test, and the logarithm of its chance to pass that.

// A block of values is followed by a block of tests.
static void propose_uniforms(const law *of, const double *from, uint32_t count, double *z, double *tests,
                             double *chances) {
  const tr_dtype dtype = of->dtype;
  const uint32_t in_block = 4 / tr_tf_width(dtype);
  const double width = step(dtype, of->high - of->low),
               peak = of->low < 0 ? 0 : step(dtype, of->low * of->low);
  for (uint32_t i = 0; i < count; i += 2) {
    const double *uniforms = from + i + (i & -in_block);
    const f64x2 value = multiply_add(dtype, load_f64x2(uniforms), width, of->low);
    store_f64x2(z + i, value);
    store_f64x2(tests + i, load_f64x2(uniforms + in_block));
    store_f64x2(chances + i,
                rounded(dtype, multiply_add(dtype, -value, value, peak) / 2) - value * of->origin);
  }
}

static void propose_exponentials(const law *of, const double *from, uint32_t count, double *z, double *tests,
                                 double *chances) {
  const tr_dtype dtype = of->dtype;
  const double least_log = -40;  // below this, the uniform was 0
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 a = load_f64x2(from + 2 * i), b = load_f64x2(from + 2 * i + 2), logs = TR_SHUFFLE(a, b, 0, 2);
    const f64x2 value = rounded(dtype, rounded(dtype, -rounded(dtype, logs) / of->rate) + of->low);
    const f64x2 gap = rounded(dtype, of->low < of->rate ? of->best - value : (f64x2)(of->low - of->rate));
    store_f64x2(z + i, select_f64x2((logs > least_log) & (value < of->high), value, NAN));
    store_f64x2(tests + i, TR_SHUFFLE(a, b, 1, 3));
    store_f64x2(chances + i, rounded(dtype, rounded(dtype, -gap * gap) / 2));
  }
}

static void propose(const law *of, const double *from, uint32_t count, double *z) {
  if (of->method == FROM_NORMAL) {
    for (uint32_t i = 0; i < count; i += 2) {
      const f64x2 normal = load_f64x2(from + i);
      store_f64x2(z + i, select_f64x2((normal >= of->low) & (normal <= of->high), normal, NAN));
    }
    return;
  }
  double chances[MOST_CANDIDATES], tests[MOST_CANDIDATES];
  (of->method == FROM_UNIFORM ? propose_uniforms : propose_exponentials)(of, from, count, z, tests, chances);
  tr_exp_f64(chances, chances, count);
  for (uint32_t i = 0; i < count; i += 2) {
    const i64x2 is_accepted = load_f64x2(tests + i) <= rounded(of->dtype, load_f64x2(chances + i));
    store_f64x2(z + i, select_f64x2(is_accepted, load_f64x2(z + i), NAN));
  }
}

// Rounding can carry a value past its bound, which TensorFlow lets stand.
static void scale(const law *of, tr_dtype dtype, double *z, uint32_t count) {
  for (uint32_t i = 0; i < count; i += 2) {
    const f64x2 value = multiply_add(of->dtype, load_f64x2(z + i), of->scale, of->mean);
    store_f64x2(z + i, at_most_f64x2(at_least_f64x2(value, of->least), of->most));
  }
  if (dtype != of->dtype) tr_tf_round_f64(dtype, z, count);
}

// Writes `count` draws, `stride` apart from `place` on. The stream's `block` is where this law's candidates
// start, and `taken` how many of those are used up. A fresh supply has at least `ahead` elements, for the
// sets to come.
static void draw_law(const tr_job *job, const law *of, supply *made, uint32_t ahead, uint32_t count,
                     void *out, size_t place, size_t stride) {
  tr_tf_stream *stream = job->source;
  const uint32_t in_block = 4 / tr_tf_width(of->dtype), elements_each = of->method == FROM_NORMAL ? 1 : 2;
  while (count > 0) {
    double z[MOST_CANDIDATES + 4];
    const uint32_t skipped = stream->taken % 4,
                   tried = TR_MIN((skipped + TR_MIN(count, MOST_CANDIDATES) * 2 + 3) & ~3U, MOST_CANDIDATES);
    const uint64_t first = stream->block * in_block + (stream->taken - skipped) * elements_each;
    const uint32_t needed = tried * elements_each;
    if (first + needed > made->end || made->dtype != of->dtype)
      refill(made, stream, of, first, TR_MAX(needed, ahead));
    propose(of, made->values + (first - made->first), tried, z);
    uint32_t kept = 0, next = skipped;
    for (; next < tried && kept < count; next++) {
      z[kept] = z[next];
      kept += !isnan(z[next]);
    }
    stream->taken += next - skipped;
    scale(of, job->dtype, z, kept);
    for (uint32_t i = 0; i < kept; i++, place += stride) tr_set_real(out, job->dtype, place, z[i]);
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
  const uint32_t sets = tr_tf_parameter_sets(job);
  law laws[TR_TF_MOST_LAWS];
  supply supplies[PROPOSALS];
  for (size_t method = 0; method < PROPOSALS; method++) supplies[method].end = 0;
  for (uint32_t which = 0; which < sets; which++) {
    const law *of = laws + which % TR_TF_MOST_LAWS;
    if (of == laws) tr_tf_find_laws(job, which, TR_MIN(sets - which, TR_TF_MOST_LAWS), laws);
    const uint32_t ahead = 8 * TR_MIN(sets - 1 - which, TR_LANES / 8);
    draw_law(job, of, supplies + of->method, ahead, draws->at.count / sets, out, which, sets);
    if (sets > 1) end_law(job->source, of);
  }
  return TR_OK;
}

const tr_descriptor tr_tf_parameterized_truncated_normal_sampler = {
    &TR_IN_TURN,
    draw_parameterized,
    .dtypes = TR_FLOAT_DTYPES | TR_DTYPE_BIT(TR_FLOAT16),
    .domains = {&TR_FINITE, &TR_POSITIVE, &TR_ANY_NUMBER, &TR_ANY_NUMBER},
    .prepare = tr_tf_prepare,
    .admit = tr_tf_admit_laws,
    .alters_parameters = true};
