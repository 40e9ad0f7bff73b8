// XLA's lgamma: the Lanczos approximation with g = 7 and nine terms.
#include <math.h>

#include "math/elementary.h"
#include "math/fused.h"
#include "math/polynomial.h"
#include "math/special.h"

static const float LANCZOS[] = {676.5203681218851F,    -1259.1392167224028F,  771.3234287776531F,
                                -176.6150291621406F,   12.507343278686905F,   -0.13857109526572012F,
                                9.984369578019572e-6F, 1.5056327351493116e-7F};
static const float SHIFT = 7.5F;  // g + 1/2
static const float LOG_SHIFT = 2.0149030205422647F;

static void log_factorial_block(const float *k, float *out, size_t count) {
  float sums[TR_MATH_BLOCK], logs[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += 4) {
    // Negative arguments would send the logarithms down their slow path.
    const f32x4 z = at_least_f32x4(load_f32x4(k + i), 0);
    f32x4 sum = 1;
    for (size_t term = 0; term < TR_LENGTH(LANCZOS); term++) sum += LANCZOS[term] / (z + (float)(term + 1));
    store_f32x4(sums + i, sum);
    store_f32x4(logs + i, z * (1 / SHIFT));
  }
  tr_log_f32(sums, sums, count);
  tr_log1p_f32(logs, logs, count);
  for (size_t i = 0; i < count; i += 4) {
    const f32x4 z = load_f32x4(k + i), log_t = load_f32x4(logs + i) + LOG_SHIFT;
    const f32x4 result =
        tr_fused(TR_IMITATED, log_t, (z + 0.5F) - (z + SHIFT) / log_t, (float)TR_LOG_SQRT_TWO_PI) +
        load_f32x4(sums + i);
    store_f32x4(out + i, select_f32x4((z < 0) | (z == INFINITY), INFINITY, result));
  }
}

void tr_log_factorial_f32(const float *k, float *out, size_t count) {
  TR_EACH_BLOCK (i, length, count) log_factorial_block(k + i, out + i, length);
}
