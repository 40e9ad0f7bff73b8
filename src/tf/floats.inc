// The arithmetic of floats.c for one width.
#include "tf/steps.inc"

// XLA fuses the two steps, except in half precision.
static void REAL(multiply_add)(bool jit, tr_dtype dtype, real *x, const real *factors, const real *terms,
                               uint32_t count) {
  if (dtype < TR_FLOAT32) {
    REAL(multiply)(dtype, x, factors, count);
    TR_EACH_VECTOR (i, count) VECTOR(x + i) = REALS(flushed)(VECTOR(x + i) + VECTOR(terms + i));
  } else if (jit) {
    REAL(tr_fma)(x, factors, terms, x, count);
    TR_EACH_VECTOR (i, count) VECTOR(x + i) = REALS(flushed)(VECTOR(x + i));
  } else {
    TR_EACH_VECTOR (i, count)
      VECTOR(x + i) = REALS(flushed)(REALS(flushed)(VECTOR(x + i) * VECTOR(factors + i)) + VECTOR(terms + i));
  }
  REAL(tr_round_if_half)(dtype, x, count);
}

// Applies minval and maxval, or mean and stddev, to standard values.
static void REAL(scale)(const tr_draws *draws, bool is_uniform, void *values) {
  const tr_dtype dtype = draws->job->dtype;
  const bool are_constant = tr_parameters_are_constant(draws->job, 2),
             is_half_open = is_uniform && dtype >= TR_FLOAT32;
  real terms[TR_ROW], factors[TR_ROW], tops[TR_ROW];
  for (uint32_t done = 0; done < draws->at.count; done += TR_LANES) {
    const uint32_t count = TR_MIN(draws->at.count - done, TR_LANES);
    if (!are_constant || done == 0) {
      tr_tf_read_parameter(draws, 0, done, count, terms);
      tr_tf_read_parameter(draws, 1, done, count, factors);
      if (is_half_open) REAL(tr_top_of_range)(terms, factors, tops, are_constant ? 1 : count);
      if (is_uniform) {
        TR_EACH_VECTOR (i, count) VECTOR(factors + i) -= VECTOR(terms + i);
        REAL(tr_tf_round)(dtype, factors, count);
      }
    }
    real *x = (real *)values + done;
    REAL(multiply_add)(tr_tf_stream_of(draws->job)->jit, dtype, x, factors, terms, count);
    if (is_half_open) REAL(tr_lower_to)(tops, !are_constant, x, count);
  }
}

// XLA's truncated normal from uniforms: the inverse of the normal CDF, between its values at -2 and 2.
static void REAL(truncate)(tr_dtype dtype, void *values, uint32_t total) {
  const bool is_half = dtype == TR_FLOAT16;
  const real root_two = is_half ? 0x1.6ap0F : (real)TR_SQRT_TWO;
  real factors[TR_MATH_BLOCK], terms[TR_MATH_BLOCK];
  TR_EACH_VECTOR (i, TR_MIN(total, TR_MATH_BLOCK)) {
    VECTOR(factors + i) = is_half ? 0x1.e9p-1F : BY_WIDTH(0.954499722F, 0.95449973610364158);
    VECTOR(terms + i) = is_half ? 0x1.74p-6F : BY_WIDTH(0.0227501392F, 0.022750131948179209);
  }
  TR_EACH_BLOCK (start, count, total) {
    real *x = (real *)values + start;
    REAL(multiply_add)(true, dtype, x, factors, terms, count);
    TR_EACH_VECTOR (i, count) VECTOR(x + i) = 2 * VECTOR(x + i) - 1;
    REAL(tr_round_if_half)(dtype, x, count);
    REAL(tr_erfinv)(x, x, count);
    REAL(tr_round_if_half)(dtype, x, count);
    TR_EACH_VECTOR (i, count)
      VECTOR(x + i) = REALS(at_most)(REALS(at_least)(root_two * VECTOR(x + i), -2), 2);
    REAL(tr_round_if_half)(dtype, x, count);
  }
}
