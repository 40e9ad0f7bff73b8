// The arithmetic of floats.c for one width.
#include "tf/steps.inc"

// XLA fuses the two steps, except in half precision.
static void REAL(multiply_add)(bool jit, tr_dtype dtype, real *x, const real *factors, const real *terms,
                               uint32_t count) {
  const bool is_fused = jit && dtype >= TR_FLOAT32;
  if (is_fused) {
    REAL(tr_fma)(x, factors, terms, x, count);
  } else {
    REAL(multiply)(dtype, x, factors, count);
  }
  for (size_t i = 0; i < count; i += LANES) {
    const reals value = REALS(load)(x + i);
    REALS(store)(x + i, REALS(flushed)(is_fused ? value : value + REALS(load)(terms + i)));
  }
  REAL(round_step)(dtype, x, count);
}

static void REAL(repeat)(real value, real *out, uint32_t count) {
  for (size_t i = 0; i < count; i += LANES) REALS(store)(out + i, value);
}

// XLA's truncated normal: the inverse of the normal CDF, between its values at -2 and 2.
static void REAL(truncated_from_unit)(tr_dtype dtype, real *x, uint32_t count) {
  const bool is_half = dtype == TR_FLOAT16;
  TR_ALIGNED real factors[CHUNK];
  TR_ALIGNED real terms[CHUNK];
  REAL(repeat)(is_half ? 0x1.e9p-1F : BY_WIDTH(0.954499722F, 0.95449973610364158), factors, count);
  REAL(repeat)(is_half ? 0x1.74p-6F : BY_WIDTH(0.0227501392F, 0.022750131948179209), terms, count);
  REAL(multiply_add)(true, dtype, x, factors, terms, count);
  for (size_t i = 0; i < count; i += LANES) REALS(store)(x + i, 2 * REALS(load)(x + i) - 1);
  REAL(round_step)(dtype, x, count);
  REAL(tr_erfinv)(x, x, count);
  REAL(round_step)(dtype, x, count);
  const real root_two = is_half ? 0x1.6ap0F : (real)TR_SQRT_TWO;
  for (size_t i = 0; i < count; i += LANES) {
    REALS(store)(x + i, REALS(at_most)(REALS(at_least)(root_two * REALS(load)(x + i), -2), 2));
  }
  REAL(round_step)(dtype, x, count);
}
