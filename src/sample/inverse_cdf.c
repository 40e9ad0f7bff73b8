// Continuous distributions that are a function of one uniform.
#include <float.h>

#include "math/elementary.h"
#include "math/lanes.h"
#include "sample/direct.h"
#include "sample/primitives.h"

// The exponential behind a gumbel of mode 'highest'. Two words make a 64-bit fraction, and whichever of it
// and its complement is the smaller keeps its leading 24 bits.
static void finest_exponential(const tr_keys *keys, const tr_positions *at, float *out) {
  tr_row words[2];
  for (size_t which = 0; which < 2; which++) {
    const tr_positions half = tr_along_first_axis(*at, 2, which);
    tr_random_bits(keys, &half, 32, words[which]);
  }
  float negated[TR_ROW];
  for (size_t i = 0; i < TR_PADDED(at->count); i++) {
    const int64_t fraction = (int64_t)((uint64_t)words[0][i] << 32 | words[1][i]);
    const uint64_t smaller = (fraction < 0 ? -(uint64_t)fraction : (uint64_t)fraction) | 1;
    out[i] = (float)(smaller & ~(UINT64_MAX >> 24 >> __builtin_clzll(smaller))) * 0x1p-64F;
    negated[i] = -out[i];
  }
  tr_log_f32(out, out, at->count);
  tr_log1p_f32(negated, negated, at->count);
  for (size_t i = 0; i < at->count; i += 4) {
    store_f32x4(out + i,
                -select_f32x4(load_i32x4(words[0] + i) < 0, load_f32x4(out + i), load_f32x4(negated + i)));
  }
}

#define TR_TEMPLATE "sample/inverse_cdf.inc"
#include "math/each_real.h"

TR_KERNEL_BY_DTYPE(cauchy)
TR_KERNEL_BY_DTYPE(exponential)
TR_KERNEL_BY_DTYPE(gumbel)
TR_KERNEL_BY_DTYPE(laplace)
TR_KERNEL_BY_DTYPE(logistic)
TR_KERNEL_BY_DTYPE(pareto)
TR_KERNEL_BY_DTYPE(rayleigh)
TR_KERNEL_BY_DTYPE(triangular)
TR_KERNEL_BY_DTYPE(weibull_min)
