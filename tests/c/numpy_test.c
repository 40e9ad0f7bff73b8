// Runs NumPy's samplers in buffers of exactly the promised size, under the sanitizers.
#include "api/numpy.h"

#include <string.h>

#include "base/memory.h"
#include "base/shape.h"
#include "support.h"

extern const tr_numpy_law tr_numpy_random_sampler, tr_numpy_standard_normal_sampler,
    tr_numpy_standard_exponential_sampler, tr_numpy_standard_gamma_sampler, tr_numpy_uniform_sampler,
    tr_numpy_lognormal_sampler, tr_numpy_exponential_sampler, tr_numpy_gumbel_sampler, tr_numpy_beta_sampler,
    tr_numpy_poisson_sampler, tr_numpy_binomial_sampler, tr_numpy_geometric_sampler;
extern const tr_descriptor tr_numpy_integers_sampler, tr_numpy_multinomial_sampler,
    tr_numpy_dirichlet_sampler, tr_numpy_distinct_sampler, tr_numpy_weighted_sampler,
    tr_numpy_weighted_distinct_sampler;

// One call. Its parameters are `values` copies of a and of b, as int64 if `are_integers`.
typedef struct {
  const tr_descriptor *sampler;
  tr_dtype dtype;
  double a, b;
  uint32_t values, width;
  bool are_integers, is_legacy;
  uint32_t length;
} call;

static tr_job_parameter parameter(const call *of, double value) {
  const uint32_t count = TR_MAX(of->values, 1);
  char *data = tr_alloc(count * sizeof value + TR_SPARE_BYTES);
  for (size_t i = 0; i < count; i++)
    memcpy(data + 8 * i, of->are_integers ? (void *)&(int64_t){(int64_t)value} : (void *)&value, 8);
  return (tr_job_parameter){data, count, {0, {0}}};
}

// Draws a call's array `piece` draws at a time. The source must not move if that fails.
static tr_status draw(const call *of, uint32_t piece, uint8_t *whole) {
  tr_numpy_source source = {0}, before;
  tr_numpy_seed(&source, (uint64_t[]){1, 2, 3, 4});
  if (of->is_legacy) tr_numpy_seed_legacy(&source, (uint32_t[]){5}, 0);
  before = source;
  tr_job job = {of->sampler,
                of->dtype,
                of->are_integers ? TR_INT64 : TR_FLOAT64,
                .width = TR_MAX(of->width, 1),
                .source = &source,
                .key_count = 1,
                .rank = 1,
                .axes = {{of->length, 0, of->length, 1}}};
  job.parameters[0] = parameter(of, of->a);
  job.parameters[1] = parameter(of, of->b);
  // Only vectors and weights have more than one value.
  if (of->sampler == &tr_numpy_multinomial_sampler) job.parameters[0].count = 1;
  CHECK(tr_job_admit(&job) == TR_RULE_NONE);
  const size_t bytes = tr_dtype_bytes(job.dtype) * job.width;
  if (job.order == TR_ORDER_ALL_AT_ONCE) piece = job.draws;
  tr_status status = TR_OK;
  for (uint32_t done = 0; done < job.draws; done += piece) {
    const uint32_t count = TR_MIN(job.draws - done, piece);
    void *part = tr_alloc(count * bytes + TR_SPARE_BYTES);
    // With no array to fill, the kernel's own allocation fails.
    fail_allocation(whole ? 0 : 1);
    status = tr_job_draw(&job, done, count, part);
    if (whole) memcpy(whole + done * bytes, part, count * bytes);
    tr_free(part);
  }
  CHECK(status == TR_OK || source.pcg.state.low == before.pcg.state.low);
  for (size_t p = 0; p < 2; p++) tr_free(job.parameters[p].data);
  return status;
}

static void check_pieces_agree(call of) {
  static const uint32_t LENGTHS[] = {1, 2, 3, 511, 513, 1250};
  static uint8_t by_large[1250 * 3 * 8], by_small[sizeof by_large];
  for (size_t i = 0; i < COUNT_OF(LENGTHS); i++) {
    of.length = LENGTHS[i];
    CHECK(draw(&of, of.length, by_large) == TR_OK && draw(&of, 68, by_small) == TR_OK);
    CHECK(memcmp(by_large, by_small, sizeof by_large) == 0);
  }
}

static const call FOR_BOTH[] = {
    {&tr_numpy_random_sampler.engine, TR_FLOAT64, .a = 0},
    {&tr_numpy_standard_normal_sampler.engine, TR_FLOAT64, .a = 0},
    {&tr_numpy_uniform_sampler.engine, TR_FLOAT64, .a = 1, 2},
    {&tr_numpy_lognormal_sampler.engine, TR_FLOAT64, .a = 1, 400},
    {&tr_numpy_exponential_sampler.engine, TR_FLOAT64, .a = 2},
    {&tr_numpy_gumbel_sampler.engine, TR_FLOAT64, .a = 1, 2},
    {&tr_numpy_beta_sampler.engine, TR_FLOAT64, .a = 1e-3, 1e-310},
    {&tr_numpy_beta_sampler.engine, TR_FLOAT64, .a = 0.5, 3},
    {&tr_numpy_poisson_sampler.engine, TR_INT32, .a = 3},
    {&tr_numpy_poisson_sampler.engine, TR_INT64, .a = 1e12},
    {&tr_numpy_binomial_sampler.engine, TR_INT32, .a = 20, 0.9},
    {&tr_numpy_binomial_sampler.engine, TR_INT64, .a = 9e15, 0.3},
    {&tr_numpy_geometric_sampler.engine, TR_INT32, .a = 1e-7},
    {&tr_numpy_integers_sampler, TR_BOOL, 0, 2, .are_integers = true},
    {&tr_numpy_integers_sampler, TR_UINT8, 0, 256, .are_integers = true},
    {&tr_numpy_integers_sampler, TR_INT16, -5, 20000, .are_integers = true},
    {&tr_numpy_integers_sampler, TR_INT32, -2e9, 1e9, .are_integers = true},
    {&tr_numpy_integers_sampler, TR_INT64, -5, 1e9, .are_integers = true},
    {&tr_numpy_integers_sampler, TR_INT64, -6e18, 6e18, .are_integers = true},
    {&tr_numpy_multinomial_sampler, TR_INT32, 500, 1.0 / 3, .values = 3, .width = 3},
    {&tr_numpy_dirichlet_sampler, TR_FLOAT64, 0.05, .values = 3, .width = 3},
    {&tr_numpy_weighted_sampler, TR_INT64, 0.2, .values = 5},
    {&tr_numpy_weighted_distinct_sampler, TR_INT32, 1.0 / 1250, .values = 1250},
};

static const call FOR_GENERATOR[] = {
    {&tr_numpy_random_sampler.engine, TR_FLOAT32, .a = 0},
    {&tr_numpy_standard_normal_sampler.engine, TR_FLOAT32, .a = 0},
    {&tr_numpy_standard_exponential_sampler.engine, TR_FLOAT32, .a = 0},
    {&tr_numpy_standard_gamma_sampler.engine, TR_FLOAT32, .a = 0.3},
    {&tr_numpy_distinct_sampler, TR_INT32, 0, 1250, .are_integers = true},
    {&tr_numpy_distinct_sampler, TR_INT64, 0, 12000, .are_integers = true},
};

static void check_permutation(uint32_t length) {
  tr_numpy_source source;
  tr_numpy_seed_legacy(&source, (uint32_t[]){5}, 0);
  uint32_t *order = tr_alloc(length * sizeof *order), sum = 0;
  tr_numpy_permute(&source, order, length);
  for (uint32_t i = 0; i < length; i++) sum += order[i];
  CHECK(2 * sum + length == length * length);
  tr_free(order);
}

int main(void) {
  for (uint32_t length = 1; length < 2000; length = 3 * length + 1) check_permutation(length);
  for (size_t i = 0; i < 2 * COUNT_OF(FOR_BOTH); i++) {
    call of = FOR_BOTH[i / 2];
    of.is_legacy = i % 2;
    check_pieces_agree(of);
  }
  for (size_t i = 0; i < COUNT_OF(FOR_GENERATOR); i++) check_pieces_agree(FOR_GENERATOR[i]);

  const call distinct = {&tr_numpy_distinct_sampler, TR_INT32, 0, 9, .are_integers = true, .length = 3};
  const call weighted = {&tr_numpy_weighted_distinct_sampler, TR_INT32, 0.25, .values = 4, .length = 3};
  CHECK(draw(&distinct, 3, NULL) == TR_NO_MEMORY && draw(&weighted, 3, NULL) == TR_NO_MEMORY);
  return 0;
}
