// On the CPU: torch.rand, Tensor.uniform_ and torch.bernoulli.
#include "engine/broadcast.h"
#include "engine/domain.h"
#include "math/elementary.h"
#include "torch/cpu.h"
#include "torch/floats.h"

enum { FROM, TO };

#define TR_TEMPLATE "torch/uniform.inc"
#include "math/each_real.h"

static tr_status draw_rand(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  if (job->dtype == TR_FLOAT64) {
    tr_torch_units_f64(tr_torch_twister(job), out, draws->at.count);
  } else {
    tr_torch_units_f32(tr_torch_twister(job), out, draws->at.count);
    if (job->dtype != TR_FLOAT32) tr_torch_round_units(job->dtype, out, draws->at.count);
  }
  return TR_OK;
}

static tr_status draw_uniform(const tr_draws *draws, void *out) {
  (draws->job->dtype == TR_FLOAT64 ? uniform_row_f64 : uniform_row_f32)(draws->job, &draws->at, out);
  return TR_OK;
}

static tr_status draw_bernoulli(const tr_draws *draws, void *out) {
  (draws->job->dtype == TR_FLOAT64 ? bernoulli_row_f64 : bernoulli_row_f32)(draws->job, &draws->at, out);
  return TR_OK;
}

static tr_rule admit_uniform(tr_job *job) {
  const double greatest = tr_torch_greatest(job->dtype);
  for (uint32_t end = FROM; end <= TO; end++)
    TR_REQUIRE(tr_check_interval(job, end, (tr_interval){-greatest, greatest}));
  return tr_check_order(job, FROM, TO, TR_RULE_AT_LEAST, greatest);
}

const tr_descriptor tr_torch_rand_sampler = {&TR_IN_TURN, draw_rand, .dtypes = TR_TORCH_FLOATS};
const tr_descriptor tr_torch_uniform_sampler = {&TR_ROWS_IN_TURN, draw_uniform, .dtypes = TR_TORCH_FLOATS,
                                                .domains = {&TR_FINITE, &TR_FINITE}, .admit = admit_uniform};
const tr_descriptor tr_torch_bernoulli_sampler = {&TR_ROWS_IN_TURN, draw_bernoulli, .dtypes = TR_TORCH_FLOATS,
                                                  .domains = {&TR_PROBABILITY}};
