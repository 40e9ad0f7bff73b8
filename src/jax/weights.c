#include "jax/weights.h"

#include <float.h>
#include <math.h>

#include "base/memory.h"
#include "engine/either_real.h"

tr_rule tr_check_weights(tr_job *job, uint32_t which, tr_lines lines, uint64_t needed) {
  return tr_check_support(job, which, lines, job->parameter_dtype == TR_FLOAT32 ? FLT_MIN : DBL_MIN, needed);
}

enum { BLOCK = 16, LEVELS = 9 };  // 16^8 covers any 32-bit count

#define TR_TEMPLATE "jax/weights.inc"
#include "math/each_real.h"

void tr_cumulative_weights(tr_dtype dtype, void *weights, uint32_t count) {
  (dtype == TR_FLOAT64 ? accumulate_f64 : accumulate_f32)(weights, count);
}

// XLA adds from left to right even here, so within a block each sum starts afresh.
void tr_suffix_sums(double *values, size_t count, tr_dtype precision) {
  double blocks[LEVELS][BLOCK] = {{0}}, after[LEVELS] = {0};
  for (size_t i = count; i-- > 0;) {
    double term = values[i];
    for (size_t level = 0, index = i;; level++, index /= BLOCK) {
      double sum = 0;
      blocks[level][index % BLOCK] = term;
      for (size_t j = index % BLOCK; j < BLOCK; j++) sum = tr_rounded(sum + blocks[level][j], precision);
      *(level == 0 ? &values[i] : &after[level - 1]) = tr_rounded(sum + after[level], precision);
      if (index % BLOCK != 0 || index == 0) break;
      term = sum;
    }
  }
}
