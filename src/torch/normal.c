// On the CPU: torch.randn and Tensor.normal_.
//
// An array of 16 values or more is made in blocks of 16, whose first 8 uniforms give radii and the rest
// angles. If that leaves some over, a further block replaces the last 16. Shorter arrays are made a pair at a
// time in float64.
#include <math.h>

#include "base/memory.h"
#include "engine/broadcast.h"
#include "engine/domain.h"
#include "engine/either_real.h"
#include "math/constants.h"
#include "math/elementary.h"
#include "math/libm.h"
#include "math/sincos_long.h"
#include "torch/box_muller.h"
#include "torch/cpu.h"
#include "torch/floats.h"

enum { MEAN, STD };
enum { BLOCK = 16, HALF = BLOCK / 2 };

TR_INLINE double next_unit(tr_mt19937 *mt) {
  return (double)(int64_t)(tr_torch_next_wide(mt) << 11 >> 11) * 0x1p-53;
}

static double next_normal(tr_torch_cpu *cpu) {
  cpu->has_spare = !cpu->has_spare;
  if (!cpu->has_spare) return cpu->spare;
  const double angle = 2 * TR_PI * next_unit(&cpu->mt),
               radius = sqrt(-2 * tr_libm_log1p_unit(next_unit(&cpu->mt)));
  const f64x2 point = tr_sincos_long(angle, 0) * radius;
  cpu->spare = point.x;
  return point.y;
}

float tr_torch_next_randn(tr_torch_cpu *cpu) {
  return (float)(next_normal(cpu) + 0);
}

// Where pair `pair` has its first value.
TR_INLINE size_t place_of(size_t pair) {
  return 2 * pair - pair % HALF;
}

// These two make a row of whole blocks.
static void blocks_f32(tr_mt19937 *mt, float *out, size_t count) {
  float x[TR_TORCH_PAIRS], y[TR_TORCH_PAIRS];
  tr_torch_angles angles;
  const size_t pairs = count / 2;
  tr_mt19937_fill(mt, (uint32_t *)out, count);
  for (size_t i = 0; i < pairs; i += 4) {
    store_f32x4(x + i, 1 - tr_torch_units(load_u32x4(out + place_of(i))));
    tr_torch_set_angles(&angles, i, tr_torch_units(load_u32x4(out + place_of(i) + HALF)));
  }
  tr_torch_radii_f32(x, pairs);
  tr_torch_points(x, &angles, x, y, pairs);
  for (size_t i = 0; i < pairs; i += 4) {
    store_f32x4(out + place_of(i), load_f32x4(x + i));
    store_f32x4(out + place_of(i) + HALF, load_f32x4(y + i));
  }
}

static void blocks_f64(tr_mt19937 *mt, double *out, size_t count) {
  double radii[TR_TORCH_PAIRS];
  const size_t pairs = count / 2;
  tr_torch_units_f64(mt, out, count);
  for (size_t i = 0; i < pairs; i += 2) store_f64x2(radii + i, 1 - load_f64x2(out + place_of(i)));
  tr_torch_radii_f64(radii, pairs);
  for (size_t i = 0; i < pairs; i++) {
    double *first = out + place_of(i);
    const f64x2 point = tr_sincos_long(2 * TR_PI * first[HALF], 0) * radii[i] + 0;
    first[0] = point.y;
    first[HALF] = point.x;
  }
}

static bool is_array(const tr_job *job, size_t which) {
  return job->parameters[which].data && job->parameters[which].shape.rank > 0;
}

// What normal_ itself is given. torch.normal applies tensors afterwards, and a mean along with them.
typedef struct {
  double mean, std;
} scale;

static scale scale_of(const tr_job *job) {
  const double *mean = job->parameters[MEAN].data, *std = job->parameters[STD].data;
  if (!std || is_array(job, STD)) return (scale){0, 1};
  return (scale){is_array(job, MEAN) ? 0 : *mean, *std};
}

#define TR_TEMPLATE "torch/normal.inc"
#include "math/each_real.h"

static void draw_few(const tr_job *job, void *out, size_t count) {
  double x[BLOCK] = {0};
  for (size_t i = 0; i < count; i++) x[i] = next_normal(job->source);
  rescale_f64(scale_of(job), x, count);
  for (size_t i = 0; i < count; i++) tr_set_real(out, job->dtype, i, x[i] + 0);
  tr_round_if_half_f32(job->dtype, out, count);
}

static tr_status draw_normal(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const bool is_double = job->dtype == TR_FLOAT64;
  if (job->draws < BLOCK) {
    draw_few(job, out, draws->at.count);
  } else {
    (is_double ? draw_many_f64 : draw_many_f32)(job, out, draws->at.count);
  }
  if (is_array(job, MEAN) || is_array(job, STD))
    (is_double ? apply_arrays_f64 : apply_arrays_f32)(draws, out);
  return TR_OK;
}

// Pieces are of whole blocks, and the last holds all that the further block replaces.
static tr_rule admit_randn(tr_job *job) {
  while (job->piece < job->draws && job->draws % job->piece < BLOCK && job->draws % BLOCK > 0)
    job->piece += BLOCK;
  return TR_RULE_NONE;
}

static tr_rule admit_normal(tr_job *job) {
  const double greatest = tr_torch_greatest(job->dtype);
  TR_REQUIRE(tr_check_interval(job, MEAN, (tr_interval){-greatest, greatest}));
  TR_REQUIRE(tr_check_interval(job, STD, (tr_interval){0, greatest}));
  return admit_randn(job);
}

const tr_descriptor tr_torch_randn_sampler = {&TR_IN_TURN, draw_normal, .dtypes = TR_TORCH_FLOATS,
                                              .admit = admit_randn};
const tr_descriptor tr_torch_normal_sampler = {&TR_IN_TURN, draw_normal, .dtypes = TR_TORCH_FLOATS,
                                               .domains = {&TR_FINITE, &TR_NOT_NEGATIVE},
                                               .admit = admit_normal};
