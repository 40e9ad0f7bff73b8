// PyTorch's generator for the CPU, and the uniforms that its samplers start from.
#pragma once

#include "engine/job.h"
#include "prng/mt19937.h"

typedef struct tr_torch_cpu {
  tr_mt19937 mt;
  uint32_t has_spare;
  double spare;  // the second normal of a pair, which only draws of under 16 values make or use
} tr_torch_cpu;

TR_API void tr_torch_seed(tr_torch_cpu *cpu, uint32_t seed);

// torch.rand(()) and torch.randn(()), with no job to build.
TR_API float tr_torch_next_rand(tr_torch_cpu *cpu);
TR_API float tr_torch_next_randn(tr_torch_cpu *cpu);

// The same for torch.randint, with low < high. It gives NaN, and draws nothing, for a span that a job must
// judge.
TR_API double tr_torch_next_randint(tr_torch_cpu *cpu, int32_t low, int32_t high);

TR_INLINE tr_mt19937 *tr_torch_twister(const tr_job *job) {
  return &((tr_torch_cpu *)job->source)->mt;
}

// Two words, the high one first.
TR_INLINE uint64_t tr_torch_next_wide(tr_mt19937 *mt) {
  const uint64_t high = tr_mt19937_next(mt);
  return high << 32 | tr_mt19937_next(mt);
}

// In [0, 1), from the low 24 bits of each word.
TR_INLINE f32x4 tr_torch_units(u32x4 words) {
  return TR_CONVERT((i32x4)(words & 0xFFFFFF), f32x4) * 0x1p-24F;
}

// The next `count` of those, or in float64 from the low 53 bits of two words. `out` is padded to a whole
// vector.
void tr_torch_units_f32(tr_mt19937 *mt, float *out, size_t count);
void tr_torch_units_f64(tr_mt19937 *mt, double *out, size_t count);
