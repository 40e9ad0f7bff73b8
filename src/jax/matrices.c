// Samplers that need linear algebra. It is done in float64 whatever the result's type.
#include <math.h>

#include "base/memory.h"
#include "base/shape.h"
#include "jax/components.h"
#include "jax/primitives.h"
#include "math/lanes.h"

// The dot products of `a` with `b` and, if `vectors` is 2, with `c`.
TR_INLINE f64x2 dots(const double *a, const double *b, const double *c, size_t count, size_t vectors) {
  f64x2 sums[2][4] = {0}, pairs[2];
  size_t i = 0;
  for (; i + 8 <= count; i += 8) {
    TR_REPEAT (v, 4)
      TR_REPEAT (k, vectors) sums[k][v] += load_f64x2(a + i + 2 * v) * load_f64x2((k ? c : b) + i + 2 * v);
  }
  TR_REPEAT (k, 2) pairs[k] = (sums[k][0] + sums[k][1]) + (sums[k][2] + sums[k][3]);
  double with_b = pairs[0].x + pairs[0].y, with_c = pairs[1].x + pairs[1].y;
  for (; i < count; i++) {
    with_b += a[i] * b[i];
    with_c += a[i] * c[i];
  }
  return (f64x2){with_b, with_c};
}

static double dot(const double *a, const double *b, size_t count) {
  return dots(a, b, b, count, 1).x;
}

// to -= factor * from.
static void subtract_multiple(double *to, const double *from, double factor, size_t count) {
  const double *const end = to + count;
  for (const double *last = end - count % 8; to != last; to += 8, from += 8) {
    TR_REPEAT (v, 4) store_f64x2(to + 2 * v, load_f64x2(to + 2 * v) - factor * load_f64x2(from + 2 * v));
  }
  while (to != end) *to++ -= factor * *from++;
}

// Fills `out` with `width` normals for each draw, drawn in single precision if the result is.
static void draw_normals(const tr_draws *draws, const tr_keys *keys, double *out) {
  const tr_dtype dtype = draws->job->dtype;
  tr_components walk;
  for (tr_components_start(&walk, keys, &draws->at, draws->job->width, 1); tr_components_next(&walk);) {
    if (dtype == TR_FLOAT64 || dtype == TR_COMPLEX128) {
      tr_normal_f64(walk.keys, &walk.at, out + walk.done);
      continue;
    }
    float singles[TR_ROW];
    tr_normal_f32(walk.keys, &walk.at, singles);
    for (size_t i = 0; i < walk.at.count; i += 4) store_widened(out + walk.done + i, load_f32x4(singles + i));
  }
}

tr_status tr_cholesky(double *matrices, uint32_t count, uint32_t n) {
  for (double *matrix = matrices; count-- > 0; matrix += (size_t)n * n) {
    // By columns, whose entries need not wait for each other.
    for (size_t j = 0; j < n; j++) {
      for (size_t i = j; i < n; i++) {
        double *row = matrix + i * n;
        const double rest = row[j] / 2 + matrix[j * n + i] / 2 - dot(row, matrix + j * n, j);
        if (j == i && !(rest > 0)) return TR_INVALID_ARGUMENT;
        row[j] = j == i ? sqrt(rest) : rest / matrix[j * n + j];
      }
    }
  }
  return TR_OK;
}

enum { MEAN, COVARIANCE };

static tr_status draw_multivariate_normal(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const size_t count = draws->at.count, n = job->width;
  double *values = tr_components_alloc(count, n, sizeof *values);
  if (!values) return TR_NO_MEMORY;
  draw_normals(draws, draws->keys, values);
  tr_row means, factors;
  tr_parameter_indices(job, MEAN, &draws->at, means);
  tr_parameter_indices(job, COVARIANCE, &draws->at, factors);
  const double *mean = job->parameters[MEAN].data;
  // Two draws with one factor go together.
  for (size_t draw = 0, next; draw < count; draw = next + 1) {
    next = draw + (draw + 1 < count && factors[draw + 1] == factors[draw]);
    const double *factor = (const double *)job->parameters[COVARIANCE].data + factors[draw] * n * n;
    const double *own_mean = mean + means[draw] * n, *next_mean = mean + means[next] * n;
    double *z = values + draw * n, *next_z = values + next * n;
    // The factor is lower triangular, so from the last row up this works in place.
    for (size_t i = n; i-- > 0;) {
      const f64x2 sums =
          next > draw ? dots(factor + i * n, z, next_z, i + 1, 2) : dot(factor + i * n, z, i + 1);
      z[i] = own_mean[i] + sums.x;
      next_z[i] = next_mean[i] + sums.y;
    }
  }
  tr_store_reals_f64(values, count * n, job->dtype, out);
  tr_free(values);
  return TR_OK;
}

// Gram-Schmidt, which gives the Q of the QR decomposition whose R has a positive diagonal. With two `parts`,
// vectors are complex, and each is followed by room for i times itself: removing both is a complex
// projection.
static void orthonormalize(double *vectors, size_t count, size_t length, size_t parts, size_t passes) {
  for (double *vector = vectors; count-- > 0; vector += parts * length) {
    for (size_t pass = 0; pass < passes; pass++) {
      for (const double *earlier = vectors; earlier < vector; earlier += length) {
        subtract_multiple(vector, earlier, dot(vector, earlier, length), length);
      }
    }
    const double norm = sqrt(dot(vector, vector, length));
    for (size_t i = 0; i < length; i++) vector[i] /= norm;
    for (size_t i = 0; i < length && parts == 2; i += 2) {
      vector[length + i] = -vector[i + 1];
      vector[length + i + 1] = vector[i];
    }
  }
}

// How far apart a matrix's neighbours lie.
typedef struct {
  size_t down, across;
} steps;

static void copy_matrix(size_t rows, size_t columns, const double *from, steps in, double *to, steps out) {
  for (size_t j = 0; j < columns; j++) {
    for (size_t i = 0; i < rows; i++) to[i * out.down + j * out.across] = from[i * in.down + j * in.across];
  }
}

static tr_status draw_orthogonal(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const size_t count = draws->at.count, size = job->width, n = job->settings[0];
  if (n == 0 || size % n != 0) return TR_INVALID_ARGUMENT;
  const size_t m = size / n, tall = TR_MAX(n, m), thin = TR_MIN(n, m);
  const size_t parts = job->dtype >= TR_COMPLEX64 ? 2 : 1, bytes = tr_dtype_bytes(job->dtype);
  const tr_dtype part_dtype = bytes == 4 * parts ? TR_FLOAT32 : TR_FLOAT64;
  double *const normals = tr_components_alloc(parts * (count + parts + 1), size, sizeof *normals);
  if (!normals) return TR_NO_MEMORY;
  double *const columns = normals + parts * count * size, *const matrix = columns + parts * parts * size;
  for (size_t part = 0; part < parts; part++) {
    tr_keys halves;
    if (parts == 2) tr_keys_split(draws->keys, 2, part, &halves);
    draw_normals(draws, parts == 2 ? &halves : draws->keys, normals + part * count * size);
  }
  const steps by_column = {parts, parts * parts * tall};
  // A wide result is the transpose of a tall one.
  const steps in_result = n < m ? (steps){parts, parts * tall} : (steps){parts * thin, parts};
  for (size_t draw = 0; draw < count; draw++) {
    for (size_t part = 0; part < parts; part++) {
      copy_matrix(tall, thin, normals + (part * count + draw) * size, (steps){thin, 1}, columns + part,
                  by_column);
    }
    // One pass loses digits that only a float64 result would show.
    orthonormalize(columns, thin, parts * tall, parts, part_dtype == TR_FLOAT64 ? 2 : 1);
    for (size_t part = 0; part < parts; part++)
      copy_matrix(tall, thin, columns + part, by_column, matrix + part, in_result);
    tr_store_reals_f64(matrix, parts * size, part_dtype, (char *)out + draw * size * bytes);
  }
  tr_free(normals);
  return TR_OK;
}

// With a Cholesky factor in place of the covariance.
const tr_descriptor tr_jax_factored_normal_sampler = {&TR_BY_KEYS, draw_multivariate_normal,
                                                      .dtypes = TR_FLOAT_DTYPES, .gives_vectors = true,
                                                      .domains = {&TR_FINITE, &TR_ANY_NUMBER}};

enum { NOT_SYMMETRIC = TR_RULE_OWN, NOT_DEFINITE };

// As a correlation. It lets through what rounding leaves, and catches a triangular factor passed by mistake.
static const double MOST_ASYMMETRY = 1e-3;

// A fault has the flat index of the lower entry as its `value`.
static tr_rule check_symmetry(tr_job *job, size_t matrices, size_t n) {
  const double *const first = job->parameters[COVARIANCE].data;
  for (const double *matrix = first; matrices-- > 0; matrix += n * n) {
    for (size_t i = 0; i < n; i++) {
      for (size_t j = 0; j < i; j++) {
        const double asymmetry = fabs(matrix[i * n + j] - matrix[j * n + i]);
        if (asymmetry > 0 && asymmetry > MOST_ASYMMETRY * sqrt(matrix[i * n + i]) * sqrt(matrix[j * n + j]))
          return tr_refuse(job, (tr_rule)NOT_SYMMETRIC, COVARIANCE, (double)(matrix + i * n + j - first));
      }
    }
  }
  return TR_RULE_NONE;
}

static tr_rule admit_multivariate_normal(tr_job *job) {
  const tr_job_parameter *covariance = &job->parameters[COVARIANCE];
  const uint32_t matrices = (uint32_t)tr_shape_size(&covariance->shape);
  TR_REQUIRE(check_symmetry(job, matrices, job->width));
  if (tr_cholesky(covariance->data, matrices, job->width) != TR_OK)
    return tr_refuse(job, (tr_rule)NOT_DEFINITE, COVARIANCE, 0);
  tr_hand_over(job, &tr_jax_factored_normal_sampler);
  return TR_RULE_NONE;
}

const tr_descriptor tr_jax_multivariate_normal_sampler = {&TR_BY_KEYS,
                                                          NULL,
                                                          .dtypes = TR_FLOAT_DTYPES,
                                                          .gives_vectors = true,
                                                          .domains = {&TR_FINITE, &TR_FINITE},
                                                          .admit = admit_multivariate_normal,
                                                          .alters_parameters = true};
const tr_descriptor tr_jax_orthogonal_sampler = {
    &TR_BY_KEYS, draw_orthogonal, .dtypes = TR_FLOAT_DTYPES | TR_COMPLEX_DTYPES, .gives_vectors = true};
